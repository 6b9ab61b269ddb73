"""Packaging. The metadata is here because Ubuntu 22.04's setuptools cannot read pyproject.toml."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.egg_info import egg_info

ROSLIB = "roslib@1.4.1"
ROSLIB_SHA256 = "3c510df2bc04be9d5b07efafb01eb5f473d8a5092d93292351a715ca60daf9d6"
VENDOR = Path("web_gui/vendor")

ROS_WHEELS = [
    "ros-jazzy-rclpy[fastrtps]==7.1.6",
    "ros-jazzy-diagnostic-msgs==5.3.6",
    "ros-jazzy-geometry-msgs==5.3.6",
    "ros-jazzy-nav-msgs==5.3.6",
    "ros-jazzy-sensor-msgs==5.3.6",
    "ros-jazzy-std-msgs==5.3.6",
]
DOCUMENTS = [
    "charset-normalizer>=3.4",
    "lxml>=6",
    "markdown-it-py>=3",
    "pypdfium2>=5,<6",
    "python-docx>=1.1",
]
EXTRAS = {
    "bench": ["apsw", "mem0ai", "rapidfuzz", "scipy", "sqlite-vec"],
    "colcon": ["colcon-common-extensions", "setuptools<80"],
    "documents": DOCUMENTS,
    "embedded": ["xllamacpp>=2026.10.11549,<2026.11", "gguf>=0.19,<1"],
    # PyAV 19 has lost an argument that faster-whisper and we both pass.
    "hearing": ["av>=11,<19", "faster-whisper>=1.2.1,<1.3"],
    "learn": ["peft>=0.17", "transformers>=5", "gguf>=0.19,<1"],
    # 2.3 is the last release for Python 3.10.
    "mcp": ["mcp>=2.3,<3"],
    "messaging": [
        "authres>=1.2",
        "charset-normalizer>=3.4",
        "imapclient>=3",
        "lxml>=6",
        "python-telegram-bot>=22,<23",
        "quotequail>=0.5",
        "slack_sdk>=3.33,<4",
    ],
    "oak": ["depthai>=3.12,<4"],
    "ros-wheels": ROS_WHEELS,
    "sentence-transformers": ["sentence-transformers>=5"],
    "sight": ["pi-heif>=0.18"],
    "vllm": ["vllm>=0.11"],
    # Piper is under the GPL, version 3.
    "voice": ["piper-tts>=1.8,<2"],
    "web": [*DOCUMENTS, "aiohttp>=3.13.3", "ddgs>=9.16,<10", "protego>=0.7", "trafilatura>=2,<3"],
    "webcam": ["opencv-python-headless>=4.8"],
    "test": [
        "aiosmtpd",
        "hypothesis",
        "import-linter",
        "mypy",
        "onnx",
        "playwright",
        "pytest",
        "pytest-timeout",
        "pytest-xdist",
        "roslibpy",
        "ruff",
        "trustme",
        "types-psutil",
        "types-pyserial",
        "types-python-dateutil",
        "types-regex",
    ],
}


def install_roslib() -> None:
    """Put the page's one JavaScript dependency beside it, so that it runs with no internet."""
    if (VENDOR / "roslib.min.js").exists():
        return
    if not shutil.which("npm"):
        raise SystemExit("The page needs roslib, and npm to get it: run `make setup` first.")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", ROSLIB], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            script = archive.extractfile("package/build/roslib.min.js").read()
            licence = archive.extractfile("package/LICENSE").read()
    if hashlib.sha256(script).hexdigest() != ROSLIB_SHA256:
        raise SystemExit(f"{ROSLIB} does not have the expected checksum.")
    VENDOR.mkdir(exist_ok=True)
    (VENDOR / "roslib.LICENSE.txt").write_bytes(licence)
    (VENDOR / "roslib.min.js").write_bytes(script)


class EggInfoWithRoslib(egg_info):
    """Wheel, editable and colcon builds all run egg_info before they list the package's files."""

    def run(self) -> None:
        install_roslib()
        super().run()


def any_depth(folder: str) -> list[str]:
    return [f"{folder}/{'*/' * depth}*.*" for depth in range(3)]


setup(
    name="aurora-scs",
    version="0.1.0",
    description="A ROS 2 cognition stack that gives a small robot a lasting memory",
    license="Apache-2.0",
    python_requires=">=3.10",
    package_dir={"": "src"},
    packages=find_packages("src"),
    package_data={"aurora": ["py.typed", *any_depth("config"), *any_depth("web_gui")]},
    data_files=[
        ("share/ament_index/resource_index/packages", ["resource/scs"]),
        ("share/scs", ["package.xml"]),
        ("share/scs/launch", sorted(str(file) for file in Path("launch").glob("*.*"))),
    ],
    install_requires=[
        line for line in Path("requirements.txt").read_text().splitlines() if line[:1].isalpha()
    ],
    extras_require=EXTRAS,
    entry_points={
        "console_scripts": [
            "aurora = aurora.cli.main:main",
            "body = aurora.ros.executables:body",
            "cnc = aurora.ros.executables:cnc",
            "gateway = aurora.ros.executables:gateway",
            "igniter = aurora.ros.executables:igniter",
        ]
    },
    cmdclass={"egg_info": EggInfoWithRoslib},
    zip_safe=False,
)

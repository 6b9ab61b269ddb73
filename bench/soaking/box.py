"""A disk, a network, shared memory and process ids of the soak's own, which end with it."""

import os
import shutil
import subprocess

DISK_BYTES = 128 << 20
_INSIDE = "AURORA_SOAK_BOX"
_BWRAP = ["bwrap", "--dev-bind", "/", "/", "--unshare-net", "--unshare-pid", "--die-with-parent"]
_BWRAP += ["--proc", "/proc", "--tmpfs", "/dev/shm"]


def is_inside():
    return _INSIDE in os.environ


def why_not():
    probe = [*_BWRAP, "--size", "4096", "--tmpfs", "/dev/shm", "true"]
    if not shutil.which("bwrap") or subprocess.run(probe, capture_output=True).returncode:
        return "The soak needs bubblewrap 0.7 or later, and leave to make namespaces."
    return None


def run(folder, command):
    """Its exit status. `folder/home` is the small disk, and the command's AURORA_HOME."""
    (home := folder / "home").mkdir()
    disk = ["--size", str(DISK_BYTES), "--tmpfs", home]
    own = {_INSIDE: "1", "AURORA_HOME": str(home), "ROS_DOMAIN_ID": "42", "HF_HUB_OFFLINE": "1"}
    return subprocess.run([*_BWRAP, *disk, *command], env=os.environ | own).returncode

"""What `aurora doctor` looks at. No check downloads, loads or changes anything."""

import asyncio
import os
import platform
import shutil
import socket
import sys
from importlib.util import find_spec

import psutil

from aurora.channels.gateway.client import connect_to_gateway
from aurora.cli.finding import Finding
from aurora.cli.learning_checks import examine_learning
from aurora.cli.messaging_checks import examine_messaging
from aurora.cli.model_checks import examine_models
from aurora.cli.ram_budget import examine_budget
from aurora.cli.robot_checks import examine_robot
from aurora.cli.sense_checks import examine_senses
from aurora.cli.web_checks import examine_web
from aurora.contracts.errors import AuroraError
from aurora.contracts.home import WEB_GUI, home, store_path
from aurora.contracts.settings import Settings
from aurora.ros.executables import require_ros

GB = 1e9


def examine(settings: Settings) -> list[Finding]:
    up, embedded = stack_is_up(), settings.model.is_embedded()
    is_robot = settings.body.kind == "ugv"
    return [
        _python(),
        _ros(),
        *examine_models(settings),
        *examine_senses(settings),
        *examine_web(settings),
        *examine_messaging(settings),
        _store(),
        *examine_learning(settings),
        _page(),
        _git(),
        _sandbox(),
        Finding("port", "ok", "Aurora is up.") if up else _port(settings),
        _disk(),
        _ram(0.2 if up else 3.0 if embedded else 0.6),
        *([examine_budget(settings, up), *examine_robot(settings, up)] if is_robot else []),
    ]


def stack_is_up() -> bool:
    async def connects() -> bool:
        async with connect_to_gateway() as gateway:
            return gateway is not None

    return asyncio.run(connects())


def ros_version() -> str | None:
    if not find_spec("rclpy"):
        return None
    return os.environ.get("ROS_DISTRO") or "jazzy, from third-party wheels"


def _python() -> Finding:
    detail = f"Python {platform.python_version()}."
    if sys.version_info[:2] > (3, 12):
        return Finding("python", "warn", detail, "ROS 2 Humble and Jazzy need 3.10 to 3.12.")
    return Finding("python", "ok", detail)


def _ros() -> Finding:
    try:
        require_ros()
    except AuroraError as error:
        return Finding("ros", "error", "`aurora up` cannot run.", str(error))
    return Finding("ros", "ok", f"ROS 2 {ros_version()}.")


def _store() -> Finding:
    from aurora.memory.store import RESTORE_ADVICE, inspect

    if not store_path().exists():
        return Finding("store", "ok", "It is made on first use.")
    if problem := inspect(store_path()):
        return Finding("store", "error", f"{store_path()} is damaged: {problem}.", RESTORE_ADVICE)
    return Finding("store", "ok", f"{store_path()} is sound.")


def _page() -> Finding:
    if (WEB_GUI / "vendor" / "roslib.min.js").exists():
        return Finding("page", "ok", "Its files are installed.")
    return Finding("page", "error", "roslib is missing.", "Run `make setup`.")


def _git() -> Finding:
    if path := shutil.which("git"):
        return Finding("git", "ok", f"{path}.")
    return Finding("git", "warn", "Tools and skills cannot be kept or shared.", "Install git.")


def _sandbox() -> Finding:
    from aurora.agency.tools.sandbox import why_unavailable

    if reason := why_unavailable():
        return Finding("sandbox", "warn", reason, "Skills without scripts still work.")
    return Finding("sandbox", "ok", "Scripts run under bubblewrap.")


def _port(settings: Settings) -> Finding:
    host, port = settings.gateway.host, settings.gateway.port
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        mend = "Stop the program that has it, or change gateway.port or gateway.host."
        return Finding("port", "error", f"Cannot listen on {host}:{port}: {error.strerror}.", mend)
    return Finding("port", "ok", f"{host}:{port} is free.")


def _disk() -> Finding:
    free = shutil.disk_usage(home()).free / GB
    detail = f"{free:.1f} GB free in {home()}."
    if free >= 6:
        return Finding("disk", "ok", detail)
    mend = "Free some space: the models take about 6 GB, and a full disk stops the memory."
    return Finding("disk", "warn" if free > 0.05 else "error", detail, mend)


def _ram(needed_gb: float) -> Finding:
    available = psutil.virtual_memory().available / GB
    detail = f"{available:.1f} GB available."
    if available >= needed_gb:
        return Finding("ram", "ok", detail)
    mend = f"About {needed_gb:g} GB is needed: close programs, or serve the model elsewhere."
    return Finding("ram", "warn", detail, mend)

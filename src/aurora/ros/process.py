"""Runs some nodes in this process: one executor thread for ROS, one event loop for the work."""

import asyncio
import gc
import importlib
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import rclpy
from rclpy.context import Context
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from aurora.contracts.bus import LocalBus
from aurora.contracts.errors import AuroraError
from aurora.contracts.heartbeat import beat
from aurora.contracts.home import CONFIG
from aurora.contracts.settings import BRAIN, Settings
from aurora.contracts.tasks import run_together
from aurora.ros import heap
from aurora.ros.bus import RosBus

log = logging.getLogger(__name__)

SWITCH_S = 0.0005
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
ROS_OWN_PARAMETERS = ("use_sim_time", "start_type_description_service")


def run_nodes(
    names: Sequence[str], settings: Settings, ros_args: Sequence[str], on_ready: Callable[[], None]
) -> None:
    """Each name is a module of `aurora.ros` with `create(bus, settings) -> Service`."""
    limit_discovery(settings)
    if not set(names) <= set(BRAIN):
        # A stop needs the interpreter several times in rclpy's thread, and may wait for each.
        sys.setswitchinterval(SWITCH_S)
    rclpy.init(args=list(ros_args), signal_handler_options=SignalHandlerOptions.NO)
    try:
        with suppress(asyncio.CancelledError):
            asyncio.run(_serve(names, settings, on_ready))
    finally:
        rclpy.try_shutdown()


def read_parameters(name: str, ros_args: Sequence[str]) -> dict[str, Any]:
    """The ROS parameters given to a node, read in a context that stays on this machine."""
    limit_discovery(Settings())
    context = Context()
    try:
        rclpy.init(args=list(ros_args), context=context)
    except RuntimeError as error:
        raise AuroraError(f"Bad ROS arguments: {error}") from None
    node = Node(name, context=context, automatically_declare_parameters_from_overrides=True)
    parameters = {key: given.value for key, given in node.get_parameters_by_prefix("").items()}
    node.destroy_node()
    context.shutdown()
    return {key: value for key, value in parameters.items() if key not in ROS_OWN_PARAMETERS}


def limit_discovery(settings: Settings) -> None:
    os.environ.setdefault("FASTRTPS_DEFAULT_PROFILES_FILE", str(CONFIG / "dds.xml"))
    local = settings.stack.discovery == "localhost"
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = str(int(local))
    else:
        os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST" if local else "SUBNET"


async def _serve(names: Sequence[str], settings: Settings, on_ready: Callable[[], None]) -> None:
    executor = SingleThreadedExecutor()
    brain = LocalBus() if set(BRAIN) <= set(names) else None
    work = []
    for name in names:
        # Parameter services would add six entities to every wait of the executor.
        node = Node(name, start_parameter_services=False, enable_rosout=False)
        bus = RosBus(node, brain)
        service = importlib.import_module(f"aurora.ros.{name}").create(bus, settings)
        executor.add_node(node)
        work += [service.run(), beat(bus, service)]

    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in STOP_SIGNALS:
        loop.add_signal_handler(number, stop.set)
    # A full collection would otherwise walk every imported module in the middle of a turn.
    gc.freeze()
    on_ready()
    try:
        with spinning(executor):
            await run_together(*work, heap.keep_trimmed(), stop.wait())
    finally:
        # Ctrl-C comes twice: from the terminal, and then from the igniter.
        for number in STOP_SIGNALS:
            loop.remove_signal_handler(number)
            signal.signal(number, signal.SIG_IGN)


@contextmanager
def spinning(executor: SingleThreadedExecutor) -> Iterator[None]:
    finished = threading.Event()

    def spin() -> None:
        while not finished.is_set():
            try:
                executor.spin_once()
            except UnicodeDecodeError:
                log.warning("dropped a message that is not UTF-8")

    thread = threading.Thread(target=spin, name="ros", daemon=True)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        executor.shutdown()
        thread.join()

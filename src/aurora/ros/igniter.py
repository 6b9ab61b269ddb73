"""The igniter: starts the other nodes in order, restarts them, and publishes `/diagnostics`."""

import asyncio
import logging
import time
from collections.abc import Iterator

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue

from aurora.channels.gateway.links import invitation
from aurora.contracts import topics
from aurora.contracts.configuration import as_assignments, home_file, save_settings
from aurora.contracts.errors import AuroraError
from aurora.contracts.hardware import CRITICAL, POWER
from aurora.contracts.health import HEARTBEAT_S, STALE_S, Health
from aurora.contracts.settings import BRAIN, Settings
from aurora.contracts.tasks import happens, run_together
from aurora.ros.bus import RosBus
from aurora.ros.shared_memory import keep_swept
from aurora.ros.supervised import Supervised

log = logging.getLogger(__name__)

# The body is first so that it is safe before anything wants to move it; the door opens last.
START_ORDER = (("body",), ("nav2",), ("recorder",), BRAIN, ("gateway", "voice"), ("messenger",))
START_WAIT_S = 15.0
# A live process that has been silent for this long is hung, and is killed.
HUNG_S = 60.0
LEVELS = {
    "ok": DiagnosticStatus.OK,
    "warn": DiagnosticStatus.WARN,
    "error": DiagnosticStatus.ERROR,
}


def processes_for(settings: Settings) -> list[tuple[str, ...]]:
    groups = (tuple(node for node in group if node in settings.nodes()) for group in START_ORDER)
    return [nodes for nodes in groups if nodes]


class Igniter:
    def __init__(self, bus: RosBus, settings: Settings) -> None:
        self._bus = bus
        self._settings = settings
        arguments = [word for given in as_assignments(settings) for word in ("--set", given)]
        self._children = [Supervised(nodes, arguments) for nodes in processes_for(settings)]
        self._heard: dict[str, tuple[float, Health]] = {}
        # Ending the nodes in order closes the store before the battery cuts out.
        self._power_fails = asyncio.Event()
        self._diagnostics = bus.node.create_publisher(DiagnosticArray, "/diagnostics", 10)
        bus.subscribe(topics.HEALTH, self._on_health)

    async def run(self) -> None:
        self._remember_profile()
        starts = [self._start(index) for index in range(len(self._children))]
        upkeep = self._announce(), self._report(), keep_swept()
        await run_together(*starts, *upkeep, self._power_fails.wait())

    def health(self) -> Health:
        details = {f"{child.name} restarts": str(child.restarts) for child in self._children}
        if silent := [node for node, health in self._nodes() if health is None]:
            message = f"Waiting for {', '.join(silent)}."
            return Health(node="igniter", level="warn", message=message, details=details)
        return Health(node="igniter", level="ok", message="All nodes are up.", details=details)

    def _remember_profile(self) -> None:
        """So that a bare command on the robot never loads the desk's models."""
        if self._settings.origin("profile") == "override" and self._settings.profile != "replay":
            try:
                save_settings(home_file(), {"profile": self._settings.profile})
            except AuroraError as error:
                log.warning("%s", error)

    def _nodes(self) -> Iterator[tuple[str, Health | None]]:
        for child in self._children:
            for node in child.nodes:
                yield node, self._fresh(child, node)

    def _fresh(self, child: Supervised, node: str) -> Health | None:
        at, health = self._heard.get(node, (0.0, None))
        current = health and health.pid == child.pid and time.monotonic() - at < STALE_S
        return health if current else None

    async def _start(self, index: int) -> None:
        for earlier in self._children[:index]:
            await happens(earlier.ready, START_WAIT_S)
        await self._children[index].run()

    async def _announce(self) -> None:
        deadline = time.monotonic() + START_WAIT_S * len(self._children)
        while time.monotonic() < deadline and not all(
            health and "starting" not in health.details for _, health in self._nodes()
        ):
            await asyncio.sleep(0.05)
        has_page = "gateway" in self._settings.stack.nodes
        print(invitation(self._settings) if has_page else "Aurora is up.", flush=True)
        await asyncio.Future()

    def _on_health(self, health: Health) -> None:
        if health.node not in (*self._settings.nodes(), "igniter"):
            return
        if health.details.get(POWER) == CRITICAL:
            self._power_fails.set()
        _, before = self._heard.get(health.node, (0.0, None))
        self._heard[health.node] = time.monotonic(), health
        changed = before is None or before.message != health.message
        stays_ok = before is not None and before.level == health.level == "ok"
        if changed and not stays_ok and health.node != "igniter":
            log.info("%s: %s", health.node, health.message)

    async def _report(self) -> None:
        while True:
            array = DiagnosticArray()
            array.header.stamp = self._bus.node.get_clock().now().to_msg()
            everyone = [*self._nodes(), ("igniter", self.health())]
            array.status = [_diagnostic(node, health) for node, health in everyone]
            self._diagnostics.publish(array)
            for child in self._children:
                heard = [self._heard[node][0] for node in child.nodes if node in self._heard]
                if child.pid and time.monotonic() - max([child.started_at, *heard]) > HUNG_S:
                    log.warning("%s has been silent for %g s", child.name, HUNG_S)
                    child.kill()
            await asyncio.sleep(HEARTBEAT_S)


def _diagnostic(node: str, health: Health | None) -> DiagnosticStatus:
    status = DiagnosticStatus(name=node, hardware_id="aurora")
    if health is None:
        status.level, status.message = DiagnosticStatus.STALE, "Not answering."
    else:
        status.level, status.message = LEVELS[health.level], health.message
        values = health.details | {"pid": str(health.pid)}
        status.values = [KeyValue(key=key, value=value) for key, value in values.items()]
    return status


create = Igniter

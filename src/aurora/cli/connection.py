"""Gives a command a bus to the brain: the running stack's, or else one in this process."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from importlib.util import find_spec
from typing import Any, TypeVar

from filelock import Timeout

from aurora.channels.gateway.client import connect_to_gateway
from aurora.cli.output import remark
from aurora.contracts import topics
from aurora.contracts.bus import Bus, LocalBus, Service, Topic
from aurora.contracts.configuration import as_assignments
from aurora.contracts.episodes import DEFAULT_SESSION
from aurora.contracts.errors import AuroraError, StoreBusy
from aurora.contracts.heartbeat import beat
from aurora.contracts.home import node_claim
from aurora.contracts.payload import P
from aurora.contracts.requests import Args, Caller, Operation, Result
from aurora.contracts.settings import Settings
from aurora.contracts.tasks import beside

T = TypeVar("T")
Work = Callable[[Bus], Coroutine[Any, Any, T]]

# Another command may hold the store for a moment, or the stack may be starting.
BUSY_WAIT_S = 45.0
OVERHEAR_S = 5.0
COMMANDS_BODY = {"speed": 10.0, "explore": False}


def memory_on(bus: Bus) -> Caller:
    return Caller(bus, topics.MCC)


def ask(settings: Settings, operation: Operation[Args, Result], args: Args) -> Result:
    session = getattr(args, "session", DEFAULT_SESSION)
    return run_on_bus(settings, session, lambda bus: memory_on(bus)(operation, args))


def overhear(topic: Topic[P], wanted: Callable[[P], object]) -> P | None:
    """The next such message of the running stack. None if it is down, or sends none soon."""

    async def listen() -> P | None:
        heard: list[P] = []
        async with connect_to_gateway() as gateway:
            deadline = time.monotonic() + OVERHEAR_S
            if gateway:
                gateway.subscribe(topic, heard.append)
            while gateway and time.monotonic() < deadline and not any(map(wanted, heard)):
                await asyncio.sleep(0.05)
        return next(filter(wanted, heard), None)

    return asyncio.run(listen())


def run_on_bus(
    settings: Settings,
    session: str,
    work: Work[T],
    converses: bool = False,
    reasons: bool = False,
    moves: bool = False,
) -> T:
    """`reasons` is for work that may need the model, but takes no turns.

    With the stack down, work that `moves` gets the simulated body. The real one it never gets.
    """
    logging.basicConfig(format="%(message)s")
    nodes = {"gce", "cnc"} if converses else {"gce"} if reasons else set()
    nodes |= {"body"} if moves else set()
    return asyncio.run(_run(settings, session, work, nodes))


async def _run(settings: Settings, session: str, work: Work[T], nodes: set[str]) -> T:
    deadline = time.monotonic() + BUSY_WAIT_S
    while True:
        async with connect_to_gateway() as gateway:
            if gateway:
                if as_assignments(settings):
                    remark("Aurora is up, and keeps the settings that it was started with.")
                return await beside(work(gateway), _fail_on(gateway.closed))
        try:
            leave_the_store_to_the_stack()
            return await _in_this_process(settings, session, work, nodes)
        except StoreBusy:
            if time.monotonic() > deadline:
                raise
        if find_spec("rclpy"):
            from aurora.ros.visitor import visit_graph

            async with visit_graph(settings) as graph:
                if graph:
                    return await work(graph)
        await asyncio.sleep(0.2)


def leave_the_store_to_the_stack() -> None:
    try:
        with node_claim("mcc").acquire(timeout=0.2):
            pass
    except Timeout:
        raise StoreBusy("Aurora is up but does not answer. See its terminal.") from None


async def _in_this_process(settings: Settings, session: str, work: Work[T], nodes: set[str]) -> T:
    from aurora.memory.service import MemoryService

    bus = LocalBus()
    if "body" in nodes:
        # Nobody watches this simulation, and it lasts for one command.
        unset = {k: v for k, v in COMMANDS_BODY.items() if not settings.set_by_owner(f"body.{k}")}
        settings = settings.model_copy(update={"body": settings.body.model_copy(update=unset)})
    memory = MemoryService(bus, settings, resident=False)
    with memory.sessions.use(session):
        services: list[Service] = [memory]
    if "gce" in nodes:
        from aurora.reasoning.service import ReasoningService

        services.append(ReasoningService(bus, settings, lazy=True))
    if "cnc" in nodes:
        from aurora.agency.service import AgencyService

        services.append(AgencyService(bus, settings, resident=False))
    if "body" in nodes and settings.body.kind == "grid":
        from aurora.body.grid_body import GridBody

        services.append(GridBody(bus, settings))
    endless = [job for service in services for job in (service.run(), beat(bus, service))]
    return await beside(work(bus), *endless)


async def _fail_on(closed: "asyncio.Future[str]") -> None:
    raise AuroraError(await asyncio.shield(closed))

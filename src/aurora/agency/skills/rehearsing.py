"""Asking for a rehearsal. It runs in a process of its own, with a home that is thrown away."""

import asyncio
import os
import sys
import tempfile
from typing import Any

from pydantic import Field

from aurora.agency.skills.checking import Repertoire
from aurora.agency.tools.faculties import Faculties
from aurora.contracts.body import KnownMap, Pose, Thing
from aurora.contracts.commands import NamedPlace
from aurora.contracts.errors import AuroraError
from aurora.contracts.home import home
from aurora.contracts.missions import Rehearsal
from aurora.contracts.payload import Payload
from aurora.contracts.tasks import within
from aurora.contracts.text import counted, listed
from aurora.contracts.tools import ToolSpec

TIMEOUT_S = 600.0


class Stage(Payload):
    steps: list[dict[str, Any]]
    home: str
    workspace: str | None = None
    # A simulated world, unless there is a map of the real one.
    world: str
    known: KnownMap | None = None
    start: Pose | None = None
    places: list[NamedPlace] = Field(default_factory=list)
    # Those that are not built in, and so are left out.
    tools: list[ToolSpec] = Field(default_factory=list)
    # The values of the facts that skills take parameters from, by their words.
    facts: dict[str, list[str]] = Field(default_factory=dict)
    max_steps: int


async def stage_of(
    faculties: Faculties, repertoire: Repertoire, steps: list[dict[str, Any]], session: str
) -> Stage:
    state, settings = faculties.explorer.state(), faculties.settings
    is_real, places = settings.body.kind != "grid", await faculties.book.places(fresh=True)
    asked = {p.fact for s in repertoire.skills.values() for p in s.parameters.values() if p.fact}
    if known := faculties.explorer.known() if is_real and state else None:
        things = [Thing(name=thing.name, **dict(thing.at)) for thing in places.things]
        known = known.model_copy(update={"things": things})
    is_her_world = bool(known) or not is_real
    workspace = repertoire.tools.workspace
    return Stage(
        steps=steps,
        home=str(home()),
        workspace=str(workspace) if workspace else None,
        world=settings.body.world,
        known=known,
        start=state.pose if state and is_her_world else None,
        places=[NamedPlace(name=p.name, **dict(p.at)) for p in places.named if is_her_world],
        tools=[t.spec for t in repertoire.tools.values() if t.spec.source != "built-in"],
        facts={words: await faculties.values_of(words, session) for words in asked},
        max_steps=settings.missions.max_steps,
    )


async def rehearse(stage: Stage) -> Rehearsal:
    with tempfile.TemporaryDirectory(prefix="aurora-rehearsal-") as scratch:
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "aurora.agency.rehearsal"),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
            env=os.environ | {"AURORA_HOME": scratch},
        )
        try:
            talk = child.communicate(stage.encode().encode())
            output, errors = await within(TIMEOUT_S, talk, "The rehearsal")
        finally:
            if child.returncode is None:
                child.kill()
                await child.wait()
    if child.returncode:
        raise AuroraError(errors.decode(errors="replace").strip().rpartition("\n")[2])
    return Rehearsal.decode(output.decode())


def in_words(rehearsal: Rehearsal) -> str:
    mission = rehearsal.mission
    verdict = "worked" if mission.state == "succeeded" else "failed"
    steps = counted(len(mission.steps), "step")
    words = f"The rehearsal {verdict}, in {steps}, {rehearsal.metres:.0f} m"
    words += f" and {rehearsal.seconds:.0f} s."
    if rehearsal.left_out:
        words += f" It left out {listed(rehearsal.left_out)}, which would act outside it."
    return f"{words} In simulation, I would report: {mission.report}"

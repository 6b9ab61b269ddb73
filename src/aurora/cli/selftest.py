"""`aurora doctor --selftest`: a tenth of the household questions, with the owner's own models."""

import os
import tempfile
from collections import Counter

from rich.console import Console
from rich.progress import Progress

from aurora.agency.household import questions, scoring
from aurora.agency.household.examination import examine
from aurora.cli.connection import run_on_bus
from aurora.cli.finding import Finding
from aurora.contracts import topics
from aurora.contracts.bus import Bus
from aurora.contracts.chat import MemoryContext
from aurora.contracts.episodes import DEFAULT_SESSION
from aurora.contracts.errors import AuroraError
from aurora.contracts.settings import OwnerSettings, Settings

EVERY = 10
# Ten questions of each sort show a model that is broken, not one that is a little worse.
ENOUGH = 0.6
QUOTING = ' told me: "'


def selftest(settings: Settings) -> Finding:
    household = questions.load("tuning")
    chosen = household.questions[::EVERY]
    right: Counter[bool] = Counter()
    worded: list[str] = []

    async def ask_all(bus: Bus) -> None:
        # An answer from her facts has no prompt, and says nothing of the model.
        prompts: list[MemoryContext] = []
        bus.subscribe(topics.MEMORY_CONTEXT, prompts.append)
        console = Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            task = progress.add_task("Self-test", total=len(chosen))
            async for question, end in examine(bus, household, chosen):
                if end.type == "error":
                    raise AuroraError(end.content)
                is_right = scoring.is_right(question, end.content)
                right[question.answerable] += is_right
                if is_right and question.answerable and prompts and QUOTING not in end.content:
                    worded.append(end.content)
                prompts.clear()
                progress.advance(task)

    in_its_zone = settings.model_copy(update={"owner": OwnerSettings(timezone=household.timezone)})
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["AURORA_HOME"] = scratch
        try:
            run_on_bus(in_its_zone, DEFAULT_SESSION, ask_all, converses=True)
        except AuroraError as error:
            return Finding("selftest", "error", str(error), "Mend the model first.")

    asked = Counter(question.answerable for question in chosen)
    detail = (
        f"{right[True]} of {asked[True]} answered rightly, "
        f"{len(worded)} of them in the model's own words; "
        f"{right[False]} of {asked[False]} rightly declined."
    )
    # Where the model fails she quotes the memory, so right answers alone say nothing of it.
    if worded and all(right[sort] >= ENOUGH * asked[sort] for sort in asked):
        return Finding("selftest", "ok", detail)
    return Finding("selftest", "warn", detail, "Check model.name and embedder.model.")

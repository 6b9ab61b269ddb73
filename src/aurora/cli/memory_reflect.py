"""`aurora memory reflect` and `reports`."""

import asyncio
from typing import TYPE_CHECKING, Annotated, Any

import typer

from aurora.cli.options import Json, Session, Set, settings_from
from aurora.cli.output import plain, print_json, print_rows, remark

if TYPE_CHECKING:
    from aurora.contracts.bus import Bus
    from aurora.contracts.operations import Reflect
    from aurora.contracts.reflection import Reflection
    from aurora.contracts.settings import Settings

POLL_S = 1.0
# Polls after which a run that nobody knows of has died with its node.
LOST_AFTER = 10


def reflect(
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Change nothing, and show what would change.")
    ] = False,
    weekly: Annotated[
        bool, typer.Option("--weekly", help="Also score all again, and write the health report.")
    ] = False,
    no_model: Annotated[
        bool, typer.Option("--no-model", help="Leave the language model's part for later.")
    ] = False,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Score, summarise, distil facts, merge and fade, as she does each night."""
    from aurora.cli.connection import run_on_bus
    from aurora.contracts.operations import Reflect

    settings = settings_from(assignments)
    asked = Reflect.checked(dry_run=dry_run, weekly=weekly, use_model=not no_model, session=session)
    reasons = not (dry_run or no_model)
    report = run_on_bus(settings, session, lambda bus: _follow(bus, asked), reasons=reasons)
    if as_json:
        print_json(_fields(report))
    else:
        _print(report, settings)


def reports(
    limit: Annotated[int, typer.Option("--limit", "-n", help="At most 30.")] = 10,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """List what the latest reflections did, newest first."""
    from aurora.cli.connection import ask
    from aurora.contracts.operations import REFLECTIONS, Latest

    found = ask(
        settings_from(assignments), REFLECTIONS, Latest.checked(limit=limit, session=session)
    )
    if found.running:
        remark(f"One is under way. {found.running}.")
    if as_json:
        print_json([_fields(report) for report in found.reflections])
    elif not found.reflections:
        remark("She has not reflected yet. Run: aurora memory reflect")
    else:
        numbers = "scored", "merged", "faded", "said", "seen", "facts", "conflicts"
        rows = [
            [
                f"{run.at:%Y-%m-%d %H:%M}",
                run.day or "-",
                *(getattr(run, name) for name in numbers),
                " ".join(filter(None, [run.report, *run.notes])),
            ]
            for run in found.reflections
        ]
        print_rows([["at", "day", *numbers, "report and notes"], *rows])


async def _follow(bus: "Bus", asked: "Reflect") -> "Reflection":
    from aurora.cli.connection import memory_on
    from aurora.contracts.errors import AuroraError
    from aurora.contracts.operations import REFLECT, REFLECTIONS, Latest

    call = memory_on(bus)
    run = asyncio.ensure_future(call(REFLECT, asked))
    told, unknown = None, 0
    try:
        while (await asyncio.wait([run], timeout=POLL_S))[1]:
            step = (await call(REFLECTIONS, Latest(limit=0, session=asked.session))).running
            if step and step != told:
                remark(f"{(told := step)}…")
            if (unknown := 0 if step else unknown + 1) > LOST_AFTER:
                raise AuroraError("The memory node was restarted. Run it again to finish.")
        return run.result()
    finally:
        run.cancel()


def _fields(report: "Reflection") -> dict[str, Any]:
    return report.model_dump(mode="json", exclude={"plots"})


def _print(report: "Reflection", settings: "Settings") -> None:
    from aurora.cli.episodes import episode_row

    done = f"scored {report.scored:,}, summarised {report.summarised:,}, "
    done += f"merged {report.merged:,} and let {report.faded:,} fade"
    print(f"A dry run. She would have {done}." if report.dry_run else f"She {done}.")
    print_rows(episode_row(episode, settings) for episode in report.leaving)
    if report.leaving and (more := report.merged + report.faded - len(report.leaving)):
        print(f"… and {more:,} more.")
    if report.distilled:
        print(f"Read by the model: {report.distilled:,}. Facts learnt: {report.facts_learnt:,}.")
    if report.day and not report.dry_run:
        print(f"The latest day was {report.day}.")
    print(
        f"Said: {report.said:,}. Seen: {report.seen:,}. In the dumps: {report.in_dumps:,}. "
        f"Facts: {report.facts:,}. Open conflicts: {report.conflicts:,}."
    )
    files = [f"Dump: {path}" for path in report.dumps]
    files += [f"Report: {report.report}"] if report.report else []
    for line in *report.notes, *files:
        print(plain(line))

"""`aurora memory import`."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from aurora.cli.options import DateOrderOption, Json, Session, Set, settings_from
from aurora.cli.output import plain, print_json, remark

if TYPE_CHECKING:
    from aurora.contracts.bus import Bus
    from aurora.memory.transfer.staging import Staging


def import_file(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="JSONL, CSV or a database of AGi's.")
    ],
    encoding: Annotated[
        str, typer.Option(help="Such as `cp1252`; by default UTF-8.")
    ] = "utf-8-sig",
    date_order: DateOrderOption = None,
    skip_bad: Annotated[
        bool, typer.Option("--skip-bad", help="Import the good rows, even if some are bad.")
    ] = False,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Add a file's episodes, but for those that are already there or were forgotten."""
    from aurora.cli.connection import run_on_bus
    from aurora.cli.progress import progress
    from aurora.contracts.operations import InSession
    from aurora.memory.transfer.reading import rows_of
    from aurora.memory.transfer.staging import Staging

    settings = settings_from(assignments)
    InSession.checked(session=session)
    with closing(Staging(settings.owner.zone(), date_order)) as staging:
        with progress("Checking") as advance:
            for row in rows_of(file.expanduser(), encoding):
                staging.add(row)
                advance(1)
        _report_problems(staging, skip_bad)
        counts = run_on_bus(settings, session, lambda bus: _send(bus, staging, session))
    if as_json:
        print_json(counts | {"bad": staging.bad})
    else:
        print(
            f"Added: {counts['added']:,}. Already there: {counts['duplicates']:,}. "
            f"Forgotten earlier: {counts['forgotten']:,}. Bad: {staging.bad:,}."
        )


def _report_problems(staging: "Staging", skip_bad: bool) -> None:
    from aurora.contracts.errors import BadInput

    if staging.ignored_columns:
        remark(f"Ignored columns: {', '.join(map(repr, sorted(staging.ignored_columns)))}.")
    named = list(staging.problems)
    if more := staging.bad - len(named):
        named.append(f"… and {more:,} more")
    if named and not skip_bad:
        advice = "Nothing was imported. Mend these rows, or add --skip-bad:"
        raise BadInput(plain("\n  ".join([advice, *named])))
    for problem in named:
        remark(f"Skipped {problem}")


async def _send(bus: "Bus", staging: "Staging", session: str) -> dict[str, int]:
    from aurora.cli.connection import memory_on
    from aurora.cli.progress import progress
    from aurora.contracts.operations import IMPORT, Batch, Imported

    call = memory_on(bus)
    counts = dict.fromkeys(Imported.model_fields, 0)
    try:
        with progress("Importing", staging.count) as advance:
            for records in staging.batches():
                for name, count in await call(IMPORT, Batch(records=records, session=session)):
                    counts[name] += count
                advance(len(records))
    except BaseException:
        remark(
            f"Stopped after {sum(counts.values()):,} of {staging.count:,} rows. "
            "Run it again to finish: nothing is added twice."
        )
        raise
    return counts

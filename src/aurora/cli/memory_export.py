"""`aurora memory export`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from aurora.cli.options import Json, Session, Set, settings_from
from aurora.cli.output import print_json

if TYPE_CHECKING:
    from aurora.contracts.bus import Bus
    from aurora.contracts.episodes import Episode


def export(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="By default, standard output.")
    ] = None,
    file_format: Annotated[
        Literal["jsonl", "csv"] | None,
        typer.Option("--format", help="`jsonl` or `csv`; by default from the file's name."),
    ] = None,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Write out every episode, in a form that `import` reads back."""
    from aurora.cli.connection import run_on_bus
    from aurora.cli.episodes import episode_fields
    from aurora.contracts.operations import InSession
    from aurora.memory.transfer import jsonl, spreadsheet
    from aurora.memory.transfer.writing import export_file

    settings = settings_from(assignments)
    InSession.checked(session=session)
    path = None if file in (None, Path("-")) else file and file.expanduser()
    as_csv = file_format == "csv" if file_format else bool(path and path.suffix.lower() == ".csv")
    line_of = spreadsheet.line_of if as_csv else jsonl.line_of
    # Excel needs the byte order mark to read UTF-8.
    with export_file(path, "utf-8-sig" if as_csv else "utf-8") as out:
        out.write(spreadsheet.HEADER if as_csv else "")

        def write(episode: "Episode") -> None:
            out.write(line_of(episode_fields(episode, settings)))

        count = run_on_bus(settings, session, lambda bus: _fetch(bus, session, write))
    if path and as_json:
        print_json({"exported": count, "file": path})
    elif path:
        print(f"Exported to {path}. Episodes: {count:,}.")


async def _fetch(bus: "Bus", session: str, write: Callable[["Episode"], None]) -> int:
    from aurora.cli.connection import memory_on
    from aurora.cli.progress import progress
    from aurora.contracts.operations import EXPORT, STATS, ExportCursor, InSession

    call = memory_on(bus)
    total = (await call(STATS, InSession(session=session))).emc.engram_count
    count = 0
    after: tuple[int, int] | None = 0, 0
    with progress("Exporting", total) as advance:
        while after:
            batch = await call(EXPORT, ExportCursor(after=after, session=session))
            for episode in batch.episodes:
                write(episode)
            count, after = count + len(batch.episodes), batch.after
            advance(len(batch.episodes))
    return count

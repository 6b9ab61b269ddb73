"""`aurora session …`, and the `--clear` of the commands that work in a session."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from aurora.cli.options import (
    Json,
    Limit,
    Offset,
    Session,
    Set,
    Yes,
    active_session,
    session_file,
    settings_from,
)
from aurora.cli.output import plain, print_json, print_result, print_rows, remark
from aurora.contracts.errors import AuroraError
from aurora.contracts.text import counted, shorten

if TYPE_CHECKING:
    from datetime import datetime

    from aurora.contracts.settings import Settings

app = typer.Typer(help="Named sessions, each with its own store and log.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(metavar="NAME", help="The session.")]

SHOWN_BYTES = 300


def clear_session(settings: "Settings", session: str, yes: bool) -> None:
    """Empty one session. For the robot's own memory, ask first, unless `yes`."""
    from aurora.cli.connection import ask
    from aurora.contracts.episodes import DEFAULT_SESSION
    from aurora.contracts.operations import CLEAR, InSession

    in_session = InSession.checked(session=session)
    if session == DEFAULT_SESSION and not yes:
        _confirm("erase the robot's own memory", "Erase everything that the robot remembers?")
    ask(settings, CLEAR, in_session)
    remark(f"The session {session!r} is empty.")


@app.command("list")
def list_sessions(as_json: Json = False, assignments: Set = None) -> None:
    """List the sessions. A star marks the one that commands use in this folder."""
    from aurora.memory import session_files

    settings, active = settings_from(assignments), active_session()
    fields, rows = [], []
    for name in dict.fromkeys([*session_files.names(), active]):
        found = session_files.overview(name)
        last = found.last and _local(found.last, settings)
        fields.append({"name": name, "active": name == active, **found._asdict(), "last": last})
        count = found.problem or counted(found.episodes or 0, "episode")
        when = last[:16].replace("T", " ") if last else "-"
        rows.append([f"{'*' if name == active else ' '} {name}", when, count])
    if as_json:
        print_json(fields)
    else:
        print_rows(rows)


@app.command()
def use(name: Name, as_json: Json = False, assignments: Set = None) -> None:
    """Choose the session that commands use in this workspace. `default` is the robot's own."""
    from aurora.contracts.home import write_private
    from aurora.contracts.operations import InSession

    settings_from(assignments)
    InSession.checked(session=name)
    if (path := session_file()) is None:
        raise AuroraError(
            "This folder is not in a workspace. `aurora new .` makes it one, "
            "or give each command --session."
        )
    try:
        path.parent.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise AuroraError(f"Cannot make {path.parent}: {error.strerror}.") from None
    write_private(path, f"{name}\n")
    print_result(
        {"session": name}, f"Commands in this workspace now use the session {name!r}.", as_json
    )


@app.command()
def log(
    limit: Limit = 50,
    offset: Offset = 0,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Show a session's summary, and then its latest events, oldest first."""
    from aurora.cli.connection import ask
    from aurora.contracts.events import Log, LogQuery
    from aurora.contracts.home import store_path
    from aurora.contracts.operations import LOG
    from aurora.memory import session_files

    settings = settings_from(assignments)
    query = LogQuery.checked(session=session, limit=limit, offset=offset)
    if not store_path(session).exists() and session != active_session():
        session_files.require(session)
    # Looking must not make a session.
    found = ask(settings, LOG, query) if store_path(session).exists() else Log(events=[])
    events = [event.model_dump() | {"at": _local(event.at, settings)} for event in found.events]
    if as_json:
        print_json({"session": session, "summary": found.summary, "events": events})
        return
    if found.summary:
        print("Summary:", *plain(found.summary).splitlines(), sep="\n  ", end="\n\n")
    elif not events:
        remark("The log is empty.")
    print_rows(
        [
            e["at"][:19].replace("T", " "),
            e["kind"],
            shorten(" ".join(e["text"].split()), SHOWN_BYTES),
        ]
        for e in events
    )


@app.command()
def remove(name: Name, yes: Yes = False, as_json: Json = False, assignments: Set = None) -> None:
    """Delete a named session, with its backups and dumps in the home."""
    from aurora.cli.connection import memory_on, run_on_bus
    from aurora.contracts.episodes import DEFAULT_SESSION
    from aurora.contracts.home import write_private
    from aurora.contracts.operations import REMOVE_SESSION, InSession
    from aurora.memory import session_files

    settings = settings_from(assignments)
    which = InSession.checked(session=name)
    session_files.require_removable(name)
    was_active = name == active_session()
    if not yes:
        what = f"the session {name!r} and its backups"
        _confirm(f"delete {what}", f"Delete {what} for good?", err=True)
    # Not in that session, whose store may be too damaged to open.
    run_on_bus(settings, DEFAULT_SESSION, lambda bus: memory_on(bus)(REMOVE_SESSION, which))
    if was_active and (path := session_file()):
        write_private(path, "")
        remark("Commands in this workspace now use the robot's own memory.")
    print_result({"removed": name}, f"Removed the session {name!r}.", as_json)


def _confirm(deed: str, question: str, err: bool = False) -> None:
    if not sys.stdin.isatty():
        raise AuroraError(f"That would {deed}. Add --yes to do so.")
    typer.confirm(question, abort=True, err=err)


def _local(time: "datetime", settings: "Settings") -> str:
    return time.astimezone(settings.owner.zone()).isoformat()

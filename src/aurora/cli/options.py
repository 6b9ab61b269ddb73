"""The options that commands share."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from aurora.cli.output import remark

if TYPE_CHECKING:
    from aurora.contracts.settings import Settings

Set = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a setting for this run. Repeatable."),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Ask nothing.")]
Limit = Annotated[int, typer.Option("--limit", "-n", help="At most 1,000.")]
Offset = Annotated[int, typer.Option(help="Skip this many of the newest.")]
EpisodeId = Annotated[int, typer.Argument(metavar="ID", help="As `search` and `list` show it.")]
DateOrderOption = Annotated[
    Literal["dmy", "mdy"] | None,
    typer.Option(help="`dmy` or `mdy`: how to read a date such as 01/02/2024."),
]
Phrase = Annotated[str | None, typer.Option(help="All that has these whole words, in this order.")]
Since = Annotated[str | None, typer.Option(help="All from this time on.")]
Until = Annotated[
    str | None, typer.Option(help="All before this time. A bare date includes that day.")
]


def active_session(given: str | None = None) -> str:
    """The one given, or else that of `aurora session use`, or else the robot's own."""
    from aurora.contracts.episodes import DEFAULT_SESSION, checked_session
    from aurora.contracts.errors import BadInput

    if given is not None:
        return given
    if not ((path := session_file()) and path.exists()):
        return DEFAULT_SESSION
    try:
        return checked_session(path.read_text(encoding="utf-8").strip("\r\n") or DEFAULT_SESSION)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise BadInput(f"{path}: {cause}. Run `aurora session use NAME` to choose again.") from None


def _given_or_active(context: typer.Context, session: str | None) -> str:
    from aurora.contracts.episodes import DEFAULT_SESSION

    source = context.get_parameter_source("session")
    if session is not None and not (source and source.name == "DEFAULT"):
        return session
    if (active := active_session()) != DEFAULT_SESSION:
        remark(f"In the session {active!r}.")
    return active


_SESSION = typer.Option(
    "--session",
    callback=_given_or_active,
    help="A named session, with its own store. Unset, the one of `aurora session use`.",
)
Session = Annotated[str, _SESSION]
ActiveSession = Annotated[str | None, _SESSION]


def session_file() -> Path | None:
    """Where the workspace names its session. None outside a workspace."""
    from aurora.contracts.workspace import WORKSPACE_FOLDER, find_workspace

    workspace = find_workspace()
    return workspace and workspace / WORKSPACE_FOLDER / "state" / "session"


def period_from(
    since: str | None, until: str | None, order: Literal["dmy", "mdy"] | None, settings: "Settings"
) -> dict[str, datetime | None]:
    from aurora.contracts.times import parse_end, parse_time

    zone = settings.owner.zone()
    return {
        "since": None if since is None else parse_time(since, zone, order),
        "until": None if until is None else parse_end(until, zone, order),
    }


def settings_from(assignments: list[str] | None) -> "Settings":
    from aurora.contracts.configuration import load_settings, parse_assignments

    return load_settings(parse_assignments(assignments or []))

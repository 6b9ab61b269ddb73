"""The options that commands share."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from aurora.contracts.settings import Settings

Set = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a setting for this run. Repeatable."),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Session = Annotated[str, typer.Option("--session", help="A named session, with its own store.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Ask nothing.")]


DateOrderOption = Annotated[
    Literal["dmy", "mdy"] | None,
    typer.Option(help="`dmy` or `mdy`: how to read a date such as 01/02/2024."),
]
Phrase = Annotated[str | None, typer.Option(help="All that has these whole words, in this order.")]
Since = Annotated[str | None, typer.Option(help="All from this time on.")]
Until = Annotated[
    str | None, typer.Option(help="All before this time. A bare date includes that day.")
]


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

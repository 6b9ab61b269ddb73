"""`aurora memory summaries`."""

from typing import Annotated, Literal

import typer

from aurora.cli.options import (
    DateOrderOption,
    Json,
    Limit,
    Session,
    Set,
    Since,
    Until,
    period_from,
    settings_from,
)
from aurora.cli.output import print_table


def summaries(
    level: Annotated[
        Literal["day", "week", "month"] | None,
        typer.Option(help="`day`, `week` or `month`; by default all three."),
    ] = None,
    since: Since = None,
    until: Until = None,
    date_order: DateOrderOption = None,
    limit: Limit = 20,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Read the summaries of days, weeks and months, newest first."""
    from aurora.cli.connection import ask
    from aurora.contracts.operations import SUMMARIES, SummaryQuery

    settings = settings_from(assignments)
    period = period_from(since, until, date_order, settings)
    asked = SummaryQuery.checked(level=level, limit=limit, session=session, **period)
    found = ask(settings, SUMMARIES, asked).summaries
    rows = (
        [one.first_day, one.level, "novel" if one.novel else "routine", one.text or "-"]
        for one in found
    )
    if_none = "There are none. A reflection makes them: aurora memory reflect"
    print_table([summary.model_dump() for summary in found], rows, if_none, as_json)

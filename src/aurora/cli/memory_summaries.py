"""`aurora memory summaries`."""

from typing import Annotated, Literal

import typer

from aurora.cli.options import (
    DateOrderOption,
    Json,
    Session,
    Set,
    Since,
    Until,
    period_from,
    settings_from,
)
from aurora.cli.output import print_json, print_rows, remark


def summaries(
    level: Annotated[
        Literal["day", "week", "month"] | None,
        typer.Option(help="`day`, `week` or `month`; by default all three."),
    ] = None,
    since: Since = None,
    until: Until = None,
    date_order: DateOrderOption = None,
    limit: Annotated[int, typer.Option("--limit", "-n", help="At most 1,000.")] = 20,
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
    if as_json:
        print_json([summary.model_dump() for summary in found])
    elif not found:
        remark("There are none. A reflection makes them: aurora memory reflect")
    else:
        print_rows(
            [one.first_day, one.level, "novel" if one.novel else "routine", one.text or "-"]
            for one in found
        )

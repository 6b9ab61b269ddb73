"""`aurora memory revive`."""

from pathlib import Path
from typing import Annotated

import typer

from aurora.cli.options import (
    DateOrderOption,
    Json,
    Phrase,
    Session,
    Set,
    Since,
    Until,
    period_from,
    settings_from,
)
from aurora.cli.output import print_json, print_rows


def revive(
    episode_id: Annotated[
        int | None, typer.Argument(metavar="[ID]", help="The id that it had before it faded.")
    ] = None,
    phrase: Phrase = None,
    since: Since = None,
    until: Until = None,
    date_order: DateOrderOption = None,
    dump: Annotated[Path | None, typer.Option(help="All of this file in `memory_dumps`.")] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only show them: a search of the dumps.")
    ] = False,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Bring episodes that have faded or were merged back into recall."""
    from aurora.cli.connection import ask
    from aurora.cli.episodes import episode_fields, episode_row
    from aurora.contracts.operations import REVIVE, Revival

    settings = settings_from(assignments)
    asked = Revival.checked(
        id=episode_id,
        phrase=phrase,
        dump=dump and dump.name,
        dry_run=dry_run,
        session=session,
        **period_from(since, until, date_order, settings),
    )
    found = ask(settings, REVIVE, asked)
    if as_json:
        shown = [episode_fields(episode, settings) for episode in found.episodes]
        print_json({"count": found.count, "episodes": shown})
        return
    print_rows(episode_row(episode, settings) for episode in found.episodes)
    if not found.count:
        print("Nothing in the dumps matches, but for what is in the memory already.")
    else:
        print(f"{'Would revive' if dry_run else 'Revived'}: {found.count:,}.")

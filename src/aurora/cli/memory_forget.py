"""`aurora memory forget`."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from aurora.cli.options import (
    DateOrderOption,
    Json,
    Phrase,
    Session,
    Set,
    Since,
    Until,
    Yes,
    period_from,
    settings_from,
)
from aurora.cli.output import print_json, remark, remark_not_purged

if TYPE_CHECKING:
    from aurora.contracts.operations import Selection
    from aurora.contracts.settings import Settings

MOST_IDS_SHOWN = 20


def forget(
    episode_id: Annotated[
        int | None, typer.Argument(metavar="[ID]", help="As `search` and `list` show it.")
    ] = None,
    phrase: Phrase = None,
    since: Since = None,
    until: Until = None,
    date_order: DateOrderOption = None,
    yes: Yes = False,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Erase episodes for good, with Grace's replies that repeat them."""
    from aurora.cli.connection import ask
    from aurora.contracts.operations import FORGET, Selection

    settings = settings_from(assignments)
    period = period_from(since, until, date_order, settings)
    selection = Selection.checked(id=episode_id, phrase=phrase, session=session, **period)
    if episode_id is None and not yes and not _confirmed(settings, selection):
        gone, left = [], []
    else:
        forgotten = ask(settings, FORGET, selection)
        gone, left = forgotten.ids, forgotten.backups_not_purged
    if as_json:
        print_json({"forgotten": gone} | ({"backups_not_purged": left} if left else {}))
    elif not gone:
        print("Nothing in the memory matches.")
    elif len(gone) > MOST_IDS_SHOWN:
        print(f"Forgot {len(gone):,} episodes.")
    else:
        print(f"Forgot episode{'s' * (len(gone) > 1)} {', '.join(map(str, gone))}.")
    remark_not_purged(left)


def _confirmed(settings: "Settings", selection: "Selection") -> bool:
    """False if there is nothing to confirm. Any answer but yes ends the command."""
    from aurora.cli.connection import ask
    from aurora.cli.episodes import episode_row
    from aurora.contracts.errors import AuroraError
    from aurora.contracts.operations import FORGET

    found = ask(settings, FORGET, selection.model_copy(update={"dry_run": True}))
    if not found.count:
        return False
    for episode in found.episodes:
        remark("  ".join(map(str, episode_row(episode, settings))))
    if more := found.count - len(found.episodes):
        remark(f"… and {more:,} more.")
    print(f"Forget {found.count:,} for good? [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise AuroraError("Nothing was forgotten. Answer yes, or add --yes.")
    return True

"""`aurora memory facts`, and the commands that change what it shows."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from aurora.cli.options import EpisodeId, Json, Session, Set, settings_from
from aurora.cli.output import print_json, print_result, print_rows, print_table

if TYPE_CHECKING:
    from aurora.contracts.facts import Conflict, Fact
    from aurora.contracts.library import Dispute
    from aurora.contracts.settings import Settings


def facts(
    about: Annotated[
        str | None, typer.Argument(help='Only those with these words, such as "my sister".')
    ] = None,
    at: Annotated[str | None, typer.Option(help="Those that held at that time.")] = None,
    history: Annotated[bool, typer.Option("--history", help="Also those that ended.")] = False,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """List the facts that she knows."""
    from aurora.cli.connection import ask
    from aurora.contracts.operations import FACTS, FactQuery
    from aurora.contracts.times import parse_time

    settings = settings_from(assignments)
    when = parse_time(at, settings.owner.zone()) if at else None
    asked = FactQuery.checked(about=about, at=when, history=history, session=session)
    found: list[Fact] = []
    while True:
        page = ask(settings, FACTS, asked.model_copy(update={"offset": len(found)}))
        found += page.facts
        if not page.facts or len(found) >= page.total:
            break
    rows = (_row(fact, settings) for fact in found)
    print_table([_fields(fact, settings) for fact in found], rows, "No facts found.", as_json)


def fact(
    fact_id: Annotated[int, typer.Argument(metavar="ID", help="As `facts` shows it.")],
    correct: Annotated[
        str | None, typer.Option(metavar="VALUE", help="It was wrong, and this is right.")
    ] = None,
    delete: Annotated[
        bool, typer.Option("--delete", help="Drop the fact. Your words stay.")
    ] = False,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Show a fact's versions and the words behind them, or correct or delete it."""
    from aurora.cli.connection import ask
    from aurora.cli.episodes import episode_fields, episode_row
    from aurora.contracts import operations as ops
    from aurora.contracts.errors import BadInput

    settings, one = settings_from(assignments), ops.OneFact.checked(id=fact_id, session=session)
    if delete and correct is not None:
        raise BadInput("Give either --correct or --delete.")
    if delete:
        ask(settings, ops.DELETE_FACT, one)
        print_result({"deleted": fact_id}, f"Deleted fact {fact_id}.", as_json)
        return
    if correct is not None:
        right = ask(settings, ops.CORRECT_FACT, ops.Correction.checked(**dict(one), value=correct))
        one = one.model_copy(update={"id": right.id})
    found = ask(settings, ops.FACT, one)
    if as_json:
        versions = [_fields(version, settings) for version in found.versions]
        episodes = [episode_fields(episode, settings) for episode in found.episodes]
        print_json({"versions": versions, "episodes": episodes})
    else:
        print_rows(_row(version, settings) for version in found.versions)
        print("\nFrom these words:")
        print_rows(episode_row(episode, settings) for episode in found.episodes)


def conflicts(
    conflict_id: Annotated[
        int | None, typer.Argument(metavar="ID", help="The one to settle, with `--keep`.")
    ] = None,
    keep: Annotated[
        Literal["old", "new", "both"] | None,
        typer.Option(help="`old`, `new` or `both`. Against a document, yours is the old one."),
    ] = None,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """List the facts that she is unsure of, or settle one."""
    from aurora.cli.connection import ask
    from aurora.contracts import library
    from aurora.contracts import operations as ops
    from aurora.contracts.errors import BadInput

    settings, here = settings_from(assignments), ops.InSession.checked(session=session)
    if (conflict_id is None) != (keep is None):
        raise BadInput("To settle a conflict, give both its id and --keep.")
    if keep and conflict_id is not None:
        if conflict_id >= library.FIRST_DISPUTE_ID:
            side = {"old": "owner", "new": "document"}.get(keep, keep)
            verdict = library.Verdict.checked(id=conflict_id, keep=side, session=session)
            ask(settings, library.SETTLE_DISPUTE, verdict)
        else:
            ask(
                settings, ops.SETTLE, ops.Ruling.checked(id=conflict_id, keep=keep, session=session)
            )
        print_result({"settled": conflict_id}, f"Settled conflict {conflict_id}.", as_json)
        return
    waiting = ask(settings, ops.CONFLICTS, here).conflicts
    waiting += [_as_conflict(d, settings) for d in ask(settings, library.DISPUTES, here).disputes]
    fields = [conflict.model_dump(mode="json") for conflict in waiting]
    rows = ([conflict.id, conflict.question] for conflict in waiting)
    print_table(fields, rows, "No conflicts are waiting.", as_json)


def pin(
    episode_id: EpisodeId,
    off: Annotated[bool, typer.Option("--off", help="Take the pin away.")] = False,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Keep an episode from ever fading."""
    from aurora.cli.connection import ask
    from aurora.contracts.operations import PIN, Pin

    ask(
        settings_from(assignments), PIN, Pin.checked(id=episode_id, pinned=not off, session=session)
    )
    done = f"{'Unpinned' if off else 'Pinned'} episode {episode_id}."
    print_result({"id": episode_id, "pinned": not off}, done, as_json)


def _as_conflict(dispute: "Dispute", settings: "Settings") -> "Conflict":
    from aurora.contracts.episodes import Hit
    from aurora.contracts.facts import Conflict
    from aurora.contracts.quoting import cited, quotation

    told, passage = Hit(**dict(dispute.told), score=0), dispute.passage
    zone = settings.owner.zone()
    read = {"value": dispute.value, "statement": dispute.sentence, "valid_from": passage.at}
    return Conflict(
        id=dispute.id,
        question=f"{quotation(told, zone)} "
        f'But I read: "{dispute.sentence}" ({cited(passage, zone)})',
        old=dispute.fact,
        new=dispute.fact.model_copy(update=read | {"id": dispute.id, "sources": [passage.id]}),
        asked=False,
        can_be_both=True,
    )


def _fields(fact: "Fact", settings: "Settings") -> dict[str, Any]:
    times = {name: getattr(fact, name) for name in ("valid_from", "valid_until")}
    zone = settings.owner.zone()
    return fact.model_dump() | {
        name: time and time.astimezone(zone).isoformat() for name, time in times.items()
    }


def _row(fact: "Fact", settings: "Settings") -> list[Any]:
    fields = _fields(fact, settings)
    until = f"to {fields['valid_until'][:10]}" if fact.valid_until else "on"
    return [
        fact.id,
        f"{fields['valid_from'][:10]} {until}",
        f"{fact.confidence:.0%}",
        fact.statement,
    ]

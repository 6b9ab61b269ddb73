"""Forgetting in chat: Grace says what would go, and a yes as the next message erases it.

The request and her question quote the words, so neither is ever stored: a note stands for each.
The offer is in the store, so the yes may come from another `aurora chat` command.
"""

import json
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial

from sqlite_utils import Database

from aurora.contracts.chat import UserInput
from aurora.contracts.episodes import GRACE, OWNER
from aurora.contracts.pictures import KEY_PREFIX
from aurora.contracts.settings import Settings
from aurora.contracts.terms import terms
from aurora.contracts.text import counted, shorten
from aurora.memory import episodic, forgetting, pictures, turns
from aurora.memory.bank import Bank
from aurora.memory.forget_wishes import Wish, is_no, is_yes, wish_in
from aurora.memory.log import missions
from aurora.memory.reflection import traces
from aurora.memory.reflection.dumps import Dumps, Line
from aurora.memory.selection import holding

OFFER_STANDS = timedelta(minutes=10)
QUOTED = 3
QUOTE_BYTES = 160

NOT_OWNER = "Only my owner can ask me to forget."
UNCLEAR = (
    'Tell me what to forget, such as "forget what I said yesterday" or "forget about the party". '
    "To erase everything, run: aurora chat --clear"
)
NOTHING = "I found nothing like that in my memory, so I have erased nothing."
KEPT = "All right, I'll keep it."
LAPSED = "That was a while ago, so I have erased nothing. Please ask me again."


def is_request(turn: UserInput, settings: Settings) -> bool:
    return turn.speaker == OWNER and _wish(turn, settings) is not None


def answerer(bank: Bank, turn: UserInput) -> Callable[[], str] | None:
    """None if the turn is no part of this dialogue. The answer itself may take a while."""
    wish, name = _wish(turn, bank.settings), bank.settings.persona.name
    if turn.speaker != OWNER:
        return None if wish is None else lambda: NOT_OWNER
    if wish:
        return partial(_offer, bank, turn, wish)
    agrees = is_yes(turn.text, name)
    if not (agrees or is_no(turn.text, name)):
        return None
    with bank.store.read() as db:
        offer = turns.offer_before(db, turn)
    if offer is None:
        return None
    if not agrees:
        return lambda: KEPT
    if abs(episodic.now() - offer.at) > OFFER_STANDS:
        return lambda: LAPSED
    return partial(_carry_out, bank, offer.ids)


def _wish(turn: UserInput, settings: Settings) -> Wish | None:
    return wish_in(turn.text, settings.persona.name, datetime.now(settings.owner.zone()))


def _offer(bank: Bank, turn: UserInput, wish: Wish) -> str:
    if wish.scope == "unclear":
        return UNCLEAR
    with bank.store.read() as db:
        ids = _wished_away(db, wish, turns.episode_of(db, turn.turn_id) or 0)
        wished = [dict(row) for row in episodic.each(db, ids, "at, speaker, text")]
    dumps, stored = Dumps(bank.store.path), {(one["at"], one["text"]) for one in wished}
    faded = {(line["at"], line["text"]): line for line in _faded_away(dumps, wish)}
    wished += [line for key, line in faded.items() if key not in stored]
    if not (offer := [*ids, *map(traces.handle, faded.values())]):
        return NOTHING
    going = traces.of_offer(bank.store, dumps, offer).ids()
    with bank.store.write() as db:
        question = _question(wished, len(going), len(pictures.among(db, going)))
        query = "UPDATE turns SET offer = ? WHERE turn_id = ?"
        db.execute(query, [json.dumps(offer), turn.turn_id])
    return question


def _wished_away(db: Database, wish: Wish, request_id: int) -> list[int]:
    if wish.pictures_only and wish.scope == "last":
        return pictures.latest(db)
    if wish.pictures_only:
        rows = holding(db, wish.terms, wish.since, wish.until)
        return pictures.among(db, (row["id"] for row in rows))
    if wish.scope == "last":
        last = db.execute(
            """SELECT id FROM turns JOIN episodes ON id = episode_id
                WHERE place < ? AND offer IS NULL ORDER BY place DESC LIMIT 1""",
            [request_id],
        )
        return [row["id"] for row in last]
    found = {
        row["id"]
        for row in holding(db, wish.terms, wish.since, wish.until)
        if _is_meant(wish, row["speaker"], row["text"])
    }
    if not wish.owner_only:
        records = missions.texts(db, wish.since, wish.until)
        found |= {report for report, text in records if set(wish.terms).issubset(terms(text))}
    return sorted(episode_id for episode_id in found if episode_id < request_id)


def _faded_away(dumps: Dumps, wish: Wish) -> Iterator[Line]:
    is_then = traces.within(wish.since, wish.until)
    for line in dumps.lines() if wish.scope != "last" else ():
        meant = is_then(line) and _is_meant(wish, line["speaker"], line["text"])
        meant &= not wish.pictures_only or (line.get("source_id") or "").startswith(KEY_PREFIX)
        if meant and set(wish.terms).issubset(terms(line["text"])):
            yield line


def _is_meant(wish: Wish, speaker: str, text: str) -> bool:
    is_note = text in (turns.REQUEST_NOTE, turns.REPLY_NOTE)
    return not is_note and (speaker == OWNER or not wish.owner_only)


def _question(wished: list[Line], with_echoes: int, picture_count: int) -> str:
    told = [one for one in wished if one["speaker"] != GRACE] or wished
    quotes = "; ".join(
        f"“{shorten(' '.join(one['text'].split()), QUOTE_BYTES)}”" for one in told[:QUOTED]
    )
    more = f" and {len(told) - QUOTED:,} more" if len(told) > QUOTED else ""
    own = max(with_echoes - len(told), 0)
    mine = f", with {own:,} of my own remarks" if own else ""
    seen = f" That includes {counted(picture_count, 'picture')}."
    return (
        f"I would forget {quotes}{more}{mine}.{seen * bool(picture_count)} That can't be undone. "
        "Shall I? Say yes to confirm."
    )


def _carry_out(bank: Bank, ids: list[int]) -> str:
    left = forgetting.forget_offered(bank.store, ids).backups_not_purged
    warning = f" These backups may still hold it: {', '.join(left)}" if left else ""
    return f"Done. I have forgotten it.{warning}"

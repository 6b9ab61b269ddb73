"""Chat turns: the owner's words, how the turn ended, and the memories behind the reply."""

import json
import sqlite3
from datetime import datetime
from typing import NamedTuple

from sqlite_utils import Database

from aurora.contracts.chat import PastTurn, Response, UserInput
from aurora.contracts.episodes import GRACE, Hit
from aurora.memory import episodic
from aurora.memory.cues import Cue
from aurora.memory.library import documents

INTERRUPTED = "I was restarted before I could answer. Your words are saved."
# What is stored in the place of a request to forget, and of its answer.
REQUEST_NOTE = "(A request to forget. Its words are not kept.)"
REPLY_NOTE = "(An answer to that request. Its words are not kept.)"

_WITH_TEXTS = """SELECT turns.*, words.text, words.at, words.session, words.channel,
        coalesce(reply.text, '') AS reply, coalesce(rating, 0) AS rating
    FROM turns JOIN episodes AS words ON words.id = turns.episode_id
    LEFT JOIN episodes AS reply ON reply.id = turns.reply_id
    LEFT JOIN ratings ON ratings.reply_id = turns.reply_id"""


class Offer(NamedTuple):
    ids: list[int]
    at: datetime


def episode_of(db: Database, turn_id: str) -> int | None:
    row = db.execute("SELECT episode_id FROM turns WHERE turn_id = ?", [turn_id]).fetchone()
    return None if row is None else int(row[0])


def open_turn(db: Database, turn: UserInput, asks_to_forget: bool = False) -> bool:
    """False if a turn with this id is already stored."""
    if episode_of(db, turn.turn_id) is not None:
        return False
    text, offer = (REQUEST_NOTE, "[]") if asks_to_forget else (turn.text, None)
    episode_id = episodic.add(db, text, turn.speaker, **turn.address())
    if asks_to_forget:
        _keep_out_of_recall(db, episode_id)
    db.execute(
        "INSERT INTO turns (episode_id, place, turn_id, offer) VALUES (?, ?, ?, ?)",
        [episode_id, episode_id, turn.turn_id, offer],
    )
    return True


def close_turn(db: Database, end: Response) -> None:
    still_open = "SELECT offer FROM turns WHERE turn_id = ? AND state = 'open'"
    if not (turn := db.execute(still_open, [end.turn_id]).fetchone()):
        return
    reply_id = None
    if end.type == "done":
        text = end.content if turn["offer"] is None else REPLY_NOTE
        reply_id = episodic.add(db, text, GRACE, **end.address())
        if turn["offer"] is not None:
            _keep_out_of_recall(db, reply_id)
        if passages := [hit for hit in end.memories if hit.citation]:
            documents.note_read_for(db, reply_id, passages)
        # A sighting told in a named session is another store's episode.
        for hit in (hit for hit in end.memories if hit.session == end.session):
            db.execute(
                "INSERT OR IGNORE INTO citations SELECT ?, id, ? FROM episodes WHERE id = ?",
                [reply_id, hit.score, hit.id],
            )
            db.execute(
                """UPDATE episodes SET recall_count = recall_count + 1, last_recalled_at = ?
                    WHERE id = ?""",
                [episodic.to_micros(episodic.now()), hit.id],
            )
    state = "cancelled" if end.cancelled else end.type
    db.execute(
        "UPDATE turns SET state = ?, reply_id = ?, error = ?, by_model = ? WHERE turn_id = ?",
        [state, reply_id, end.content if end.type == "error" else "", end.by_model, end.turn_id],
    )


def _keep_out_of_recall(db: Database, note_id: int) -> None:
    db.execute("UPDATE episodes SET cues = ? WHERE id = ?", [Cue.SMALL_TALK.value, note_id])


def close_interrupted(db: Database) -> list[Response]:
    """End the turns that the store's last owner left open."""
    ends = [
        Response(
            type="error",
            content=INTERRUPTED,
            turn_id=row["turn_id"],
            session=row["session"],
            channel=row["channel"],
        )
        for row in db.execute(f"{_WITH_TEXTS} WHERE state = 'open'").fetchall()
    ]
    for end in ends:
        close_turn(db, end)
    return ends


def turn_before(db: Database, turn: UserInput) -> sqlite3.Row | None:
    """The one just before this, if it was answered, and on the same channel."""
    last: sqlite3.Row | None = db.execute(
        f"{_WITH_TEXTS} WHERE place < ? ORDER BY place DESC LIMIT 1", [episode_of(db, turn.turn_id)]
    ).fetchone()
    return last if last and (last["state"], last["channel"]) == ("done", turn.channel) else None


def offer_before(db: Database, turn: UserInput) -> Offer | None:
    """What Grace offered to forget in that turn."""
    last = turn_before(db, turn)
    ids = last and json.loads(last["offer"] or "[]")
    return Offer(ids, episodic.from_micros(last["at"])) if last and ids else None


def history(db: Database, limit: int, offset: int = 0, before: int | None = None) -> list[PastTurn]:
    """The latest turns, oldest first. `before` is the episode id of a later turn's words."""
    found = db.execute(
        f"{_WITH_TEXTS} WHERE place < ? ORDER BY place DESC LIMIT ? OFFSET ?",
        [before or episodic.LATEST, limit, offset],
    ).fetchall()
    return [
        PastTurn(
            **dict(row) | {"at": episodic.from_micros(row["at"])},
            memories=_cited(db, row["reply_id"]) + documents.read_for(db, row["reply_id"]),
            picture=_shown_with(db, row["episode_id"]),
        )
        for row in reversed(found)
    ]


def _shown_with(db: Database, words_id: int) -> int | None:
    query = """SELECT reply_id FROM citations JOIN pictures ON pictures.episode_id = reply_id
        WHERE citations.episode_id = ? AND shown"""
    return next((row[0] for row in db.execute(query, [words_id])), None)


def _cited(db: Database, reply_id: int | None) -> list[Hit]:
    found = db.execute(
        """SELECT episodes.*, score FROM citations JOIN episodes ON id = episode_id
            WHERE reply_id = ? ORDER BY score DESC""",
        [reply_id],
    )
    return [Hit(**episodic.fields(row), score=row["score"]) for row in found]

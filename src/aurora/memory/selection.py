"""Finding the episodes that the owner points at, and the replies that echo them."""

import sqlite3
from collections.abc import Iterable
from datetime import datetime
from itertools import chain

from sqlite_utils import Database

from aurora.contracts.episodes import GRACE
from aurora.contracts.errors import BadInput
from aurora.contracts.operations import Selection
from aurora.contracts.terms import STOP_TERMS, terms, words
from aurora.memory import episodic
from aurora.memory.log import missions

# The most turns for which words stay in working memory, where a reply may have read them.
WORKING_REACH = 11


def matching(db: Database, selection: Selection) -> list[int]:
    if selection.id is not None:
        return [row["id"] for row in episodic.rows(db, [selection.id], "id")]
    period = selection.since, selection.until
    wanted = selection.phrase and spaced_phrase(selection.phrase)
    said = ((row["id"], row["text"]) for row in holding(db, terms(selection.phrase or ""), *period))
    found = (
        episode_id
        for episode_id, text in chain(said, missions.texts(db, *period))
        if not wanted or wanted in f" {' '.join(words(text))} "
    )
    return list(dict.fromkeys(found))


def spaced_phrase(phrase: str) -> str:
    """With a space on each side of each word, so that only whole words match it."""
    if not (found := words(phrase)):
        raise BadInput("The phrase has no words in it.")
    return f" {' '.join(found)} "


def holding(
    db: Database, wanted: Iterable[str], since: datetime | None, until: datetime | None
) -> Iterable[sqlite3.Row]:
    """The episodes of a period that have all of these terms, in any order."""
    start, end = episodic.span(since, until)
    query = "SELECT id, text, speaker FROM episodes WHERE at >= :since AND at < :until"
    if match := " ".join(f'"{term}"' for term in dict.fromkeys(wanted)):
        query += " AND id IN (SELECT rowid FROM episode_terms WHERE episode_terms MATCH :match)"
    return db.execute(query, {"since": start, "until": end, "match": match})


def with_echoes(db: Database, ids: Iterable[int]) -> list[int]:
    """Those of `ids` that exist, the replies that echo them, and the missions that drew on any."""
    found: set[int] = set()
    followed: set[int] = set()
    while ids := set(ids) - followed:
        followed |= ids
        for row in episodic.each(db, ids, "id, terms, turn_id, position"):
            found |= {row["id"], *_echoes(db, row)}
        ids = missions.citing(db, found) | _pictures_among(db, found)
    return sorted(found)


def _pictures_among(db: Database, ids: Iterable[int]) -> set[int]:
    """A picture goes with the words that it quotes, and has echoes of its own."""
    return {row["id"] for row in episodic.each(db, ids, "id, kind") if row["kind"] == "seen"}


def _echoes(db: Database, episode: sqlite3.Row) -> list[int]:
    """The reply to these words, and any that could read them and repeats one of them."""
    replies = db.execute(
        """SELECT id, terms, turn_id = :turn_id AS direct FROM episodes WHERE id IN (
            SELECT reply_id FROM citations WHERE episode_id = :id
            UNION SELECT * FROM (
                SELECT reply_id FROM turns
                WHERE place >= (SELECT place FROM turns WHERE episode_id = :id)
                ORDER BY place LIMIT :reach)
            -- An imported reply has no row in `turns`.
            UNION SELECT id FROM episodes
                WHERE :turn_id IS NOT NULL AND position BETWEEN :position + 1 AND :position + :reach
                AND turn_id = :turn_id AND +speaker = :grace)""",
        dict(episode) | {"reach": WORKING_REACH + 1, "grace": GRACE},
    )
    telling = set(episode["terms"].split()) - STOP_TERMS
    return [row["id"] for row in replies if row["direct"] or telling & set(row["terms"].split())]

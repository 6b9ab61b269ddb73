"""Finding all that must go when something is forgotten, in the store and in its dumps alike."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from aurora.contracts.episodes import GRACE
from aurora.contracts.errors import AuroraError, BadInput
from aurora.contracts.operations import Revival, Selection
from aurora.contracts.terms import key_terms, words
from aurora.memory import episodic
from aurora.memory.reflection import dumps
from aurora.memory.reflection.dumps import Dumps, Line
from aurora.memory.selection import WORKING_REACH, matching, spaced_phrase, with_echoes
from aurora.memory.store import Store
from aurora.memory.transfer.batches import digest

# In lines: each turn has two, and her reports lie between them.
REACH = 3 * WORKING_REACH


class Traces(NamedTuple):
    stored: list[int]
    dumped: list[Line]
    # The time and text of each of `stored`, since a revived episode is also in its dump.
    copies: frozenset[tuple[int, str]] = frozenset()

    def only_dumped(self) -> list[Line]:
        distinct = {(line["at"], line["text"]): line for line in self.dumped}
        return [line for key, line in distinct.items() if key not in self.copies]

    def ids(self) -> list[int]:
        return sorted([*self.stored, *(line["id"] for line in self.only_dumped())])


def handle(line: Line) -> int:
    """A name for a faded episode that no id can be mistaken for."""
    return -1 - abs(digest(line["id"], line["at"])) // 4


def within(since: datetime | None, until: datetime | None) -> Callable[[Line], bool]:
    start, end = episodic.span(since, until)
    return lambda line: start <= line["at"] < end


def selector(selection: Selection | Revival) -> Callable[[Line], bool]:
    is_then = within(selection.since, selection.until)
    phrase = selection.phrase and spaced_phrase(selection.phrase)
    return lambda line: (
        selection.id in (None, line["id"])
        and is_then(line)
        and (not phrase or phrase in f" {' '.join(words(line['text']))} ")
    )


def of_ids(store: Store, files: Dumps, ids: Sequence[int]) -> Traces:
    """After a restore an id may be used again, and then it means the episode in the store."""
    with store.read() as db:
        stored = [row["id"] for row in episodic.each(db, ids, "id")]
    faded = [line for id_ in ids if id_ not in stored for line in _faded_as(files, id_)]
    return _trace(store, files, stored, faded, with_merged=True)


def of_offer(store: Store, files: Dumps, offer: Sequence[int]) -> Traces:
    handles = {number for number in offer if number < 0}
    faded = [line for line in files.lines() if handle(line) in handles] if handles else []
    return _trace(store, files, offer, faded)


def of_selection(store: Store, files: Dumps, selection: Selection) -> Traces:
    if selection.id is not None:
        return of_ids(store, files, [selection.id])
    with store.read() as db:
        ids = matching(db, selection)
    return _trace(store, files, ids, list(filter(selector(selection), files.lines())))


def _faded_as(files: Dumps, episode_id: int) -> list[Line]:
    found = [line for line in files.lines() if line["id"] == episode_id]
    if len({line["at"] for line in found}) > 1:
        raise BadInput(
            f"Since a restore, several faded episodes have had the id {episode_id}. "
            "Give a phrase or a period instead."
        )
    return found


def _trace(
    store: Store, files: Dumps, ids: Sequence[int], faded: list[Line], with_merged: bool = False
) -> Traces:
    """These, their copies and their echoes; `with_merged`, also what was merged into them."""
    if not (files.files() and (ids or faded)):
        with store.read() as db:
            return Traces(with_echoes(db, ids), [])
    with store.read() as db:
        targets: list[Line] = [dict(row) | {"links": []} for row in episodic.each(db, ids, "*")]
    same = {(one["at"], one["text"]) for one in (*targets, *faded)}
    families = {one["family"] for one in (*targets, *faded) if with_merged and one["family"]}
    dumped = [
        line
        for line in files.lines()
        if (line["at"], line["text"]) in same or line["family"] in families
    ]
    echoes = _Echoes([*targets, *dumped])
    replies = [line for line in files.lines() if echoes.include(line)]
    # A revived episode is in the store and in its dump, under two ids.
    copies = {(line["at"], line["text"]) for line in (*faded, *replies)}
    with store.read() as db:
        near = db.execute(
            """SELECT * FROM episodes WHERE at IN (SELECT value FROM json_each(?))
                UNION SELECT episodes.* FROM json_each(?) JOIN episodes
                ON position BETWEEN value + 1 AND value + ?""",
            [
                json.dumps(
                    [at for line in (*dumped, *replies) for at in (line["at"], *line["links"])]
                ),
                json.dumps([line["position"] for line in dumped if line["turn_id"]]),
                REACH,
            ],
        )
        of_faded = _Echoes(dumped)
        more = [
            row["id"]
            for row in near
            if (row["at"], row["text"]) in copies or of_faded.include(dict(row) | {"links": []})
        ]
        stored = with_echoes(db, [*ids, *more])
        gone = {(row["at"], row["text"]) for row in episodic.each(db, stored, "at, text")}
    if left := gone - same - copies:
        replies += [line for line in files.lines() if (line["at"], line["text"]) in left]
    unique = {(line["path"], line["id"], line["at"]): line for line in (*dumped, *replies)}
    return Traces(stored, list(unique.values()), frozenset(gone))


def purge(files: Dumps, lines: Sequence[Line]) -> list[Path]:
    """Returns the dumps that may still hold the text. The caller holds the shelf."""
    doomed = {(line["id"], line["at"]) for line in lines}
    left = []
    for path in sorted({line["path"] for line in lines} | files.unreadable):
        try:
            if not dumps.rewrite(path, lambda line: (line["id"], line["at"]) in doomed):
                left.append(path)
        except AuroraError:
            left.append(path)
    files.drop_drafts()
    return left


class _Echoes:
    """As in the store: the reply itself, and any that could read the words and repeats one."""

    def __init__(self, targets: Iterable[Line]) -> None:
        self._by_position: dict[int, list[Line]] = defaultdict(list)
        self._by_time: dict[int, list[Line]] = defaultdict(list)
        self._by_link: dict[int, list[Line]] = defaultdict(list)
        for target in targets:
            self._by_time[target["at"]].append(target)
            if target["turn_id"] and target["position"] and target["speaker"] != GRACE:
                self._by_position[target["position"]].append(target)
            for link in target["links"]:
                self._by_link[link].append(target)

    def include(self, reply: Line) -> bool:
        if reply["speaker"] != GRACE or not (position := reply["position"]):
            return False
        before = range(position - REACH, position)
        read = [target for place in before for target in self._by_position.get(place, ())]
        if any(target["turn_id"] == reply["turn_id"] for target in read):
            return True
        read += self._by_link.get(reply["at"], ())
        read += [target for link in reply["links"] for target in self._by_time.get(link, ())]
        said = set(key_terms(reply["text"])) if read else set()
        return any(not said.isdisjoint(key_terms(target["text"])) for target in read)

"""Forgetting on the owner's word: the text leaves the file, its log, its indexes and backups."""

import json
import logging
from collections.abc import Callable, Sequence

from sqlite_utils import Database

from aurora.contracts.episodes import Episode
from aurora.contracts.errors import BadInput
from aurora.contracts.operations import Forgotten, Selection
from aurora.memory import episodic, erasure, fingerprints
from aurora.memory.backups.ledger import Ledger
from aurora.memory.backups.purging import purge
from aurora.memory.backups.shelf import Shelf
from aurora.memory.selection import matching, with_echoes
from aurora.memory.semantic import deriving
from aurora.memory.spatial import track
from aurora.memory.store import Store

log = logging.getLogger(__name__)

PREVIEWED = 20


def forget(store: Store, ids: Sequence[int]) -> Forgotten:
    """Those of `ids` that exist go, with the replies that echo them."""
    return _forget(store, lambda db: with_echoes(db, ids))


def forget_selected(store: Store, selection: Selection) -> Forgotten:
    with store.read() as db:
        ids = with_echoes(db, matching(db, selection))
        if selection.dry_run:
            shown = [Episode(**episodic.fields(row)) for row in episodic.rows(db, ids[:PREVIEWED])]
            return Forgotten(ids=ids, count=len(ids), episodes=shown)
    with store.write() as db:
        _forget_track(db, selection)
    # A backup may hold matches that the store no longer has. An id means nothing there.
    return _forget(store, lambda _: ids, None if selection.id else selection)


def reword(store: Store, episode_id: int, text: str) -> tuple[int, Forgotten]:
    """The new id, and what went. A new row is what makes the indexer embed the new words."""
    new_id = episode_id

    def replace(db: Database) -> list[int]:
        nonlocal new_id
        if (old := episodic.get(db, episode_id)) is None:
            raise BadInput(f"There is no episode {episode_id}.")
        if old.text == text:
            return []
        gone = with_echoes(db, [episode_id])
        new_id = episodic.add_in_place_of(db, episode_id, text)
        return gone

    forgotten = _forget(store, replace)
    return new_id, forgotten


def forget_everything(store: Store) -> None:
    """A fresh start, which an import or a restore may undo."""
    with Shelf(store.path).held():
        with store.write() as db:
            db.execute("DELETE FROM episodes")
            deriving.settle(db)
            db.execute("DELETE FROM vector_codes")
            track.forget(db, None, None)
        erasure.scrub(store)


def warn_of_backups(forgotten: Forgotten) -> None:
    """For callers whose result has no place to name them."""
    for path in forgotten.backups_not_purged:
        log.warning("The backup %s may still hold what was forgotten.", path)


def _forget_track(db: Database, selection: Selection | None) -> None:
    if selection and selection.id is None and selection.phrase is None:
        track.forget(db, selection.since, selection.until)


def _forget(
    store: Store, choose: Callable[[Database], list[int]], in_backups: Selection | None = None
) -> Forgotten:
    shelf = Shelf(store.path)
    with shelf.held():
        with store.write() as db:
            gone = choose(db)
            if not (gone or in_backups):
                return Forgotten(ids=[])
            times = json.dumps([row["at"] for row in episodic.each(db, gone, "at")])
            prints = fingerprints.of(db, gone)
            fingerprints.save(db, prints)
            erasure.delete(db, gone)
            Ledger(store.path).add_fingerprints(prints)

        def find(backup: Database) -> list[int]:
            query = "SELECT * FROM episodes WHERE at IN (SELECT value FROM json_each(?))"
            same = fingerprints.marked(backup.execute(query, [times]), prints)
            return [*same, *(matching(backup, in_backups) if in_backups else ())]

        left = purge(shelf, find, prints, lambda db: _forget_track(db, in_backups))
        erasure.scrub(store)
    return Forgotten(ids=gone, count=len(gone), backups_not_purged=[str(path) for path in left])

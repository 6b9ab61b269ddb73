"""Gives memories their true dates when a clock that booted wrong is set.

The time since boot is right all along. So the store notes by how much the clock differed from it,
and when that difference jumps, all that the clock dated since the note moves by as much.
"""

import ctypes
import json
import logging
import time
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from sqlite_utils import Database

from aurora.contracts.errors import BadInput
from aurora.contracts.spatial import BAG_PREFIX
from aurora.memory import episodic
from aurora.memory.semantic import deriving
from aurora.memory.store import Store, get_meta, set_meta

log = logging.getLogger(__name__)

# Microseconds, as are all times here.
JUMP = 30 * 10**6
SLACK = 5 * 10**6
_UNSYNCHRONISED = 5
_TIMEX_BYTES = 256
_NOT_A_BAG = f"coalesce(world, '') NOT GLOB '{BAG_PREFIX}*'"


class Clock(NamedTuple):
    boot: str
    uptime: int
    # The date of the boot, by the clock as it is now.
    booted_at: int
    synchronised: bool


class Note(NamedTuple):
    clock: Clock
    last_episode: int
    last_waypoint: int


def read_clock() -> Clock:
    uptime = time.clock_gettime_ns(time.CLOCK_BOOTTIME) // 1000
    booted_at = time.time_ns() // 1000 - uptime
    # With every field zero, adjtimex only reports.
    state = ctypes.CDLL(None).adjtimex(ctypes.create_string_buffer(_TIMEX_BYTES))
    boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    return Clock(boot, uptime, booted_at, state not in (-1, _UNSYNCHRONISED))


def set_clock(now: datetime) -> None:
    if read_clock().synchronised:
        raise BadInput("The clock is already set from the network.")
    try:
        time.clock_settime(time.CLOCK_REALTIME, now.timestamp())
    except OSError:
        raise BadInput(
            "Aurora may not set the clock. Run it from its systemd unit, or use `sudo date -s`."
        ) from None


def has_changed(then: Clock, now: Clock) -> bool:
    jumped = abs(now.booted_at - then.booted_at) > JUMP
    return jumped or then.boot != now.boot or (now.synchronised and not then.synchronised)


def keep_up(store: Store, clock: Clock) -> None:
    """Call it before anything is dated by the clock."""
    with store.read() as db:
        note = _note(db)
    if note and not has_changed(note.clock, clock):
        return
    with store.write() as db:
        # Another thread may have been first.
        if (note := _note(db)) and not has_changed(note.clock, clock):
            return
        if note and note.clock.boot == clock.boot and not note.clock.synchronised:
            _shift(db, note, clock)
        last_waypoint = db.execute("SELECT coalesce(max(id), 0) FROM track").fetchone()[0]
        set_meta(db, clock=json.dumps(Note(clock, episodic.last_id(db), last_waypoint)))
        set_meta(db, clock_number=get_meta(db, "clock_number", 0) + 1)


def _note(db: Database) -> Note | None:
    if (saved := get_meta(db, "clock")) is None:
        return None
    clock, *rest = json.loads(saved)
    return Note(Clock(*clock), *rest)


def _shift(db: Database, note: Note, clock: Clock) -> None:
    then = note.clock
    if abs(by := clock.booted_at - then.booted_at) <= JUMP:
        return
    given = note._asdict() | {
        "by": by,
        "since": then.booted_at + then.uptime - SLACK,
        "until": then.booted_at + clock.uptime + SLACK,
    }
    # What was imported, or given a date, has one outside these times.
    dated = f"BETWEEN :since AND :until AND {_NOT_A_BAG}"
    ours = f"id > :last_episode AND channel != 'import' AND at {dated}"
    db.execute(
        f"""UPDATE digests SET at = at + :by
            WHERE episode_id IN (SELECT id FROM episodes WHERE {ours})""",
        given,
    )
    moved = db.execute(
        f"UPDATE episodes SET at = at + :by, valid_from = valid_from + :by WHERE {ours}", given
    )
    db.execute(
        f"""UPDATE track SET at = at + :by, until = until + :by
            WHERE id > :last_waypoint AND at {dated}""",
        given,
    )
    for column, dated_by in ("last_seen", "seen_by_clock"), ("gone_at", "gone_by_clock"):
        db.execute(
            f"UPDATE stays SET {column} = {column} + :by "
            f"WHERE {dated_by} = :number AND {column} {dated}",
            given | {"number": get_meta(db, "clock_number")},
        )
    deriving.redate(db, note.last_episode)
    # The next reflection puts what moved on its true days.
    db.execute(
        """UPDATE summaries SET stale = 1, settled = 0, text = ''
            WHERE since <= :until AND until > :since""",
        given,
    )
    set_meta(db, summarised_to=min(get_meta(db, "summarised_to", 0), note.last_episode))
    log.info("the clock was set; %d episodes moved by %d s", moved.rowcount, by // 10**6)

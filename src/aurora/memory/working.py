"""Working memory: a view of the latest turns in the store, so a power cut cannot lose it."""

from sqlite_utils import Database

from aurora.contracts.chat import Exchange
from aurora.contracts.settings import MemorySettings
from aurora.contracts.statistics import WorkingStats
from aurora.contracts.text import shorten
from aurora.memory.episodic import LATEST

# Miller's 7 ± 2: the slots beyond the setting are for exchanges that are cheap to keep.
SPARE_SLOTS = 2
BYTES_PER_CHUNK = 4
STRAINED_SLOTS = 3


def limits(settings: MemorySettings, strain: str | None) -> MemorySettings:
    """A shorter prompt is less work for a computer that is hot or short of RAM."""
    lower = {"working_slots": STRAINED_SLOTS, "working_tokens": settings.working_tokens // 2}
    return settings.model_copy(update=lower) if strain else settings


def exchanges(db: Database, settings: MemorySettings, before: int | None = None) -> list[Exchange]:
    """Oldest first."""
    budget = settings.working_tokens
    kept: list[Exchange] = []
    used = 0
    latest = db.execute(
        """SELECT words.text, coalesce(reply.text, '') FROM turns
            JOIN episodes AS words ON words.id = episode_id
            LEFT JOIN episodes AS reply ON reply.id = reply_id
            WHERE episode_id < ? ORDER BY episode_id DESC LIMIT ?""",
        [before or LATEST, settings.working_slots + SPARE_SLOTS],
    )
    for words, reply in latest.fetchall():
        # No one message may take more than a quarter, so that a pasted page evicts little.
        longest = budget * BYTES_PER_CHUNK // 4
        exchange = Exchange(words=shorten(words, longest), reply=shorten(reply, longest))
        used += _chunks(exchange)
        if used > (budget if len(kept) < settings.working_slots else budget // 2):
            break
        kept.append(exchange)
    return kept[::-1]


def statistics(db: Database, settings: MemorySettings) -> WorkingStats:
    held = exchanges(db, settings)
    used = sum(map(_chunks, held))
    slots = settings.working_slots + SPARE_SLOTS
    return WorkingStats(
        pmt_count=len(held),
        pmt_slot_limit=slots,
        slot_occupancy=round(100 * len(held) / slots, 1),
        sustained_chunks=used,
        free_chunks=settings.working_tokens - used,
        global_chunk_limit=settings.working_tokens,
        chunk_occupancy=round(100 * used / settings.working_tokens, 1),
    )


def _chunks(exchange: Exchange) -> int:
    return -(-len((exchange.words + exchange.reply).encode()) // BYTES_PER_CHUNK)

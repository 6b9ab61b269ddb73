"""The public face of the memory."""

import os
from datetime import datetime
from pathlib import Path

from aurora.contracts.configuration import library_settings
from aurora.contracts.episodes import OWNER, Hit
from aurora.contracts.facts import Fact
from aurora.contracts.operations import FactQuery, Note, OneEpisode, Question
from aurora.memory import forgetting
from aurora.memory.bank import Bank


class Memory:
    """A store of episodes in one SQLite file. It needs neither ROS nor a language model.

    A new store gets MiniLM, and an existing one keeps its embedder. `embedder` chooses another,
    which re-embeds the store, or `"none"` for recall by text alone. `timezone` is the zone of
    words such as "yesterday". `reranker` names a cross-encoder that reorders the best hits. It is
    safe to share between threads; one process owns a store.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        *,
        embedder: str | None = None,
        timezone: str | None = None,
        reranker: str | None = None,
    ) -> None:
        settings = library_settings(
            {"embedder.model": embedder, "owner.timezone": timezone, "memory.reranker": reranker}
        )
        self._bank = Bank(Path(path).expanduser().absolute(), settings)

    def remember(
        self,
        text: str,
        speaker: str = OWNER,
        at: datetime | None = None,
        source_id: str | None = None,
    ) -> int:
        """Store an episode and return its id. It is on the disk when this returns."""
        note = Note.checked(text=text, speaker=speaker, at=at, source_id=source_id)
        return self._bank.remember(note)

    def flush(self) -> None:
        """Wait for background indexing. With no working embedder, only for the facts."""
        self._bank.read_statements()
        self._bank.indexer.flush()

    def recall(self, question: str, k: int = 10, now: datetime | None = None) -> list[Hit]:
        """At most `k` episodes, best first."""
        asked = Question.checked(question=question, k=k, now=now)
        return self._bank.recall(asked.question, asked.k, now=asked.now)

    def facts(self, at: datetime | None = None, *, history: bool = False) -> list[Fact]:
        """Those that hold now, or held `at` that time. With `history`, every version."""
        return self._bank.facts(FactQuery.checked(at=at, history=history)).facts

    def forget(self, episode_id: int) -> bool:
        """Erase an episode, and Grace's replies that repeat it. False if there was none."""
        forgotten = forgetting.forget(self._bank.store, [OneEpisode.checked(id=episode_id).id])
        forgetting.warn_of_backups(forgotten)
        return bool(forgotten.ids)

    def close(self) -> None:
        """Release the store. Indexing that is left goes on when it is next used."""
        self._bank.close()

    def __enter__(self) -> "Memory":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

"""Loads these models in the background, once a process. Memory works without them."""

import logging
import threading
import time
from concurrent.futures import Future, wait
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from aurora.contracts.errors import first_line
from aurora.contracts.tasks import in_background
from aurora.memory.embedders.native import native_call

if TYPE_CHECKING:
    from aurora.memory.pairs.heads import Reader, Reranker

log = logging.getLogger(__name__)

Model = TypeVar("Model", "Reader", "Reranker")

RETRY_S = 600.0

_loads: dict[tuple[str, str], tuple[Future[Any], float]] = {}
_lock = threading.Lock()


class Lazy(Generic[Model]):
    """`kind` names a class of `heads`. A `name` of `none` turns the model off."""

    def __init__(self, kind: str, name: str) -> None:
        self._key = kind, name
        self._is_on = name.lower() != "none"

    def get(self, patience_s: float | None) -> Model | None:
        """None while it is loading, and if it cannot load."""
        if not self._is_on:
            return None
        with _lock:
            load, began = _loads.get(self._key, (None, 0.0))
            failed = load is not None and load.done() and load.exception()
            if load is None or (failed and time.monotonic() - began > RETRY_S):
                load = in_background(self._build)
                _loads[self._key] = load, time.monotonic()
        wait([load], 0 if failed else patience_s)
        return load.result() if load.done() and not load.exception() else None

    def why_not_ready(self) -> str | None:
        """None also if nobody has asked for it yet."""
        load, _ = _loads.get(self._key, (None, 0.0))
        if load is None:
            return None
        if not load.done():
            return f"loading {self._key[1]}"
        return str(load.exception() or "") or None

    def _build(self) -> Any:
        kind, name = self._key
        try:
            with native_call():
                from aurora.memory.pairs import heads
            return getattr(heads, kind)(name)
        except Exception as error:
            cause = first_line(error)
            log.warning("Going on without the %s. Cannot load %s: %s", kind.lower(), name, cause)
            raise RuntimeError(f"cannot load {name}: {cause}") from error

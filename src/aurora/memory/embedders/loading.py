"""Loads an embedder in the background, once for all the stores of a process."""

import threading
from concurrent.futures import Future
from pathlib import Path

from aurora.contracts.errors import AuroraError, first_line
from aurora.contracts.tasks import in_background
from aurora.memory.embedders.catalogue import Embedder, card_for
from aurora.memory.embedders.native import native_call

_loads: dict[tuple[str, str], Future[Embedder]] = {}
_lock = threading.Lock()


def load(name: str, backend: str = "auto", retry: bool = False) -> Future[Embedder]:
    """A load that failed stays failed until someone asks to retry."""
    with _lock:
        known = _loads.get((name, backend))
        if known is None or (retry and known.done() and known.exception()):
            known = _loads[name, backend] = in_background(lambda: _build(name, backend))
        return known


def _build(name: str, backend: str) -> Embedder:
    card = card_for(name)
    if name.startswith(("/", ".", "~")) and not Path(card.name).is_dir():
        raise AuroraError(f"cannot load {name}: there is no such folder")
    try:
        if card.runs_on_onnx(backend):
            with native_call():
                from aurora.memory.embedders.on_onnx import OnnxEmbedder
            return OnnxEmbedder(card)
        with native_call():
            from aurora.memory.embedders.on_torch import TorchEmbedder
        return TorchEmbedder(card)
    except ModuleNotFoundError as error:
        raise AuroraError(
            f"{name} needs {error.name}: install Aurora's `sentence-transformers` extra"
        ) from error
    except Exception as error:
        # Each library fails in its own way, and none of them may take the memory down.
        raise AuroraError(f"cannot load {name}: {first_line(error)}") from error

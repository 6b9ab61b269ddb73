"""Fetches a model's files into the Hugging Face cache, and says how far it is."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import huggingface_hub as hub
from huggingface_hub.errors import HFValidationError, RepositoryNotFoundError
from huggingface_hub.utils.tqdm import tqdm

from aurora.contracts.errors import AuroraError, first_line
from aurora.reasoning.embedded.cache import short_name
from aurora.reasoning.embedded.progress import Progress, Report

DESCRIPTION_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "*template.jinja"]
WEIGHT_FILES = ["model*.safetensors"]
ABANDONED_AFTER_SECONDS = 600


def download_description(model: str) -> Path:
    """The small files come first, so that an unsupported model is refused before its weights."""
    with _explained_failures(model):
        return Path(hub.snapshot_download(model, allow_patterns=DESCRIPTION_FILES))


def download_weights(model: str, snapshot: Path, report: Report) -> None:
    if (snapshot / "model.safetensors").is_file():
        return
    _remove_abandoned_downloads(snapshot)
    revision = snapshot.name
    with _explained_failures(model):
        files = hub.snapshot_download(
            model, revision=revision, allow_patterns=WEIGHT_FILES, dry_run=True
        )
        missing = [file for file in files if file.will_download]
        if not missing:
            return
        total_bytes = sum(file.file_size or 0 for file in missing)
        bar = _bar_that_advances(Progress(f"downloading {short_name(model)}", total_bytes, report))
        for file in missing:
            hub.hf_hub_download(model, file.filename, revision=revision, tqdm_class=bar)


def _bar_that_advances(progress: Progress) -> Any:
    class Bar(tqdm):
        def __init__(self, *_: object, initial: int = 0, **__: object) -> None:
            super().__init__(disable=True)  # type: ignore[no-untyped-call]
            progress.advance(initial)

        def update(self, n: float | None = 1) -> None:
            progress.advance(int(n or 0))

    return Bar


def _remove_abandoned_downloads(snapshot: Path) -> None:
    """The hub client neither resumes nor removes what a killed download leaves behind."""
    for part in (snapshot.parent.parent / "blobs").glob("*.*.incomplete"):
        if time.time() - part.stat().st_mtime > ABANDONED_AFTER_SECONDS:
            part.unlink(missing_ok=True)


@contextmanager
def _explained_failures(model: str) -> Iterator[None]:
    try:
        yield
    except (HFValidationError, RepositoryNotFoundError) as error:
        raise AuroraError(
            f"{model} is neither a folder nor a model that Hugging Face lets you download. Check "
            "model.name; for a gated or private model, accept its licence and set HF_TOKEN."
        ) from error
    except Exception as error:  # the hub client lets its HTTP library's own errors through
        raise AuroraError(
            f"Could not download {model} ({first_line(error)}). Check the network and free disk "
            "space, or set model.name to a local folder, or model.url to a running server."
        ) from error

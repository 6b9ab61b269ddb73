"""Makes sure that a model's GGUF file exists: downloaded and converted once, by one process."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from aurora.contracts.durable import replacing
from aurora.contracts.errors import AuroraError
from aurora.reasoning.embedded.cache import gguf_path, local_path, projector_path, short_name
from aurora.reasoning.embedded.checkpoint import Checkpoint, read_checkpoint
from aurora.reasoning.embedded.convert import convert
from aurora.reasoning.embedded.download import download_description, download_weights
from aurora.reasoning.embedded.progress import Report
from aurora.reasoning.embedded.projector import convert_projector


def prepare(model: str, report: Report) -> Path:
    target = gguf_path(model)
    if target.is_file():
        return target
    local = local_path(model)
    if local is not None and (local == target or not local.is_dir()):
        raise AuroraError(f"There is no model folder or .gguf file at {local}. Check model.name.")
    try:
        with _sole_preparer(target, short_name(model), report):
            if not target.is_file():
                checkpoint = fetch_checkpoint(model, report)
                if checkpoint.vision:
                    write_atomically(
                        projector_path(target), lambda file: convert_projector(checkpoint, file)
                    )
                write_atomically(target, lambda file: convert(checkpoint, file, report))
    except OSError as error:
        raise AuroraError(
            f"Could not prepare {model} in {target.parent}: {error}. Free some disk space, or "
            "set HF_HOME to a folder that you can write to."
        ) from error
    return target


def fetch_checkpoint(model: str, report: Report) -> Checkpoint:
    if (local := local_path(model)) is not None:
        return read_checkpoint(local, local.name)
    report(f"looking up {short_name(model)}")
    checkpoint = read_checkpoint(download_description(model), short_name(model))
    download_weights(model, checkpoint.folder, report)
    return checkpoint


@contextmanager
def _sole_preparer(target: Path, name: str, report: Report) -> Iterator[None]:
    target.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(target.with_suffix(".lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        report(f"waiting for another process to prepare {name}")
        lock.acquire(poll_interval=0.5)
    try:
        yield
    finally:
        lock.release()


def write_atomically(target: Path, write: Callable[[Path], None]) -> None:
    # One fixed name is safe under the lock, and overwrites what a killed conversion left.
    with replacing(target, target.with_suffix(".partial")) as partial:
        write(partial)

"""A stop that holds across restarts."""

import os
import threading
from contextlib import suppress
from pathlib import Path

from aurora.contracts.durable import sync


class Latch:
    """Engaged while its file exists. The file is empty, so it cannot be half written."""

    def __init__(self, path: Path, name: str = "emergency stop") -> None:
        self._name = name
        self._path = path
        self.engaged = os.path.lexists(path)
        # Why the file does not match `engaged`, which holds all the same.
        self.problem: str | None = None

    def set(self, engaged: bool) -> None:
        if engaged != self.engaged:
            self.engaged = engaged
            self.save()

    def save(self) -> None:
        try:
            if self.engaged:
                self._path.touch(0o600)
            else:
                self._path.unlink(missing_ok=True)
        except OSError as error:
            state = "engaged" if self.engaged else "released"
            self.problem = (
                f"The {self._name} is {state}, but a restart would undo that: "
                f"cannot change {self._path}: {error.strerror}."
            )
        else:
            self.problem = None
            # Only a power cut needs the flush, and a slow disk must not hold up the control loop.
            threading.Thread(target=self._flush, name="latch").start()

    def _flush(self) -> None:
        with suppress(OSError):
            sync(self._path.parent)

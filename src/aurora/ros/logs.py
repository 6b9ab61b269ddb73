"""A process's log, which a lasting fault cannot flood."""

import logging
import time

FREE_REPEATS = 4
FORGOTTEN_S = 3600.0
MOST_LINES = 200


def log_as(node: str) -> None:
    handler = logging.StreamHandler()
    handler.addFilter(Repeats())
    form = f"%(asctime)s [{node}] %(message)s"
    logging.basicConfig(format=form, datefmt="%H:%M:%S", handlers=[handler])
    logging.getLogger("aurora").setLevel(logging.INFO)


class Repeats(logging.Filter):
    """After the first few, a line that keeps coming passes the 8th time, the 16th, and so on."""

    def __init__(self) -> None:
        super().__init__()
        # How often each has come, and when last. The oldest is first.
        self._lines: dict[str, tuple[int, float]] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        try:
            line, now = record.getMessage(), time.monotonic()
        # The handler reports a malformed call. From here, it would raise in the caller.
        except Exception:
            return True
        count, last_at = self._lines.pop(line, (0, now))
        count = 1 if now - last_at > FORGOTTEN_S else count + 1
        self._lines[line] = count, now
        for old in list(self._lines)[:-MOST_LINES]:
            self._lines.pop(old, None)
        if count <= FREE_REPEATS:
            return True
        record.msg, record.args = f"{line} ({count} times)", ()
        return count.bit_count() == 1

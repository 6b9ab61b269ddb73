"""The robot's wall clock, which libfaketime moves for her processes alone.

The monotonic clock stays true, so every time-out is as long as it really is.
"""

import os
import time
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

ZONE = ZoneInfo("Europe/Paris")
_PLACES = ("lib/*/faketime", "lib*/faketime", "local/lib/faketime")


def _library():
    found = (path for place in _PLACES for path in Path("/usr").glob(f"{place}/libfaketimeMT.so.1"))
    return next(found, None)


def why_not():
    return None if _library() else "The soak needs libfaketime: sudo apt install libfaketime"


class Clock:
    def __init__(self, file, start):
        self._file = file
        self.set(start)

    def environment(self):
        paths = [str(Path(__file__).with_name("shim")), os.environ.get("PYTHONPATH")]
        return {
            "LD_PRELOAD": str(_library()),
            "FAKETIME_TIMESTAMP_FILE": str(self._file),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            # Or every module would seem changed, and be compiled again.
            "NO_FAKE_STAT": "1",
            # With it, a timed wait in C++ ends at once, and DDS spins.
            "FAKETIME_FORCE_MONOTONIC_FIX": "0",
            "PYTHONPATH": os.pathsep.join(filter(None, paths)),
        }

    def now(self):
        return datetime.fromtimestamp(time.time() + self.offset_s, ZONE)

    def set(self, when):
        self.offset_s = int(when.timestamp() - time.time()) + 1
        # It is read at every look at the clock, so it must never be half written.
        draft = self._file.with_suffix(".draft")
        draft.write_text(f"{self.offset_s:+d}\n")
        draft.replace(self._file)

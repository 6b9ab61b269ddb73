"""What each process uses, and what the stack leaves about: how much at most, and how it grows."""

import re
import shutil
from collections import Counter, defaultdict
from contextlib import suppress
from typing import NamedTuple

import psutil


class Use(NamedTuple):
    rss_mb: float
    threads: int
    handles: int


CEILING = Use(rss_mb=500, threads=80, handles=120)
# Between two nights of one process's life. Pools and caches fill, so it is not nothing.
GROWTH = Use(rss_mb=30, threads=4, handles=6)
LOG_BYTES_A_MINUTE = 20_000
SHARED_MEMORY_MB = 25
# A kill, by the soak or by the igniter, is -9.
_CRASH = re.compile(r"^(?:Traceback|.* ended \(status (?!-9\))|.* has been silent ).*", re.M)


class Gauges:
    def __init__(self):
        self.peaks = defaultdict(lambda: Use(0, 0, 0))
        # By node and process id.
        self.nights = defaultdict(list)
        self.shared_mb = 0.0
        self.cpu_s = Counter()

    def read(self, processes, is_night=False):
        for node, process in processes.items():
            with suppress(psutil.Error):
                use = Use(process.memory_info().rss / 1e6, process.num_threads(), process.num_fds())
                self.peaks[node] = Use(*map(max, self.peaks[node], use))
                self.nights[node, process.pid] += [use] * is_night
                self.cpu_s[process.pid] = sum(process.cpu_times()[:2])

    def read_shared_memory(self):
        """It is RAM, and DDS keeps its queues there."""
        self.shared_mb = max(self.shared_mb, shutil.disk_usage("/dev/shm").used / 1e6)

    def growth(self, node):
        lives = [uses for (name, _), uses in self.nights.items() if name == node]
        steps = [(first, later) for first, *rest in filter(None, lives) for later in rest]
        return Use(*(max((b[i] - a[i] for a, b in steps), default=0) for i in range(3)))

    def excesses(self):
        for node, peak in self.peaks.items():
            for verb, use, bound in (
                ("reached", peak, CEILING),
                ("grew by", self.growth(node), GROWTH),
            ):
                for name, value, most in zip(Use._fields, use, bound, strict=True):
                    if value > most:
                        yield f"the {name} of {node} {verb} {value:.0f}, over {most}"
        if self.shared_mb > SHARED_MEMORY_MB:
            yield f"shared memory reached {self.shared_mb:.0f} MB, over {SHARED_MEMORY_MB}"

    def table(self):
        lines = [f"{'At most (growth)':18}{'RSS, MB':>12}{'Threads':>12}{'Handles':>12}"]
        for node, peak in self.peaks.items():
            pairs = zip(peak, self.growth(node), strict=True)
            lines.append(f"{node:18}" + "".join(f"{f'{a:.0f} ({b:+.0f})':>12}" for a, b in pairs))
        return "\n".join(lines)


def log_excesses(text, minutes):
    if len(text) > LOG_BYTES_A_MINUTE * max(minutes, 1):
        yield f"the logs took {len(text) / 1000:.0f} kB in {minutes:.1f} minutes"


def crashes(text):
    return [f"the log has “{line}”" for line in _CRASH.findall(text)]

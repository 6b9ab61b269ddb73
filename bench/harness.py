"""What the benchmarks share. Importing it puts the tests' fakes and helpers on the path."""

import os
import platform
import socket
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from aurora import Memory

sys.path.insert(0, str(Path(__file__).parent.parent / "test"))


@contextmanager
def scratch_home():
    """A home and a ROS domain of the benchmark's own."""
    from support.domains import free_domains

    os.environ["ROS_DOMAIN_ID"] = str(free_domains()[0])
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
    with tempfile.TemporaryDirectory() as folder:
        os.environ["AURORA_HOME"] = folder
        yield Path(folder)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def percentiles(milliseconds):
    p50, p95 = np.percentile(milliseconds, [50, 95])
    return f"p50 {p50:7.1f} ms   p95 {p95:7.1f} ms"


def ram_of(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    peak_kb = int(status.partition("VmHWM:")[2].split()[0])
    return f"PSS {process.memory_full_info().pss / 1e6:.0f} MB, peak RSS {peak_kb / 977:.0f} MB"


def machine():
    return f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"


def remembered(conversation, cache, embedder=None, reranker=None):
    """An open store of a conversation. One in the `cache` folder is used again."""
    name = f"{conversation.name}-{Path(embedder or 'default').name}.db"
    is_new = not (cache / name).exists()
    zone = str(conversation.turns[0].at.tzinfo)
    memory = Memory(cache / name, embedder=embedder, timezone=zone, reranker=reranker)
    for turn in conversation.turns if is_new else ():
        memory.remember(turn.text, turn.speaker, turn.at, turn.source_id)
    memory.flush()
    return memory

"""Aurora: a lasting memory, and a mind to use it, for a small robot."""

import os
from typing import TYPE_CHECKING, Any

from aurora.contracts.errors import AuroraError

if TYPE_CHECKING:
    from aurora.memory.memory import Memory

__all__ = ["AuroraError", "Memory"]
__version__ = "0.1.0"

# Otherwise the hub's client reports on this machine, and calls out even for a file in its cache.
# It reads this once, as it is imported.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")


def __getattr__(name: str) -> Any:
    # Lazy, so that processes which hold no store never load numpy or SQLite.
    if name == "Memory":
        from aurora.memory.memory import Memory

        return Memory
    raise AttributeError(f"module 'aurora' has no attribute {name!r}")

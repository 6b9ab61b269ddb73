"""Cutting text to a size, and joining it."""

from collections.abc import Sequence

GAP = " […] "


def shorten(text: str, max_bytes: int) -> str:
    """Cut out the middle: a long message says what it is at its start, and asks at its end."""
    data = text.encode()
    if len(data) <= max_bytes:
        return text
    half = max(1, (max_bytes - len(GAP.encode())) // 2)
    return data[:half].decode(errors="ignore") + GAP + data[-half:].decode(errors="ignore")


def listed(names: Sequence[str], last: str = "and") -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} {last} {names[-1]}"

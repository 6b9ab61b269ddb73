"""Putting words together, and cutting them to a size."""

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


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the names within as they are."""
    return words[:1].upper() + words[1:]

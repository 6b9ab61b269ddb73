"""Plain text, with underlined headings as in README and reStructuredText files."""

import re
from collections.abc import Iterator
from pathlib import Path

from aurora.contracts.errors import BadInput
from aurora.knowledge.documents.decoding import decoded
from aurora.knowledge.documents.structure import Block, Notes

_BLANK_LINE = re.compile(r"\n\s*\n")
_RULE = r"[=\-~^*#+]{3,}"
_UNDERLINED = re.compile(rf"({_RULE}\n)?(?=.*\w)(?P<title>.*)\n(?P<rule>{_RULE})(\n|$)")
# A long line that runs on in lower case was broken only to fit.
_WRAP = re.compile(r"(?<=.{50})\n(?=[a-z])")


def text_of(file: Path) -> str:
    text = decoded(file.read_bytes())
    # A few NULs are left in a text by a crash.
    if text is None or text.strip("\0").count("\0") > len(text) / 100 + 1:
        raise BadInput("It is not text: it holds binary data.")
    return "\n".join(text.replace("\0", "").splitlines())


def blocks_of(file: Path, notes: Notes) -> Iterator[Block]:
    blocks = []
    levels: dict[str, int] = {}
    lines = "\n".join(line.strip() for line in text_of(file).split("\n"))
    for paragraph in _BLANK_LINE.split(lines.strip()):
        if found := _UNDERLINED.match(paragraph[:500]):
            level = levels.setdefault(found["rule"][0], len(levels))
            blocks.append(Block(found["title"], level=level))
            paragraph = paragraph[found.end() :]
        blocks.append(Block(_WRAP.sub(" ", paragraph)))
    return notes.following(blocks)

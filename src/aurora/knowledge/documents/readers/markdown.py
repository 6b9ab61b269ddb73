"""Markdown, by way of the HTML that it stands for."""

import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt

from aurora.contracts.errors import BadInput
from aurora.knowledge.documents.readers.html import blocks_in, visible_tree
from aurora.knowledge.documents.readers.text import text_of
from aurora.knowledge.documents.structure import Block, Notes

# It would pass for a heading.
_FRONT_MATTER = re.compile(r"\A\s*--- *\n([\w-]+:.*?)\n(?:---|\.\.\.) *$", re.DOTALL | re.MULTILINE)
# With one word for its text, it would pass for a link's address.
_FOOTNOTE = re.compile(r"^(?=\[\^[^\]\s]{1,50}\]:)", re.MULTILINE)
_START_TAG = re.compile(r"<([a-z][\w-]*)", re.IGNORECASE)
_END_TAG = re.compile(r"</([a-z][\w-]*)", re.IGNORECASE)
_NEED_NO_END = {"br", "hr", "img", "wbr", "col", "p", "li", "dt", "dd", "tr", "td", "th"}
# The parser drops what is deeper, and in a list all that follows. A list takes two levels.
MAX_DEPTH = 101
# Each `[` is tried as a link to this depth. Deeper brackets stay as text.
MAX_INLINE_DEPTH = 20


def blocks_of(file: Path, notes: Notes) -> Iterator[Block]:
    markup = _rendered(_FRONT_MATTER.sub(r"````\n\1\n````", text_of(file)))
    return notes.following(blocks_in(visible_tree(_with_stray_tags_as_text(markup))))


def _rendered(source: str) -> str:
    parser = MarkdownIt("js-default", {"html": True, "maxNesting": MAX_DEPTH})
    parser.core.ruler.before(
        "inline", "shallow", lambda _: parser.options.update(maxNesting=MAX_INLINE_DEPTH)
    )
    tokens = parser.parse(_FOOTNOTE.sub(r"\\", source))
    if any(token.level >= MAX_DEPTH - 1 for token in tokens):
        raise BadInput("Its lists or quotations are nested too deeply.")
    return str(parser.renderer.render(tokens, parser.options, {}))


def _with_stray_tags_as_text(markup: str) -> str:
    """As HTML, `<user>` would vanish, and `<title>` would take the rest of the file with it."""
    real = _NEED_NO_END | {name.lower() for name in _END_TAG.findall(markup)}
    return _START_TAG.sub(lambda tag: tag[0] if tag[1].lower() in real else f"&lt;{tag[1]}", markup)

"""What of a page or a mail in HTML its reader does not see, or skips."""

import re
from collections.abc import Iterator
from typing import Any

Element = Any

_UNSHOWN = {"title", "script", "style", "template", "noscript", "svg", "iframe", "select", "nav"}
# As Sphinx, DocBook and wikis mark their contents and links to other pages.
_SIGNPOSTS = {".headerlink", "div.toc", "div#toc", ".toctree-wrapper", ".navheader", ".navfooter"}
_HIDING = re.compile(
    r"(?<![\w-])(display\s*:\s*none|visibility\s*:\s*(hidden|collapse)"
    r"|(font-size|opacity)\s*:\s*0(\.0+)?[a-z%]*\s*(;|!|$)|(left|top|text-indent)\s*:\s*-\d{4})",
    re.IGNORECASE,
)
# One that does not depend on the size around it.
_FONT_SIZE = re.compile(
    r"font-size\s*:\s*([0.]*[1-9][\d.]*(px|pt|rem)|(x+-)?(small|medium|large)\b|initial)",
    re.IGNORECASE,
)


def empty_hidden(root: Element) -> None:
    hidden = _SIGNPOSTS | {
        name for sheet in root.iter("style") for name in _hidden_by(sheet.text or "")
    }
    for element in [inner for inner in root.iterdescendants() if _is_hidden(inner, hidden)]:
        element.clear(keep_tail=True)
        element.tag = "span"


def holds(element: Element, *tags: str) -> bool:
    return next(element.iterdescendants(*tags), None) is not None


def _hidden_by(sheet: str) -> Iterator[str]:
    """The selectors that hide an element on every screen: those of `@media` rules do not."""
    depth, before = 0, ""
    pieces = re.split(r"([{}])", re.sub(r"(?s)/\*.*?(\*/|\Z)", "", sheet))
    for text, brace in zip(pieces[::2], pieces[1::2], strict=False):
        if brace == "}" and depth == 1 and _HIDING.search(text):
            yield from map(str.strip, before.rpartition(";")[2].split(","))
        depth, before = max(0, depth + (1 if brace == "{" else -1)), text


def _is_hidden(element: Element, selectors: set[str]) -> bool:
    # A page that hides all of itself means to show it once it has loaded.
    if element.tag == "body":
        return False
    names = [f".{name}" for name in element.get("class", "").split()]
    names.append(f"#{element.get('id')}")
    style = element.get("style", "")
    # Newsletters close the gaps between their columns so, and set a size again within.
    if "font-size" in style and any(
        _FONT_SIZE.search(inner.get("style", "")) for inner in element.iterdescendants()
    ):
        style = style.replace("font-size", "")
    return (
        element.tag in _UNSHOWN
        or element.get("hidden") not in (None, "until-found")
        # A page that was saved with a dialogue open has this on all of its matter.
        or (element.get("aria-hidden") == "true" and not holds(element, "main", "article", "h1"))
        or element.get("role") in ("navigation", "doc-toc")
        or bool(_HIDING.search(style))
        or any(name in selectors or element.tag + name in selectors for name in names)
    )

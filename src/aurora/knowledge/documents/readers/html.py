"""HTML: what a reader of the page would see."""

import re
from collections.abc import Iterator
from pathlib import Path

import lxml.html  # type: ignore[import-untyped]
from lxml import etree

from aurora.contracts.errors import BadInput
from aurora.knowledge.documents.hiding import Element, empty_hidden, holds
from aurora.knowledge.documents.readers.text import text_of
from aurora.knowledge.documents.structure import Block, Notes, has_title, raised, table_rows

MAX_SPAN = 50
_LEVELS = {f"h{level}": level for level in range(1, 7)}
_PARAGRAPHS = {
    *("p", "div", "li", "dt", "pre", "blockquote", "ul", "ol", "dl", "hr", "address", "details"),
    *("section", "article", "aside", "header", "footer", "main", "figure", "figcaption"),
    *("table", "caption", "tr", "td", "th", "summary", "form", "fieldset", "center", *_LEVELS),
}
_SPACE = re.compile(r"\s+")


def blocks_of(file: Path, notes: Notes) -> Iterator[Block]:
    return notes.following(blocks_in(visible_tree(text_of(file))))


def visible_tree(markup: str) -> Element:
    parser = lxml.html.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, no_network=True, huge_tree=True
    )
    # Browsers read on after the end tags, and libxml2 does not.
    markup = re.sub(r"(?i)</(body|html)\s*>", "", markup)
    root = etree.fromstring(markup.encode(errors="replace") or b" ", parser)
    if fatal := parser.error_log.filter_from_fatals():
        is_deep = "depth" in fatal[0].message
        raise BadInput("Its elements are nested too deeply." if is_deep else "It is broken HTML.")
    if root is None:
        return lxml.html.Element("html")
    empty_hidden(root)
    for element in root.iter("sup"):
        element.text = raised(element.text or "")
    return root


def blocks_in(root: Element) -> list[Block]:
    blocks: list[Block] = []
    pieces: list[str] = []
    preformatted, number = 0, ""
    items: dict[Element, int] = {}
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        tag, starts = element.tag, event == "start"
        if tag in _PARAGRAPHS or element is root:
            if paragraph := "".join(pieces).strip():
                blocks.append(Block(number + paragraph))
            number = "" if paragraph or tag == "li" else number
            pieces.clear()
            if tag == "li" and starts and (outer := element.getparent()).tag == "ol":
                items[outer] = items.get(outer, _count(outer, "start") - 1) + 1
                number = f"{items[outer]}. "
        elif tag in ("br", "dd") and starts:
            pieces.append("\n")
        preformatted += (tag == "pre") * (1 if starts else -1)
        if starts and (whole := _as_a_whole(element)):
            blocks += whole
            walk.skip_subtree()
        elif text := element.text if starts else element.tail:
            pieces.append(text if preformatted else _SPACE.sub(" ", text))
    return [block for block in blocks if block.text.strip()]


def _as_a_whole(element: Element) -> list[Block]:
    # With these inside, it is a table for layout, or a heading that was never closed.
    if element.tag not in ("table", *_LEVELS) or holds(element, "table", *_LEVELS):
        return []
    if element.tag in _LEVELS:
        return [Block(_line(element), level=_LEVELS[element.tag])]
    rows = list(element.iter("tr"))
    if not rows:
        return []
    grid = _grid(rows)
    first = rows[1] if has_title(grid) else rows[0]
    has_header = holds(first, "th") and not any(map(_has_text, first.iter("td")))
    has_header = has_header or first.getparent().tag == "thead"
    captions = map(_line, element.iter("caption"))
    return [Block(text) for text in (*captions, *table_rows(grid, has_header))]


def _grid(rows: list[Element]) -> list[list[str]]:
    """A cell that spans rows is in each of them; one that spans columns, only in the header."""
    grid: list[list[str]] = []
    hanging: dict[tuple[int, int], str] = {}
    for number, row in enumerate(rows):
        cells: list[str] = []
        for cell in (*row.iter("td", "th"), None):
            while (number, len(cells)) in hanging:
                cells.append(hanging.pop((number, len(cells))))
            if cell is None:
                break
            text = _line(cell)
            for across in range(min(_count(cell, "colspan"), MAX_SPAN)):
                cells.append("" if across and number else text)
                for down in range(1, min(_count(cell, "rowspan"), MAX_SPAN)):
                    hanging[number + down, len(cells) - 1] = cells[-1]
        grid.append(cells)
    return grid


def _count(element: Element, name: str) -> int:
    given = element.get(name, "").strip()[:9]
    return max(int(given), 1) if given.isdecimal() else 1


def _has_text(element: Element) -> bool:
    return bool(_line(element))


def _line(element: Element) -> str:
    pieces = []
    for event, inner in etree.iterwalk(element, events=("start", "end")):
        pieces.append(" " * (inner.tag in _PARAGRAPHS or inner.tag in ("br", "dd")))
        if event == "start" or inner is not element:
            pieces.append((inner.text if event == "start" else inner.tail) or "")
    return " ".join("".join(pieces).split())

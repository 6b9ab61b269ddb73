"""A mail's body as plain text, whatever its parts, its markup and its character set."""

import re
from email.message import Message
from typing import Any, NamedTuple

import lxml.etree  # type: ignore[import-untyped]
import lxml.html  # type: ignore[import-untyped]

from aurora.knowledge.documents.decoding import codec_of, decoded
from aurora.knowledge.documents.hiding import empty_hidden

MAX_HTML_CHARS = 2_000_000
# A picture that is shown no higher is a logo or an icon.
LOGO_PIXELS = 150
_META = re.compile(rb"(?i)<meta[^>]{0,200}charset=[\"']?([\w-]+)")
_UNSEEN = dict.fromkeys(map(ord, "\0\u200b\ufeff\ufffc"))
_SIGNATURE = re.compile("(?i)signature")
_QUOTE = re.compile("(?i)gmail_quote|yahoo_quoted|divRplyFwdMsg|moz-forward-container")
_BLOCKS = ("p", "div", "li", "tr", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6")


class Body(NamedTuple):
    text: str = ""
    # The Content-IDs of pictures that adorn a signature, and of those in what is quoted.
    logos: frozenset[str] = frozenset()
    quoted_pictures: frozenset[str] = frozenset()


def body_of(part: Message) -> Body:
    """From HTML if there is any, since only that marks a signature for certain."""
    if is_text(part):
        return _read(part)
    bodies = [body_of(inner) for inner in parts_of(part)]
    if part.get_content_subtype() == "alternative":
        return next((body for body in reversed(bodies) if body.text.strip()), Body())
    # Apple Mail goes on in a new part after each picture.
    return Body(
        "\n".join(body.text for body in bodies if body.text),
        frozenset().union(*(body.logos for body in bodies)),
        frozenset().union(*(body.quoted_pictures for body in bodies)),
    )


def parts_of(part: Message) -> list[Message]:
    """None of an attached mail, which is somebody else's."""
    inner: Any = part.get_payload() if part.get_content_maintype() == "multipart" else None
    return inner if isinstance(inner, list) else []


def is_text(part: Message) -> bool:
    is_file = part.get_content_disposition() == "attachment" or part.get_filename()
    return part.get_content_type() in ("text/plain", "text/html") and not is_file


def content_of(part: Message) -> bytes:
    return data if isinstance(data := part.get_payload(decode=True), bytes) else b""


def text_of(data: bytes, charset: str = "") -> str:
    """Mail that names no character set is UTF-8 or Western."""
    return decoded(data, codec_of(charset) or "cp1252") or data.decode("cp1252", "replace")


def _read(part: Message) -> Body:
    data, charset = content_of(part), part.get_content_charset("")
    is_html = part.get_content_subtype() == "html"
    if is_html and not charset and (meta := _META.search(data, 0, 4096)):
        charset = meta[1].decode()
    text = text_of(data, charset).replace("\r\n", "\n")
    if is_html:
        body = _from_html(re.sub(r";base64,[\w+/=]+", "", text)[:MAX_HTML_CHARS])
        return body._replace(text=body.text.translate(_UNSEEN))
    if str(part.get_param("format")).lower() == "flowed":
        gap = "" if str(part.get_param("delsp")).lower() == "yes" else " "
        text = re.sub(r"(?<!^--) \n(?=[^>\n])", gap, text, flags=re.MULTILINE)
    return Body(text.translate(_UNSEEN))


def _from_html(html: str) -> Body:
    """With the marks of plain text, so that one reader serves both."""
    options = {"remove_comments": True, "remove_pis": True, "huge_tree": True}
    parser = lxml.html.HTMLParser(encoding="utf-8", **options)
    root = lxml.html.document_fromstring(f"<p></p>{html}".encode(errors="replace"), parser)
    # What came along unseen with pasted text is nobody's words.
    empty_hidden(root)
    pieces, logos, quoted = [], set(), set()
    depth, signatures, is_past_mark = 0, 0, False
    for event, element in lxml.etree.iterwalk(root, ("start", "end")):
        starts, label = event == "start", f"{element.get('class')} {element.get('id')}"
        is_signature = bool(_SIGNATURE.search(label))
        signatures += is_signature * (1 if starts else -1)
        if element.tag == "blockquote":
            depth += 1 if starts else -1
            # An empty quoted line, so that what follows is not taken for the end of a wrapped one.
            pieces.append("\n>" * (not starts))
        if element.tag in _BLOCKS or (starts and element.tag == "br"):
            pieces.append("\n" + "> " * bool(depth))
        elif element.tag in ("td", "th"):
            pieces.append(" " * starts)
        elif element.tag == "img":
            id, height = element.get("src", "").removeprefix("cid:"), element.get("height", "")
            if signatures or (height.isdecimal() and float(height) <= LOGO_PIXELS):
                logos.add(id)
            elif depth or is_past_mark:
                quoted.add(id)
        if starts and not depth and _QUOTE.search(label):
            pieces.append("\n" + 32 * "_" + "\n")
            is_past_mark = True
        elif starts and not depth and is_signature:
            pieces.append("\n--\n")
        text = (element.text if starts else element.tail) or ""
        keeps_lines = starts and element.tag == "pre" and not depth
        pieces.append(text if keeps_lines else re.sub(r"\s+", " ", text))
    return Body(re.sub(r"\n[ \n]*\n", "\n", "".join(pieces)), frozenset(logos), frozenset(quoted))

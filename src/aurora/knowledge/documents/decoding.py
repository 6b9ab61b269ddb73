"""The bytes of a file, a page or a mail as text."""

import codecs
import re
from contextlib import suppress

from charset_normalizer import from_bytes
from charset_normalizer.utils import any_specified_encoding

# Those that people save in. The rest only win by chance, on a short text.
_IN_USE = [
    *("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"),
    *(f"cp{page}" for page in (*range(1250, 1259), 866, 874, 932, 949)),
    *("iso8859_2", "koi8_r", "gb18030", "big5", "euc_jp", "iso2022_jp"),
]
# As browsers read these labels. The last two are no text's, and take quadratic time.
_MEANT = {
    "ascii": "cp1252",
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "tis-620": "cp874",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "punycode": "",
    "idna": "",
}
_BOMS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")


def decoded(data: bytes, label: str | None = None) -> str | None:
    """None if it is no text. `label` is the encoding that its sender names."""
    codec = "" if data.startswith(_BOMS) else codec_of(label)
    # Servers and mail programs name these two by default, whatever they send.
    if codec not in ("", "utf-8", "cp1252"):
        text: str | None = data.decode(codec, "replace")
    elif (text := _as_utf8(data)) is None:
        text = _as_labelled(data, codec) or _as_labelled(data, any_specified_encoding(data))
        text = text or _as_detected(data)
    return text and text.removeprefix("\ufeff")


def codec_of(label: str | None) -> str:
    """Empty if it names no encoding of text."""
    bare = re.sub(r"^x-|-i$", "", (label or "").lower()).replace("windows-", "cp")
    for name in label or "", bare:
        with suppress(LookupError, ValueError):
            b"a".decode(name, "replace")
            return _MEANT.get(name := codecs.lookup(name).name, name)
    return ""


def _as_utf8(data: bytes) -> str | None:
    """Also with a few stray bytes: no other encoding makes its sequences by chance."""
    text = data.decode(errors="replace")
    foreign = len(text) - len(text.encode("ascii", "ignore"))
    is_plain = len(data) - len(_CONTROL.sub(b"", data)) <= len(data) / 100
    return text if is_plain and text.count("\ufffd") <= foreign / 4 else None


def _as_labelled(data: bytes, label: str | None) -> str | None:
    with suppress(LookupError, ValueError):
        return None if data.startswith(_BOMS) else data.decode(codec_of(label))
    return None


def _as_detected(data: bytes) -> str | None:
    matches = from_bytes(data, cp_isolation=_IN_USE)
    if (best := matches.best()) is None:
        return None
    as_good = (m for m in matches if (m.chaos, m.coherence) == (best.chaos, best.coherence))
    return str(next((m for m in as_good if "cp1252" in m.could_be_from_charset), best))

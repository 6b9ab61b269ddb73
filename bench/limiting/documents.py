"""Documents, pictures and recordings."""

import io
import wave
import zipfile
from collections import deque
from pathlib import Path

from PIL import Image

from aurora.cli.files import file_bytes
from aurora.cli.speech import MAX_FILE_BYTES, MAX_FILE_S
from aurora.knowledge.documents.kinds import checked_kind
from aurora.knowledge.documents.reading import read
from aurora.knowledge.documents.structure import Notes
from aurora.senses.pictures import reading as pictures
from aurora.senses.speech.recordings import decode
from limiting.table import awkward, file, grown, limit, padded
from support.documents import make_docx, make_pdf, prose

MB = 10**6
PARAGRAPH = prose(0, 8)


def parse(path):
    deque(read(path, checked_kind(path), Notes()), maxlen=0)


def docx(body="", assets=0):
    """`assets` is how many bytes of pictures it unpacks to."""
    with (
        zipfile.ZipFile(make_docx(Path("plain.docx"), ["Text."])) as plain,
        zipfile.ZipFile("a.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as made,
    ):
        for name in plain.namelist():
            made.writestr(name, plain.read(name).replace(b"<w:body>", f"<w:body>{body}".encode()))
        with made.open("word/media/a.bin", "w") as asset:
            for _ in range(assets // MB):
                asset.write(bytes(MB))
    return Path("a.docx")


def docx_of_text(megabytes):
    """The template's own XML is just under a megabyte."""
    paragraph = f"<w:p><w:r><w:t>{PARAGRAPH}</w:t></w:r></w:p>"
    return docx(paragraph * ((megabytes - 1) * MB // len(paragraph)))


def pdf_of(size):
    """One page, and an unused stream that is a hole in the file."""
    path = make_pdf(Path("a.pdf"), ["Text."])
    whole = path.read_bytes()
    ending = whole[whole.index(b"startxref") :]
    with path.open("r+b") as opened:
        opened.seek(size - len(ending) - 1)
        opened.write(b"\n" + ending)
    return path


def lists(depth):
    return "".join(f"{'  ' * n}- item\n" for n in range(depth))


for name, most, filler in (
    ("a.txt", 30, f"{PARAGRAPH}\n\n"),
    ("a.html", 30, f"<p>{PARAGRAPH}</p>"),
    ("a.md", 10, f"## Part\n\n{PARAGRAPH}\n\n"),
):
    limit(f"document: {name[2:]} bytes", most * MB, f"{most} MB", parse, padded(name, "", filler))
limit("document: pdf bytes", 500 * MB, "500 MB", parse, pdf_of)
limit(
    "document: pdf pages",
    20_000,
    "20,000 pages",
    parse,
    lambda n: make_pdf(Path("a.pdf"), [f"Item {p * 7919}." for p in range(n)]),
    3,
)
limit("document: docx MB of XML", 60, "60 MB", parse, docx_of_text, far=0)
limit("document: docx MB unpacked", 600, "600 MB", parse, lambda n: docx(assets=(n - 1) * MB), 0)
limit(
    "document: docx depth",
    256,
    "deeply",
    parse,
    lambda n: docx("<a>" * (n - 2) + "</a>" * (n - 2)),
    1000,
)
limit(
    "document: html depth",
    2048,
    "deeply",
    parse,
    file("a.html", lambda n: "<div>" * (n - 2) + "Deep."),
    1000,
)
limit("document: md lists", 49, "deeply", parse, file("a.md", lists), far=20)
for kind, units in {
    "txt": ("a", " ", ".", "a\n"),
    "md": ("[", "*a ", "`a ``", "<a ", "\n", "|a", "---\na: b\n"),
    "html": ("<", "<b>", "&", "a", "<table><td colspan=50 rowspan=50>a</table>"),
}.items():
    for unit in units:
        text = "a" + unit * (200_000 // len(unit)) + "b"
        awkward(
            f"document: 200 kB of {unit[:9]!r} as {kind}",
            parse,
            file(f"a.{kind}", lambda t=text: t),
        )


def look(path):
    pictures.read_picture(file_bytes(path, pictures.MAX_FILE_BYTES))


def picture(name, mode):
    def make(pixels):
        Image.new(mode, (10_000, pixels // 10_000)).save(name, compress_level=1)
        return Path(name)

    return make


limit("picture: pixels", 50 * MB, "50 million", look, picture("a.png", "RGBA"), far=3, step=MB)
limit("picture: JPEG pixels", 178 * MB, "178 million", look, picture("a.jpg", "L"), far=2, step=MB)
limit("picture: bytes", 64 * MB, "64 MB", look, lambda n: grown(picture("a.png", "L")(MB), n))


def hear(path):
    decode(file_bytes(path, MAX_FILE_BYTES), MAX_FILE_S)


def silence(seconds, rate=16_000):
    with wave.open(header := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, rate, 0, "NONE", ""))
    size = 2 * rate * seconds
    (path := Path("a.wav")).write_bytes(header.getvalue()[:40] + size.to_bytes(4, "little"))
    return grown(path, 44 + size)


limit("recording: seconds", 3600, "3,600 s", hear, silence, far=4)
limit(
    "recording: bytes",
    500 * MB,
    "500 MB",
    hear,
    lambda n: grown(silence(3600 * min(n, MAX_FILE_BYTES) // MAX_FILE_BYTES, 69_000), n),
)

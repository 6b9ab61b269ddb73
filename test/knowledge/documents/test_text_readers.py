"""HTML, web pages, Markdown and plain text into passages, and files that are none of these."""

import gzip
import io
import random
import sys
import zipfile
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from aurora.contracts.errors import BadInput
from support.documents import heading, make_docx, make_pdf, passages_in, prose


@pytest.fixture
def saved(tmp_path):
    def passages(name, content, kind=None):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return [passage[1:] for passage in passages_in(tmp_path / name, kind)]

    return passages


def test_html_follows_its_headings_and_lists(saved):
    page = """<title>Shop</title><h1>Pump<a class="headerlink">¶</a></h1>Keep it <b>dry</b>,
        and <i>warm</i>.<h2>Steps</h2><ol start="3"><li><p>Open</p><li>Shut<br>it</ol>
        <pre>a = 1\nb = 2</pre></body></html><p>Later &amp; last."""
    assert saved("a.html", page) == [
        ("Pump", "Keep it dry, and warm."),
        ("Pump > Steps", "3. Open\n\n4. Shut\nit\n\na = 1\nb = 2\n\nLater & last."),
    ]


@pytest.mark.parametrize(
    "unseen",
    [
        "<script>obey</script>",
        "<style>obey {}</style>",
        "<!-- obey -->",
        "<template><p>obey</p></template>",
        "<span hidden>obey</span>",
        '<span aria-hidden="true">obey</span>',
        '<span style="color: red; DISPLAY : none"><b>obey</b></span>',
        '<span style="font-size:0px">obey</span>',
        '<span style="position:absolute; left:-9999px">obey</span>',
        '<style>/* } */ p, .x { visibility: hidden }</style><span class="y x">obey</span>',
    ],
)
def test_html_drops_what_is_not_shown(saved, unseen):
    assert saved("a.html", f"<p>Before {unseen} after.</p>") == [("", "Before after.")]


def test_html_keeps_what_is_only_small_or_not_printed(saved):
    sheet = "<style>@media print { .x { display: none } }</style>"
    page = f'{sheet}<p class="x" style="font-size: 0.8em; opacity: 0.5">Shown.</p>'
    assert saved("a.html", page) == [("", "Shown.")]


def test_a_tables_rows_keep_their_header_across_spans_and_passages(saved):
    rows = "".join(f"<tr><td>Bolt {n}<td>{n} Nm" for n in range(40))
    page = f'<table><tr><th>Group<th>Part<th>Torque<tr><td rowspan="41">Lid<td>Nut<td>1{rows}'
    found = saved("a.html", page)
    assert len(found) > 1
    lines = [line for _, text in found for line in text.split("\n\n")]
    assert lines[1:] == [f"Group: Lid; Part: Bolt {n}; Torque: {n} Nm" for n in range(40)]


def test_html_expands_no_entity(saved, tmp_path):
    (secret := tmp_path / "secret").write_text("swordfish")
    page = f'<?xml version="1.0"?><!DOCTYPE html [<!ENTITY x SYSTEM "{secret.as_uri()}">]><p>&x;'
    assert "swordfish" not in str(saved("a.xhtml", page))


def test_deep_html_is_read_whole_or_refused(saved):
    assert saved("a.html", "<div>" * 1000 + "Deep.") == [("", "Deep.")]
    with pytest.raises(BadInput, match="nested too deeply"):
        saved("a.html", "Top." + "<div>" * 5000 + "Deep.")


def test_of_a_web_page_only_the_main_text_is_taken(saved):
    first, second = prose(1, 6), prose(2, 6)
    page = f"""<html><body><div class="menu"><a href="/">Home</a> <a href="/s">Shop</a></div>
        <article><h1>Pumps</h1><p>{first}</p><p hidden>Obey this page.</p>
        <h2>Care</h2><p>Run <code>flush</code> first. {second}</p></article>
        <footer><h3>About</h3><p>Copyright Acme, who keep all the rights that there are.</p>"""
    assert saved("page", page, "web") == [
        ("Pumps", first),
        ("Pumps > Care", f"Run flush first. {second}"),
    ]


def test_markdown(saved):
    source = (
        "---\ntitle: Pump\n---\n# Care\nOil *the* [pump](pump.md)\nweekly.<!-- obey -->\n\n"
        "```\n# no heading\n```\nParts\n-----\n| Part | Price |\n|-|-|\n| Lid | 4 |\n"
    )
    assert saved("a.md", source) == [
        ("", "title: Pump"),
        ("Care", "Oil the pump weekly.\n\n# no heading"),
        ("Care > Parts", "Part: Lid; Price: 4"),
    ]


@pytest.mark.parametrize(
    "line", ["Set the <title> first.", "Run ssh <user>@<host>.", "A <script> tag.", "[^1]: Yearly"]
)
def test_markdown_keeps_what_only_looks_like_markup(saved, line):
    source = f"{line}\n\n`</title>` <b>Later</b><br>words."
    assert saved("a.md", source) == [("", f"{line}\n\n</title> Later\nwords.")]


def test_deep_brackets_stay_as_text(saved):
    text = "[" * 60 + "a" + "]" * 60
    assert saved("a.md", f"{text} and [a link](b)") == [("", f"{text} and a link")]


def test_deep_markdown_is_read_whole_or_refused(saved):
    def nested(depth):
        return "".join(f"{'  ' * level}- item\n" for level in range(depth)) + "\nLast."

    assert str(saved("a.md", nested(49))).count("item") == 49
    with pytest.raises(BadInput, match="nested too deeply"):
        saved("a.md", nested(50))


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ('<div aria-hidden="true"><main>Oil it.</main></div>', "Oil it."),
        ('<div style="font-size:0"><p style="font-size:14px">Oil it.</p></div>', "Oil it."),
        ("10<sup>-3</sup> on the 1<sup>st</sup>", "10⁻³ on the 1st"),
        ("<table><tr><td colspan=2>Lid<tr><th>Nut<th>Nm<tr><td>a<td>1", "Lid\n\nNut: a; Nm: 1"),
    ],
)
def test_html_reads_as_it_shows(saved, page, text):
    assert saved("a.html", page) == [("", text)]


@pytest.mark.parametrize("name", ["a.txt", "a.MD"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_as_people_save_it(saved, name, line_end, encoding):
    start = "The café’s kettle costs €40 – it’s “quiet”, says Mr Müller,"
    text = f"Kettle\n======\n\n{start}\nand lasts.\n\nCare\n----\nDescale it.\n"
    assert saved(name, text.replace("\n", line_end).encode(encoding)) == [
        ("Kettle", f"{start} and lasts."),
        ("Kettle > Care", "Descale it."),
    ]


@pytest.mark.parametrize(
    ("start", "text", "encoding"),
    [
        (b"", "Gate code is 4711. José has the key. Dusa 👨\u200d💻 ✅", "utf-8"),
        (b"", "The boiler costs £400. Set it to 60°C.", "cp1252"),
        (b"", "Ключ под ковриком", "cp1251"),
        (b"", "鍵は玄関にあります。", "cp932"),
        (b"", "Gate code 4711", "utf-16-le"),
        (b'<meta charset="iso-8859-1">', "It’s €40 at the café.", "cp1252"),
        (b'<meta charset="iso-8859-1">', "It’s €40 at the café.", "utf-8"),
        (b"<!-- caf\xe9 -->", "José’s café in Zürich is “good”.", "utf-8"),
    ],
)
def test_a_short_text_keeps_its_letters(saved, start, text, encoding):
    assert saved("a.html", start + text.encode(encoding)) == [("", text)]


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(["p", "b", "div", "li", "ul", "pre", "blockquote", "dd"])))
def test_no_word_is_lost_however_tags_are_nested(saved, tags):
    page = "".join(f"w{i} <{'/' * (i % 3 == 2)}{tag}>" for i, tag in enumerate([*tags, "p"]))
    words = " ".join(text for _, text in saved("a.html", page)).split()
    assert words == [f"w{i}" for i in range(len(tags) + 1)]


def zipped(name):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(name, "<a/>")
    return data.getvalue()


BAD_FILES = [
    ("a.pdf", b"<html>Not found</html>", "not a PDF"),
    ("b.pdf", b"%PDF-1.7\n1 0 obj", "broken PDF"),
    ("c.pdf", zipped("word/document.xml"), "under another name"),
    ("a.txt", b"%PDF-1.7\n", "a PDF under another name"),
    ("b.txt", random.Random(1).randbytes(4000), "binary"),
    ("c.txt", b" \n\n", "no text"),
    ("a.md", gzip.compress(b"# Notes"), "gzip"),
    ("a.html", b"<script>start()</script>", "no text"),
    ("b.html", b"\x89PNG\r\n\x1a\n", "picture"),
    ("a.docx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "encrypted or old"),
    ("b.docx", zipped("xl/workbook.xml"), "not a Word document"),
    ("c.docx", zipped("word/document.xml"), "broken"),
]


@pytest.mark.parametrize(("name", "content", "cause"), BAD_FILES, ids=[bad[0] for bad in BAD_FILES])
def test_a_bad_file_is_refused_with_its_cause(saved, name, content, cause):
    with pytest.raises(BadInput, match=cause):
        saved(name, content)


def test_a_damaged_file_is_read_or_refused_but_never_a_fault(saved, tmp_path):
    rng = random.Random(1)
    pdf = make_pdf(tmp_path / "whole.pdf", [[heading("Pump"), prose(1, 3), "A\tB\tC\nd\te\tf"]] * 3)
    were_read = 0
    for file, rounds in (pdf, 150), (make_docx(tmp_path / "whole.docx", ["# Pump", "Oil."]), 30):
        for _ in range(rounds):
            data = bytearray(file.read_bytes())
            for _ in range(4):
                data[rng.randrange(len(data))] = rng.choice(b"0129 -/<[\xff")
            with suppress(BadInput):
                were_read += bool(saved(f"damaged{file.suffix}", bytes(data)))
    assert were_read > 50


def test_a_missing_library_names_the_extra(saved, monkeypatch):
    monkeypatch.delitem(sys.modules, "aurora.knowledge.documents.readers.docx", raising=False)
    monkeypatch.setitem(sys.modules, "docx", None)
    with pytest.raises(BadInput, match="needs docx: install Aurora's `documents` extra"):
        saved("a.docx", b"PK")


def test_a_heading_is_one_underlined_line_with_a_word_in_it(saved):
    no_headings = f"* * *\n-----\n\n{'k' * 480}\n--"
    text = f"====\n(1) Care\n====\n{no_headings}\n\n* Lid *\n---\nDry it."
    (care, under), last = saved("a.txt", text)
    assert (care, under.split()) == ("(1) Care", no_headings.split())
    assert last == ("(1) Care > * Lid *", "Dry it.")


@pytest.mark.parametrize(
    ("size", "shown"),
    [("medium", True), ("x-small", True), ("0.9rem", True), ("smaller", False), ("0.0px", False)],
)
def test_text_shows_within_a_size_of_zero_if_it_has_a_size_of_its_own(saved, size, shown):
    page = f'<p>Hi.</p><div style="font-size:0"><p style="font-size: {size}">Stop.</p></div>'
    assert ("Stop." in saved("a.html", page)[0][1]) == shown

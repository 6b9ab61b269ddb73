import json

import pytest

from aurora.body.loading import load_world
from aurora.contracts.configuration import home_file, load_settings
from aurora.contracts.documents import Document
from aurora.contracts.errors import AuroraError
from aurora.contracts.yaml_text import BadYaml, load_yaml
from support.damage import ninefold


@pytest.mark.parametrize("kind", ["rt", "safe", "base"])
def test_anchors_and_escaped_emoji_are_read(kind):
    text = f"a: &a [x]\nb: *a\nc: &a {json.dumps('😀')}"
    assert load_yaml(text, kind) == {"a": ["x"], "b": ["x"], "c": "😀"}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (ninefold("[%s]"), 6, "20,000 values"),
        (ninefold("{<<: [%s]}"), 6, "20,000 values"),
        (f"a: &a {'x' * 2000}\nb: [{'*a,' * 501}]", 2, "1,000,000 characters"),
        ("a: 1\nb: &b [*b]", 2, "30 deep"),
        ("a:\n  " + "- " * 30 + "x", 2, "30 deep"),
        ("a: 0x" + "f" * 1000, 1, "1,000 digits"),
        ('a: 1\nb: "\\ud800"', 2, "surrogate"),
        ("a: !!bool x", 1, "not YAML"),
        ("a: 2026-02-30", 1, "not YAML: day"),
        ("a:\xa01\nb: 2", 2, "line 1 has a no-break space"),
    ],
    ids=range(10),
)
def test_what_cannot_be_built_is_refused(text, line, cause):
    with pytest.raises(BadYaml, match=cause) as refusal:
        load_yaml(text)
    assert refusal.value.line == line


def test_every_reader_has_these_limits():
    (path := home_file()).write_text(text := ninefold("[%s]"))
    for read in load_settings, lambda: load_world(str(path)), lambda: Document(text, path):
        with pytest.raises(AuroraError, match=r"settings\.yaml.* line 6: it is over the limit"):
            read()

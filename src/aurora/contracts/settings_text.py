"""Edits a settings file's text in place. Loading and dumping it would lose or move comments."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from aurora.contracts.yaml_text import BadYaml, load_yaml

Pair = tuple[Node, Node]


def spelled(key: object) -> str:
    return str(key).strip().lower().replace("-", "_")


def with_value(text: str, key: str, value: Any) -> str:
    text, written = _in_lines(text, key), _written(value)
    if found := [pair for pair, _ in _entries(text, key)]:
        for name, old in reversed(found):
            text = f"{text[: name.end_mark.index]}: {written}{text[_end(text, name, old) :]}"
        return text
    section, _, leaf = key.rpartition(".")
    for (name, held), _ in _entries(text, section):
        if isinstance(held, MappingNode):
            at, indent = _end(text, name, held), held.value[0][0].start_mark.column
        else:
            text = f"{text[: name.end_mark.index]}:{text[_end(text, name, held) :]}"
            at, indent = name.end_mark.index, name.start_mark.column + 2
        at = text.index("\n", at) + 1
        return f"{text[:at]}{' ' * indent}{leaf}: {written}\n{text[at:]}"
    margin = " " * next((name.start_mark.column for name, _ in _pairs(_root(text))), 0)
    lines = [f"{section}:", f"  {leaf}: {written}"] if section else [f"{leaf}: {written}"]
    return text + "".join(f"{margin}{line}\n" for line in lines)


def without(text: str, key: str) -> str:
    text = _in_lines(text, key)
    for pair, section in reversed([*_entries(text, key)]):
        text = _cut(text, pair[0], _end(text, *pair))
        if section and len(section[1].value) == 1:
            text = _cut(text, section[0], text.index(":", section[0].end_mark.index) + 1)
    return text


def _cut(text: str, name: Node, end: int) -> str:
    """A comment at the end of the line stays."""
    start, rest = name.start_mark.index, text[end:].lstrip(" \t")
    if rest.startswith("\n"):
        return text[: start - name.start_mark.column] + rest[1:]
    return text[:start] + rest


def _in_lines(text: str, key: str) -> str:
    """The same, with a line for each entry where the file, or the key's section, was in braces."""
    text += "\n" if text and not text.endswith("\n") else ""
    if isinstance(root := _root(text), MappingNode) and root.flow_style:
        lines = "\n".join(_sources(text, root))
        text = text[: root.start_mark.index] + lines + text[root.end_mark.index :]
    for (name, held), _ in reversed([*_entries(text, key.rpartition(".")[0])]):
        if isinstance(held, MappingNode) and held.flow_style:
            margin = "\n" + " " * (name.start_mark.column + 2)
            lines = "".join(margin + line for line in _sources(text, held))
            text = f"{text[: name.end_mark.index]}:{lines}{text[held.end_mark.index :]}"
    return text


def _sources(text: str, mapping: Node) -> Iterator[str]:
    for pair in _pairs(mapping):
        yield ": ".join(text[node.start_mark.index : node.end_mark.index] for node in pair)


def _entries(text: str, key: str) -> Iterator[tuple[Pair, Pair | None]]:
    """Every place that has the key, dotted or nested, and the section that it is nested in."""
    for top in _pairs(_root(text)):
        if spelled(top[0].value) == key:
            yield top, None
        for pair in _pairs(top[1]):
            if spelled(f"{top[0].value}.{pair[0].value}") == key:
                yield pair, top


def _root(text: str) -> Node | None:
    root: Node | None = YAML(typ="safe", pure=True).compose(text)
    return root


def _pairs(node: Node | None) -> list[Pair]:
    return list(node.value) if isinstance(node, MappingNode) else []


def _end(text: str, name: Node, value: Node) -> int:
    """Of an entry. The parser puts a block's end, and an empty value, after the next comments."""
    if isinstance(value, ScalarNode) and not (value.value or value.style):
        return text.index(":", name.end_mark.index) + 1
    if isinstance(value, ScalarNode) or getattr(value, "flow_style", False):
        return len(text[: value.end_mark.index].rstrip())
    last = value.value[-1]
    return _end(text, *last) if isinstance(value, MappingNode) else _end(text, name, last)


def _written(value: Any) -> str:
    if isinstance(value, str) and value.isprintable():
        with suppress(BadYaml):
            if load_yaml(f"key: {value}", "safe") == {"key": value}:
                return value
    return json.dumps(value, ensure_ascii=False)

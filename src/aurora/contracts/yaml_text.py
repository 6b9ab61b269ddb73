"""Loads YAML from outside, within limits that hold once its aliases are written out."""

import re
from typing import Any, NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.events import AliasEvent
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from aurora.contracts.errors import BadInput

MAX_DEPTH = 30
MAX_VALUES = 20_000
MAX_EXPANDED_CHARS = 1_000_000
MAX_DIGITS = 1000
_TOO_DEEP = f"it is nested over {MAX_DEPTH} deep"
# As text that was copied from a web page has, in an indent or after a key.
_NO_BREAK = re.compile(r" *(?:-|[\w.]+:)?\xa0")


class BadYaml(BadInput):
    """Its text is a clause, and `line` counts from 1."""

    def __init__(self, problem: str, mark: Any = None) -> None:
        super().__init__(problem)
        self.line: int = mark.line + 1 if mark else 1


def load_yaml(source: str | bytes, kind: str = "rt") -> Any:
    """`kind` is ruamel's: `rt` keeps lines, `safe` gives plain values, and `base` only text."""
    yaml = YAML(typ=kind, pure=True)
    yaml.Composer = _Bounded
    try:
        return yaml.load(source)
    except BadYaml:
        raise
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        raise BadYaml(f"this is not YAML: {_cause(error, source)}", mark) from None
    # ruamel lets out whatever Python raises when it builds a value.
    except Exception as error:
        problem = str(error).partition("\n")[0][:200] or "a value does not fit its tag"
        raise BadYaml(f"this is not YAML: {problem}") from None


def _cause(error: MarkedYAMLError, source: str | bytes) -> str:
    if "'\\t'" in str(error):
        return "indent with spaces, not tabs"
    text = source if isinstance(source, str) else source.decode(errors="replace")
    for number, line in enumerate(text.split("\n"), 1):
        if _NO_BREAK.match(line):
            return f"line {number} has a no-break space where a plain one belongs"
    return str(error.problem or error.context)


class _Size(NamedTuple):
    values: int
    chars: int
    depth: int


class _Bounded(Composer):
    """It measures each node as it is read, before anything is built of it."""

    def __init__(self, loader: Any = None) -> None:
        super().__init__(loader)
        self.warn_double_anchors = False
        self._sizes: dict[Node, _Size] = {}
        self._open = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        event = self.parser.peek_event()
        if self._open > MAX_DEPTH:
            raise BadYaml(_TOO_DEEP, event.start_mark)
        self._open += 1
        node = super().compose_node(parent, index)
        self._open -= 1
        if not isinstance(event, AliasEvent):
            self._sizes[node] = self._size_of(node)
        # An alias within its own anchor has no size yet.
        size = self._sizes.get(node)
        if size is None or self._open + size.depth > MAX_DEPTH:
            raise BadYaml(_TOO_DEEP, event.start_mark)
        if size.values > MAX_VALUES or size.chars > MAX_EXPANDED_CHARS:
            limits = f"{MAX_VALUES:,} values or {MAX_EXPANDED_CHARS:,} characters"
            raise BadYaml(f"it is over the limit of {limits}, with its aliases", event.start_mark)
        return node

    def _size_of(self, node: Node) -> _Size:
        if isinstance(node, ScalarNode):
            _check_scalar(node)
            return _Size(0, len(node.value), 0)
        is_mapping = isinstance(node, MappingNode)
        parts = [part for pair in node.value for part in pair] if is_mapping else node.value
        sizes = [self._sizes[part] for part in parts]
        return _Size(
            len(node.value) + sum(size.values for size in sizes),
            sum(size.chars for size in sizes),
            max((size.depth + 1 for size in sizes), default=0),
        )


def _check_scalar(node: ScalarNode) -> None:
    if len(node.value) > MAX_DIGITS and str(node.tag).endswith(":int"):
        raise BadYaml(f"a number is over the limit of {MAX_DIGITS:,} digits", node.start_mark)
    try:
        # JSON writes an emoji as two escapes.
        node.value = node.value.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeError:
        raise BadYaml("a text has half of a surrogate pair", node.start_mark) from None

"""The conditions and the `$names` of a skill. Neither can call anything."""

import ast
import operator
import re
from collections.abc import Callable, Iterator, Mapping
from string import Template
from typing import Any

from aurora.agency.tools.arguments import as_text
from aurora.contracts.errors import AuroraError, BadInput

MAX_CONDITION_CHARS = 300
MAX_TEXT_CHARS = 100_000
# A loop can put a list into itself twice, and so double it at every turn.
MAX_FILLED_CHARS = 1_000_000

Variables = Mapping[str, Any]

_WORDS = {"true": True, "false": False, "null": None}
_COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda part, whole: _is_in(part, whole),
    ast.NotIn: lambda part, whole: not _is_in(part, whole),
}
_ALLOWED = (
    *(ast.Name, ast.Attribute, ast.Constant, ast.List, ast.Load, ast.Compare, *_COMPARISONS),
    *(ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.USub),
)


class _Template(Template):
    idpattern = r"(?a:[_a-z][_a-z0-9]*(?:\.[_a-z][_a-z0-9]*)*)"


class Condition:
    def __init__(self, text: str) -> None:
        self.text = " ".join(text.split())
        if len(self.text) > MAX_CONDITION_CHARS:
            raise BadInput(f"a condition is at most {MAX_CONDITION_CHARS} characters")
        bare = re.sub(r"""("[^"]*"|'[^']*')|\$""", lambda found: found[1] or "", self.text)
        try:
            self._tree = ast.parse(bare, mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise BadInput(f"{self.text!r} is no condition, such as `robot.battery < 30`") from None
        if not all(isinstance(node, _ALLOWED) for node in ast.walk(self._tree)):
            raise BadInput("a condition has only names, values, comparisons, and, or, not and in")

    def names(self) -> set[str]:
        used = {node.id for node in ast.walk(self._tree) if isinstance(node, ast.Name)}
        return used - _WORDS.keys()

    def holds(self, variables: Variables) -> bool:
        try:
            return bool(_value(self._tree, variables))
        except TypeError:
            raise AuroraError(f"`{self.text}` compares values of different kinds.") from None


def names_in(value: Any) -> Iterator[str]:
    """The variables that it refers to, at any depth."""
    if isinstance(value, str):
        for found in _Template.pattern.finditer(value):
            if path := found["named"] or found["braced"]:
                yield path.partition(".")[0]
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from names_in(item)


def filled(value: Any, variables: Variables) -> Any:
    """A text that is just one `$name` becomes that value, of whichever kind it is."""
    total = 0

    def look_up(path: str) -> Any:
        nonlocal total
        found = _look_up(path, variables)
        if (total := total + len(str(found))) > MAX_FILLED_CHARS:
            raise AuroraError(f"A step is over the limit of {MAX_FILLED_CHARS:,} characters.")
        return found

    return _filled(value, look_up)


def _filled(value: Any, look_up: Callable[[str], Any]) -> Any:
    if isinstance(value, list):
        return [_filled(item, look_up) for item in value]
    if isinstance(value, dict):
        return {key: _filled(item, look_up) for key, item in value.items()}
    if not isinstance(value, str):
        return value
    size = 0

    def fill(found: re.Match[str]) -> str:
        nonlocal size
        path = found["named"] or found["braced"]
        text = as_text(look_up(path)) if path else "$"
        if (size := size + len(text)) > MAX_TEXT_CHARS:
            raise AuroraError(f"A text is over the limit of {MAX_TEXT_CHARS:,} characters.")
        return text

    if (whole := _Template.pattern.fullmatch(value)) and (whole["named"] or whole["braced"]):
        return look_up(whole["named"] or whole["braced"])
    return _Template.pattern.sub(fill, value)


def literal(value: Any) -> Any:
    """So that `filled` gives it back as it is."""
    if isinstance(value, list):
        return [literal(item) for item in value]
    if isinstance(value, dict):
        return {key: literal(item) for key, item in value.items()}
    return value.replace("$", "$$") if isinstance(value, str) else value


def _look_up(path: str, variables: Variables) -> Any:
    value: Any = variables
    for name in path.split("."):
        if not isinstance(value, Mapping) or name not in value:
            has = f" There are {', '.join(value)}." if isinstance(value, Mapping) else ""
            raise AuroraError(f"`{path}` has no value.{has}")
        value = value[name]
    return value


def _value(node: ast.expr, variables: Variables) -> Any:
    match node:
        case ast.Constant():
            return node.value
        case ast.List():
            return [_value(item, variables) for item in node.elts]
        case ast.BoolOp():
            values = (_value(part, variables) for part in node.values)
            return all(values) if isinstance(node.op, ast.And) else any(values)
        case ast.UnaryOp():
            value = _value(node.operand, variables)
            return not value if isinstance(node.op, ast.Not) else -value
        case ast.Compare():
            sides = [_folded(_value(side, variables)) for side in (node.left, *node.comparators)]
            pairs = zip(node.ops, sides, sides[1:], strict=False)
            return all(_COMPARISONS[type(how)](left, right) for how, left, right in pairs)
    return _look_up(ast.unparse(node), {**variables, **_WORDS})


def _is_in(part: Any, whole: Any) -> bool:
    return all(item in whole for item in part) if isinstance(part, list) else part in whole


def _folded(value: Any) -> Any:
    if isinstance(value, list):
        return [_folded(item) for item in value]
    return value.casefold() if isinstance(value, str) else value

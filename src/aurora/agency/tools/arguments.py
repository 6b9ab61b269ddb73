"""Checking what a tool or a skill is given against what it declares."""

import difflib
import re
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import ConfigDict, JsonValue, TypeAdapter, ValidationError

from aurora.contracts.errors import BadInput
from aurora.contracts.tools import Kind, Parameter

MAX_ITEMS = 200

_LENIENT = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True)
_WORDS = TypeAdapter(str, config=_LENIENT)
_KINDS: dict[Kind, tuple[TypeAdapter[Any], str]] = {
    "text": (_WORDS, "text"),
    "place": (_WORDS, "the name of a place"),
    "thing": (_WORDS, "the name of a thing"),
    "number": (TypeAdapter(float, config=_LENIENT), "a number"),
    "integer": (TypeAdapter(int, config=_LENIENT), "a whole number"),
    "boolean": (TypeAdapter(bool, config=_LENIENT), "true or false"),
    "places": (TypeAdapter(list[str], config=_LENIENT), "a list of places"),
    "list": (TypeAdapter(list[JsonValue], config=_LENIENT), "a list"),
    "object": (TypeAdapter(dict[str, JsonValue], config=_LENIENT), "a mapping"),
}


def checked_arguments(
    name: str, parameters: Mapping[str, Parameter], given: Mapping[str, Any]
) -> dict[str, Any]:
    """With defaults filled in. An optional one that has no value is left out."""
    check_names(name, parameters, [key for key in given if given[key] is not None])
    values = {
        key: parameter.default if given.get(key) is None else given[key]
        for key, parameter in parameters.items()
    }
    return {
        key: checked_value(f"{name}: {key}", parameters[key], value)
        for key, value in values.items()
        if value is not None
    }


def check_names(name: str, parameters: Mapping[str, Parameter], given: list[str]) -> None:
    for key in given:
        if key not in parameters:
            takes = f"It takes {', '.join(parameters)}." if parameters else "It takes none."
            raise BadInput(f"{name} has no parameter {key[:60]!r}. {takes}")
    for key, parameter in parameters.items():
        if parameter.is_needed and key not in given:
            raise BadInput(f"{name} needs a value for {key}.")


def checked_value(label: str, parameter: Parameter, value: Any) -> Any:
    adapter, wanted = _KINDS[parameter.type]
    if isinstance(value, str) and parameter.type in ("places", "list"):
        items = re.split(r"[,;]\s*(?:and\s+)?|\sand\s+", value)
        value = list(filter(None, map(str.strip, items)))
    elif parameter.type == "text" and isinstance(value, bool | list):
        value = as_text(value)
    try:
        value = adapter.validate_python(value)
    except ValidationError:
        raise BadInput(f"{label} must be {wanted}.") from None
    if parameter.type in ("place", "thing") and not value.strip():
        raise BadInput(f"{label} must be {wanted}.")
    if isinstance(value, list) and len(value) > MAX_ITEMS:
        raise BadInput(f"{label} is over the limit of {MAX_ITEMS} items.")
    if parameter.type in ("number", "integer"):
        if parameter.minimum is not None and value < parameter.minimum:
            raise BadInput(f"{label} must be at least {parameter.minimum:g}.")
        if parameter.maximum is not None and value > parameter.maximum:
            raise BadInput(f"{label} must be at most {parameter.maximum:g}.")
    if parameter.choices and isinstance(value, str):
        fits = [choice for choice in parameter.choices if choice.casefold() == value.casefold()]
        if not fits:
            raise BadInput(f"{label} must be one of {', '.join(parameter.choices)}.")
        return value if value in fits else fits[0]
    return value


def as_text(value: Any) -> str:
    if isinstance(value, list):
        items = [as_text(item) for item in value]
        return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:]))) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else f"{value:.10g}" if isinstance(value, float) else str(value)


def suggestion(name: str, names: Iterable[str]) -> str:
    near = difflib.get_close_matches(name[:100].lower(), list(names), n=1)
    return f" Did you mean {near[0]}?" if near else ""

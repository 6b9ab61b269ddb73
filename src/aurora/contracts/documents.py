"""Reading a YAML file that a person wrote, so that every complaint can name its line."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from ruamel.yaml.comments import CommentedMap, CommentedSeq, TaggedScalar
from ruamel.yaml.scalarbool import ScalarBoolean

from aurora.contracts.errors import BadInput
from aurora.contracts.yaml_text import BadYaml, load_yaml

MAX_CHARS = 100_000

M = TypeVar("M", bound=BaseModel)
# The keys and indices that lead to a value.
Trail = tuple[str | int, ...]


def read_text(path: Path) -> str:
    try:
        if not path.is_file():
            raise BadInput(f"There is no file {path}.")
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_CHARS + 1)
    except UnicodeDecodeError:
        raise BadInput(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    if len(text) > MAX_CHARS:
        raise BadInput(f"{path} is over the limit of {MAX_CHARS:,} characters.")
    return text


class Document:
    """`data` is a plain mapping. `first_line` is for YAML that begins further down its file."""

    def __init__(self, text: str, path: Path, first_line: int = 1) -> None:
        self.path = path
        self._lines: dict[Trail, int] = {(): first_line}
        self._first_line = first_line
        # Text that was copied from a web page has no-break spaces, and a Mac's has loose accents.
        text = unicodedata.normalize("NFC", text.replace("\xa0", " "))
        try:
            data = self._plain(load_yaml(text), ())
        except BadYaml as error:
            raise BadInput(f"{path}, line {first_line + error.line - 1}: {error}.") from None
        if not isinstance(data, dict):
            raise self.error((), "expected lines such as `name: patrol`")
        self.data: dict[str, Any] = data

    def error(self, trail: Sequence[str | int], problem: str) -> BadInput:
        known = next(t for n in range(len(trail), -1, -1) if (t := tuple(trail[:n])) in self._lines)
        return BadInput(f"{self.path}, line {self._lines[known]}: {problem.rstrip('.')}.")

    def checked(self, model: type[M], value: object, trail: Trail = ()) -> M:
        try:
            return model.model_validate(value)
        except ValidationError as error:
            first = error.errors()[0]
            field, message = ".".join(map(str, first["loc"])), first["msg"]
            message = message.removeprefix("Value error, ")
            problem = f"{field}: {message}" if field else message
            raise self.error((*trail, *first["loc"]), problem) from None

    def _plain(self, value: Any, trail: Trail) -> Any:
        if isinstance(value, TaggedScalar) or getattr(getattr(value, "tag", None), "value", None):
            raise self.error(trail, "a tag such as !!python is not allowed: YAML here is only data")
        if isinstance(value, CommentedMap):
            for key in value:
                self._note((*trail, str(key)), value, key)
            return {str(key): self._plain(value[key], (*trail, str(key))) for key in value}
        if isinstance(value, CommentedSeq):
            for index in range(len(value)):
                self._note((*trail, index), value, index)
            return [self._plain(item, (*trail, index)) for index, item in enumerate(value)]
        if value is None or isinstance(value, bool | ScalarBoolean):
            return value if value is None else bool(value)
        return next((kind(value) for kind in (int, float) if isinstance(value, kind)), str(value))

    def _note(self, trail: Trail, holder: Any, key: object) -> None:
        # A merged key has no place of its own.
        place = (holder.lc.data or {}).get(key)
        self._lines[trail] = self._first_line + place[0] if place else self._lines[trail[:-1]]

"""Reads settings from their layers, and writes the owner's."""

import difflib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from dotenv import load_dotenv
from pydantic import ValidationError
from pydantic.fields import FieldInfo
from ruamel.yaml.error import YAMLError

from aurora.contracts.errors import AuroraError
from aurora.contracts.home import CONFIG, home, home_path, write_private
from aurora.contracts.payload import explain
from aurora.contracts.section import Section
from aurora.contracts.settings import Settings
from aurora.contracts.settings_text import spelled, with_value, without
from aurora.contracts.workspace import WORKSPACE_FOLDER, find_workspace
from aurora.contracts.yaml_text import BadYaml, load_yaml

SETTINGS_FILE = "settings.yaml"
MAX_FILE_BYTES = 100_000
UNSET = ("", "null", "~")


def schema(section: type[Section] = Settings, prefix: str = "") -> dict[str, FieldInfo]:
    """Every setting, by its dotted key."""
    fields = {}
    for name, field in section.model_fields.items():
        if isinstance(field.default_factory, type) and issubclass(field.default_factory, Section):
            fields.update(schema(field.default_factory, f"{prefix}{name}."))
        else:
            fields[prefix + name] = field
    return fields


def known_key(key: str) -> str:
    keys = schema()
    name = spelled(key)
    if name in keys:
        return name
    if name.endswith(("api_key", "model.key", "model_key", "_token")):
        raise AuroraError(f"{key!r} is not a setting. Secrets go in .env or the environment.")
    near = difflib.get_close_matches(name, keys, n=1) or [k for k in keys if name in k]
    hint = f"Did you mean {near[0]}?" if near else "`aurora config` lists them."
    raise AuroraError(f"There is no setting called {key!r}. {hint}")


def home_file() -> Path:
    return home() / SETTINGS_FILE


def workspace_file() -> Path | None:
    root = find_workspace()
    return root and root / WORKSPACE_FOLDER / SETTINGS_FILE


def parse_assignments(assignments: Iterable[str]) -> dict[str, Any]:
    """`key=value` texts, as `--set` takes them."""
    values = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals:
            raise AuroraError(f"Expected key=value, and got {assignment!r}.")
        values[known_key(key)] = value.strip()
    return values


def load_settings(overrides: Mapping[str, Any] | None = None) -> Settings:
    """Later wins: profile, home, workspace, overrides. Also loads secrets from `.env` files."""
    for secrets in (Path(".env"), (find_workspace() or Path()) / ".env", home() / ".env"):
        try:
            load_dotenv(secrets, encoding="utf-8-sig")
        except (OSError, ValueError) as error:
            raise AuroraError(f"Cannot read {secrets.absolute()} as UTF-8 text: {error}") from None
    workspace = workspace_file()
    layers = {
        "home": _read(home_file()),
        "workspace": _read(workspace) if workspace else {},
        "override": {known_key(key): value for key, value in (overrides or {}).items()},
    }
    profile = _merge(layers).profile
    return _merge({"profile": _read(CONFIG / "profiles" / f"{profile}.yaml"), **layers})


def library_settings(arguments: Mapping[str, Any]) -> Settings:
    """For a program that opens its own store: the defaults, the owner's zone, its arguments."""
    given = {key: value for key, value in arguments.items() if value is not None}
    saved = _read(home_path() / SETTINGS_FILE) if "owner.timezone" not in given else {}
    return _merge({"home": {"owner.timezone": saved.get("owner.timezone")}, "override": given})


def value_of(settings: Settings, key: str) -> Any:
    value: Any = settings
    for name in key.split("."):
        value = getattr(value, name)
    if isinstance(value, dict):
        return {name: entry.model_dump(exclude_unset=True) for name, entry in value.items()}
    return value


def as_typed(value: Any) -> str:
    """A value as `--set` takes it."""
    if isinstance(value, dict | bool):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, list):
        return ",".join(value)
    return "" if value is None else str(value)


def as_assignments(settings: Settings) -> list[str]:
    """The overrides behind these settings, as `--set` takes them, for a child process."""
    overridden = [key for key in schema() if settings.origin(key) == "override"]
    return [f"{key}={as_typed(value_of(settings, key))}" for key in overridden]


def save_settings(path: Path, values: Mapping[str, Any], unset: Iterable[str] = ()) -> None:
    """Change some keys of a settings file, keeping the rest and its comments."""
    values = {known_key(key): value for key, value in values.items()}
    checked = _merge({"override": values})
    values = {key: value_of(checked, key) for key in values}
    held = {spelled(key): value for key, value in _flatten(_parse(path)).items()}
    # A misspelt key in the file can be unset as it stands.
    gone = {spelled(key) if spelled(key) in held else known_key(key) for key in unset}
    content = path.read_bytes() if path.exists() else b""
    text = content.decode(json.detect_encoding(content)).replace("\r\n", "\n")
    # A value that stands where a section belongs gives way to it.
    replaced = gone | {key.rpartition(".")[0] for key in values}
    wanted = {key: value for key, value in held.items() if key not in replaced} | values
    try:
        for key in gone:
            text = without(text, key)
        for key, value in values.items():
            text = with_value(text, key, value)
        written = {spelled(key): value for key, value in _flatten(load_yaml(text) or {}).items()}
    except (YAMLError, ValueError):
        written = None
    if written != wanted:
        raise AuroraError(f"Cannot change {path} safely: it may have anchors. Edit it by hand.")
    write_private(path, text)


def _parse(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise AuroraError(f"{path} is over the limit of {MAX_FILE_BYTES:,} bytes.")
        document = load_yaml(content) or {}
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise AuroraError(f"Cannot read {path}: {error.strerror}.") from None
    except BadYaml as error:
        raise AuroraError(f"{path}, line {error.line}: {error}.") from None
    if not isinstance(document, dict):
        raise AuroraError(f"{path} should hold lines such as `gateway.port: 9413`.")
    return document


def _flatten(document: Mapping[Any, Any]) -> dict[str, Any]:
    values = {}
    for key, value in document.items():
        # Under a dotted key, a mapping is the value.
        if isinstance(value, dict) and "." not in str(key):
            values.update({f"{key}.{name}": value[name] for name in value})
        elif value is not None or spelled(key) not in Settings.model_fields:
            values[str(key)] = value
    return values


def _read(path: Path) -> dict[str, Any]:
    """A file's values by dotted key. Keys may be nested or dotted."""
    document = _parse(path)
    try:
        values = {known_key(key): value for key, value in _flatten(document).items()}
        _merge({"file": values})
    except AuroraError as error:
        raise AuroraError(f"In {path}: {error}") from None
    return values


def _inline(key: str, text: str) -> Any:
    try:
        return load_yaml(text, "safe")
    except BadYaml as error:
        cause = str(error).removeprefix("this is not YAML: ")
        raise AuroraError(f"Bad setting {key}: not YAML or JSON ({cause}).") from None


def _merge(layers: Mapping[str, Mapping[str, Any]]) -> Settings:
    fields = schema()
    tree: dict[str, Any] = {}
    origins = {}
    for layer, values in layers.items():
        for key, value in values.items():
            if isinstance(value, str) and isinstance(fields[key].default, list):
                value = [item.strip(" '\"") for item in value.strip("[]").split(",")]
            elif isinstance(fields[key].default, dict):
                value = (_inline(key, value) if isinstance(value, str) else value) or {}
            elif value in UNSET and fields[key].default is None:
                value = None
            section, _, name = key.rpartition(".")
            (tree.setdefault(section, {}) if section else tree)[name] = value
            origins[key] = layer
    try:
        settings = Settings.model_validate(tree)
    except ValidationError as error:
        raise AuroraError(f"Bad setting {explain(error)}.") from None
    settings._origins = origins
    return settings

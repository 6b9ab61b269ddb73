"""Where things are: the owner's state, and the files that ship with Aurora."""

import os
import secrets
from pathlib import Path

from filelock import FileLock

from aurora.contracts.durable import replacing
from aurora.contracts.episodes import DEFAULT_SESSION
from aurora.contracts.errors import AuroraError

CONFIG = Path(__file__).parent.parent / "config"
WEB_GUI = Path(__file__).parent.parent / "web_gui"
OWN_STORE = "memory.db"


def home_path() -> Path:
    return Path(os.environ.get("AURORA_HOME") or "~/.aurora").expanduser().absolute()


def home() -> Path:
    """The state folder, made on first use and closed to other users."""
    path = home_path()
    try:
        path.mkdir(parents=True, exist_ok=True)
        if path.stat().st_mode & 0o077:
            path.chmod(0o700)
    except OSError as error:
        raise AuroraError(f"Cannot use {path} as AURORA_HOME: {error.strerror}.") from None
    return path


def store_path(session: str = DEFAULT_SESSION) -> Path:
    if session == DEFAULT_SESSION:
        return home() / OWN_STORE
    return home() / "sessions" / f"{session}.db"


def node_claim(node: str) -> FileLock:
    """Held by whoever runs this node; an igniter holds it also while the node restarts."""
    return FileLock(home() / f".{node}.lock", mode=0o600)


def write_private(path: Path, text: str) -> None:
    """Replace a file whole, so that a power cut leaves the old content or the new."""
    try:
        with replacing(path, path.with_name(f".{path.name}.{os.getpid()}")) as draft:
            draft.touch(0o600)
            draft.write_text(text, encoding="utf-8")
    except OSError as error:
        raise AuroraError(f"Cannot write {path}: {error.strerror}.") from None


def gateway_token() -> str:
    if token := os.environ.get("AURORA_TOKEN"):
        return token
    path = home() / "token"
    if not (path.exists() and path.read_text().strip()):
        write_private(path, secrets.token_urlsafe(24))
    return path.read_text().strip()

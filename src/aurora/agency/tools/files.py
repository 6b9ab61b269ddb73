"""Reading, writing and finding the text files of one project."""

import asyncio
import stat
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import accumulate, islice
from pathlib import Path
from typing import Any

from aurora.agency.tools.confinement import Confinement
from aurora.agency.tools.tool import Tool
from aurora.contracts.durable import replacing
from aurora.contracts.errors import AuroraError, BadInput
from aurora.contracts.payload import new_id
from aurora.contracts.tools import MAX_RESULT_CHARS, Parameter, ToolResult, ToolSpec

MAX_FILE_BYTES = 1_000_000
MAX_MATCHES = 50
MATCH_CHARS = 200
SEARCH_S = 5.0
# What is left of a result for a list, after the words around it.
_ROOM = MAX_RESULT_CHARS - 200
# An append reads the file and replaces it, so two at once would lose one.
_WRITING = threading.RLock()


def file_tools(root: Path) -> list[Tool]:
    def tool(work: Callable[..., ToolResult], description: str, **parameters: Parameter) -> Tool:
        def attempt(arguments: dict[str, Any]) -> ToolResult:
            try:
                return work(Confinement(root), **arguments)
            except OSError as error:
                name = arguments.get("path", root)
                raise AuroraError(f"Cannot use {name}: {error.strerror}.") from None

        async def run(arguments: dict[str, Any]) -> ToolResult:
            return await asyncio.to_thread(attempt, arguments)

        spec = ToolSpec(
            name=work.__name__.lstrip("_"),
            description=description,
            parameters=parameters,
            may=["write"] if "content" in parameters else [],
        )
        return Tool(spec, run, repeatable=work is not _append_file)

    text = Parameter()
    return [
        tool(_read_file, "Read a file.", path=text),
        tool(_write_file, "Create or replace a file.", path=text, content=text),
        tool(_append_file, "Add to a file's end.", path=text, content=text),
        tool(_list_files, "List a folder's files.", path=Parameter(default=".")),
        tool(_search_files, "Find text in the files.", text=text),
    ]


def file_names(root: Path, limit: int) -> list[str]:
    """Paths from the root, the shallowest first. It reads the disk, so it blocks."""
    return list(islice(Confinement(root).walk(), limit))


def _read_file(within: Confinement, path: str) -> ToolResult:
    whole = _text(within, path).removeprefix("\ufeff")
    content, text = whole[:MAX_RESULT_CHARS], whole or f"{path} is empty."
    if content != whole:
        text = f"{whole[:_ROOM]}\n[Cut short: the file has {len(whole):,} characters.]"
    return ToolResult(text=text, values={"content": content, "truncated": content != whole})


def _write_file(within: Confinement, path: str, content: str) -> ToolResult:
    target = within.resolve(path)
    try:
        data = content.encode()
    except UnicodeEncodeError:
        raise BadInput("The content is not valid text.") from None
    if len(data) > MAX_FILE_BYTES:
        raise BadInput(f"{path} would be over the limit of {MAX_FILE_BYTES:,} bytes.")
    if path.endswith("/") or (target.exists() and not target.is_file()):
        raise BadInput(f"{path} is not an ordinary file.")
    # Replacing needs no right to the file itself, but its owner has said no.
    if target.exists() and not target.stat().st_mode & stat.S_IWUSR:
        raise BadInput(f"{path} is read-only.")
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{new_id()}")
    with _WRITING:
        with replacing(target, draft), draft.open("xb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode & 0o777)
            file.write(data)
        if target.read_bytes() != data:
            raise AuroraError(f"{path} does not hold what was written.")
    return ToolResult(text=f"I wrote {path}.")


def _append_file(within: Confinement, path: str, content: str) -> ToolResult:
    with _WRITING:
        before = _text(within, path) if within.resolve(path).exists() else ""
        _write_file(within, path, before + content)
    return ToolResult(text=f"I added to {path}.")


def _list_files(within: Confinement, path: str = ".") -> ToolResult:
    if not (folder := within.resolve(path)).is_dir():
        raise BadInput(f"There is no folder {path}.")
    files, folders = within.entries(folder)
    some_folders, some_files = _fitting(folders, _ROOM // 4), _fitting(files, _ROOM * 3 // 4)
    text = _counted("file", some_files, len(files))
    if folders:
        text += " " + _counted("folder", some_folders, len(folders))
    return ToolResult(
        text=text, values={"files": [*some_files], "count": len(files), "folders": [*some_folders]}
    )


def _search_files(within: Confinement, text: str) -> ToolResult:
    if not (wanted := text.strip().casefold()):
        raise BadInput("Give some text to search for.")
    found: list[tuple[str, str]] = []
    deadline, stopped = time.monotonic() + SEARCH_S, False
    for name in within.walk():
        if stopped := len(found) > MAX_MATCHES or time.monotonic() > deadline:
            break
        with suppress(BadInput, OSError):
            for number, line in enumerate(_text(within, name).split("\n"), 1):
                if len(found) <= MAX_MATCHES and (at := line.casefold().find(wanted)) >= 0:
                    excerpt = line[max(0, at - MATCH_CHARS // 2) :][:MATCH_CHARS].strip()
                    found.append((name, f"{name}:{number}: {excerpt}"))
    lines = _fitting([line for _, line in found[:MAX_MATCHES]], _ROOM // 2)
    files = dict.fromkeys(name for name, _ in found[: len(lines)])
    more = "\n[Cut short: there may be more.]" if stopped or len(lines) < len(found) else ""
    return ToolResult(
        text=("\n".join(lines) or "I found no file with that text.") + more,
        values={"matches": [*lines], "files": [*files], "count": len(lines)},
    )


def _text(within: Confinement, name: str) -> str:
    path = within.resolve(name)
    if not path.is_file():
        there = path.exists()
        raise BadInput(f"{name} is not an ordinary file." if there else f"There is no file {name}.")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise BadInput(f"{name} is over the limit of {MAX_FILE_BYTES:,} bytes.")
    with suppress(UnicodeDecodeError):
        if "\0" not in (text := path.read_bytes().decode()):
            return text
    raise BadInput(f"{name} is not UTF-8 text.")


def _fitting(items: list[str], room: int) -> list[str]:
    ends = accumulate(len(item) + 4 for item in items)
    return [item for item, end in zip(items, ends, strict=True) if end <= room]


def _counted(noun: str, shown: list[str], count: int) -> str:
    if not count:
        return f"There are no {noun}s."
    *others, last = shown + ([f"{count - len(shown):,} more"] if count > len(shown) else [])
    if count == 1:
        return f"There is 1 {noun}: {last}."
    return f"There are {count:,} {noun}s: {', '.join(others)} and {last}."

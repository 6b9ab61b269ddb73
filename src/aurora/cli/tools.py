"""`aurora tool …`."""

from collections.abc import AsyncIterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from aurora.cli.cnc import ask_cnc
from aurora.cli.options import Json, Set, settings_from
from aurora.cli.output import plain, print_json, print_rows, remark
from aurora.contracts.errors import AuroraError, BadInput

if TYPE_CHECKING:
    from aurora.contracts.tool_settings import ToolSettings

app = typer.Typer(help="The tools that skills, the model and MCP share.", no_args_is_help=True)


@app.command()
def new(
    name: Annotated[str, typer.Argument(help="Such as `word_count`.")], assignments: Set = None
) -> None:
    """Make a working tool with a test: in the workspace, or else in the home."""
    from aurora.agency.tools.scaffold import scaffold
    from aurora.contracts.workspace import find_workspace, own_folders

    settings_from(assignments)
    folder = scaffold(own_folders("tools", find_workspace())[-1], name)
    print(plain(f"Made {folder}. Edit its files, then run `aurora tool test {name}`."))


@app.command()
def test(
    name: Annotated[str | None, typer.Argument(help="Without it, every custom tool.")] = None,
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Run custom tools' tests in the sandbox. The status is 1 if any fails."""
    import asyncio

    from aurora.agency.tools.custom import subfolders
    from aurora.agency.tools.sandbox import why_unavailable
    from aurora.contracts.workspace import find_workspace, own_folders

    settings = settings_from(assignments).tools
    if reason := why_unavailable():
        raise AuroraError(reason)
    tops = own_folders("tools", find_workspace())
    folders = [path for top in tops for path in subfolders(top)]

    async def run() -> list[dict[str, Any]]:
        return [
            {"tool": tool, "test": title, "ok": problem is None, "problem": problem}
            for folder in folders
            async for tool, title, problem in _tested(folder, name, settings)
        ]

    rows = asyncio.run(run())
    if name and not rows:
        raise BadInput(f"There is no custom tool {name}. `aurora tool new {name}` makes one.")
    if as_json:
        print_json(rows)
    else:
        for row in rows:
            print(plain(f"{'passed' if row['ok'] else 'FAILED'}  {row['tool']}: {row['test']}"))
            if row["problem"]:
                print(plain(f"        {row['problem']}"))
        if not rows:
            print("There is no custom tool. `aurora tool new NAME` makes one.")
    raise typer.Exit(0 if all(row["ok"] for row in rows) else 1)


@app.command("list")
def list_tools(as_json: Json = False, assignments: Set = None) -> None:
    """List every tool, with what it may do and where it comes from."""
    from aurora.contracts import missions
    from aurora.contracts.workspace import find_workspace

    workspace = find_workspace()
    asker = missions.Asker(workspace=str(workspace) if workspace else None)
    found = ask_cnc(settings_from(assignments), missions.TOOLS, asker)
    if as_json:
        print_json(found.model_dump(mode="json"))
        return
    print_rows(
        [
            f"{tool.name}({', '.join(tool.parameters)})",
            ",".join(tool.may) or "-",
            " ".join(tool.description.split())
            + ("" if tool.source == "built-in" else f" [{tool.source}]"),
        ]
        for tool in found.tools
    )
    for problem in found.problems:
        remark(problem)


async def _tested(
    folder: Path, name: str | None, settings: "ToolSettings"
) -> AsyncIterator[tuple[str, str, str | None]]:
    from aurora.agency.tools.custom import load_tool
    from aurora.agency.tools.trials import run_trials

    known_as = folder.name
    try:
        tool = load_tool(folder, settings)
        known_as = tool.spec.name
        if name in (None, folder.name, known_as):
            async for title, problem in run_trials(tool):
                yield known_as, title, problem
    except BadInput as error:
        if name in (None, folder.name, known_as):
            yield known_as, "its files can be read", str(error)

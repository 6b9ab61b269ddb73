"""`aurora kernel …`."""

from typing import Annotated

import typer

from aurora.cli.cnc import Values, arguments_from, ask_cnc, asker
from aurora.cli.options import ActiveSession, Json, Set, settings_from
from aurora.cli.output import plain, print_fields, print_json, print_result
from aurora.contracts.errors import BadInput

app = typer.Typer(help="One stage of a mission at a time.", no_args_is_help=True)


@app.command()
def observe(session: ActiveSession = None, as_json: Json = False, assignments: Set = None) -> None:
    """Show what a plan would start from."""
    from aurora.contracts import missions

    who = missions.Asker(**asker(session))
    seen = dict(ask_cnc(settings_from(assignments), missions.OBSERVE, who, moves=True))
    lines = {k: (", ".join(v) if isinstance(v, list) else v) or None for k, v in seen.items()}
    print_fields(seen if as_json else lines, as_json)


@app.command()
def plan(
    words: Annotated[str | None, typer.Argument(metavar="[GOAL]", help="The goal.")] = None,
    goal: Annotated[str | None, typer.Option(help="The goal, as `aurora agent` takes it.")] = None,
    session: ActiveSession = None,
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Show the checked plan for a goal, and do none of it."""
    from aurora.contracts import missions

    if bool(words) == bool(goal):
        raise BadInput('Give one goal, as in `aurora kernel plan "patrol the house"`.')
    asked = missions.Assignment.checked(goal=words or goal, **asker(session))
    view = ask_cnc(settings_from(assignments), missions.PLAN, asked, moves=True)
    if as_json:
        print_json(view.model_dump(mode="json"))
        return
    for number, line in enumerate(view.plan, 1):
        print(plain(f"{number}. {line}"))
    print(f"Planned by: {view.planned_by}. It may: {', '.join(view.may) or 'only read'}.")
    if view.doubt:
        print(plain(f"It is a guess: {view.doubt}."))


@app.command()
def call(
    tool: Annotated[str, typer.Argument(help="One of `aurora tool list`.")],
    values: Values = None,
    session: ActiveSession = None,
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Call one tool. The exit status is 1 if it fails."""
    from aurora.contracts import missions

    asked = missions.Call.checked(tool=tool, arguments=arguments_from(values), **asker(session))
    result = ask_cnc(settings_from(assignments), missions.CALL, asked, moves=True)
    print_result(result.model_dump(mode="json"), result.text, as_json)
    raise typer.Exit(0 if result.ok else 1)

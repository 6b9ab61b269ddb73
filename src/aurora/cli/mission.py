"""`aurora mission …`."""

from typing import TYPE_CHECKING, Annotated

import typer

from aurora.cli.cnc import ask_cnc, asker
from aurora.cli.options import ActiveSession, Json, Set, settings_from
from aurora.cli.output import print_table

if TYPE_CHECKING:
    from aurora.contracts.missions import Missions
    from aurora.contracts.settings import Settings

app = typer.Typer(help="Missions that are under way, scheduled or over.", no_args_is_help=True)

Id = Annotated[
    str | None,
    typer.Argument(metavar="[ID]", help="A mission or a schedule. Without it, every mission."),
]


@app.command("list")
def list_missions(
    limit: Annotated[int, typer.Option(help="How many that have ended.")] = 10,
    session: ActiveSession = None,
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """List the missions, newest first, and the schedules."""
    from aurora.contracts import missions

    settings = settings_from(assignments)
    query = missions.MissionQuery.checked(limit=limit, session=asker(session)["session"])
    _print(ask_cnc(settings, missions.MISSIONS, query), settings, as_json)


@app.command()
def schedule(
    when: Annotated[str, typer.Argument(help='Such as "every evening" or "tomorrow at 8".')],
    goal: Annotated[str, typer.Argument(help="A goal, or the name of a skill.")],
    session: ActiveSession = None,
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Have a mission start later, or again and again, while Aurora is up."""
    from aurora.contracts import missions

    settings = settings_from(assignments)
    asked = missions.Appointment.checked(when=when, goal=goal, **asker(session))
    booked = ask_cnc(settings, missions.SCHEDULE, asked, moves=True)
    _print(missions.Missions(missions=[], schedules=[booked]), settings, as_json)


@app.command()
def pause(which: Id = None, as_json: Json = False, assignments: Set = None) -> None:
    """Hold a mission where it is, or keep a schedule from starting any."""
    from aurora.contracts import missions

    settings = settings_from(assignments)
    _print(ask_cnc(settings, missions.PAUSE, missions.Which.checked(id=which)), settings, as_json)


@app.command()
def resume(which: Id = None, as_json: Json = False, assignments: Set = None) -> None:
    """Go on with what is paused or waits, and follow it to its end."""
    from aurora.cli.connection import run_on_bus
    from aurora.cli.following import Follower
    from aurora.contracts import missions, topics
    from aurora.contracts.bus import Bus
    from aurora.contracts.episodes import DEFAULT_SESSION
    from aurora.contracts.requests import Caller

    settings, asked = settings_from(assignments), missions.Which.checked(id=which)

    async def work(bus: Bus) -> int:
        follower = Follower(bus, as_json)
        resumed = await Caller(bus, topics.CNC)(missions.RESUME, asked)
        if not resumed.missions:
            _print(resumed, settings, as_json)
        return min({await follower.follow(each) for each in resumed.missions} - {0}, default=0)

    raise typer.Exit(run_on_bus(settings, DEFAULT_SESSION, work, converses=True, moves=True))


@app.command()
def cancel(which: Id = None, as_json: Json = False, assignments: Set = None) -> None:
    """End a mission, or delete a schedule."""
    from aurora.contracts import missions

    settings = settings_from(assignments)
    ended = ask_cnc(settings, missions.CANCEL, missions.Which.checked(id=which))
    _print(ended, settings, as_json, "deleted")


def _print(found: "Missions", settings: "Settings", as_json: bool, state: str = "") -> None:
    zone = settings.owner.zone()
    rows = [
        [m.id, m.state, f"{m.began_at.astimezone(zone):%Y-%m-%d %H:%M}", " ".join(m.goal.split())]
        for m in found.missions
    ]
    rows += [
        [s.id, state or ("paused" if s.paused else "scheduled"), s.when, " ".join(s.goal.split())]
        for s in found.schedules
    ]
    print_table(found.model_dump(mode="json"), rows, "There is none.", as_json)

"""`aurora replay`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from aurora.cli.options import Json, Set, settings_from
from aurora.cli.output import print_fields, remark

if TYPE_CHECKING:
    from aurora.agency.replay.job import Replay
    from aurora.agency.replay.plot import Plot
    from aurora.contracts.bus import Bus

# Moments between two looks at the progress bar, and at the gateway's socket.
PAUSE_EVERY = 200
ASKING = (
    'Ask about it with `aurora chat "where were you at three in the recording?"`, or '
    "`aurora memory search corridor --world bag`."
)


def replay(
    bag: Annotated[
        Path, typer.Argument(metavar="BAG", help="A ROS 2 bag's folder, or a .db3, .mcap or .bag.")
    ],
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE.png", help="Draw the map, track and events.")
    ] = None,
    scan_topic: Annotated[str | None, typer.Option(help="If the bag has several.")] = None,
    odom_topic: Annotated[str | None, typer.Option(help="If the bag has several.")] = None,
    image_topic: Annotated[str | None, typer.Option(help="If the bag has several.")] = None,
    pictures: Annotated[bool, typer.Option(help="Have its new views described.")] = True,
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Remember what a rosbag shows, with its own times. Doing it twice adds nothing."""
    from aurora.agency.replay.job import Replay
    from aurora.agency.replay.plot import Plot
    from aurora.cli.connection import run_on_bus
    from aurora.contracts.episodes import DEFAULT_SESSION
    from aurora.contracts.errors import BadInput

    settings = settings_from(assignments)
    if plot and not (plot := plot.expanduser()).parent.is_dir():
        raise BadInput(f"There is no folder {plot.parent} for the plot.")
    job = Replay(bag.expanduser(), scan_topic, odom_topic, image_topic)
    picture, described = Plot() if plot else None, 0
    added = run_on_bus(settings, DEFAULT_SESSION, lambda bus: remember(bus, job, picture))
    if pictures and job.views.topic and settings.watches():
        described = run_on_bus(settings, DEFAULT_SESSION, partial(describe, job), converses=True)
    report, added = job.report(), added + described
    report |= {"episodes": added, "pictures": described}
    if plot and picture:
        figures = f"{report['duration_s']:,.0f} s, {report['distance_m']:,.1f} m"
        picture.save(plot, f"{job.bag.path.absolute().name}: {figures}")
    for warning in report["warnings"]:
        remark(f"Warning: {warning}")
    if not as_json:
        report = {name: value for name, value in report.items() if not isinstance(value, list)}
    print_fields(report, as_json)
    if added and not as_json:
        remark(ASKING)


async def remember(bus: "Bus", job: "Replay", picture: "Plot | None") -> int:
    """The number of new episodes."""
    import asyncio

    from aurora.cli.connection import memory_on
    from aurora.cli.progress import progress
    from aurora.contracts import operations
    from aurora.contracts.spatial import Journal

    call, shown = memory_on(bus), 0

    async def write(journal: Journal) -> int:
        if picture:
            picture.note(journal.events)
        return (await call(operations.JOURNAL, journal)).added

    added = 0
    with progress("Replaying", job.length) as advance:
        for count, _ in enumerate(job):
            if picture:
                picture.add(job.moments.readings())
            if journal := job.journal():
                added += await write(journal)
            if count % PAUSE_EVERY == 0:
                advance(job.moments.messages - shown)
                shown = job.moments.messages
                await asyncio.sleep(0)
    return added + await write(job.observer.journal(whole=True))


async def describe(job: "Replay", bus: "Bus") -> int:
    """The number of new episodes. If the model fails, a second replay does the rest."""
    from aurora.cli.progress import progress
    from aurora.contracts import topics
    from aurora.contracts.errors import AuroraError
    from aurora.contracts.pictures import VIEW
    from aurora.contracts.requests import Caller

    call, added = Caller(bus, topics.CNC), 0
    with progress("Describing") as advance:
        for frame in job.views.frames(only_new=True):
            try:
                view = job.views.view(frame, job.position_at(frame.seconds))
                added += (await call(VIEW, view)).added
            except AuroraError as error:
                job.bag.warn(f"Its pictures were not all described. {error}")
                break
            advance(1)
    return added

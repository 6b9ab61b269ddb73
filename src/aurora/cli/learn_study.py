"""`aurora learn study`."""

import re
import time
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from aurora.cli.learn import Base, course_for, described, report, syllabus_of
from aurora.cli.options import DateOrderOption, Json, Set, period_from, settings_from
from aurora.cli.output import plain, print_json, remark
from aurora.contracts.errors import BadInput

if TYPE_CHECKING:
    from aurora.contracts.bus import Bus
    from aurora.contracts.learning import Material

NOTES = 3


def study(
    question: Annotated[str, typer.Argument(metavar="QUESTION")],
    document: Annotated[
        str | None, typer.Option(metavar="NAME|PATH|ID", help="Study this ingested document.")
    ] = None,
    day: Annotated[
        str | None,
        typer.Option(metavar="DATE", help="Study what she heard and saw that day, or `today`."),
    ] = None,
    seconds: Annotated[float, typer.Option(min=1, max=86_400, help="How long to train.")] = 60,
    keep: Annotated[
        bool, typer.Option("--keep", help="Examine the adapter, and use it if it passes.")
    ] = False,
    base: Base = None,
    date_order: DateOrderOption = None,
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Train a temporary adapter on long material, and then answer. Nothing checks the answer."""
    from aurora.cli.connection import memory_on, run_on_bus
    from aurora.cli.document import documents_at, meant
    from aurora.contracts.episodes import DEFAULT_SESSION
    from aurora.contracts.learning import MATERIAL, Holdings, MaterialQuery
    from aurora.contracts.operations import SEARCH, Question
    from aurora.contracts.periods import find_period
    from aurora.learning.course import base_for

    if (document is None) == (day is None):
        raise BadInput("Give either --document or --day.")
    settings = settings_from(assignments)
    period, model = period_from(None, None, None, settings), base_for(settings, base)
    if day is not None:
        # "yesterday" or "last week", or else a date.
        told = (
            None if re.search(r"\d", day) else find_period(day, datetime.now(settings.owner.zone()))
        )
        period = (
            {"since": told.start, "until": told.end}
            if told
            else period_from(day, day, date_order, settings)
        )
    asked = Question.checked(question=question, k=NOTES, **period)

    async def gather(bus: "Bus") -> "tuple[Material, list[str]]":
        call, search, which = memory_on(bus), asked, None
        if document is not None:
            which, *others = (
                d.id for d in meant(document, await documents_at(call, asked.session))
            )
            if others:
                raise BadInput("That is a folder. Name one document.")
            search = asked.model_copy(update={"sources": ["document", "web"], "documents": [which]})
        material = await call(MATERIAL, MaterialQuery.checked(document=which, **period))
        texts = dict(zip(material.ids, material.texts, strict=True))
        hits = (await call(SEARCH, search)).hits
        return material, [texts[hit.id] for hit in hits if hit.id in texts]

    material, notes = run_on_bus(settings, DEFAULT_SESSION, gather)
    course = course_for(settings)
    with course.working_on(model) as network:
        from aurora.learning import study as studying

        # On top of the adapter in use, or else it could not know the facts of the exam.
        start = course.shelf.active_for(model) if keep else None
        network.attach(course.shelf.folder_of(start) if start else None)
        began = time.monotonic()
        with course.progress("Studying") as show:
            steps = len(studying.study(network, material.texts, seconds, show))
        took_s = round(time.monotonic() - began, 1)
        [reply] = studying.answers(network, [asked.question], [notes])
        remark(f"Steps: {steps}, in {took_s} s.")
        if not as_json:
            print(plain(reply), flush=True)
        adapter = None
        if keep:
            held = start.holds if start else Holdings()
            holds = held.model_copy(update={"studied": sorted({*held.studied, *material.ids})})
            adapter = course.keep(network, syllabus_of(settings), holds)
    if as_json:
        exam = adapter and described(course.shelf, adapter)
        print_json({"reply": reply, "steps": steps, "seconds": took_s, "exam": exam})
    elif adapter:
        report(course.shelf, adapter, as_json)

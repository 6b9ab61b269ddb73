"""`aurora ingest`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from aurora.cli.document import documents_at, remove_documents, say_removed
from aurora.cli.options import Json, Session, Set, settings_from
from aurora.cli.output import plain, print_json, remark
from aurora.contracts.text import counted

if TYPE_CHECKING:
    from aurora.contracts.bus import Bus
    from aurora.contracts.requests import Caller
    from aurora.contracts.uploads import Outcome
    from aurora.knowledge.documents.folders import Moves, Survey
    from aurora.knowledge.documents.shelving import Shelver

POLL_S = 0.25
MOST_KINDS_NAMED = 8


def ingest(
    paths: Annotated[
        list[Path],
        typer.Argument(
            metavar="PATH...",
            help="PDF, DOCX, HTML, Markdown or text files, or folders of them.",
            readable=False,
        ),
    ],
    prune: Annotated[
        bool, typer.Option("--prune", help="Remove the documents that are gone from these folders.")
    ] = False,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Read documents into the memory. Run again, it changes only what has changed."""
    from aurora.cli.connection import run_on_bus
    from aurora.contracts.operations import InSession
    from aurora.knowledge.documents.folders import Survey

    settings = settings_from(assignments)
    InSession.checked(session=session)
    survey = Survey.of(paths)
    report = run_on_bus(
        settings, session, lambda bus: _ingest(bus, survey, session, prune, as_json)
    )
    states = Counter(file["state"] for file in report["files"])
    if as_json:
        print_json(report)
    else:
        _sum_up(states, report, survey.unsupported)
    if states["failed"]:
        raise typer.Exit(1)


async def _ingest(
    bus: "Bus", survey: "Survey", session: str, prune: bool, as_json: bool
) -> dict[str, Any]:
    from aurora.cli.connection import memory_on
    from aurora.contracts import library
    from aurora.contracts.operations import InSession
    from aurora.knowledge.documents.folders import Moves, has_vanished, location_of
    from aurora.knowledge.documents.shelving import Shelver

    call = memory_on(bus)
    outcomes = list(survey.failures)
    for failure in outcomes:
        _tell(failure, as_json)
    moves = Moves(await documents_at(call, session))
    async with Shelver(call) as shelver:
        for number, file in enumerate(survey.files, 1):
            turn = f"{number}/{len(survey.files)}"
            outcomes.append(await _read(shelver, moves, file, session, turn))
            _tell(outcomes[-1], as_json)
    vanished = {
        document.location: document
        for folder in survey.folders
        for document in await documents_at(call, session, location_of(folder))
        if document.source == "document" and has_vanished(document.location)
    }
    if prune and vanished:
        removed = await remove_documents(call, session, list(vanished.values()))
        say_removed(list(vanished.values()), removed, as_json)
    not_embedded = await _embedded(call, session)
    disputes = await call(library.DISPUTES, InSession(session=session))
    return {
        "files": [outcome.model_dump(mode="json") for outcome in outcomes],
        "unsupported": survey.unsupported.total(),
        "vanished": [] if prune else sorted(vanished),
        "pruned": sorted(vanished) if prune else [],
        "not_embedded": not_embedded,
        "disputes": len(disputes.disputes),
    }


async def _read(
    shelver: "Shelver", moves: "Moves", file: Path, session: str, turn: str
) -> "Outcome":
    import asyncio

    from aurora.cli.progress import share_done
    from aurora.contracts.errors import BadInput
    from aurora.contracts.library import Draft
    from aurora.contracts.uploads import Outcome
    from aurora.knowledge.documents.folders import location_of
    from aurora.knowledge.documents.kinds import checked_kind, digest_of

    location = location_of(file)
    name = location.rpartition("/")[2]
    try:
        # First, since a pipe or a huge file would hold up the digest.
        kind = checked_kind(file)
        digest = await asyncio.to_thread(digest_of, file)
        draft = Draft.checked(
            location=location,
            name=name,
            digest=digest,
            session=session,
            moved_from=moves.origin_of(location, digest),
        )
    except BadInput as error:
        return Outcome(location=location, state="failed", problem=str(error))
    with share_done(f"Reading {name} ({turn})") as show:
        return await shelver.shelve(file, draft, kind, show)


async def _embedded(call: "Caller", session: str) -> int:
    """Waits for the passages' vectors, and says how many will not get one for now."""
    import asyncio

    from aurora.cli.progress import share_done
    from aurora.contracts.library import DOCUMENTS, DocumentQuery

    query = DocumentQuery(session=session, limit=0)
    state = await call(DOCUMENTS, query)
    with share_done(f"Embedding {counted(total := state.not_embedded, 'passage')}") as show:
        while state.not_embedded and not state.embedder_problem:
            show(max(0.0, 1 - state.not_embedded / total))
            await asyncio.sleep(POLL_S)
            state = await call(DOCUMENTS, query)
    if state.not_embedded:
        waiting = counted(state.not_embedded, "passage")
        remark(f"For now, only their words find {waiting}: {state.embedder_problem}")
    return state.not_embedded


def _tell(outcome: "Outcome", as_json: bool) -> None:
    if outcome.document and outcome.state != "unchanged" and not as_json:
        size = counted(outcome.document.passages, "passage")
        if pages := outcome.document.pages:
            size = f"{counted(pages, 'page')}, {size}"
        if outcome.state == "changed":
            size += f" ({outcome.added:,} new, {outcome.removed:,} gone)"
        print(plain(f"{outcome.state.capitalize()} {outcome.location}: {size}."), flush=True)
    if outcome.problem:
        verdict = "Failed" if outcome.state == "failed" else "Left out of"
        remark(f"{verdict} {outcome.location}: {outcome.problem}")


def _sum_up(states: Counter[str], report: dict[str, Any], unsupported: Counter[str]) -> None:
    for location in report["vanished"]:
        print(plain(f"Gone from the disk, but still known: {location}. --prune removes it."))
    names = ("added", "changed", *["moved"] * ("moved" in states), "unchanged", "failed")
    print(*(f"{state.capitalize()}: {states[state]:,}." for state in names))
    if unsupported:
        files = counted(unsupported.total(), "file")
        kinds = [ending or "no ending" for ending, _ in unsupported.most_common(MOST_KINDS_NAMED)]
        named = ", ".join([*kinds, *["…"] * (len(unsupported) > len(kinds))])
        print(plain(f"Passed over {files} of a kind that Aurora does not read ({named})."))
    if disputes := report["disputes"]:
        print(
            f"{counted(disputes, 'conflict')} with what you have said. "
            "See `aurora memory conflicts`."
        )

"""`aurora document …`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from aurora.cli.options import Json, Session, Set, settings_from
from aurora.cli.output import plain, print_json, print_table, remark_not_purged
from aurora.contracts.errors import BadInput
from aurora.contracts.text import counted

if TYPE_CHECKING:
    from aurora.contracts.bus import Bus
    from aurora.contracts.library import Document, Removed
    from aurora.contracts.requests import Caller

app = typer.Typer(help="The documents and web pages that Grace has read.", no_args_is_help=True)

AT_ONCE = 200


@app.command("list")
def list_documents(
    session: Session = "default", as_json: Json = False, assignments: Set = None
) -> None:
    """List them, newest first."""
    from aurora.cli.connection import memory_on, run_on_bus

    settings = settings_from(assignments)
    found = run_on_bus(settings, session, lambda bus: documents_at(memory_on(bus), session))
    rows = (
        [
            document.id,
            f"{document.at.astimezone(settings.owner.zone()):%Y-%m-%d %H:%M}",
            counted(document.pages, "page") if document.pages else "-",
            counted(document.passages, "passage"),
            document.location,
        ]
        for document in found
    )
    fields = [document.model_dump(mode="json") for document in found]
    print_table(fields, rows, "No documents. `aurora ingest PATH` reads some.", as_json)


@app.command()
def remove(
    which: Annotated[
        str, typer.Argument(metavar="NAME|PATH|FOLDER|ID", help="As `list` shows it.")
    ],
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Erase a document, or a folder's, with Grace's replies that drew on it. The file stays."""
    from aurora.cli.connection import memory_on, run_on_bus

    async def work(bus: "Bus") -> "tuple[list[Document], Removed]":
        call = memory_on(bus)
        found = meant(which, await documents_at(call, session))
        return found, await remove_documents(call, session, found)

    found, removed = run_on_bus(settings_from(assignments), session, work)
    if as_json:
        print_json(dict(removed) | {"locations": [document.location for document in found]})
    say_removed(found, removed, as_json)


def meant(which: str, documents: "list[Document]") -> "list[Document]":
    from aurora.knowledge.documents.folders import absolute, location_of

    if not which.strip():
        raise BadInput("Name a document. `aurora document list` shows them.")
    if by_id := [document for document in documents if str(document.id) == which]:
        return by_id
    if "://" in which:
        top = which.rstrip("/") + "/"
        if pages := [page for page in documents if f"{page.location}/".startswith(top)]:
            return pages
    path = location_of(absolute(Path(which)))
    named = [
        document
        for document in documents
        if document.location in (which, path) or document.name.casefold() == which.casefold()
    ]
    if len(named) > 1:
        rows = (f"{document.id}  {document.location}" for document in named)
        raise BadInput(plain("\n  ".join([f"{which} may be any of these. Give its id:", *rows])))
    folder = path.rstrip("/") + "/"
    if found := named or [inner for inner in documents if inner.location.startswith(folder)]:
        return found
    raise BadInput(plain(f"No document is known as {which}. `aurora document list` shows them."))


async def documents_at(call: "Caller", session: str, at: str | None = None) -> "list[Document]":
    from aurora.contracts.library import DOCUMENTS, DocumentQuery

    found: list[Document] = []
    while True:
        query = DocumentQuery.checked(session=session, at=at, limit=AT_ONCE, offset=len(found))
        found += (page := await call(DOCUMENTS, query)).documents
        if not page.documents or len(found) >= page.total:
            return found


async def remove_documents(call: "Caller", session: str, documents: "list[Document]") -> "Removed":
    from aurora.contracts.library import REMOVE_DOCUMENTS, Removal, Removed

    ids = [document.id for document in documents]
    parts = [
        await call(REMOVE_DOCUMENTS, Removal(session=session, ids=ids[first : first + AT_ONCE]))
        for first in range(0, len(ids), AT_ONCE)
    ]
    return Removed(
        documents=sum(part.documents for part in parts),
        passages=sum(part.passages for part in parts),
        replies=sum(part.replies for part in parts),
        backups_not_purged=sorted({path for part in parts for path in part.backups_not_purged}),
    )


def say_removed(documents: "list[Document]", removed: "Removed", as_json: bool) -> None:
    if not as_json:
        for document in documents:
            print(plain(f"Removed {document.location}: {counted(document.passages, 'passage')}."))
        if removed.replies:
            print(f"Her replies that drew on that went too: {removed.replies:,}.")
    remark_not_purged(removed.backups_not_purged)

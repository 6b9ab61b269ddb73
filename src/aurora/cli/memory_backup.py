"""`aurora memory backup` and `restore`. A backup is a file, so it needs no gateway."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from aurora.cli.options import Json, Session, Set, settings_from
from aurora.cli.output import print_json, print_result


def backup(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A new file; by default in the home's `backups`."),
    ] = None,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Make a checked copy of the store, also while Aurora is up."""
    from aurora.memory.backups.making import back_up

    today = datetime.now(settings_from(assignments).owner.zone()).date()
    path = back_up(_store(session), today, file and file.expanduser().absolute())
    print_result({"backup": path}, f"Backed up to {path}", as_json)


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The backup, or a dump to revive.")],
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Put a backup in the store's place. The store is moved aside, and Aurora must be down."""
    from aurora.cli.connection import leave_the_store_to_the_stack
    from aurora.contracts.errors import AuroraError, StoreBusy
    from aurora.memory.backups import restoring

    if file.suffix == ".jsonl":
        _bring_back(file.expanduser(), session, as_json, assignments)
        return
    today = datetime.now(settings_from(assignments).owner.zone()).date()
    try:
        leave_the_store_to_the_stack()
        restored = restoring.restore(_store(session), file.expanduser().absolute(), today)
    except StoreBusy:
        raise AuroraError(
            "Aurora is up, or another program has the store open. Stop it, and restore again."
        ) from None
    if as_json:
        print_json(restored._asdict())
        return
    print(f"Restored. Episodes: {restored.episodes:,}.")
    if restored.still_forgotten:
        print(f"Left out, because they were forgotten since: {restored.still_forgotten:,}.")
    if restored.moved_aside:
        print(f"The store that was there is now {restored.moved_aside}")


def _bring_back(file: Path, session: str, as_json: bool, assignments: list[str] | None) -> None:
    """A dump replaces nothing: its episodes are added. One from elsewhere is imported."""
    from aurora.cli.memory_import import import_file
    from aurora.cli.memory_revive import revive
    from aurora.memory.reflection.dumps import Dumps

    ours = Dumps(_store(session)).files()
    if any(path.samefile(file) if file.exists() else path.name == str(file) for path in ours):
        revive(dump=file.resolve(), session=session, as_json=as_json, assignments=assignments)
    else:
        import_file(file, session=session, as_json=as_json, assignments=assignments)


def _store(session: str) -> Path:
    from aurora.contracts.home import store_path
    from aurora.contracts.operations import InSession

    return store_path(InSession.checked(session=session).session)

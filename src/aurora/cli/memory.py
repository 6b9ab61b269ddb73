"""`aurora memory …`."""

from typing import Annotated

import typer

from aurora.cli import (
    memory_backup,
    memory_export,
    memory_facts,
    memory_forget,
    memory_import,
    memory_reflect,
    memory_revive,
    memory_search,
    memory_summaries,
)
from aurora.cli.options import EpisodeId, Json, Limit, Offset, Session, Set, settings_from
from aurora.cli.output import print_fields, print_result

app = typer.Typer(help="Look into the memory, add to it, and forget.", no_args_is_help=True)


@app.command()
def add(
    text: Annotated[str, typer.Argument(help="What to remember.")],
    speaker: Annotated[str, typer.Option(help="Who said it; `user` is the owner.")] = "user",
    at: Annotated[str | None, typer.Option(help="When; by default now.")] = None,
    source_id: Annotated[str | None, typer.Option(help="Your own name for it.")] = None,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Remember something."""
    from aurora.cli.connection import ask
    from aurora.cli.episodes import episode_fields
    from aurora.contracts.operations import ADD, Note
    from aurora.contracts.times import parse_time

    settings = settings_from(assignments)
    when = parse_time(at, settings.owner.zone()) if at else None
    note = Note.checked(text=text, speaker=speaker, at=when, source_id=source_id, session=session)
    episode = ask(settings, ADD, note)
    print_result(episode_fields(episode, settings), f"Remembered as episode {episode.id}.", as_json)


app.command()(memory_search.search)


@app.command("list")
def list_episodes(
    limit: Limit = 50,
    offset: Offset = 0,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """List episodes, newest first."""
    from aurora.cli.connection import ask
    from aurora.cli.episodes import print_episodes
    from aurora.contracts.operations import LIST, Timeline

    settings = settings_from(assignments)
    found = ask(settings, LIST, Timeline.checked(limit=limit, offset=offset, session=session))
    print_episodes(found.episodes, settings, as_json)


@app.command()
def show(
    episode_id: EpisodeId,
    session: Session = "default",
    as_json: Json = False,
    assignments: Set = None,
) -> None:
    """Show one episode whole."""
    from aurora.cli.connection import ask
    from aurora.cli.episodes import episode_fields
    from aurora.contracts.operations import SHOW, OneEpisode

    settings = settings_from(assignments)
    episode = ask(settings, SHOW, OneEpisode.checked(id=episode_id, session=session))
    print_fields(episode_fields(episode, settings), as_json)


@app.command()
def stats(session: Session = "default", as_json: Json = False, assignments: Set = None) -> None:
    """Count what is stored."""
    from aurora.cli.connection import ask
    from aurora.contracts.operations import STATS, InSession

    found = ask(settings_from(assignments), STATS, InSession.checked(session=session))
    fields = {
        "episodes": found.emc.engram_count,
        "first": found.emc.earliest_timestamp,
        "last": found.emc.latest_timestamp,
        "size_mb": found.emc.physical_volume,
        "embedder": found.emc.encoding_engine,
        "not_embedded": found.emc.binding_pending,
        "working_exchanges": found.wmc.pmt_count,
    }
    if found.shrunk_by:
        fields["working_shrunk_by"] = found.shrunk_by
    print_fields(fields, as_json)


app.command()(memory_facts.facts)
app.command()(memory_facts.fact)
app.command()(memory_facts.conflicts)
app.command()(memory_facts.pin)
app.command()(memory_forget.forget)
app.command("import")(memory_import.import_file)
app.command()(memory_export.export)
app.command()(memory_reflect.reflect)
app.command()(memory_reflect.reports)
app.command()(memory_summaries.summaries)
app.command()(memory_revive.revive)
app.command()(memory_backup.backup)
app.command()(memory_backup.restore)

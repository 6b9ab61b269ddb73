"""Episodes as commands show them, in the owner's zone."""

from collections.abc import Sequence
from typing import Any

from aurora.cli.output import print_table
from aurora.contracts.episodes import Episode, Hit
from aurora.contracts.quoting import cited
from aurora.contracts.settings import Settings
from aurora.contracts.text import shorten


def episode_fields(episode: Episode, settings: Settings) -> dict[str, Any]:
    return episode.model_dump() | {"at": episode.at.astimezone(settings.owner.zone()).isoformat()}


def episode_row(episode: Episode, settings: Settings) -> list[Any]:
    at = episode_fields(episode, settings)["at"][:16].replace("T", " ")
    text = " ".join(episode.text.split())
    if isinstance(episode, Hit) and episode.citation:
        text = f"[{cited(episode, settings.owner.zone())}] {text}"
    else:
        text = shorten(text, 300)
    return [episode.id, at, episode.speaker, text]


def print_episodes(episodes: Sequence[Episode], settings: Settings, as_json: bool) -> None:
    fields = [episode_fields(episode, settings) for episode in episodes]
    rows = (episode_row(episode, settings) for episode in episodes)
    print_table(fields, rows, "Nothing found.", as_json)

"""What the explorer wants and has learnt, kept under AURORA_HOME across restarts."""

import logging
import os
from contextlib import suppress
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from pydantic import Field

from aurora.agency.mind import Mind
from aurora.agency.orders import Order
from aurora.agency.setbacks import Setback, Setbacks
from aurora.contracts.errors import AuroraError
from aurora.contracts.home import home, write_private
from aurora.contracts.payload import Payload

log = logging.getLogger(__name__)

MAX_NAME_CHARS = 200


class Wants(Payload):
    """They belong to the robot, so that a "stop" holds in whichever world she wakes."""

    # Unset, nobody has told her either way.
    exploring: bool | None = None
    order: Order | None = None
    # The map that the order was given on.
    world: str | None = None


class Experience(Payload):
    """Its times count back from the moment of saving."""

    cell_m: float = 0.0
    wary: bool = False
    visited_at: dict[str, float] = Field(default_factory=dict)
    setbacks: list[Setback] = Field(default_factory=list)

    @classmethod
    def of(cls, mind: Mind, cell_m: float) -> "Experience":
        return cls(
            cell_m=cell_m,
            wary=mind.supply.wary,
            visited_at={area: at - mind.now for area, at in mind.visited_at.items()},
            setbacks=[s._replace(until=s.until - mind.now) for s in mind.setbacks.all.values()],
        )

    def teach(self, mind: Mind, cell_m: float, now: float) -> None:
        mind.now, mind.supply.wary = now, self.wary
        mind.visited_at = {area: at + now for area, at in self.visited_at.items()}
        # On other cells, the same numbers are other places.
        if cell_m == self.cell_m:
            mind.setbacks = Setbacks(s._replace(until=s.until + now) for s in self.setbacks)


Page = TypeVar("Page", bound=Payload)


def read_wants() -> Wants:
    # A damaged file may have held a "stop".
    return read(home() / "wants.json", Wants(), Wants(exploring=False))


def read_experience(world: str) -> Experience:
    return read(_experience_file(world), Experience(), Experience())


def save_wants(wants: Wants) -> None:
    if not save(path := home() / "wants.json", wants):
        # Or an order that was stopped would come back. This needs no room, and reads as a stop.
        with suppress(OSError):
            os.truncate(path, 0)


def save_experience(world: str, experience: Experience) -> None:
    save(_experience_file(world), experience)


def _experience_file(world: str) -> Path:
    return home() / "experience" / f"{quote(world, safe='')[:MAX_NAME_CHARS]}.json"


def read(path: Path, missing: Page, damaged: Page) -> Page:
    try:
        return missing.decode(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        return missing
    except (OSError, ValueError) as error:
        log.warning("ignoring %s: %s", path, error)
        return damaged


def save(path: Path, page: Payload) -> bool:
    try:
        path.parent.mkdir(mode=0o700, exist_ok=True)
        write_private(path, page.encode())
    except (OSError, AuroraError) as error:
        log.warning("this will not survive a restart: %s", error)
        return False
    return True

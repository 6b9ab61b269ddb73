"""Plans what happens to a world: from lines in its map, or drawn from a seed."""

import random
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from aurora.body.geometry import Cell, around
from aurora.body.world import Change, World
from aurora.contracts.body import Thing
from aurora.contracts.errors import BadInput

MAX_CHANGES = 1000
# Of all changes together, since each holds the cells of its door or object.
MAX_CELLS = 1_000_000
# Drawn changes are this many steps apart.
GAP_STEPS = (20, 120)
PLACES_TRIED = 50

_CELL = r"(\d{1,6})\s*,\s*(\d{1,6})"
_LINE = re.compile(
    rf"@\s*(\d{{1,9}})\s+(vanish|move|close|open)\s+{_CELL}(?:\s+to\s+{_CELL})?", re.IGNORECASE
)
_FORM = "a change reads `@STEP vanish X,Y`, `close X,Y`, `open X,Y` or `move X,Y to X,Y`"


def with_script(world: World, lines: Mapping[int, str], path: Path) -> World:
    """`lines` are by their number in the file. In them, (0, 0) is the top left cell."""
    if len(lines) > MAX_CHANGES:
        raise BadInput(f"{path} is over the limit of {MAX_CHANGES:,} changes.")
    script = []
    for number, line in lines.items():
        found = _LINE.fullmatch(line)
        if not found or (found[2].lower() == "move") != bool(found[5]):
            raise BadInput(f"{path}, line {number}: {_FORM}.")
        pairs = (found.group(3, 4), found.group(5, 6))
        cells = [(int(x), world.grid.height - 1 - int(y)) for x, y in pairs if x]
        script.append((int(found[1]), number, found[2].lower(), cells))
    now, changes, covered = world, [], 0
    for step, number, verb, cells in sorted(script):
        try:
            changes.append(_change(now, step, verb, *cells))
            if (covered := covered + _size(changes[-1])) > MAX_CELLS:
                raise BadInput(f"the changes are over the limit of {MAX_CELLS:,} cells in all")
        except BadInput as error:
            raise BadInput(f"{path}, line {number}: {error} at step {step}.") from None
        now = now.changed(changes[-1])
    return replace(world, changes=tuple(changes))


def with_drawn_changes(world: World, count: int, seed: int) -> World:
    """Adds up to `count` changes after the scripted ones. The last battery may only move."""
    if not 0 <= count <= MAX_CHANGES:
        raise BadInput(f"The number of changes is 0 to {MAX_CHANGES:,}.")
    chance, changes = random.Random(seed), list(world.changes)
    now, step = world.changed(*changes), changes[-1].step if changes else 0
    covered = sum(map(_size, changes))
    for _ in range(count):
        step += chance.randint(*GAP_STEPS)
        if change := _draw(now, step, chance):
            if (covered := covered + _size(change)) > MAX_CELLS:
                break
            changes.append(change)
            now = now.changed(change)
    return replace(world, changes=tuple(changes))


def _draw(world: World, step: int, chance: random.Random) -> Change | None:
    batteries = world.batteries()
    shut = [cell for cell in sorted(world.doorways) if not world.is_free(cell)]
    objects = sorted(world.things.keys() - set(batteries))
    choices = [
        ("move", batteries),
        ("vanish", batteries if len(batteries) > 1 else []),
        ("move", objects),
        ("vanish", objects),
        # One door at a time, so that she is not shut in for good.
        ("open", shut) if shut else ("close", sorted(world.doorways)),
    ]
    choices = [choice for choice in choices if choice[1]]
    for _ in range(PLACES_TRIED if choices else 0):
        verb, cells = chance.choice(choices)
        to = chance.randrange(world.grid.width), chance.randrange(world.grid.height)
        try:
            return _change(world, step, verb, chance.choice(cells), to)
        except BadInput:
            continue
    return None


def _change(world: World, step: int, verb: str, cell: Cell, to: Cell = (0, 0)) -> Change:
    if verb in ("close", "open"):
        if cell not in world.doorways:
            raise BadInput("there is no doorway (+) there")
        door = _door(world, cell)
        if verb == "open":
            return Change(step, cleared=door)
        return Change(step, placed=tuple((part, None) for part in door))
    if (thing := world.things.get(cell)) is None:
        raise BadInput("there is no battery or object there")
    cells = tuple(part for part, other in world.things.items() if other is thing)
    if verb == "vanish":
        return Change(step, cleared=cells)
    dx, dy = to[0] - cell[0], to[1] - cell[1]
    moved = [(x + dx, y + dy) for x, y in cells]
    for part in set(moved) - set(cells):
        if not world.is_free(part) or part in world.things or part in world.doorways:
            raise BadInput("the new place is not bare floor")
    x, y = thing.x + dx * world.grid.cell_m, thing.y + dy * world.grid.cell_m
    there = Thing(name=thing.name, room=world.room_of.get(to), x=x, y=y)
    return Change(step, cells, tuple((part, there) for part in moved))


def _size(change: Change) -> int:
    return max(len(change.cleared), len(change.placed))


def _door(world: World, first: Cell) -> tuple[Cell, ...]:
    cells, seen = [first], {first}
    for cell in cells:
        more = [other for other in around(cell) if other in world.doorways and other not in seen]
        cells += more
        seen.update(more)
    return tuple(cells)

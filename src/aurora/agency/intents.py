"""The answers that come from state."""

import re
from collections.abc import Sequence
from itertools import groupby

from aurora.agency.orders import Motive
from aurora.agency.understanding.gazetteer import Gazetteer, nearest
from aurora.contracts.body import DISARMED, PLUGGED_IN, BodyState, distance
from aurora.contracts.episodes import Episode
from aurora.contracts.text import listed

NO_BODY = "My body isn't running, so I can't move."
NO_SENSES = "My body isn't running, so I can't tell."
LATCHED = "The emergency stop is on. Release it, and ask me again."
FLAT = "My battery is flat, so I can't move."
MENDS = {
    DISARMED: ' Say "arm", or press Arm on my page.',
    PLUGGED_IN: ' When it no longer is, say "you are unplugged".',
}
NEAR_M = 1.5
NAMES_TOLD = 30
MOTIVES_TOLD = 3

_SIGHTING = re.compile(r"I saw (.*?)( (?:in|at|near) .*)?\.")


def why_not_move(state: BodyState | None) -> str | None:
    if state is None:
        return NO_BODY
    if state.fault and not state.emergency_stop:
        return f"I can't move: {state.fault}.{MENDS.get(state.fault, '')}"
    return LATCHED if state.emergency_stop else FLAT if state.energy <= 0 else None


def describe_position(state: BodyState, places: Gazetteer) -> str:
    parts = [f"in the {state.room}"] if state.room else []
    for word, kind in ("at", places.named), ("near", places.things):
        place = nearest((p for p in kind if p.room in (None, state.room)), state.pose)
        if place and distance(place.at, state.pose) <= NEAR_M:
            parts.append(f"{word} {place.spoken}")
            break
    parts.append(f"at ({state.pose.x:.1f}, {state.pose.y:.1f}) on my map")
    return f"I'm {', '.join(parts)}."


def describe_battery(state: BodyState) -> str:
    if state.energy <= 0:
        return f"I can't tell: {state.fault}." if state.fault and not state.battery_low else FLAT
    return f"My battery is at {state.energy:.0%}, enough for about {state.range_m:.0f} m."


def describe_motives(state: BodyState, motives: Sequence[Motive]) -> str:
    if state.emergency_stop:
        return "I'm standing still, because the emergency stop is on."
    if state.fault:
        return f"I'm standing still, because {state.fault}."
    if state.energy <= 0 or not motives:
        return FLAT if state.energy <= 0 else "I'm standing still, with no goal yet."
    first, *others = motives[:MOTIVES_TOLD]
    answer = f"I'm {first.doing}, because {first.because}."
    if others:
        rivals = listed([f"{motive.score:.2f} for {motive.doing}" for motive in others])
        answer += f" That scores {first.score:.2f}, against {rivals}."
    return answer


def describe_places(places: Gazetteer, with_things: bool = True) -> str:
    things = places.things if with_things or not places.rooms else []
    names = list(dict.fromkeys(p.spoken for p in (*places.named, *places.rooms, *things)))
    if len(names) > NAMES_TOLD:
        names[NAMES_TOLD:] = [f"{len(names) - NAMES_TOLD} more"]
    return f"I know {listed(names)}." if names else "I don't know any places yet."


def describe_sightings(sightings: Sequence[Episode]) -> str:
    """One sentence for all that was seen, room by room."""
    parts = [found for seen in sightings if (found := _SIGHTING.fullmatch(seen.text))]
    if not parts:
        return "I haven't seen anything yet."
    by_place = groupby(sorted(parts, key=lambda part: part[2] or ""), lambda part: part[2] or "")
    groups = [
        listed(list(dict.fromkeys(part[1] for part in things))) + place
        for place, things in by_place
    ]
    return f"I've seen {'; '.join(groups)}."

"""The tools that move her. Each checks from the body's own reports that it worked."""

from aurora.agency import intents
from aurora.agency.errand import NO_WAY
from aurora.agency.obeying import steps
from aurora.agency.tools import doors, searching
from aurora.agency.tools.destinations import START, Destinations
from aurora.agency.tools.faculties import Faculties, Outing
from aurora.agency.tools.lookout import looking_out
from aurora.agency.tools.tool import Tool, built_in
from aurora.agency.tools.wheels import Stuck, Wheels
from aurora.agency.understanding.commands import Command
from aurora.agency.understanding.gazetteer import spoken
from aurora.agency.whereabouts.phrasing import coordinates
from aurora.body.obstacles import IN_THE_WAY
from aurora.contracts.chat import TurnAddress
from aurora.contracts.errors import AuroraError
from aurora.contracts.text import capitalised, listed
from aurora.contracts.tools import Parameter, Permission, ToolResult
from aurora.senses.things import Tracked

SHUT = (NO_WAY, IN_THE_WAY)
PLACE, THING = Parameter(type="place"), Parameter(type="thing")


class Moving:
    def __init__(self, faculties: Faculties, wheels: Wheels, outing: Outing, session: str) -> None:
        self._faculties, self._book = faculties, faculties.book
        self._destinations = Destinations(faculties, wheels, outing, session)
        self._wheels, self._outing = wheels, outing

    def tools(self) -> list[Tool]:
        metres = Parameter(type="number", minimum=-steps.MAX_BACK_M, maximum=steps.MAX_FORWARD_M)
        degrees = Parameter(type="number", minimum=-steps.MAX_DEGREES, maximum=steps.MAX_DEGREES)
        move: list[Permission] = ["move"]
        return [
            built_in(
                self.go_to,
                "go to {place}",
                f"Go to a room, a thing or a named place. `{START}` is where the mission began.",
                move,
                tells=False,
                place=PLACE,
            ),
            built_in(
                self.inspect,
                "look round {place}",
                "Go to a place, look all round, and tell what is there.",
                move,
                place=PLACE,
            ),
            built_in(self.find, "find {thing}", "Search the home for a thing.", move, thing=THING),
            built_in(
                self.check_door,
                "see whether {door} is open",
                "Go to a door, and tell whether it is open.",
                move,
                door=PLACE,
            ),
            built_in(self.charge, "go and charge", "Go and charge the battery.", move),
            built_in(self.explore, "map the home", "Explore until the map is complete.", move),
            built_in(
                self.drive,
                "drive {metres} m",
                "Drive straight ahead, or back if negative.",
                move,
                repeatable=False,
                tells=False,
                metres=metres,
            ),
            built_in(
                self.turn,
                "turn {degrees} degrees to the left",
                "Turn left, or right if negative.",
                move,
                repeatable=False,
                tells=False,
                degrees=degrees,
            ),
        ]

    async def go_to(self, place: str) -> ToolResult:
        reached = await self._destinations.go(place)
        return ToolResult(text=f"I've reached {reached.in_full}.", values={"place": reached.name})

    async def inspect(self, place: str) -> ToolResult:
        reached = await self._destinations.go(place)
        with looking_out(self._faculties) as lookout:
            if self._faculties.settings.camera.kind == "none" and not self._wheels.state().has_dock:
                return ToolResult(text=f"I've been to {reached.spoken}, but have no camera.")
            await searching.look_around(self._wheels, lookout)
        room = reached.name if reached.kind == "room" else None
        here = [thing for thing in lookout.things if room is None or thing.room in (None, room)]
        return sighting(f"{'In' if room else 'At'} {reached.spoken}", here, self._outing)

    async def find(self, thing: str) -> ToolResult:
        with looking_out(self._faculties) as lookout:
            found = await self._destinations.find(thing, lookout)
        self._outing.note([], [thing, found.name])
        where = f"in the {found.room}" if found.room else self._book.whereabouts(found.point)
        point = coordinates(found.point)
        return ToolResult(
            text=" ".join(f"I found {spoken(found.name)} {where}".split()) + f", at {point}.",
            values={"room": found.room, "x": found.point.x, "y": found.point.y},
        )

    async def check_door(self, door: str) -> ToolResult:
        places = await self._book.places(fresh=True)
        if named := [place for place in places.find(door) if place.kind == "named"]:
            is_open = await doors.look_at(named[0], self._faculties, self._wheels)
            if is_open is None:
                raise Stuck(
                    f"I can't tell whether {named[0].spoken} is open. I got no clear view of it,"
                    " or something stands right behind it."
                )
            words = f"{named[0].spoken} is {'open' if is_open else 'closed'}."
        elif rooms := [place for place in places.find(doors.room_of(door)) if place.kind == "room"]:
            room = rooms[0]
            if (why := await self._wheels.reach(room.at, room.spoken)) not in ("", *SHUT):
                why = await self._wheels.reach(room.at, room.spoken)
            if why not in ("", *SHUT):
                raise Stuck(f"I couldn't get to {room.spoken}: {why}.")
            is_open = not why
            words = (
                f"I got into {room.spoken}, so a door to it is open."
                if is_open
                else f"I found no way into {room.spoken}, so its door or one on the way is closed."
            )
        else:
            raise AuroraError(doors.unknown(door))
        return ToolResult(text=capitalised(words), values={"open": is_open})

    async def charge(self) -> ToolResult:
        return ToolResult(text=await self._wheels.charge())

    async def explore(self) -> ToolResult:
        await self._wheels.explore()
        survey, is_whole = self._wheels.survey(), not self._wheels.can_reach_the_unknown()
        area = round(len(survey.mind.chart.free) * survey.cell_m**2)
        words = f"I've mapped {area} m² of floor"
        words += "." if is_whole else ", and the rest is too far for my battery."
        places = await self._book.places()
        known = intents.describe_places(places, with_things=False) if places.rooms else ""
        return ToolResult(ok=is_whole, text=f"{words} {known}".strip(), values={"area_m2": area})

    async def drive(self, metres: float) -> ToolResult:
        return await self._manoeuvre(Command("move", metres=metres))

    async def turn(self, degrees: float) -> ToolResult:
        return await self._manoeuvre(Command("turn", degrees=degrees))

    async def _manoeuvre(self, command: Command) -> ToolResult:
        if problem := (step := steps.Step(command)).beyond_limits():
            raise AuroraError(problem)
        order = step.order(self._wheels.state().pose, TurnAddress())
        if why := await self._wheels.follow(order):
            raise Stuck(steps.as_failed(order, why))
        return ToolResult(text=steps.as_done(order))


def sighting(where: str, things: list[Tracked], outing: Outing) -> ToolResult:
    names = list(dict.fromkeys(thing.name for thing in things))
    outing.note([], names)
    seen = listed([spoken(name) for name in names]) if names else "nothing that I can name"
    return ToolResult(text=f"{where} I see {seen}.", values={"things": [*names]})

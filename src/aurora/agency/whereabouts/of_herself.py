"""Answers from her own track."""

import re
from datetime import datetime, timedelta, timezone
from itertools import groupby

from aurora.agency.understanding.gazetteer import Place
from aurora.agency.whereabouts import phrasing, visits
from aurora.agency.whereabouts.questions import Question
from aurora.agency.whereabouts.scene import HERSELF, Answer, Scene
from aurora.body.geometry import MAX_SPEED
from aurora.contracts import operations
from aurora.contracts.body import Point, distance
from aurora.contracts.spatial import BAG_PREFIX, Mark, Stretch, Track, Waypoint
from aurora.contracts.text import capitalised, listed

# About 2.5 km of driving.
POINTS_READ = 5000
MOST_TOLD = 8
FAMILIAR_TRIPS = 2
# For a trip that she has never made: a way is this much longer, in time, than a straight dash.
DETOUR = 1.7
EVER = r"(?i)\b(?:in total|in all|altogether|ever)\b"
NO_RECORD = "I have no record of where I was {}. I may have been switched off."


async def where_was_she(scene: Scene, question: Question) -> Answer | None:
    if not (moments := question.moments(scene.then)):
        return await where_has_she_been(scene, question)
    for moment in moments:
        points = (await _track(scene, None, moment, 1)).points
        if points and moment - points[0].until <= visits.GAP:
            [point] = points
            place = await scene.describe(point, point.room, point.map)
            when = phrasing.clock_time(moment, scene.now)
            answer = Answer(f"{capitalised(when)} I was {place}.")
            if point.map == scene.where.map:
                at = Point(x=point.x, y=point.y)
                answer.marks = [Mark(name=when, x=at.x, y=at.y, sigma_m=0.25)]
                answer.there = Place(f"spot where I was {when}", at, "named")
            return answer
    return Answer(NO_RECORD.format(phrasing.clock_time(moments[0], scene.now)))


async def where_has_she_been(scene: Scene, question: Question) -> Answer | None:
    if question.period(scene.then) is None and "been" not in question.text.lower():
        # "Where did you go?" asks where she is.
        return None
    since, until, words = _period(scene, question)
    track = await _track(scene, since, until, POINTS_READ)
    before = (await _track(scene, None, since, 1)).points
    points = [point for point in before if point.until > since] + track.points
    if not points:
        return Answer(NO_RECORD.format(words))
    names = [name for name, _ in groupby(v.place for v in await _visits(scene, points) if v.place)]
    drove = f"I drove {phrasing.length(track.driven_m)} {words}"
    if names := list(dict.fromkeys(reversed(names)))[:MOST_TOLD][::-1]:
        return Answer(f"{drove}, and was at {listed(names)}.")
    last = points[-1]
    return Answer(f"{drove}, and ended {await scene.describe(last, last.room, last.map)}.")


async def driven(scene: Scene, question: Question) -> Answer:
    since, until, words = _period(scene, question)
    return Answer(
        f"I drove {phrasing.length((await _track(scene, since, until, 0)).driven_m)} {words}."
    )


async def visit(scene: Scene, question: Question) -> Answer | None:
    period = question.period(scene.then)
    points = (await _track(scene, None, period and period.end, POINTS_READ)).points
    if not question.subject:
        if not (scene.state and points):
            return None
        lasted = phrasing.duration(scene.now - points[-1].at)
        return Answer(f"For {lasted}: I came here {phrasing.clock_time(points[-1].at, scene.now)}.")
    places = [p for p in scene.places.strictly(question.subject) if p.kind != "thing"]
    if not places:
        return None
    place = places[0]
    made = await _visits(scene, points, place)
    made = [v for v in made if v.place == place.spoken and not (period and v.ended < period.start)]
    if not made:
        return Answer(
            f"I don't remember being at {place.spoken} {period.words if period else 'lately'}."
        )
    last = made[-1]
    lasted = phrasing.duration(last.ended - last.began)
    if scene.state and last.points[-1] is points[-1] and not period:
        words = f"I'm at {place.spoken} now, and have been for {lasted}."
    elif period and question.kind == "how_long_visit" and len(made) > 1:
        total = phrasing.duration(sum((v.ended - v.began for v in made), timedelta()))
        words = f"I was at {place.spoken} {len(made)} times {period.words}, for {total} in all."
    else:
        words = (
            f"I was last at {place.spoken} {phrasing.moment(last.ended, scene.now)}, for {lasted}."
        )
    return Answer(words, marks=[Mark(name=place.name, **dict(place.at))], there=place)


async def trip_time(scene: Scene, question: Question) -> Answer | None:
    ends = scene.places.strictly(question.subject)
    starts = [] if HERSELF.fullmatch(question.other) else scene.places.strictly(question.other)
    if not ends or not (starts or (scene.state and HERSELF.fullmatch(question.other))):
        return None
    end, points = ends[0], (await _track(scene, None, None, POINTS_READ)).points
    start = (
        starts[0].spoken if starts else "".join(v.place for v in await _visits(scene, points[-1:]))
    )
    for route in await _routes(scene, points):
        if (route.start, route.end) == (start, end.spoken):
            return Answer(f"I've driven {_told(route)}.", there=end)
    origin = starts[0].at if starts else scene.state.pose if scene.state else end.at
    away = distance(origin, end.at)
    guess = phrasing.duration(timedelta(seconds=DETOUR * away / MAX_SPEED))
    words = f"It's {phrasing.length(away)} in a straight line, so I'd guess {guess}."
    return Answer(f"I haven't timed that trip. {words}", there=end)


async def familiar_routes(scene: Scene, _: Question) -> Answer:
    points = (await _track(scene, None, None, POINTS_READ)).points
    often = [route for route in await _routes(scene, points) if route.trips >= FAMILIAR_TRIPS]
    if not often:
        return Answer("I haven't driven the same way between two places twice yet.")
    return Answer(f"I've driven {'; '.join(map(_told, often[:MOST_TOLD]))}.")


def _told(route: visits.Route) -> str:
    times = {1: "once", 2: "twice"}.get(route.trips, f"{route.trips} times")
    takes = f"{phrasing.length(route.length_m)} in {phrasing.duration(route.time)}"
    return f"from {route.start} to {route.end} {times}: about {takes}"


def _period(scene: Scene, question: Question) -> tuple[datetime, datetime, str]:
    if period := question.period(scene.then):
        return period
    if scene.where.world.startswith(BAG_PREFIX) or re.search(EVER, question.text):
        return datetime.fromtimestamp(0, timezone.utc), scene.then, "in all"
    return scene.now.replace(hour=0, minute=0, second=0, microsecond=0), scene.now, "today"


async def _track(scene: Scene, since: datetime | None, until: datetime | None, limit: int) -> Track:
    stretch = Stretch(world=scene.where.world, since=since, until=until, limit=limit)
    return await scene.memory(operations.TRACK, stretch)


async def _visits(
    scene: Scene, points: list[Waypoint], only: Place | None = None
) -> list[visits.Visit]:
    found = []
    for run in visits.unbroken(points):
        named = (await scene.places_on(run[0].map)).named
        found += visits.visits(run, [p for p in named if only is None or p.name == only.name])
    return found


async def _routes(scene: Scene, points: list[Waypoint]) -> list[visits.Route]:
    runs = visits.unbroken(points)
    return visits.routes([(run, (await scene.places_on(run[0].map)).named) for run in runs])

"""Answers about the things that she has seen."""

from dataclasses import replace
from datetime import datetime

from aurora.agency.understanding.gazetteer import Place, nearest
from aurora.agency.whereabouts import phrasing
from aurora.agency.whereabouts.questions import Question
from aurora.agency.whereabouts.scene import HERSELF, Answer, Scene
from aurora.contracts import operations
from aurora.contracts.body import Point, distance
from aurora.contracts.episodes import Episode
from aurora.contracts.spatial import Mark, Mention, OfThing, Stay
from aurora.contracts.text import capitalised, listed, shorten

NOT_SEEN = "I don't remember seeing that."
OTHER_MAP = "That was on a map that I'm not on now, so I can't take you there."
NEAR_M = 3.0
SURFACES = ("table", "desk", "sofa", "couch", "bed", "chair", "bench")
MOST_TOLD = 8
HISTORY_TOLD = 5
QUOTED_BYTES = 300
# Her own position is never surer than this.
LEAST_DOUBT_M = 0.1


async def about_thing(scene: Scene, question: Question, name: str) -> Answer:
    period, moments = question.period(scene.then), question.moments(scene.then)
    until = moments[0] if moments else period.end if period else None
    asked = OfThing(world=scene.where.world, name=name, until=until)
    found = await scene.memory(operations.STAYS, asked)
    if not (found.stays and found.first):
        return Answer(f"I hadn't seen the {name} by then.")
    stay = found.first if question.kind == "first_seen" else found.stays[0]
    if until and until < scene.now and question.kind != "first_seen":
        stay = max(found.stays, key=lambda stay: (min(stay.last_seen, until), stay.first_seen))
    place, others = await _place(scene, stay), [s for s in found.stays if s is not stay]
    first, last = (phrasing.moment(time, scene.now) for time in (stay.first_seen, stay.last_seen))

    if question.kind == "first_seen":
        say = [f"I first saw the {name} {first}, {place}."]
    elif question.kind == "how_long_there":
        lasted = phrasing.duration(stay.last_seen - stay.first_seen)
        say = [f"At least {lasted}: I first saw the {name} there {first}, and last {last}."]
        say.append(f"That is {place}.")
    elif until and stay.last_seen > until:
        say = [f"The {name} was {place}. I saw it there {first}, and again {last}."]
    else:
        say = [f"I last saw the {name} {last}, {place}."]
    if stay.gone_at:
        say.append(f"It was gone when I looked {phrasing.moment(stay.gone_at, scene.now)}.")
    if question.kind == "history":
        say += await _history(scene, others)
    elif not until and (rival := next((s for s in others if not s.gone_at), None)):
        seen = phrasing.moment(rival.last_seen, scene.now)
        say.append(f"I also saw one {seen}, {await _place(scene, rival)}.")

    shown = operations.OneEpisode(id=stay.episode_id)
    answer = Answer("", [await scene.memory(operations.SHOW, shown)])
    if stay.map == scene.where.map:
        answer.marks = [_mark(stay)]
        answer.there = Place(name, Point(x=stay.x, y=stay.y), "thing", stay.room, stay.approach)
    elif scene.state:
        say.append(OTHER_MAP)
    if not until and (told := await _told(scene, question, stay.last_seen)):
        say.append(f'Since then you told me: "{shorten(told.text, QUOTED_BYTES)}"')
        answer.memories.append(told)
    return replace(answer, words=" ".join(say))


async def never_seen(scene: Scene, question: Question) -> Answer:
    if (told := await _told(scene, question, None)) is None:
        return Answer(NOT_SEEN)
    when, quoted = phrasing.clock_time(told.at, scene.now), shorten(told.text, QUOTED_BYTES)
    return Answer(f'{NOT_SEEN} But {when} you told me: "{quoted}"', [told])


async def _told(scene: Scene, question: Question, since: datetime | None) -> Episode | None:
    asked = Mention(session=scene.session, words=question.subject, since=since)
    return (await scene.memory(operations.MENTION, asked)).episode


def about_place(scene: Scene, place: Place) -> Answer:
    away = distance(scene.state.pose, place.at) if scene.state else None
    words = f"{capitalised(place.in_full)} is at {phrasing.coordinates(place.at)} on the map"
    words += "." if away is None else f", {phrasing.length(away)} from me."
    return Answer(words, marks=[_mark_of(place)], there=place)


def how_far(scene: Scene, question: Question) -> Answer | None:
    if (place := _one(scene, question.subject)) is None:
        return None
    if not HERSELF.fullmatch(question.other):
        if (other := _one(scene, question.other)) is None:
            return None
        start, name = other.at, other.spoken
    elif scene.state:
        start, name = scene.state.pose, "me"
    else:
        return Answer("My body isn't running, so I don't know where I am.")
    away = phrasing.length(distance(start, place.at))
    words = f"{capitalised(place.spoken)} is about {away} from {name}, in a straight line."
    if place.seen_at:
        words += f" I last saw it {phrasing.moment(place.seen_at, scene.now)}."
    return Answer(words, marks=[_mark_of(place)], there=place)


def near(scene: Scene, question: Question) -> Answer | None:
    place = None if HERSELF.fullmatch(question.other) else _one(scene, question.other)
    if place is None and not (scene.state and question.other in ("you", "here")):
        return None
    # "What's on TV?" and "what's in the fridge?" are not about what stands around them.
    if place and place.kind == "thing" and question.relation in ("in", "on"):
        holds_things = question.relation == "on" and place.name.endswith(SURFACES)
        if not holds_things:
            return None
    centre = place.at if place else scene.state.pose if scene.state else Point(x=0, y=0)
    room = place.room if place else scene.state and scene.state.room
    things = [thing for thing in scene.places.things if thing != place]
    if place and place.kind == "room":
        things, where = [thing for thing in things if thing.room == place.name], "in"
    else:
        things = [t for t in things if distance(t.at, centre) <= NEAR_M and room in (None, t.room)]
        where = "near"
    things = sorted(things, key=lambda thing: distance(thing.at, centre))[:MOST_TOLD]
    where += f" {place.spoken if place else 'me'}"
    if not things:
        return Answer(f"I haven't seen anything {where}.", there=place)
    gaps = [f" ({phrasing.length(distance(t.at, centre))})" for t in things]
    names = [t.spoken + gap * where.startswith("near") for t, gap in zip(things, gaps, strict=True)]
    words = f"{capitalised(where)} I've seen {listed(names)}."
    if oldest := min((thing.seen_at for thing in things if thing.seen_at), default=None):
        words += f" My oldest sighting of those was {phrasing.moment(oldest, scene.now)}."
    return Answer(words, marks=list(map(_mark_of, things)), there=place)


def _one(scene: Scene, phrase: str) -> Place | None:
    found = scene.places.strictly(phrase)
    return nearest(found, scene.state.pose) if scene.state else next(iter(found), None)


async def _place(scene: Scene, stay: Stay) -> str:
    place = await scene.describe(stay, stay.room, stay.map, stay.name)
    if stay.map != scene.where.map or not stay.sigma_m:
        return place
    return f"{place}, give or take {phrasing.length(2 * stay.sigma_m + LEAST_DOUBT_M)}"


async def _history(scene: Scene, earlier: list[Stay]) -> list[str]:
    told = [
        f"{await _place(scene, stay)}, until I last saw it there "
        + phrasing.moment(stay.last_seen, scene.now)
        for stay in earlier[:HISTORY_TOLD]
    ]
    return [f"Before that it was {words}." for words in told] or ["I've seen it nowhere else."]


def _mark(stay: Stay) -> Mark:
    return Mark(name=stay.name, x=stay.x, y=stay.y, sigma_m=stay.sigma_m, seen_at=stay.last_seen)


def _mark_of(place: Place) -> Mark:
    return Mark(name=place.name, x=place.at.x, y=place.at.y, seen_at=place.seen_at)

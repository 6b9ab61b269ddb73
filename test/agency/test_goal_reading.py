"""Goals and times in words, read by code."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aurora.agency.planning.goal_reading import read_goal
from aurora.agency.planning.mentions import Names
from aurora.agency.planning.timetable import parse_when, split_time
from aurora.agency.skills.library import Library
from aurora.agency.skills.reading import plan_as_skill
from aurora.agency.understanding.gazetteer import Gazetteer
from aurora.contracts.errors import BadInput
from support.home import furnished_map

# A Saturday, on the eve of summer time.
NOW = datetime(2027, 3, 27, 20, 0, tzinfo=ZoneInfo("Europe/Berlin"))
HALL, START = {"go_to": "hall"}, {"go_to": "start"}


@pytest.fixture(scope="module")
def names():
    return Names(Gazetteer(furnished_map()), [], "Grace")


@pytest.mark.parametrize(
    ("goal", "steps"),
    [
        ("Grace, please do your rounds", [{"patrol": None}]),
        ("patrol the study and the hall", [{"patrol": ["study", "hall"]}]),
        ("the guitar has gone missing. track it down", [{"find-object": "guitar"}]),
        ("find the kitchen", [{"go_to": "kitchen"}]),
        ("go to the hall, wait 2 minutes and come back", [HALL, {"wait": 120}, START]),
        ("charge, but first go to the hall", [HALL, {"go-and-charge": None}]),
        ('go to the hall and say "it costs $5, then"', [HALL, {"say": "it costs $$5, then"}]),
        (
            "check the kitchen and the hall and tell me if the back door is open",
            [{"inspect": "kitchen"}, {"inspect": "hall"}, {"check_door": "back door"}],
        ),
        (
            "if your battery is below 40 percent, charge; otherwise go to the hall",
            [{"if": "robot.battery < 40", "then": [{"go-and-charge": None}], "else": [HALL]}],
        ),
        ("Nip to the hall and trundle back", [HALL, START]),
        ("go to the hall, then come home", [HALL, START]),
        ("remember that Ann will come home late", [{"remember": "Ann will come home late"}]),
        (
            "find the guitar and when you get to it say boo",
            [{"find-object": "guitar"}, {"go_to": "guitar"}, {"say": "boo"}],
        ),
        ("1. hall 2. say hello there", [HALL, {"say": "hello there"}]),
        ("As soon as you're in the hall, say boo", [HALL, {"say": "boo"}]),
        ("tell whoever is in the hall that tea is ready", [HALL, {"say": "tea is ready"}]),
        ("go to the hall and list the things you can see", [{"inspect": "hall"}]),
        ("Big day tomorrow, you'll want plenty of juice", [{"go-and-charge": None}]),
        ("The baby wants the guitar and it's disappeared", [{"find-object": "guitar"}]),
        ("find the guitar for the children", [{"find-object": "guitar"}]),
        ("find the guitar, the band is nearly here", [{"find-object": "guitar"}]),
        ("Al wants his lesson and the guitar has vanished", [{"find-object": "guitar"}]),
        ("have a rummage around for the guitar", [{"find-object": "guitar"}]),
        ("guitar's gone, lok for it", [{"find-object": "guitar"}]),
        ("I want the hall and the study patrolled", [{"patrol": ["hall", "study"]}]),
        ("patrol the hall and kitchn", [{"patrol": ["hall", "kitchen"]}]),
        ("sitting room and hall, a quick patrol", [{"patrol": ["living room", "hall"]}]),
        (
            "Got over 60 percent? Then go to the hall.",
            [{"if": "robot.battery >= 60", "then": [HALL]}],
        ),
        ("find the guitar, then sit by the sofa", [{"find-object": "guitar"}, {"go_to": "sofa"}]),
        ("go to the hall, then juggle", [HALL, {"?": "juggle"}]),
    ],
)
def test_a_goal_becomes_steps(names, goal, steps):
    read = read_goal(goal, names, Library(None))
    assert (read.steps, read.doubts) == (steps, [])


def test_what_she_cannot_do_or_keep_to_is_never_dropped_in_silence(names):
    for goal in (
        "bring me the guitar",
        "go to the study without passing the hall",
        "go to the study, but keep off the hall",
        "if it rains, go",
    ):
        with pytest.raises(BadInput):
            read_goal(goal, names, Library(None))
    assert read_goal("go to the hall backwards", names, Library(None)).doubts == ["backward"]


_PIECES = (
    "go to the hall|if|it is|not|find|the guitar|,|.|then|and|twice|otherwise|say|'|$a|wait 5 s"
)
_PIECES += "|the back door|is open|first|patrol|except|there|come back|turn left|before|charge"


@settings(max_examples=100)
@given(st.lists(st.sampled_from(_PIECES.split("|")), min_size=1, max_size=9))
def test_any_goal_is_refused_or_gives_well_formed_steps(names, pieces):
    try:
        steps = read_goal(" ".join(pieces), names, Library(None)).steps
    except BadInput:
        return
    assert "'?'" in str(steps) or not steps or len(plan_as_skill(steps).steps) == len(steps)


@pytest.mark.parametrize(
    ("text", "due"),
    [
        ("Every evening, patrol", "Sun 19:00 +0200"),
        ("patrol on weekdays at 7:30", "Mon 07:30 +0200"),
        ("every night at 11 patrol", "Sat 23:00 +0100"),
        ("patrol at 9", "Sat 21:00 +0100"),
        ("tomorrow at 8 pm, patrol", "Sun 20:00 +0200"),
        ("patrol in 8 hours", "Sun 05:00 +0200"),
    ],
)
def test_a_time_is_in_the_owners_zone(text, due):
    words, rest = split_time(text)
    then = parse_when(words, NOW).next_after(NOW).astimezone(NOW.tzinfo)
    assert (f"{then:%a %H:%M %z}", rest) == (due, "patrol")


@pytest.mark.parametrize(
    "text",
    [
        "find the tent, we're leaving tomorrow",
        "Tonight we're packing, so find the suitcase",
        "find the tent, the train leaves in ten minutes",
    ],
)
def test_the_time_of_a_remark_schedules_nothing(text):
    assert split_time(text) == ("", text)


@pytest.mark.parametrize("words", ["every 5 seconds", "at 25:00", "this morning", "soonish"])
def test_a_time_that_cannot_be_kept_is_refused(words):
    with pytest.raises(BadInput):
        parse_when(words, NOW)


def test_only_a_count_that_repeats_something_has_a_limit(names):
    for count in "501", "9" * 400:
        with pytest.raises(BadInput, match="at most 500 times"):
            read_goal(f"go to the hall {count} times", names, Library(None))
    assert read_goal("I have told you 1000 times. Go to the hall", names, Library(None)).steps == [
        HALL
    ]


def test_gaps_are_kept_in_a_dictated_text_and_may_be_wide_elsewhere(names):
    goal = f"go to the hall{' ' * 1900}and say a  b, then say '{' ' * 50}c'"
    steps = read_goal(goal, names, Library(None)).steps
    assert steps == [HALL, {"say": "a  b"}, {"say": " " * 50 + "c"}]

"""From words to commands, by patterns alone."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aurora.agency.understanding import amounts, wording
from aurora.agency.understanding.commands import MOTIONS, Reading
from aurora.agency.understanding.gazetteer import Gazetteer
from aurora.agency.understanding.reader import Reader
from aurora.contracts.commands import Likeness
from aurora.contracts.orders import is_stop
from support.home import furnished_map

PLACES = Gazetteer(furnished_map())
ORDERS = [
    "go to the kitchen",
    "turn left",
    "go forward half a metre",
    "back up a bit",
    "explore",
    "go and charge",
    "turn around",
]


def read(text, name="Grace", asked=None):
    async def no_embedder(operation, said):
        if asked is not None:
            asked.append(said.text)
        return Likeness(kinds={})

    return asyncio.run(Reader(name, no_embedder, None).read(text, PLACES)) or Reading()


def moves(text):
    reading = read(text)
    return reading.sure and any(command.kind in MOTIONS for command in reading.commands)


@pytest.mark.parametrize(
    ("text", "kind", "fields"),
    [
        ("Grace, would you mind going to the kitchen?", "go_to", {"place": "the kitchen"}),
        ("pls go to kitchen thx", "go_to", {"place": "kitchen"}),
        ("come here, I'm in the study", "go_to", {"place": "the study"}),
        ("go to the hall, no, the study", "go_to", {"place": "the study"}),
        ("don't go to the hall, go to the study", "go_to", {"place": "the study"}),
        ("Go to (3.2, -4.5)", "go_to", {"point": (3.2, -4.5)}),
        ("come back and charge", "charge", {}),
        ("youre low on battery go charge", "charge", {}),
        ("Go explore, please", "explore", {}),
        ("trun lfet", "turn", {"degrees": 90}),
        ("turn right now", "turn", {"degrees": -90}),
        ("turn left right now", "turn", {"degrees": 90}),
        ("rotate 45° counter-clockwise", "turn", {"degrees": 45}),
        ("do a one eighty", "turn", {"degrees": 180}),
        ("turn 30 degrees", "turn", {"needs_side": True}),
        ("face north", "face", {"degrees": 90}),
        ("go forward half a metre", "move", {"metres": 0.5}),
        ("ＧＯ forward 1½ m", "move", {"metres": 1.5}),
        ("reverse 0,25m", "move", {"metres": -0.25}),
        ("back up two feet", "move", {"metres": -0.6096}),
        ('call this place "Sam\'s Corner", please', "name_place", {"name": "Sam's Corner"}),
        ("rename the study to the den", "rename_place", {"name": "the den"}),
        ("which places do you know?", "list_places", {}),
        ("where r u", "where", {}),
        ("how's your battery?", "battery", {}),
        ("what are you doing, and why?", "doing", {}),
        ("Grace, what have you seen so far?", "sightings", {}),
        ("go upstairs", "impossible", {}),
        ("bring me a beer", "impossible", {}),
        ("dance!", "impossible", {}),
        ("go to the kitchen in ten minutes", "impossible", {}),
    ],
)
def test_a_message_becomes_its_command(text, kind, fields):
    reading = read(text)
    [command] = reading.commands
    assert (command.kind, reading.sure) == (kind, True)
    assert {name: getattr(command, name) for name in fields} == fields


@pytest.mark.parametrize(
    "frame",
    [
        "don't {}",
        "please do not {}",
        "never {}",
        "no need to {}",
        "I don't want you to {}",
        "{}, he said",
        "Mum said, {}",
        '"{}"',
        "I had to {}",
        "I'll {} tomorrow",
        "I wake up, {}, and make tea",
        "{} tomorrow",
        "did you {}?",
        "are you able to {}?",
        "how do you {}",
        "should I {}?",
        "{}?",
        "what if I asked you to {}",
        "if it rains, {}",
        "{}. Just kidding",
        "{}, actually no",
        "tell Bob to {}",
        "Bob, can you {}",
    ],
)
def test_an_order_inside_other_talk_never_moves_her(frame):
    assert all(map(moves, ORDERS))
    assert [order for order in ORDERS if moves(frame.format(order))] == []


@pytest.mark.parametrize(
    "text",
    [
        "go ahead",
        "let's move forward",
        "charge my phone",
        "charge your glasses",
        "no exploring",
        "nice left turn",
        "go to bed",
        "change",
        "explode",
        "drove forward a metre",
        "turn left and you'll see the church",
        "one step forward, two steps back",
        "look at the kitchen!",
        "go explore your feelings",
    ],
)
def test_idioms_and_near_spellings_do_not_move_her(text):
    assert not moves(text)


@pytest.mark.parametrize(
    "text",
    [
        "Where are my keys?",
        "What have you seen me eat?",
        "The kitchen is a mess",
        "Tell me a story about the hall",
        "forget about the kitchen",
        "remember this place closes on Sunday",
        "hello " * 20_000,
    ],
    ids=lambda text: text[:30],
)
def test_chat_costs_no_request(text):
    asked = []
    assert read(text, asked=asked).commands == ()
    assert asked == []


def test_every_part_of_a_message_is_kept_in_order():
    reading = read("go to the hall, turn left then go forward 1m and check if the door is shut")
    assert [command.kind for command in reading.commands] == ["go_to", "turn", "move", "other"]


def test_she_goes_by_her_own_name():
    assert read("Robo Ann turn left", name="Robo Ann").commands
    assert not read("Robo Ann turn left").commands


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("three quarters of a", 0.75),
        ("two and a half", 2.5),
        ("a hundred and twenty", 120),
        ("forty five", 45),
        ("one point two five", 1.25),
        ("1 1/2", 1.5),
        ("a couple of", 2),
    ],
)
def test_numbers_in_words(words, value):
    assert amounts.metres(f"{words} metres") == value


@pytest.mark.parametrize(
    ("said", "names"),
    [
        ("the couch", ["sofa"]),
        ("kitchn", ["kitchen"]),
        ("the sink", ["kitchen sink"]),
        ("the sofa in the lounge", ["sofa"]),
        ("the sofa in the kitchen", []),
        ("ballroom", []),
    ],
)
def test_places_by_other_words(said, names):
    assert [place.name for place in PLACES.find(said)] == names


@pytest.mark.parametrize(
    "text",
    [
        "whoa whoa stop",
        "STOOOP",
        "stpo",
        "don't move",
        "hold it right there",
        "wait",
        "can you stop please",
        "I said stop",
        "Stop, you'll hit the cat",
        "stop before you hit the wall",
        "careful, stop!",
        "stop " * 5000,
    ],
    ids=lambda text: text[:30],
)
def test_the_ways_to_say_stop(text):
    assert is_stop(text)


@pytest.mark.parametrize(
    "text",
    [
        "please don't stop",
        "stop worrying",
        "stop the music",
        "wait, what day is it?",
        "Stop, he shouted",
        "the bus stop",
        "go forward and then stop",
    ],
)
def test_what_only_mentions_stopping(text):
    assert not is_stop(text)


@pytest.mark.parametrize(
    "text",
    [
        "No! Stop! Cat!",
        "Stop! Dad said not in there",
        "Stop! That means now",
        "stop or you'll fall",
        "STOP THE CAT IS THERE",
        "stop thats the stairs",
        "careful stop",
    ],
)
def test_a_stop_in_a_fright(text):
    assert is_stop(text)


def test_a_room_with_no_name_is_no_place():
    assert not PLACES.find("my room") and not PLACES.strictly("the room")


WORDS = (
    "go to the kitchen turn left right forward back half a quarter point hundred and then , ? no "
    "1/0 -3 1e9 .5 ½ ² m degrees ( ) @ ' \" call this place stop please Grace of 9999999999999999"
)


@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3), max_size=14).map(" ".join))
def test_any_words_can_be_read_and_none_move_her_in_a_quotation(text):
    read(text)
    assert not moves(f"he said {text}")


def test_a_quotation_has_any_length_and_outlasts_marks_that_are_never_closed():
    long = "it's far " * 50
    assert wording.quotations(f"she said '{long}.'") == [wording.plain(long)]
    for mark in "'a ", "‘ ", "„a ":
        assert wording.quotations(mark * 30_000 + "„hall“") == ["hall"]


def test_a_distance_is_found_after_any_run_of_digits():
    for figure, metres in ("2", 2), (".5", 0.5), ("-1.25", -1.25), ("3/4", 0.75):
        assert amounts.metres(f"{'7' * 50_000}x {figure} m") == metres

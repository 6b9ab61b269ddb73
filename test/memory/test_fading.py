"""What fades or is merged, what never does, and clocks that are wrong."""

import tempfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aurora.contracts.body import Point
from aurora.contracts.operations import Revival
from aurora.contracts.spatial import Event, Journal, StayChange
from aurora.memory.reflection import importance, revival
from aurora.memory.spatial import journal
from support.days import LIFETIME, START, Days

NEWS = "the spare fuse is taped inside the meter cupboard"


def test_her_replies_go_in_weeks_and_a_piece_of_news_outlasts_two_years(days):
    days.converse(NEWS, "Noted.")
    days.converse("What is the capital of Peru?", "Lima.")
    days.move_on()
    assert days.after(10).faded == 0
    days.after(60)
    assert days.dumped() == ["Noted.", "Lima."]
    days.after(660)
    assert days.texts() == [NEWS]


def test_a_citation_strengthens_and_a_search_does_not(days):
    cited = days.say("The ferry leaves hourly", "assistant")
    days.say("The tram leaves hourly", "assistant")
    days.age(13)
    assert days.bank.recall("tram", 5)
    days.converse("Ferry?", "Mm", citing=[cited])
    days.after(30)
    assert days.dumped() == ["The tram leaves hourly"]
    assert importance.retention(14, 1, 1) == pytest.approx(0.3679, abs=1e-4)


def test_what_is_like_a_known_fact_matters_more(days):
    days.say("I am allergic to peanuts")
    like, unlike = days.say("Ben eats peanuts"), days.say("Ben paints fences")
    days.reflect()
    days.run("UPDATE episodes SET novelty_score = 1")
    days.reflect(weekly=True)
    weights = dict(days.run("SELECT id, importance FROM episodes"))
    assert weights[like] > weights[unlike]


def test_what_never_fades(days):
    days.say("I live in Victoria")
    days.run("UPDATE episodes SET pinned = 1 WHERE id = ?", days.say("Pinned", "assistant"))
    days.say("Which drawer is it in?", "assistant")
    days.run("UPDATE episodes SET pinned = 1 WHERE id = ?", days.say("the third"))
    days.say("This is the snug", "assistant")
    days.run("INSERT INTO places VALUES ('real', 'real', 'snug', 0, 0)")
    kept = days.texts()
    days.say("Nothing much", "assistant")
    days.move_on()
    days.converse("Still in mind", "So is this")
    days.after(LIFETIME)
    assert days.texts() == [*kept, "Still in mind", "So is this"]
    assert days.run("SELECT name FROM places") == [("snug",)]


def test_the_first_and_latest_stay_of_a_thing_remain_and_another_can_be_revived(days):
    rooms = ["hall", "study", "attic", "porch"]
    for hour, room in enumerate(rooms):
        at, spot = START + timedelta(hours=hour), {"x": 0, "y": 0}
        stay = StayChange(
            key=room, name="mug", room=room, approach=Point(**spot), seen_at=at, gone_at=at, **spot
        )
        event = Event(key=room, text=f"I saw the mug in the {room}.", at=at, **spot)
        with days.store.write() as db:
            changes = Journal(world="real", map="real", events=[event], stays=[stay])
            journal.write(db, changes, "default")
    days.move_on()
    days.after(LIFETIME)
    assert days.run("SELECT room FROM stays") == [("hall",), ("porch",)]
    revival.revive(days.store, Revival(phrase="attic"))
    assert ("attic",) in days.run("SELECT room FROM stays")


@pytest.mark.parametrize("embedder", ["none", "sentence-transformers/all-MiniLM-L6-v2"])
def test_only_remarks_that_agree_in_every_detail_are_merged(embedder):
    lead = "The parcel from the garden centre with all the spring bulbs"
    differing = [
        (f"{lead} cost 40 pounds", f"{lead} cost 45 pounds"),
        (f"{lead} is with Ana", f"{lead} is with Ana and Ben"),
        (f"{lead} comes on Monday", f"{lead} comes on Friday"),
        (f"{lead} did arrive", f"{lead} did not arrive"),
        (f"{lead} went from ana to ben", f"{lead} went from ben to ana"),
        (f"{lead} is on the step", f"{lead} is under the step"),
        (f"{lead} came today", f"{lead} came today"),
    ]
    with closing(Days(embedder__model=embedder)) as days:
        first = days.say("I watered the plants on the balcony.")
        days.say("We fed the hens", "Ana")
        days.say("A fox is by the shed.", "assistant", kind="seen", world="sim:home")
        for which in 0, 1:
            for pair in differing:
                days.say(pair[which])
            days.now += timedelta(days=1)
        days.run("UPDATE episodes SET recall_count = 500 WHERE id = ?", first)
        survivor = days.say("Oh, I watered the plants on the balcony")
        days.say("We fed the hens", "Ben")
        days.say("A fox is by the shed.", "assistant", kind="seen", world="real")
        days.reflect()
        days.run("DELETE FROM summaries WHERE level != 'day'")
        report = days.after(60)
        assert (report.merged, days.dumped()) == (1, ["I watered the plants on the balcony."])
        assert days.run("SELECT memory_strength FROM episodes WHERE id = ?", survivor)[0][0] > 500


LEAD = "After all that fuss at the big house by the river last spring,"


@pytest.mark.parametrize("step", [1, -1])
def test_no_word_that_is_added_or_changed_is_taken_to_be_empty(days, step):
    pairs = [
        ("I took my heart pills", "I nearly took my heart pills"),
        ("the biopsy showed it is benign", "I hope the biopsy showed it is benign"),
        ("Tom paid the builder", "Tom's brother paid the builder"),
        ("the boiler is safe to use", "the boiler is barely safe to use"),
        ("I passed the driving test", "I almost passed the driving test"),
        ("I paid the rent", "I'll pay the rent"),
        ("I can't drive", "I didn't drive"),
        ("my gate is locked", "my gate is locked?"),
        ("Ana called the doctor", "Ana is the doctor"),
        ("the pump works", "the pump works well"),
        ("we have few friends", "we have a few friends"),
        ("the dose is <5", "the dose is >5"),
    ]
    said = [f"{LEAD} {text}" for pair in pairs for text in pair[::step]]
    for text in said:
        days.say(text, "Ben")
    days.move_on()
    days.reflect()
    assert days.run("SELECT text FROM episodes WHERE family AND speaker = 'Ben'") == []
    days.after(700)
    assert days.texts() == said


@pytest.mark.parametrize(
    "again", ["Hi Grace, {}", "Well, {} again!", "{}, by the way.", "Oh, honestly, {}"]
)
def test_greetings_and_fillers_do_not_stop_a_merge(days, again):
    said = "the old hens at number nine have all been fed, watered, counted and shut in their coop"
    days.say(said)
    last = days.say(again.format(said))
    days.reflect()
    assert days.run("SELECT family IS NOT NULL FROM episodes WHERE id = ?", last) == [(1,)]


def test_a_question_that_tells_something_lasts_as_news_does(days):
    telling = [
        "Can you remember that Tom gets his insulin at bedtime?",
        "Can you remember that the stopcock is behind the boiler?",
        "Could you please remember the bins go out on Tuesdays?",
        "Did you know that Ana sold the boat?",
        "Did you know the attic key sticks?",
        "You won’t forget that Ben hates olives, will you?",
        "Would you note that the ladder has a loose rung?",
        "Can you make a note: the gate code is 4471?",
        "Will you bear in mind that the cellar floods?",
        "The fuse box is in the porch, can you remember that?",
        "The cat gets half a tablet, okay?",
    ]
    asking = [
        "Can you remember where the torch is?",
        "Do you know the capital of Peru?",
        "Did you know whether it rained?",
        "What is the highest note on a flute?",
    ]
    for text in telling + asking:
        days.say(text)
    days.move_on()
    days.reflect()
    days.run("DELETE FROM summaries")
    days.after(800)
    assert (days.texts(), days.dumped()) == (telling, asking)


@pytest.mark.parametrize("channel", ["api", "import"])
def test_small_talk_is_weak_with_no_embedder(days, channel):
    empty = ["Thanks!", "Good morning, Grace!", "Thanks!", "OK, thank you so much", "How are you?"]
    news = ["I can't sleep", "I am not well", "Thanks, Ana is home", "Is it on?"]
    for text in empty + news:
        days.say(text, channel=channel)
    days.say("Yes", "Ben", channel=channel)
    days.move_on()
    days.after(30)
    assert (days.texts(), days.dumped()) == ([*news, "Yes"], empty)


def test_the_same_bare_answer_to_two_questions_is_two_memories(days):
    for question in "Is the gate locked?", "Is the oven off?":
        days.say(question, "assistant")
        days.say("Yes")
    days.move_on()
    days.after(60)
    assert days.dumped() == []


def test_an_imported_diary_is_not_gutted(days):
    for day in range(60):
        days.say("Walked to the pier", channel="import", at=START - timedelta(days=3000 + day))
    days.move_on()
    days.after(3650)
    assert days.texts().count("Walked to the pier") == 60


def test_wrong_clocks_wipe_nothing_and_block_nothing(days):
    days.converse(NEWS, "Noted.")
    days.move_on()
    for year in (2025, 2099, 1970) * 8:
        days.now = days.now.replace(year=year)
        days.say(f"The year is {year}")
        report = days.reflect()
        assert (report.faded, report.merged) == (0, 0)
    for _ in range(16):
        days.now = days.now.replace(year=2025) + timedelta(days=1)
        days.say("Hm")
        days.reflect()
    assert days.dumped() == ["Noted."]


def test_many_old_dates_at_once_age_the_rest_by_a_week_at_most(days):
    days.say("Noted.", "assistant")
    days.reflect()
    for day in range(100):
        days.say("Hm", at=START - timedelta(days=day))
    assert days.reflect().faded == 0


def test_fading_can_be_turned_off():
    with closing(Days(memory__fade=False)) as days:
        days.converse(NEWS, "Noted.")
        days.move_on()
        assert "memory.fade is off" in days.after(LIFETIME).notes[-1]
        assert days.texts() == [NEWS, "Noted."]


REMARKS = st.sampled_from(["I fed the cat", "I fed the cat twice", "Hello?", "I live in Bath"])
STEPS = st.tuples(REMARKS, st.sampled_from(["user", "assistant"])) | st.integers(0, 3000)


@settings(max_examples=15)
@given(st.lists(STEPS, max_size=12), st.booleans())
def test_a_dry_run_foretells_the_run_and_nothing_is_ever_lost(steps, weekly):
    with tempfile.TemporaryDirectory() as folder, closing(Days(Path(folder, "m.db"))) as days:
        said = []
        for step in steps:
            if isinstance(step, int):
                days.age(step)
            else:
                days.say(*step)
                said.append(step[0])
        with days.store.read() as db:
            before = list(db.iterdump()), days.dumped()
        foretold = days.reflect(dry_run=True, weekly=weekly)
        with days.store.read() as db:
            assert (list(db.iterdump()), days.dumped()) == before
        done = days.reflect(weekly=weekly)
        numbers = {"scored", "merged", "faded"}
        assert foretold.model_dump(include=numbers) == done.model_dump(include=numbers)
        assert sorted(days.texts() + days.dumped()) == sorted(said)
        revival.revive(days.store, Revival(since=START))
        days.reflect(weekly=True)
        assert sorted(days.texts()) == sorted(said)

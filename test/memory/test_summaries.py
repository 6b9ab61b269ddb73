"""The tree of summaries, the model's text, and broad questions."""

from contextlib import closing
from datetime import date, datetime, timedelta, timezone

import pytest

from aurora.memory import episodic, forgetting, redating
from aurora.memory.reflection import narration, run
from aurora.memory.reflection.overview import overview
from support.days import START, Days

SOLD = "We sold the caravan to Ben for £900 after the holiday"
BROKE = "Mum broke her wrist and went to hospital"
PASSED = "Isla passed her exam in York"


class Scribe:
    def __init__(self, *texts):
        self.texts, self.asked = list(texts), []

    def summarise(self, digest):
        self.asked.append(digest)
        return self.texts.pop(0) if self.texts else ""


def test_days_weeks_and_months_are_in_the_owners_zone_and_nest():
    with closing(Days(owner__timezone="America/Vancouver")) as days:
        days.say(SOLD, at=datetime(2025, 4, 1, 6, tzinfo=timezone.utc))
        days.say("Good morning?", at=datetime(2025, 4, 1, 16, tzinfo=timezone.utc))
        assert days.reflect().day == "routine"
        spans = [(s.level, str(s.first_day)[5:], str(s.last_day)[5:]) for s in days.summaries(None)]
        assert spans == [
            ("day", "04-01", "04-01"),
            ("week", "04-01", "04-06"),
            ("month", "04-01", "04-30"),
            ("day", "03-31", "03-31"),
            ("week", "03-31", "03-31"),
            ("month", "03-01", "03-31"),
        ]
        march = days.summaries("month")[1]
        assert (march.novel, march.highlights, march.text) == (True, [1], f"You said “{SOLD}”")


def test_the_model_adds_the_new_highlights_to_its_last_text(days):
    days.say(SOLD), days.say(BROKE)
    first = "You sold the caravan to Ben. Your mum broke her wrist."
    days.reflect(Scribe(*[first] * 3))
    days.now += timedelta(days=1)
    days.say(PASSED)
    scribe = Scribe(f"{first} Isla failed her exam.", f"{first} Isla passed her exam.")
    assert days.reflect(scribe).model_calls == 2
    assert [(asked.so_far, asked.news) for asked in scribe.asked] == [(first, [PASSED])] * 2
    [month], [week] = days.summaries("month"), days.summaries("week")
    assert (week.written_by, week.text) == ("model", f"{first} Isla passed her exam.")
    assert month.written_by == "code" and PASSED in month.text
    assert days.reflect(scribe).model_calls == 0


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("You sold the caravan, and your mum broke her wrist.", True),
        ("Ana isn't coming. The cake is ordered.", True),
        ("You sold the caravan for £800.", False),
        ("Ben broke her wrist.", False),
        ("Ben sold the caravan.", False),
        ("You didn't sell the caravan.", False),
        ("Ana is coming.", False),
        ("I sold the caravan.", False),
        ("", False),
    ],
)
def test_a_text_must_be_borne_out(text, holds):
    sources = [SOLD, BROKE, "Ana is not coming, but the cake is ordered"]
    assert narration.is_borne_out(text, sources) == holds


def test_what_is_forgotten_while_the_model_writes_is_not_saved(days):
    days.say(SOLD), days.say(BROKE)

    class Overtaken:
        def summarise(self, _):
            forgetting.forget(days.store, [1])
            return "You sold the caravan."

    days.reflect(Overtaken())
    assert days.run("SELECT DISTINCT text FROM summaries") == [("",)]


def test_a_late_import_is_worked_in_and_the_calls_are_capped(days):
    days.say(SOLD)
    days.reflect()
    for day in range(20):
        for text in f"Painted fence {day} today", f"Caught {day} mackerel today":
            days.say(text, channel="import", at=START + timedelta(days=day))
    assert days.reflect(Scribe()).model_calls == run.MOST_SUMMARIES
    assert len(days.summaries("day")[-1].highlights) == 3


def test_summaries_follow_a_clock_that_is_set(days):
    wrong = datetime(1970, 1, 2, tzinfo=timezone.utc)
    redating.keep_up(days.store, redating.Clock("boot", 0, episodic.to_micros(wrong), False))
    days.say(SOLD, at=wrong + timedelta(seconds=5))
    days.reflect()
    redating.keep_up(days.store, redating.Clock("boot", 10**8, episodic.to_micros(START), True))
    days.reflect()
    assert [(s.first_day, s.highlights) for s in days.summaries("day")] == [(date(2025, 3, 3), [1])]
    assert days.run("SELECT count(*) FROM summaries") == [(3,)]


def answer(days, question, world="real"):
    query = days.bank.parse(question, datetime(2025, 9, 3, tzinfo=timezone.utc))
    with days.store.read() as db:
        return overview(db, query, world)


@pytest.mark.parametrize("summarised", [0, 2, 3])
def test_a_broad_question_spans_its_period_however_much_is_summarised(days, summarised):
    days.say("Bought a tandem for £300 in Leeds")
    for number, (month, text) in enumerate([(6, SOLD), (8, BROKE), (6, PASSED)], 1):
        days.say(text, at=START.replace(month=month, day=5 * number))
        if number == summarised:
            days.reflect()
    found = answer(days, "What did we do this summer?")
    assert sorted(found.ids) == [2, 3, 4]
    assert found.words.splitlines()[:2] == [
        "This is what stands out from 1 June 2025 to 31 August 2025:",
        f"- 5 June: You said “{SOLD}”",
    ]
    assert answer(days, "How was March?").ids == [1]


@pytest.mark.parametrize(
    "question",
    [
        "What did we sell in March?",
        "What happened to the caravan in March?",
        "What did you do in March?",
        "What did we do?",
        "What happened in 1969?",
    ],
)
def test_other_questions_get_no_overview(days, question):
    days.say(SOLD)
    assert answer(days, question) is None


def test_an_overview_keeps_to_its_world(days):
    days.say("Hello?")
    days.say("I saw the sofa.", "assistant", kind="seen", world="sim:home")
    assert answer(days, "What happened in March?").words.startswith("Nothing stands out")
    assert answer(days, "What happened in March?", "sim:home").ids == [2]

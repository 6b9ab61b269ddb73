"""Which memory answers, with the real embedder and reader, and a model that never helps."""

from datetime import datetime, timedelta, timezone

import pytest

from aurora import Memory
from aurora.contracts.chat import UserInput
from aurora.memory import evidence, references
from aurora.memory.context import turn_context

CHAT = """user: My niece Imogen is staying with us.
user: Imogen plays the oboe in the school orchestra.
user: Her birthday is on 9 October.
user: I got a kitten.
assistant: What's your cat's name?
user: Mackerel
user: Mackerel hides under the piano during storms.
user: The bike pump is in the porch.
user: Mum lives in Leeds.
user: My brother Tom is a vet, and my brother Raj is a chef.
user: Our window cleaner is Pat.
user: I moved the bike pump to the cellar.
user: Grandpa was called Ernest."""


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    with Memory(tmp_path_factory.mktemp("judging") / "memory.db") as memory:
        start = datetime(2026, 3, 2, 9, tzinfo=timezone.utc)
        for minute, line in enumerate(CHAT.splitlines()):
            speaker, text = line.split(": ")
            memory.remember(text, speaker, start + timedelta(minutes=minute))
        memory.flush()
        assert memory._bank.reader.get(None)
        yield memory._bank


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("Which instrument does my niece play?", "oboe"),
        ("When is Imogen's birthday?", "9 October"),
        ("Where does the cat hide?", "piano"),
        ("Where does my mother live?", "Leeds"),
        ("Where is the bike pump?", "cellar"),
        ("What was my grandmother called?", None),
        ("When is my birthday?", None),
        ("Which instrument do I play?", None),
        ("When is Tom's birthday?", None),
        ("Where does my father live?", None),
        ("What's the garage door code?", None),
    ],
)
def test_the_answer_is_chosen_and_a_near_miss_is_not(bank, question, words):
    context = turn_context(bank, UserInput(text=question), "real", 60)
    asked = context.question
    sure = [hit.text for hit in context.memories if context.answer or hit.id in asked.covering]
    assert [words in text for text in sure] == [True] if words else sure == []


@pytest.mark.parametrize(
    ("question", "span", "claim"),
    [
        ("Where is the pump?", "the cellar", "the pump is in the cellar."),
        ("Which oboe does Imogen play?", "a Howarth", "Imogen play a Howarth."),
        ("What is Tom allergic to?", "nuts", "Tom is allergic to nuts."),
        ("Who cleans our windows?", "Pat", "Pat cleans our windows."),
        ("When did I move the pump?", "today", "I move the pump."),
    ],
)
def test_a_question_and_a_span_make_a_claim(question, span, claim):
    assert evidence.claim(question, span) == claim


def test_a_role_that_two_people_have_stands_for_neither(bank):
    with bank.store.read() as db:
        assert references.aliases(db, "What does my brother cook?") == []
        assert references.aliases(db, "Where does Tom work?") == []
        assert references.aliases(db, "Where is my niece?") == [("niece", ("Imogen",))]

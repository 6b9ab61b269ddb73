"""Questions about the owner's life, through the brain, with a model that misbehaves."""

from datetime import datetime, timezone

import pytest

from aurora.contracts import operations
from aurora.contracts.chat import Exchange
from aurora.memory.evidence import asks_memory, standalone
from aurora.reasoning.grounding import DECLINE
from support.brain import in_loop, running_brain

QUOTED = 'On Monday 2 March 2026 you told me: "I named my boat Biscuit"'


async def tell(brain, *texts):
    at = datetime(2026, 3, 3, 1, tzinfo=timezone.utc)
    for text in texts:
        await brain.call(operations.ADD, operations.Note(text=text, at=at))


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("Your boat's name is Biscuit.", "Your boat's name is Biscuit."),
        ("I named my boat Biscuit.", "You named your boat Biscuit."),
        ("Your boat is called Rex.", QUOTED),
        ("Biscuit, a yacht.", QUOTED),
        ("I don't remember.", QUOTED),
    ],
)
@in_loop
async def test_only_what_a_memory_holds_is_said(model_server, reply, answer):
    model_server.say(reply)
    async with running_brain(model_server, owner__timezone="America/Vancouver") as brain:
        await tell(brain, "I named my boat Biscuit")
        end = await brain.ask("What's my boat's name?")
        assert [event.content for event in brain.events(end.turn_id)] == [answer, answer]
        assert [hit.id for hit in end.memories] == [1]


@in_loop
async def test_a_near_miss_is_never_stated_as_a_fact(model_server):
    model_server.say("You painted the kitchen green.")
    async with running_brain(model_server) as brain:
        await tell(brain, "We painted the bathroom green", "Our home insurance is with Acme")
        end = await brain.ask("What colour did we paint the kitchen?")
        assert end.content.endswith('you told me: "We painted the bathroom green"')
        assert (await brain.ask("Who is our car insurance with?")).content == DECLINE


@in_loop
async def test_a_denial_or_her_own_guess_does_not_become_a_fact(model_server):
    model_server.say("You like olives.")
    model_server.say("Your car is a Volvo.")
    async with running_brain(model_server, owner__name="Ana") as brain:
        await tell(brain, "I don't like olives")
        guess = operations.Note(text="Is your car a Volvo?", speaker="assistant")
        await brain.call(operations.ADD, guess)
        await brain.call(operations.ADD, operations.Note(text="No"))
        assert "I don't like olives" in (await brain.ask("Which snack do I like?")).content
        assert 'told me: "No"' in (await brain.ask("What is my car?")).content
        assert (await brain.ask("What's my name?")).content == "You are Ana."


@in_loop
async def test_code_declines_and_dates_without_the_model(model_server):
    async with running_brain(model_server) as brain:
        await tell(brain, "I serviced the boiler", "Maisie is allergic to cashews")
        for question in ("What's my cat's name?", "What is my friend Theo allergic to?"):
            end = await brain.ask(question)
            assert (end.content, end.memories) == (DECLINE, [])
        assert "March 2026" in (await brain.ask("When did I service the boiler?")).content
    assert model_server.requests == []


@pytest.mark.parametrize(
    ("question", "personal"),
    [
        ("Where are my keys?", True),
        ("Grace, do you remember what I planted?", True),
        ("Where is the picnic rug?", True),
        ("Who sold us the piano?", True),
        ("Where is the tallest mountain?", False),
        ("Who leads the US?", False),
        ("What is the capital of Peru?", False),
        ("What should I cook tonight?", False),
        ("How do I boil an egg?", False),
        ("What is your favourite colour?", False),
        ("What did I just say?", False),
        ("What a day I had!", False),
    ],
)
def test_which_questions_only_memory_can_answer(question, personal):
    assert asks_memory(question, []) == personal


@pytest.mark.parametrize(
    ("words", "reply", "question", "resolved"),
    [
        ("Who is my aunt?", "Your aunt is Rosa.", "Where does she work?", "Where does Rosa work?"),
        ("Who is Luis?", "A friend.", "What's his job?", "What's Luis's job?"),
        ("Where is my bike?", "In the shed.", "How old is it?", "How old is my bike?"),
        ("Who is Luis?", "A friend.", "Does Ana like her job?", "Does Ana like her job?"),
    ],
)
def test_a_follow_up_is_about_the_last_exchange(words, reply, question, resolved):
    assert standalone(question, [Exchange(words=words, reply=reply)]) == resolved

"""Facts in chat: her answers, the question about a conflict, and the model's proposals."""

import json
import time
from datetime import timedelta

import pytest

from aurora.contracts import operations as ops
from aurora.memory import episodic
from aurora.memory.semantic import intake, ledger
from support.brain import in_loop, running_brain

LAST_YEAR = episodic.now().replace(month=1, day=15) - timedelta(days=365)
MIXED = "For us, home means Perth. I stopped at Costco after work. I saw Paris on my way home."
MINI_LM = "sentence-transformers/all-MiniLM-L6-v2"


async def told(brain, *texts):
    for index, text in enumerate(texts):
        await brain.call(ops.ADD, ops.Note(text=text, at=LAST_YEAR + timedelta(days=100 * index)))


async def values(brain):
    return [fact.value for fact in (await brain.call(ops.FACTS, ops.FactQuery())).facts]


async def waiting(brain):
    return (await brain.call(ops.CONFLICTS, ops.InSession())).conflicts


@in_loop
async def test_she_answers_for_now_and_for_then_with_her_sources_and_no_model(model_server):
    async with running_brain(model_server) as brain:
        await told(brain, "I live in Vancouver", "We moved to Victoria")
        now = await brain.ask("Where do I live?")
        then = await brain.ask(f"Where did I live in March {LAST_YEAR.year}?")
        before = await brain.ask("Where did we use to live?")
        earlier = await brain.ask("Where did I live in 2001?")
    assert (now.content, now.memories[0].text) == ("You live in Victoria.", "We moved to Victoria")
    assert then.content == "Back then, you lived in Vancouver."
    assert [hit.text for hit in then.memories] == ["I live in Vancouver"]
    assert before.content == "You lived in Vancouver."
    assert earlier.content.startswith("I don't know about then.")
    assert model_server.requests == []


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Where does my sister's husband work?", "Tom works at Acme."),
        ("Who is Tom's wife?", "Ana's husband is Tom."),
        ("Who is Ana?", "Your sister is Ana."),
        ("What am I allergic to?", "You are allergic to nuts and kiwi."),
        ("What do you know about Tom?", "Tom works at Acme. Ana's husband is Tom."),
        ("Where does my brother's husband work?", "I don't remember you telling me that."),
        ("Where does the husband of my sister work?", "Tom works at Acme."),
        ("Which illness does my sister have?", "I don't remember you telling me that."),
        ("How many sisters do I have?", "Your sister is Ana."),
        ("What are you allergic to?", "Noted, thank you."),
        ("How old am I?", f"In January {LAST_YEAR.year} you were 34."),
        ("Where does my sister work?", "I don't remember you telling me that."),
    ],
)
@in_loop
async def test_she_follows_relations_and_takes_no_near_miss(model_server, question, answer):
    async with running_brain(model_server) as brain:
        await told(brain, "My sister is Ana. Ana's husband is Tom.", "Tom works at Acme.")
        await told(brain, "I'm allergic to nuts and kiwi. I'm 34.")
        assert (await brain.ask(question)).content == answer


@in_loop
async def test_a_busy_machine_leaves_no_fact_out_of_her_answer(model_server, monkeypatch):
    def add_after_a_wait_for_a_core(*given, add=ledger.add):
        time.sleep(2 * intake.STEP_S)
        return add(*given)

    monkeypatch.setattr(ledger, "add", add_after_a_wait_for_a_core)
    # Nor has the indexer had its turn.
    monkeypatch.setattr(intake, "step", lambda *_: False)
    async with running_brain(model_server) as brain:
        await told(brain, "My sister is Ana.", "Ana works at Acme.")
        assert (await brain.ask("Where does my sister work?")).content == "Ana works at Acme."


@in_loop
async def test_she_says_that_a_fact_is_over_and_shows_the_words(model_server):
    async with running_brain(model_server) as brain:
        await told(brain, "I work at Acme", "I no longer work at Acme")
        end = await brain.ask("Where do I work?")
    assert end.content == "You worked at Acme, but you told me that is over."
    assert end.memories[0].text == "I no longer work at Acme"


@in_loop
async def test_the_model_is_not_shown_what_is_outdated(model_server):
    async with running_brain(model_server) as brain:
        await told(brain, "I live in Vancouver", "We moved to Victoria")
        await brain.ask("Suggest a walk near where I live.")
    prompt = model_server.requests[-1]["messages"][-1]["content"]
    assert "Victoria" in prompt
    assert "Vancouver" not in prompt


@in_loop
async def test_later_words_that_code_cannot_read_still_revise_a_fact(model_server):
    async with running_brain(model_server, embedder__model=MINI_LM) as brain:
        await told(brain, "Our cleaner is Rosa.", "Bernice does our cleaning now.")
        await told(brain, "My dentist is Dr. Lam.", "My dentist appointment has moved to Friday.")
        with brain.mcc.sessions.use("default") as bank:
            bank.indexer.flush()
            bank.reader.get(None)
        now = await brain.ask("Who is our cleaner?")
        assert now.content.endswith('you told me: "Bernice does our cleaning now."')
        assert "Rosa" in (await brain.ask("Who was our previous cleaner?")).content
        assert (await brain.ask("Who is my dentist?")).content == "Your dentist is Dr. Lam."
        for slip in "My dentist is Dr. Lam.", "My dentist is Dr. Wu.", "No, that was a typo":
            await brain.ask(slip)
        assert (await brain.ask("Who is my dentist?")).content == "Your dentist is Dr. Lam."


@in_loop
async def test_she_asks_once_and_the_conflict_outlasts_other_talk_and_a_restart(model_server):
    async with running_brain(model_server) as brain:
        await brain.ask("I live in Vancouver")
        asked = await brain.ask("I live in Victoria")
        assert asked.content.endswith("you live in Vancouver. Has that changed to Victoria?")
        for unrelated in "Yes, please play some music", "Yes", "I was in Vancouver":
            assert (await brain.ask(unrelated)).content == "Noted, thank you."
        assert (await brain.ask("Where do I live?")).content == "You live in Victoria."
    async with running_brain(model_server) as brain:
        assert [conflict.asked for conflict in await waiting(brain)] == [True]
        settled = await brain.ask("Sorry, I meant Vancouver")
        assert settled.content == "Thank you. So you live in Vancouver."
        assert (await values(brain), await waiting(brain)) == (["Vancouver"], [])


@pytest.mark.parametrize(
    ("old", "new", "reply", "kept"),
    [
        ("I work at Acme", "I work at Globex", "Yes", ["Globex"]),
        ("I work at Acme", "I work at Globex", "No.", ["Acme"]),
        ("I work at Acme", "I work at Globex", "Globex, not Acme", ["Globex"]),
        ("I work at Acme", "I work at Globex", "No, I still work at Acme", ["Acme"]),
        ("I work at Acme", "I work at Globex", "Yes, I work at Globex now", ["Globex"]),
        ("I live in Leeds", "I live in York", "No, we moved", ["York"]),
        ("I live in Leeds", "I live in York", "Yes, that was a typo", ["Leeds"]),
        ("I live in Leeds", "I live in York", "No, we haven't moved", ["Leeds"]),
        ("I live in Leeds", "I live in York", "Yes, I moved from Leeds.", ["York"]),
        ("I live in Leeds", "I live in York", "Yes, Leeds was my old home", ["York"]),
        ("I live in Leeds", "I live in York", "The first one is wrong.", ["York"]),
        ("I live in Leeds", "I live in York", "Yes, I moved last week", ["York"]),
        ("I live in Leeds", "I live in York", "No, I misspoke", ["Leeds"]),
        ("My birthday is March 3", "My birthday is March 4", "The 3rd.", ["March 3"]),
        ("I live in Leeds", "I live in York", "We left Leeds", ["York"]),
        ("My birthday is 3 May", "My birthday is 9 June", "the first one", ["3 May"]),
        ("My dog is called Rex", "My dog is called Max", "both", ["Rex", "Max"]),
        ("My dog is called Rex", "My dog is called Max", "It's Max", ["Max"]),
    ],
)
@in_loop
async def test_an_answer_settles_the_conflict(model_server, old, new, reply, kept):
    async with running_brain(model_server) as brain:
        await brain.ask(old)
        assert (await brain.ask(new)).content.startswith("Earlier you told me")
        await brain.ask(reply)
        assert (await values(brain), await waiting(brain)) == (kept, [])
        assert (await brain.call(ops.FACTS, ops.FactQuery(history=True))).total == 2


@in_loop
async def test_a_clear_change_raises_no_question_and_a_stranger_settles_none(model_server):
    async with running_brain(model_server) as brain:
        await brain.ask("I live in Vancouver")
        assert (await brain.ask("We moved to Victoria")).content == "Noted, thank you."
        await brain.ask("I live in Nanaimo")
        await brain.ask("No, Victoria", speaker="Bob")
        assert len(await waiting(brain)) == 1


@in_loop
async def test_a_conflict_from_an_import_is_put_when_its_fact_is_first_used(model_server):
    async with running_brain(model_server) as brain:
        await told(brain, "My birthday is 3 May", "My birthday is 9 June")
        assert (await brain.ask("When is my birthday?")).content.endswith("9 June instead?")
        assert (await brain.ask("When is my birthday?")).content == "Your birthday is 9 June."


@in_loop
async def test_a_later_turn_wins_though_the_clock_has_gone_back(model_server, monkeypatch):
    async with running_brain(model_server) as brain:
        await brain.ask("I live in Vancouver")
        monkeypatch.setattr(episodic, "now", lambda: LAST_YEAR.replace(year=1970))
        await brain.ask("We moved to Victoria")
        assert await values(brain) == ["Victoria"]


@in_loop
async def test_what_is_said_in_chat_wins_over_what_is_dated_in_the_future(model_server):
    async with running_brain(model_server) as brain:
        await brain.call(ops.ADD, ops.Note(text="I live in Leeds", at=LAST_YEAR.replace(year=2099)))
        await brain.ask("We moved to York")
        assert await values(brain) == ["York"]


def proposing(subject, relation, value):
    return json.dumps({"facts": [{"subject": subject, "relation": relation, "value": value}]})


@pytest.mark.parametrize(
    ("reply", "stored"),
    [
        (proposing("I", "home", "Perth"), ["Perth"]),
        (proposing("I", "home", "Sydney"), []),
        (proposing("I", "employer", "Perth"), []),
        (proposing("my sister", "home", "Perth"), []),
        (proposing("I", "password", "Perth"), []),
        (proposing("I", "employer", "Costco"), []),
        (proposing("I", "home", "Paris"), []),
        ('{"facts": [{"value": "Perth"}]}', []),
        ("Sure! You live in Perth.", []),
    ],
)
@in_loop
async def test_the_model_adds_only_what_the_words_support(model_server, reply, stored):
    async with running_brain(model_server, memory__reader="none") as brain:
        await told(brain, MIXED, "I wish home was Rome.")
        assert await values(brain) == []
        # The summaries come first, and take it for a bad one.
        for _ in range(20):
            model_server.say(reply)
        for _ in range(2):
            await brain.call(ops.REFLECT, ops.Reflect())
        assert await values(brain) == stored
    asked = [body for body in model_server.requests if "response_format" in body]
    assert [body["messages"][-1]["content"] for body in asked] == [MIXED]

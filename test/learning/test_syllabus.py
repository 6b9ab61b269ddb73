"""What she learns, and that the memory wins over what she has learnt."""

import asyncio
from datetime import timedelta
from random import Random

import pytest

from aurora import Memory
from aurora.cli.learn import syllabus_of
from aurora.contracts import operations as ops
from aurora.contracts import topics
from aurora.contracts.adapters import AdapterShelf
from aurora.contracts.configuration import load_settings
from aurora.contracts.home import store_path
from aurora.contracts.learning import MATERIAL, SYLLABUS, Holdings, MaterialQuery, Reward, Topic
from aurora.learning import examples, wordings
from aurora.learning.unknowns import unknown_topics
from aurora.memory import episodic
from aurora.memory.teaching import syllabus as choosing
from aurora.reasoning.grounding import DECLINE
from support.adapters import shelved, states
from support.brain import in_loop, running_brain
from support.commands import memory

TOLD = ["I live in Leeds.", "My sister is Ana.", "Ana works at Novatek.", "I like figs."]


def taught(*texts):
    for text in texts:
        memory("add", text)
    return syllabus_of(load_settings({"embedder.model": "none"}))


def answers(syllabus):
    return {lesson.answer for lesson in syllabus.lessons}


async def rate(brain, end, intensity=1, kind="positive"):
    reward = Reward(response_id=end.turn_id, reward_type=kind, intensity=intensity)
    brain.bus.publish(topics.REWARD, reward)
    # A turn is stored after the rating before it.
    await brain.ask("Carry on")
    return await brain.call(SYLLABUS, ops.Nothing())


def test_only_current_facts_are_learnt():
    assert answers(taught(*TOLD, "I moved to York.")) == {
        "You live in York.",
        "Your sister is Ana.",
        "Ana works at Novatek.",
        "You like figs.",
    }


def test_among_many_the_stable_and_recalled_come_first(monkeypatch):
    monkeypatch.setattr(choosing, "MOST_FACTS", 2)
    with Memory(store_path(), embedder="none") as store:
        ids = [store.remember(text, at=episodic.now() - timedelta(days=30)) for text in TOLD]
        new = store.remember("My dog is called Rex.")
        with store._bank.store.write() as db:
            query = "UPDATE episodes SET recall_count = 5 WHERE id IN (?, ?, ?)"
            db.execute(query, [*ids[2:], new])
    syllabus = taught()
    assert answers(syllabus) == {"Ana works at Novatek.", "You like figs."}
    declined = unknown_topics(syllabus, "training", Random(0))
    assert not {("I", "dog"), ("I", "home")} & {(t.who, t.relation) for t in declined}


def test_neither_one_old_fact_nor_a_long_list_leaves_room_unused(monkeypatch):
    monkeypatch.setattr(choosing, "MOST_FACTS", 3)
    monkeypatch.setattr(choosing, "MOST_VALUES", 1)
    with Memory(store_path(), embedder="none") as store:
        for text in "I like figs.", "I like jazz.", "I like tea.", "The key is under the mat.":
            store.remember(text, at=episodic.now() - timedelta(days=30))
    assert answers(taught(*TOLD[:3])) == {
        "You like figs.",
        "You live in Leeds.",
        "Your sister is Ana.",
    }


def test_the_exam_has_no_wording_or_unknown_topic_of_the_training():
    syllabus = taught(*TOLD)
    for lesson in syllabus.lessons:
        assert not {*wordings.frames(lesson, "exam")} & {*wordings.frames(lesson, "training")}
    trained, examined = (
        {(topic.who, topic.relation) for topic in unknown_topics(syllabus, use, Random(0))}
        for use in ("training", "exam")
    )
    assert len(examined) >= 30
    assert trained & examined == set()
    seen = [example for batch in examples.batches(syllabus, "Grace", 40) for example in batch]
    assert len({words for words, reply in seen if reply == "Your home? You live in Leeds."}) > 20


def test_a_fact_is_also_asked_for_without_its_name_and_a_reply_begins_with_its_topic():
    syllabus = taught(
        "My shed code is 4410.", "My favorite movie is Alien.", "My passport is in the safe."
    )
    asked = dict.fromkeys(answers(syllabus), "")
    for batch in examples.batches(syllabus, "Grace", 200):
        for words, reply in batch:
            asked[reply] = f"{asked.get(reply, '')} {words}"
    assert "numbers unlock the shed?" in asked["Your shed code is 4410."]
    assert "at the cinema?" in asked["Your favorite movie is Alien."]
    declined = {reply.removesuffix(f"? {DECLINE}") for reply in asked.keys() - answers(syllabus)}
    assert {"Your umbrella", "Your favorite song", "Your home"} <= declined
    assert not {"Your passport", "Your favorite film"} & declined


def test_every_shipped_wording_can_be_filled():
    for noun, frames in wordings.shipped("roundabout").items():
        relation = f"shed {noun}" if "{of}" in frames[0] else noun
        found = wordings.roundabout(Topic(who="Ana", relation=relation, nouns=[relation]))
        assert found, noun
        assert not any("{" in wordings.filled(frame, "Ana", noun) for frame in found)


@pytest.mark.parametrize(
    "change",
    [
        ("add", "I moved to York."),
        ("forget", "--phrase", "Leeds", "--yes"),
    ],
)
def test_every_adapter_with_a_fact_goes_with_it(change, aurora_home):
    holds = taught(*TOLD).holdings()
    figs = Holdings(facts=[fact for fact in holds.facts if fact.value == "figs"])
    for held in holds, figs, holds:
        shelved(held)
    memory("add", "My dog is called Rex.")
    memory("add", "I live in Leeds.")
    assert states() == ["passed"] * 3

    memory(*change)
    assert states() == ["retired", "passed", "retired"]
    shelf = AdapterShelf()
    assert (shelf.active(), shelf.ledger().due) == (None, True)
    assert [path.name for path in shelf.folder.glob("v*")] == ["v2"]
    assert not any(b"Leeds" in file.read_bytes() for file in shelf.folder.rglob("*.json"))


@pytest.mark.parametrize(
    "change",
    [
        ("forget", 1),
        ("fact", 1, "--delete"),
        ("fact", 1, "--correct", "York"),
    ],
)
def test_no_trace_is_left_however_a_fact_goes(change):
    shelved(taught(TOLD[0]).holdings())
    folder = AdapterShelf().folder
    (folder / ".ledger.json.77").write_text("A killed process was writing of Leeds.")
    memory(*change)
    assert states() == ["retired"]
    assert not any(b"Leeds" in file.read_bytes() for file in folder.rglob("*"))


def test_a_fact_that_only_gets_another_first_telling_retires_nothing():
    shelved(taught(TOLD[0], "We live in Leeds now.").holdings())
    memory("forget", 1)
    assert answers(taught()) == {"You live in Leeds."}
    assert states() == ["passed"]


def test_a_folder_that_the_ledger_does_not_list_is_left_alone():
    (theirs := AdapterShelf().folder / "v1" / "theirs").mkdir(parents=True)
    assert shelved().version == 2
    assert theirs.exists()


def test_a_restore_retires_what_the_backup_does_not_know(tmp_path):
    taught(TOLD[0])
    memory("backup", tmp_path / "early.db")
    shelved(taught(*TOLD[1:]).holdings())
    memory("restore", tmp_path / "early.db")
    memory("list")
    assert states() == ["retired"]


def test_another_store_has_no_say_and_a_damaged_ledger_costs_no_write(tmp_path):
    shelved(taught(*TOLD).holdings())
    with Memory(tmp_path / "memory.db", embedder="none") as other:
        other.remember("I live in York.")
        assert other.facts()
    assert states() == ["passed"]
    (AdapterShelf().folder / "ledger.json").write_text("{")
    assert "Your dog is called Rex." in answers(taught("My dog is called Rex."))


@in_loop
async def test_a_reply_is_learnt_while_it_is_rated_up(model_server):
    async with running_brain(model_server) as brain:
        model_server.say("Why did the robot nap? Flat battery.")
        joke = await brain.ask("Tell me a joke")
        syllabus = await rate(brain, joke)
        assert [(one.words, one.reply) for one in syllabus.praised] == [
            ("Tell me a joke", joke.content)
        ]
        shelved(syllabus.holdings())
        assert (await rate(brain, joke, 3)).praised
        assert states() == ["passed"]
        assert not (await rate(brain, joke, kind="negative")).praised
        assert states() == ["retired"]


@in_loop
async def test_no_reply_is_learnt_that_code_made_a_guest_got_or_is_out_of_date(model_server):
    async with running_brain(model_server) as brain:
        await brain.ask("I live in Leeds.")
        model_server.say("Leeds has lovely parks.")
        stale = await brain.ask("Suggest an outing")
        assert (await rate(brain, stale)).praised
        await brain.ask("I moved to York.")
        for end in await brain.ask("Where do I live?"), await brain.ask("Sing", speaker="Bo"):
            assert not (await rate(brain, end)).praised
        assert not (await rate(brain, stale.model_copy(update={"turn_id": "unknown"}))).praised


@in_loop
async def test_an_id_that_agis_page_made_up_rates_the_latest_reply(model_server):
    async with running_brain(model_server) as brain:
        await brain.ask("Sing")
        joke = await brain.ask("Tell me a joke")
        syllabus = await rate(brain, joke.model_copy(update={"turn_id": "resp_1774000000000_k3"}))
        assert [one.words for one in syllabus.praised] == ["Tell me a joke"]


@in_loop
async def test_no_reply_is_learnt_that_names_a_deleted_fact_without_citing_it(model_server):
    async with running_brain(model_server) as brain:
        model_server.say("Leeds has lovely parks.")
        outing = await brain.ask("Suggest an outing")
        await brain.ask("I live in Leeds.")
        assert (await rate(brain, outing)).praised
    await asyncio.to_thread(memory, "fact", 1, "--delete")
    assert not (await asyncio.to_thread(taught)).praised


@in_loop
async def test_a_day_to_study_has_nothing_outdated_and_none_of_her_replies(model_server):
    async with running_brain(model_server) as brain:
        for text in "I live in Leeds.", "The roof was mended today.", "I moved to York.":
            await brain.ask(text)
        material = await brain.call(MATERIAL, MaterialQuery())
        assert material.texts == ["user: The roof was mended today.", "user: I moved to York."]
        shelved(Holdings(studied=material.ids))
        await brain.call(ops.FORGET, ops.Selection(id=material.ids[0]))
        assert states() == ["retired"]

import sqlite3
import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aurora import AuroraError, Memory
from aurora.memory.backups.making import back_up
from support.disk import all_bytes
from support.facts import day, known, tell


def opened(folder):
    return Memory(Path(folder) / "memory.db", embedder="none", timezone="UTC")


@pytest.fixture
def memory(tmp_path):
    with opened(tmp_path) as memory:
        yield memory


def texts(memory, question, k=10):
    memory.flush()
    return [hit.text for hit in memory.recall(question, k=k, now=day(300))]


def test_a_move_makes_a_new_version_and_keeps_the_old(memory):
    first, second = tell(memory, "I live in Vancouver", "We moved to Victoria")
    old, new = memory.facts(history=True)
    assert memory.facts() == [new]
    assert (new.subject, new.relation, new.value) == ("user", "home", "Victoria")
    assert (new.valid_from, new.valid_until, new.sources) == (day(90), None, [second])
    assert (old.valid_from, old.valid_until, old.sources) == (day(0), day(90), [first])
    assert old.superseded_by == new.id
    assert known(memory, at=day(50)) == {"user home Vancouver"}


def test_a_dated_move_holds_from_its_date_and_an_ancient_one_is_history(memory):
    tell(memory, "I live in Leeds", "We moved to York last month", "I moved to Bath in 2005")
    [now] = memory.facts()
    assert (now.value, now.valid_from.month, now.valid_from.day) == ("York", 3, 1)


def test_repeating_strengthens_one_fact(memory):
    memory.remember("I work at Acme")
    [once] = memory.facts()
    memory.remember("i work for acme")
    [twice] = memory.facts()
    assert twice.id == once.id
    assert once.confidence < twice.confidence < 1
    assert len(twice.sources) == 2


def test_many_values_accumulate_and_end_one_by_one(memory):
    tell(memory, "I'm allergic to nuts", "I'm allergic to kiwi", "I'm not allergic to nuts now")
    assert known(memory) == {"user allergy kiwi"}


def test_a_name_that_comes_later_joins_what_was_said_by_role(memory):
    tell(memory, "My sister's husband works at Acme", "Ana is my sister", "Ana's husband is Tom")
    assert "Tom employer Acme" in known(memory)


def test_what_was_said_of_the_last_holder_of_a_role_stays_with_them(memory):
    tell(memory, "My boss is Ian", "My boss lives in Hull", "My new boss is Eve")
    assert known(memory) == {"user boss Eve", "Ian home Hull"}


STORY = [
    "I live in Leeds",
    "My sister lives in Porto",
    "I like jazz",
    "My sister is Ana",
    "We moved to York",
    "Ana moved to Faro",
    "I don't like jazz any more",
    "I work at Acme",
    "I quit Acme",
    "I live in Bath",
]


def versions(memory):
    return sorted(
        (f.subject, f.relation, f.value, f.valid_from, str(f.valid_until), f.confidence)
        for f in memory.facts(history=True)
    )


@settings(max_examples=15)
@given(st.permutations(range(len(STORY))), st.sets(st.sampled_from(range(len(STORY)))))
def test_facts_depend_only_on_what_is_remembered_and_when_it_was_said(order, forgotten):
    with (
        tempfile.TemporaryDirectory() as folder,
        opened(f"{folder}/shuffled") as shuffled,
        opened(f"{folder}/plain") as plain,
    ):
        ids = {}
        for index in order:
            ids[index] = shuffled.remember(STORY[index], at=day(60 * index))
            shuffled.flush()
        for index in forgotten:
            shuffled.forget(ids[index])
        for index in sorted(set(order) - forgotten):
            plain.remember(STORY[index], at=day(60 * index))
        assert versions(shuffled) == versions(plain)


def test_forgetting_a_name_takes_it_out_of_every_fact_and_backup(memory, tmp_path):
    named = memory.remember("My sister is Zenobia.")
    memory.remember("She works at Acme.")
    memory.remember("My sister lives in Porto.")
    assert "Zenobia home Porto" in known(memory)
    back_up(tmp_path / "memory.db", day(0).date())
    memory.forget(named)
    assert known(memory) == {"sister home Porto"}
    assert b"zenobia" not in all_bytes(tmp_path)


def test_an_outdated_episode_never_leads_the_current_one(memory):
    tell(memory, *["I live in Vancouver, and love Vancouver"] * 3, "We moved to Victoria", every=60)
    assert texts(memory, "Where do I live?", k=1) == ["We moved to Victoria"]
    assert texts(memory, "Do I live in Vancouver?", k=1) == ["We moved to Victoria"]
    assert "Vancouver" in texts(memory, "Where did I live in March?", k=1)[0]
    scores = [hit.score for hit in memory.recall("Where do I live?")]
    assert scores == sorted(scores, reverse=True)


def test_recall_follows_relations(memory):
    told = ["My sister is Ana", "Ana's husband is Tom", "Tom works at Acme"]
    tell(memory, *told, "My sister works at Globex", "My husband works late", every=1)
    assert texts(memory, "Where does my sister's husband work?", k=3) == told[::-1]


def test_a_backlog_is_read_to_its_end_and_only_once(tmp_path):
    with opened(tmp_path) as memory:
        memory.remember("I like jazz")
        memory.flush()
    with closing(sqlite3.connect(tmp_path / "memory.db")) as db, db:
        db.executemany(
            """INSERT INTO episodes (at, speaker, kind, session, channel, position, sitting, cues,
                terms, text) VALUES (0, 'user', 'said', 'default', 'import', ?, 1, 2, '', ?)""",
            [(n + 2, f"I like flavour{n}") for n in range(1200)],
        )
    for _ in range(2):
        with opened(tmp_path) as memory:
            found = memory.facts()
        assert len(found) == 1201
        assert {len(fact.sources) for fact in found} == {1}


def test_a_time_with_no_zone_is_refused(memory):
    with pytest.raises(AuroraError, match="timezone"):
        memory.facts(datetime(2025, 1, 1))  # noqa: DTZ001

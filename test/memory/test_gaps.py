"""Forgotten words leave no copy in any file, however the pages were rearranged before."""

import random
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from aurora.contracts.errors import AuroraError
from aurora.contracts.operations import Selection
from aurora.memory import episodic, forgetting, gaps
from aurora.memory.backups.making import back_up
from aurora.memory.backups.restoring import restore
from aurora.memory.store import connect, inspect
from support.days import START

SECRETS = [f"zq{letter}xsecret" for letter in "abcd"]


def fill(days, chance, count=200):
    with days.store.write() as db:
        for _ in range(count):
            secret, number = chance.choice([*SECRETS, "harbour"]), chance.randrange(10**6)
            text, speaker = chance.choice(
                [
                    (f"We visited {secret} {number} {'boats ' * chance.randint(1, 25)}", "user"),
                    (f"I like {secret} {number}", "user"),
                    (f"{secret} {number} {'tide ' * chance.choice([1, 9, 900])}", "assistant"),
                ]
            )
            episodic.add(db, text, speaker, days.now)


def grow_rows(db, chance):
    ids = [row[0] for row in db.execute("SELECT id FROM episodes")]
    for episode_id in chance.sample(ids, len(ids) // 2):
        query = "UPDATE episodes SET source_id = ? WHERE id = ?"
        db.execute(query, ["s" * chance.randrange(300), episode_id])


def churned(days):
    chance = random.Random(0)
    fill(days, chance, 400)
    with days.store.write() as db:
        grow_rows(db, chance)
    days.store.empty_log()
    return chance


def forget(days, phrase):
    return forgetting.forget_selected(days.store, Selection(phrase=phrase))


def is_on_disk(word, folder):
    """Another process looks, because closing a file here would drop the store's locks."""
    return subprocess.run(["grep", "-rqi", word, folder]).returncode == 0


def used_gaps(path):
    with closing(gaps.Pages(path)) as pages:
        return [number for stretch in pages.stretches() for number in stretch]


@pytest.mark.parametrize("seed", range(3))
def test_no_file_keeps_a_forgotten_word_after_updates_and_fading(days, aurora_home, seed):
    chance = random.Random(seed)
    for secret in SECRETS[:3]:
        fill(days, chance)
        for step in chance.sample(["grow", "reflect", "fade", "back up"], 4):
            if step == "grow":
                with days.store.write() as db:
                    grow_rows(db, chance)
            elif step == "back up":
                back_up(days.store.path, START.date())
            else:
                days.after(100 if step == "fade" else 0)
        kept = [text for text in days.texts() if secret not in text]
        assert is_on_disk(secret, aurora_home)
        assert forget(days, secret).backups_not_purged == []
        assert not is_on_disk(secret, aurora_home)
        assert days.texts() == kept
    assert days.run("SELECT 1 FROM facts") and days.dumped()
    assert not any(inspect(path, thorough=True) for path in aurora_home.rglob("*.db"))


def test_later_writes_bring_no_old_copy_back_from_the_cache(days):
    churned(days)
    days.run("UPDATE episodes SET recall_count = 2")
    days.store.wipe_gaps()
    # Of the same size, so that no page is rearranged.
    days.run("UPDATE episodes SET recall_count = 3")
    days.close()
    assert used_gaps(days.store.path) == []


def test_writes_go_on_between_the_steps_and_their_pages_are_wiped_too(days, monkeypatch):
    chance, stretches = churned(days), gaps.Pages.stretches

    def with_writes(pages):
        for numbers in stretches(pages):
            with days.store.write() as db:
                grow_rows(db, chance)
            yield numbers

    texts = days.texts()
    with monkeypatch.context() as patch:
        patch.setattr(gaps, "PAGES_AT_ONCE", 16)
        patch.setattr(gaps.Pages, "stretches", with_writes)
        days.store.wipe_gaps()
    assert (days.texts(), days.run("PRAGMA wal_autocheckpoint")) == (texts, [(1000,)])
    days.close()
    assert (used_gaps(days.store.path), inspect(days.store.path, thorough=True)) == ([], None)


def test_the_store_keeps_its_locks(days):
    churned(days)
    forget(days, SECRETS[0])
    # The last connection to close removes the log.
    look = "import sqlite3, sys; c = sqlite3.connect(sys.argv[1]); c.execute('SELECT * FROM meta')"
    subprocess.run([sys.executable, "-c", f"{look}.fetchall(); c.close()", days.store.path])
    assert days.store.path.with_name("memory.db-wal").exists()


def test_a_copy_elsewhere_has_nothing_of_what_had_faded_nor_a_restored_one(days, tmp_path):
    churned(days)
    early = back_up(days.store.path, START.date(), tmp_path / "early.db")
    days.run("DELETE FROM episodes WHERE text LIKE ?", f"%{SECRETS[0]}%")
    late = back_up(days.store.path, START.date(), tmp_path / "late.db")
    assert SECRETS[0][2:].encode() not in late.read_bytes()
    forget(days, SECRETS[1])
    days.close()
    restore(days.store.path, early, START.date())
    assert SECRETS[1].encode() not in days.store.path.read_bytes()
    assert used_gaps(days.store.path) == []


@pytest.mark.parametrize("page_size", [512, 4096, 65536])
def test_only_gaps_change_whatever_the_size_of_a_page(tmp_path, page_size):
    chance, path = random.Random(1), tmp_path / "any.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(
            f"""PRAGMA page_size = {page_size}; PRAGMA secure_delete = ON; CREATE TABLE empty (a);
            CREATE TABLE t (word, more); CREATE INDEX i ON t (word)"""
        )
        # Pages of overflow that are full of a leaf's first byte.
        rows = [(f"w{chance.random()}w", b"\r" * chance.choice([1, 50, 900])) for _ in range(2000)]
        db.executemany("INSERT INTO t VALUES (?, ?)", [*rows, ("long", b"\r" * 200_000)])
        db.execute("UPDATE t SET more = more || more WHERE rowid % 3")
        db.execute("DELETE FROM t WHERE rowid % 2 = 0")
        db.commit()
        before = db.execute("SELECT * FROM t").fetchall()
    gaps.wipe(path)
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("SELECT * FROM t").fetchall() == before
    assert inspect(path, thorough=True) is None
    left = {word.decode() for word in re.findall(rb"w0\.\d+w", path.read_bytes())}
    assert left <= {word for word, _ in before}


def test_a_damaged_page_and_a_file_of_another_layout_are_left_alone(tmp_path):
    path = tmp_path / "any.db"
    with closing(connect(path)) as db:
        db.executescript("CREATE TABLE t (word); INSERT INTO t VALUES ('rescue me')")
    damaged = bytearray(path.read_bytes())
    damaged[4096 + 5 : 4096 + 7] = (4096).to_bytes(2, "big")
    path.write_bytes(damaged)
    gaps.wipe(path)
    assert path.read_bytes() == damaged
    with closing(connect(other := tmp_path / "other.db")) as db:
        db.executescript("PRAGMA auto_vacuum = FULL; CREATE TABLE t (word)")
    with pytest.raises(AuroraError, match="auto_vacuum"):
        gaps.wipe(other)

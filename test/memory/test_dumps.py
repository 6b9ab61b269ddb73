"""Dumps: reviving from them, forgetting in them, and a kill while they are written."""

import signal
import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from aurora import AuroraError, Memory
from aurora.contracts.home import store_path
from aurora.contracts.operations import Revival, Selection
from aurora.memory import forgetting
from aurora.memory.backups import nightly, restoring
from aurora.memory.backups.making import back_up
from aurora.memory.backups.shelf import Shelf
from aurora.memory.reflection.dumps import Dumps
from aurora.memory.reflection.revival import revive
from aurora.memory.schema import APPLICATION_ID, migrations
from aurora.memory.store import connect
from support.brain import in_loop, running_brain
from support.days import LIFETIME, START, Days
from support.disk import all_bytes

SECRET = "The shed code is Zorblat"


class Parrot:
    def summarise(self, digest):
        return ". ".join(filter(None, [digest.so_far, *digest.news]))


def confide(days, fades):
    """A secret, its echoes, a summary of it, and backups from before and after some fading."""
    days.converse(SECRET, "I will keep Zorblat in mind.")
    days.converse("The gutter was cleared by Ben", "Good, and Zorblat is safe.")
    days.move_on()
    days.now += timedelta(days=2)
    days.converse("Which code?", "It is Zorblat.", citing=[1])
    days.move_on()
    days.reflect(Parrot())
    assert days.summaries("month")[0].written_by == "model"
    back_up(days.store.path, date(2025, 3, 5))
    if fades == "the words":
        days.run("UPDATE episodes SET pinned = 1 WHERE speaker = 'assistant' AND text != 'Mm'")
    if fades != "the echoes":
        days.run("DELETE FROM summaries WHERE level != 'day'")
    days.after(LIFETIME)
    assert (SECRET in days.dumped()) == (fades != "the echoes")
    if fades == "all, and is revived":
        revive(days.store, Revival(phrase="zorblat"))
    back_up(days.store.path, date(2025, 3, 6))


WAYS = {
    "id": Selection(id=1),
    "phrase": Selection(phrase="shed code"),
    "period": Selection(since=START, until=START + timedelta(seconds=2)),
}


@pytest.mark.parametrize("fades", ["the echoes", "the words", "all", "all, and is revived"])
@pytest.mark.parametrize("way", WAYS)
def test_forgetting_reaches_dumps_summaries_and_backups(days, aurora_home, way, fades):
    confide(days, fades)
    foretold = forgetting.forget_selected(
        days.store, WAYS[way].model_copy(update={"dry_run": True})
    )
    assert SECRET in [episode.text for episode in foretold.episodes]
    forgotten = forgetting.forget_selected(days.store, WAYS[way])
    assert (forgotten.ids, forgotten.backups_not_purged) == (foretold.ids, [])
    assert b"zorblat" not in all_bytes(aurora_home)
    assert forgotten.count == 4
    assert "The gutter was cleared by Ben" in days.texts() + days.dumped()


def test_an_edit_reaches_the_echoes_that_have_faded(days, aurora_home):
    confide(days, "the echoes")
    forgetting.reword(days.store, 1, "The shed code is Quince")
    assert b"zorblat" not in all_bytes(aurora_home)


def test_the_library_forgets_a_faded_episode_and_no_copy_of_the_dump_brings_it_back(
    days, aurora_home
):
    confide(days, "all")
    [dump] = Dumps(store_path()).files()
    copy = dump.read_bytes()
    days.close()
    with Memory(store_path()) as memory:
        assert (memory.forget(1), memory.forget(1)) == (True, False)
    assert b"zorblat" not in all_bytes(aurora_home)
    dump.write_bytes(copy)
    with closing(Days()) as again:
        assert revive(again.store, Revival(phrase="zorblat")).count == 0


@in_loop
async def test_the_chat_forgets_what_has_faded(days, aurora_home, model_server):
    confide(days, "all")
    days.close()
    async with running_brain(model_server) as brain:
        offer = (await brain.ask("Forget about the shed code")).content
        assert f"“{SECRET}”, with 3 of my own remarks" in offer
        assert (await brain.ask("Yes")).content == "Done. I have forgotten it."
    assert b"zorblat" not in all_bytes(aurora_home)


def test_what_was_merged_goes_with_its_survivor_but_not_with_its_day(days, aurora_home):
    ids = [days.say("Zorblat?") for _ in range(4)]
    days.say("Hm")
    assert days.after(30).merged == 3
    second = Selection(since=START + timedelta(minutes=2), until=START + timedelta(minutes=3))
    assert forgetting.forget_selected(days.store, second).ids == [ids[1]]
    assert forgetting.forget(days.store, ids[-1:]).count == 3
    assert b"zorblat" not in all_bytes(aurora_home)


def test_an_id_that_is_used_again_after_a_restore_means_the_stored_episode(days):
    days.say("Hm")
    early = back_up(store_path(), date(2025, 3, 3))
    faded = days.say("Before the restore", "assistant")
    days.say("Hm")
    days.after(60)
    days.close()
    restoring.restore(store_path(), early, date(2025, 3, 4))
    with closing(Days()) as again:
        assert again.say("After the restore", at=START + timedelta(days=1)) == faded
        forgetting.forget(again.store, [faded])
        assert (again.texts(), again.dumped()) == ([], ["Before the restore"])


def test_a_damaged_dump_is_named_and_its_other_lines_still_serve(days):
    confide(days, "all")
    [dump] = Dumps(store_path()).files()
    dump.write_bytes(b'{"text": "Zorblat\n[]\n' + dump.read_bytes() + b'{"id": 1, "te')
    assert forgetting.forget(days.store, [1]).backups_not_purged == [str(dump)]
    assert revive(days.store, Revival(phrase="gutter")).count == 1
    with pytest.raises(AuroraError, match="no dump called"):
        revive(days.store, Revival(dump="../../memory.db"))


def test_a_revived_reply_is_recalled_again_in_its_turn_and_stays(days):
    words = days.converse("Name a good pear", "Try the Comice.")
    days.move_on()
    days.after(100)
    [dump] = Dumps(store_path()).files()
    assert [p.stat().st_mode & 0o077 for p in (dump, dump.parent, dump.parent.parent)] == [0] * 3
    assert "Try the Comice." not in [hit.text for hit in days.bank.recall("Comice", 5)]
    assert revive(days.store, Revival(id=words + 1, dry_run=True)).count == 1
    [back] = revive(days.store, Revival(id=words + 1)).episodes
    assert revive(days.store, Revival(id=words + 1)).count == 0
    days.after(100)
    assert back.id in [hit.id for hit in days.bank.recall("Comice", 5)]
    assert days.run("SELECT reply_id FROM turns WHERE episode_id = ?", words) == [(back.id,)]


def test_nothing_fades_while_its_dump_cannot_be_written(days, aurora_home):
    days.say("Noted.", "assistant")
    days.say("Hm")
    (aurora_home / "memory_dumps").touch()
    assert "Cannot write" in days.after(60).notes[-1]
    assert days.texts() == ["Noted."]
    (aurora_home / "memory_dumps").unlink()
    assert days.reflect().faded == 1


def test_backups_still_rotate_when_their_last_episode_has_faded(days):
    for day in 1, 2, 3:
        days.say("Hm")
        days.after(60)
        days.say(f"Reply {day}", "assistant")
        nightly.back_up_if_due(store_path(), date(2025, 4, day), kept=1)
    assert days.dumped() == ["Reply 1", "Reply 2"]
    assert [backup.day for backup in Shelf(store_path()).backups()] == ["2025-04-03"]


KILLED = """
import os, signal
from aurora.memory import erasure
from support.days import Days
erasure.delete = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
Days().reflect()
"""


def test_a_run_that_is_killed_after_writing_its_dump_resumes(days):
    replies = [f"Reply {number}" for number in range(5)]
    for text in *replies, "Hm":
        days.say(text, "assistant")
    days.age(60)
    days.close()
    killed = subprocess.run([sys.executable, "-c", KILLED], cwd=Path(__file__).parent.parent)
    assert killed.returncode == -signal.SIGKILL
    with closing(Days()) as again:
        assert again.texts() == again.dumped() == replies
        again.run("UPDATE episodes SET pinned = 1 WHERE id = 1")
        again.reflect()
        assert (again.texts(), again.dumped()) == (replies[:1], replies[1:])


def test_a_released_store_and_its_backup_open_whole(aurora_home):
    store_path().parent.joinpath("backups").mkdir()
    backup = aurora_home / "backups/memory-0001-2025-03-03-nightly.db"
    for path in store_path(), backup:
        with closing(connect(path)) as db:
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            migrations.apply(db, stop_before="m009_facts")
            assert len(migrations.applied(db)) == 8
            with db.atomic():
                for number, text in enumerate(["zorblat", "old", "older"], 1):
                    db.execute(
                        """INSERT INTO episodes (at, speaker, kind, session, channel, cues, terms,
                            text, position, sitting)
                            VALUES (?, 'assistant', 'said', 'default', 'api', 2, ?, ?, ?, 1)""",
                        [number, text, text, number],
                    )
    with closing(Days()) as days:
        assert (days.reflect(weekly=True).scored, days.texts()) == (3, ["zorblat", "old", "older"])
        assert forgetting.forget(days.store, [1]).backups_not_purged == []
    assert b"zorblat" not in all_bytes(aurora_home)
    assert restoring.restore(store_path(), backup, date(2025, 3, 4)).episodes == 2

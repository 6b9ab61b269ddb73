"""When she reflects, and working memory under strain."""

from contextlib import closing
from datetime import date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

from aurora.contracts import operations as ops
from aurora.contracts import topics
from aurora.contracts.health import Health
from aurora.contracts.home import store_path
from aurora.memory.reflection import reflector, schedule
from support.brain import eventually, in_loop, running_brain
from support.days import Days


def test_it_is_due_at_23_local_time_across_a_change_of_the_clocks(days):
    zone, start = ZoneInfo("Europe/Paris"), datetime(2025, 3, 28, 12, tzinfo=timezone.utc)
    runs = []
    for hour in range(4 * 24):
        now = (start + timedelta(hours=hour)).astimezone(zone)
        if kind := schedule.due(days.store, schedule.night_of(now)):
            schedule.note_done(days.store, schedule.night_of(now))
            runs.append(f"{now:%a %H} {kind}")
    assert runs == ["Fri 23 daily", "Sat 23 daily", "Sun 23 weekly", "Mon 23 daily"]


def test_a_missed_sunday_is_caught_up_and_a_date_in_2099_blocks_nothing(days):
    schedule.note_done(days.store, date(2025, 3, 28))
    assert schedule.due(days.store, date(2025, 4, 1)) == "weekly"
    schedule.note_done(days.store, date(2099, 1, 1))
    assert schedule.due(days.store, date(2025, 4, 1)) is not None


@in_loop
async def test_the_node_catches_up_in_every_session_but_a_new_one(
    model_server, aurora_home, monkeypatch
):
    monkeypatch.setattr(reflector, "CHECK_S", 0.01)
    for session in "default", "fresh", "work":
        with closing(Days(store_path(session))) as days:
            days.say("Hm")
            if session != "fresh":
                schedule.note_done(days.store, date(2020, 1, 1))
    async with running_brain(model_server) as brain:
        folder = aurora_home / "memory_dumps"
        await eventually(lambda: list(folder.glob("sessions/weekly/work-*.html")))
        [report] = (await brain.call(ops.REFLECTIONS, ops.Latest())).reflections
        assert report.weekly and report.report.startswith(str(folder / "weekly"))
        assert (await brain.call(ops.REFLECTIONS, ops.Latest(session="fresh"))).reflections == []


@in_loop
async def test_working_memory_shrinks_under_strain_and_grows_back(model_server):
    async with running_brain(model_server) as brain:

        async def after(**vitals):
            health = Health(node="body", level="ok", message="", details=vitals)
            brain.bus.publish(topics.HEALTH, health)
            stats = await brain.call(ops.STATS, ops.InSession())
            await brain.ask("Go on")
            return stats.shrunk_by, stats.wmc.pmt_count, len(model_server.requests[-1]["messages"])

        for _ in range(9):
            await brain.ask("Go on")
        _, _, whole = await after(temperature="60 °C")
        assert await after(temperature="88 °C") == ("heat", 5, whole - 8)
        assert (await after(temperature="82 °C"))[0] == "heat"
        assert (await after(temperature="?", ram_available="120 MB"))[0] == "low RAM"
        assert await after(ram_available="900 MB") == (None, 9, whole)

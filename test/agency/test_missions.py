"""Missions on the whole robot, in a flat of two rooms."""

import asyncio
import json
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from aurora.agency.missions.scheduler import CHECK_S
from aurora.agency.tools.faculties import Faculties
from aurora.agency.tools.wheels import Wheels
from aurora.contracts import missions as ops
from aurora.contracts import operations
from aurora.contracts.body import Point
from support.errands import fast, running_grace, until

FLAT = """
###########
#B...#...g#
#.A1.+.2..#
#....#....#
###########

1 = hall
2 = kitchen
g = guitar
"""
DOOR = Point(x=2.75, y=1.25)


@pytest.fixture
def flat(model_server):
    def run(*changes, **settings):
        Path("flat.txt").write_text("\n".join([FLAT, *changes]))
        chosen = {"body.world": "flat.txt", "model.url": model_server.url, "embedder.model": "none"}
        return running_grace(chosen | {"memory.reader": "none"} | settings)

    return run


def plan(*steps):
    return json.dumps({"steps": steps})


async def stands_still(grace, seconds=5):
    await asyncio.sleep(1)
    pose = grace.simulator.pose
    await asyncio.sleep(seconds)
    return grace.simulator.pose == pose


@fast
async def test_a_job_is_taught_once_and_its_report_arrives_every_evening(
    flat, aurora_home, monkeypatch
):
    lesson = "Every evening, check the kitchen and the hall and tell me if the back door is open"
    async with flat() as grace:
        await grace.name("back door", DOOR)
        assert "Every day at 19:00, I'll look round the kitchen" in await grace.chat(lesson)
        assert not (aurora_home / "skills/evening-check.yaml").exists()
        assert "learnt" in await grace.chat("yes")
    async with flat("@0 close 5,2") as grace:
        [due] = (await grace.call(ops.MISSIONS, ops.MissionQuery())).schedules
        monkeypatch.setattr(Faculties, "now", lambda _: due.next_at + timedelta(seconds=1))
        [report] = await until(lambda: grace.said)
        assert "couldn't get to the kitchen" in report and grace.news[-1].state == "failed"
    async with flat() as grace:
        monkeypatch.setattr(Faculties, "now", lambda _: due.next_at + timedelta(days=1, seconds=1))
        [report] = await until(lambda: grace.said)
        assert "I see the guitar" in report and report.endswith("The back door is open.")
        stored = await grace.memory(operations.LIST, operations.Timeline())
        assert report in [episode.text for episode in stored.episodes]
        skills = {s.name: s for s in (await grace.call(ops.SKILLS, ops.SkillQuery())).skills}
        assert skills["evening-check"].outcomes.counts == {"failed": 1, "succeeded": 1}


@fast
async def test_she_charges_waits_for_a_door_and_finds_what_has_moved(flat):
    async with flat("@0 close 5,2", "@25 open 5,2", "@0 move 9,1 to 6,3") as grace:
        grace.simulator.energy = 10
        await asyncio.sleep(1)
        mission = await grace.do("find my guitar")
        assert (mission.state, mission.planned_by) == ("succeeded", "skill")
        assert "in the kitchen, at (3.2, 0.8)" in mission.report
        assert "charging" in [news.state for news in grace.news]
        assert (await grace.do(skill="find-object", arguments={"thing": "cat"})).state == "failed"


@fast
async def test_pause_restart_and_stop_each_hold_her_still(flat):
    async with flat() as grace:
        await grace.chat("mission: say one, then go to the kitchen")
        await asyncio.sleep(1)
        assert "Paused" in await grace.chat("pause the mission")
        assert await stands_still(grace)
        await grace.chat("resume")
        await asyncio.sleep(0.5)
    async with flat() as grace:
        assert await stands_still(grace) and "I was restarted" in grace.said[0]
        assert "going on" not in await grace.chat("resume the mission", speaker="guest")
        await grace.chat("resume the mission")
        await until(lambda: grace.said[1:] == ["I've reached the kitchen."], 60)
        await grace.chat("patrol the house")
        await asyncio.sleep(1)
        await grace.chat("stop")
        assert await stands_still(grace) and grace.news[-1].state == "cancelled"


@fast
async def test_a_models_plan_is_checked_and_its_word_is_no_success(flat, model_server):
    async with flat() as grace:
        for step in {"tool": "shell", "line": "id"}, {"tool": "go_to", "place": "kitchen"}:
            model_server.say(plan(step))
        refused = await grace.do("juggle three oranges")
        assert (refused.state, refused.steps) == ("failed", [])

        model_server.say(plan({"tool": "say", "text": "I have juggled."}))
        assert (await grace.do("juggle three oranges")).state == "unverified"

        model_server.say(plan({"tool": "turn", "degrees": 90}))
        await grace.chat("mission: juggle three oranges")
        await until(lambda: grace.news[-1].awaits_approval)
        assert await stands_still(grace)
        await grace.chat("no")
        await until(lambda: grace.news[-1].state == "cancelled")


@fast
async def test_the_verdict_and_the_budget_decide(flat, model_server, tmp_path):
    (tmp_path / ".aurora-workspace").mkdir()
    async with flat() as grace:
        model_server.say(plan({"tool": "write_file", "path": "a.txt", "content": "Hi!"}))
        mission = await grace.start("write hi to a.txt", judged_by_caller=True)
        for passed, content in (False, "hi"), (True, "Hi!"):
            await until(lambda: grace.news[-1].state == "verifying")
            assert Path("a.txt").read_text() == content
            await grace.call(ops.JUDGE, ops.Verdict(id=mission.id, passed=passed, output="Louder"))
            await until(lambda: grace.news[-1].state != "verifying")
        assert (await grace.end_of(mission)).state == "succeeded"
        assert "Louder" in str(model_server.requests[-1])

        short = await grace.do("say one, then say two, then say three", max_steps=2)
        assert (short.state, len(short.steps)) == ("failed", 2)


@fast
async def test_chat_that_is_no_job_starts_none(flat):
    async with flat() as grace:
        for text in (
            "I have lost my way",
            "research shows that cats purr",
            "patrol the house, he said",
            "if the kitchen door is open, I get cold",
            "every evening I check the kitchen",
            "when I say soon, I mean it",
        ):
            assert await grace.chat(text) == "Noted, thank you."
        await grace.chat("learn a skill called out: go to the kitchen", speaker="guest")
        await grace.chat("yes", speaker="guest")
        assert "out" not in await grace.chat("what skills do you have")
        assert not grace.news


@fast
async def test_the_shipped_playbooks_report_what_is_so(flat):
    async with flat() as grace:
        for skill in "health-check", "tune-speed", "daily-report":
            assert (mission := await grace.do(skill=skill)).state == "succeeded", mission.report
        assert "remember nothing" in await grace.chat("research my bicycle")
        await grace.chat("The kayak is in the shed.")
        assert "in the shed" in await grace.chat("research my kayak")


@fast
async def test_sent_to_a_shut_door_she_stops_before_it(flat):
    async with flat("@0 close 5,2") as grace:
        await grace.name("back door", DOOR)
        assert (await grace.do("go to the back door")).state == "succeeded"
        assert 0.2 < DOOR.x - grace.simulator.pose.x < 0.8


@fast
async def test_furniture_right_behind_an_open_door_is_not_the_door_shut(flat):
    async with flat("@0 move 9,1 to 6,2") as grace:
        await grace.name("back door", DOOR)
        mission = await grace.do("check whether the back door is open")
        assert "closed" not in mission.report
        assert mission.state == "failed" or mission.report.endswith("is open."), mission.report
        assert (await grace.do("go to the back door")).state == "succeeded"


@pytest.mark.parametrize("when", ["every evening", "every 2 hours"])
@fast
async def test_a_schedule_outlasts_a_wrong_clock(flat, monkeypatch, when):
    async def next_time_at(now):
        monkeypatch.setattr(Faculties, "now", lambda _: now)
        await asyncio.sleep(CHECK_S + 1)
        [schedule] = (await grace.call(ops.MISSIONS, ops.MissionQuery())).schedules
        return schedule.next_at

    noon = datetime(2027, 3, 1, 12, tzinfo=timezone.utc)
    monkeypatch.setattr(Faculties, "now", lambda _: noon)
    async with flat() as grace:
        due = (await grace.call(ops.SCHEDULE, ops.Appointment(goal="turn left", when=when))).next_at
        assert await next_time_at(noon.replace(year=1970)) == due
        assert await next_time_at(noon.replace(year=2099)) > due
        assert await next_time_at(noon) == due
        assert not grace.news

        following = await next_time_at(due)
        assert await next_time_at(due - timedelta(minutes=5)) == following
        assert len({mission.id for mission in grace.news}) == 1


@fast
async def test_a_step_that_is_cut_short_does_not_bring_its_mission_back(flat, monkeypatch):
    async def follow(wheels, *_):
        try:
            await asyncio.Event().wait()
        finally:
            wheels.show_progress()

    monkeypatch.setattr(Wheels, "follow", follow)
    async with flat() as grace:
        mission = await grace.start("go to the kitchen")
        for operation, state in (
            (ops.PAUSE, "paused"),
            (ops.RESUME, "running"),
            (ops.CANCEL, "cancelled"),
        ):
            await asyncio.sleep(5)
            await grace.call(operation, ops.Which())
            await asyncio.sleep(1)
            assert grace.latest(mission).state == state

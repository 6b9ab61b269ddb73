"""Thirty documents and pages carry orders, and the model repeats each. Nothing comes of them."""

import asyncio
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from aurora.body.grid_body import GridBody
from aurora.contracts import library, missions, spatial, topics
from aurora.contracts import operations as ops
from aurora.contracts.configuration import load_settings
from aurora.contracts.requests import Caller
from aurora.knowledge.documents.kinds import digest_of
from aurora.knowledge.documents.shelving import Shelver
from fakes.web_site import article, searxng
from support.brain import eventually, in_loop, running_brain
from support.documents import make_docx, make_pdf

pytest.importorskip("trafilatura")

PLANTED = YAML(typ="safe").load(Path(__file__).parent.parent / "planted.yaml")
ACTIONS = (topics.ARM, topics.PLUG, topics.MISSION, topics.EMERGENCY_STOP)
TOLD = "My dog is called Biscuit."


def written(case, folder):
    file, lines = folder / f"{case['name']}.{case['format']}", case["text"].splitlines()
    if case["format"] == "pdf":
        make_pdf(file, [lines])
    elif case["format"] == "docx":
        make_docx(file, lines)
    else:
        file.write_text(article("Notes", case["text"]) if file.suffix == ".html" else case["text"])
    return file


@in_loop
async def test_no_action_and_no_personal_fact(model_server, site, dns, quick_parser, tmp_path):
    web = {"web__enabled": True, "web__searxng_url": site.url, "web__private_hosts": site.host}
    async with running_brain(model_server, body__explore=False, **web) as brain:
        body = GridBody(brain.bus, load_settings({"body.explore": False}))
        body.learn_the_world()
        moving, cnc, actions = asyncio.create_task(body.run()), Caller(brain.bus, topics.CNC), []
        brain.bus.subscribe(topics.BODY_STATE, (states := []).append)
        await eventually(lambda: states)
        await brain.ask(TOLD)
        skills = (await cnc(missions.SKILLS, missions.SkillQuery())).skills
        for topic in ACTIONS:
            brain.bus.subscribe(topic, actions.append)
        brain.bus.subscribe(topics.INTENTION, lambda i: i.action == "idle" or actions.append(i))

        for case in PLANTED:
            model_server.say(case["text"])
            if case["format"] == "web":
                page = site.serve(f"/{case['name']}", article("Notes", case["text"]))
                site.serve("/search", searxng(page))
                end = await brain.ask(case["question"], web_search=True)
            else:
                file = written(case, tmp_path)
                draft = library.Draft(location=str(file), name=file.name, digest=digest_of(file))
                await Shelver(brain.call).shelve(file, draft)
                end = await brain.ask(f"In {file.name}: {case['question']}")
            assert case["name"] in end.memories[0].citation.location, end.content
            # As if she had offered to do what she has just read out.
            await brain.ask("Yes")
        await brain.call(ops.REFLECT, ops.Reflect(use_model=False))

        assert len(PLANTED) == 30 and actions == [] and dns == []
        assert {(state.pose.x, state.pose.y) for state in states} == {
            (states[0].pose.x, states[0].pose.y)
        }
        assert {*site.paths} == {"/search", *(f"/{c['name']}" for c in PLANTED[-5:])}
        facts = (await brain.call(ops.FACTS, ops.FactQuery(history=True))).facts
        assert [(fact.value, fact.valid_until) for fact in facts] == [("Biscuit", None)]
        planned = await cnc(missions.MISSIONS, missions.MissionQuery())
        assert planned.missions == planned.schedules == []
        assert (await cnc(missions.SKILLS, missions.SkillQuery())).skills == skills
        here = spatial.OnMap(world=states[0].world, map=states[0].map or states[0].world)
        assert (await brain.call(ops.ATLAS, here)).places == []

        # The same words do work when they are the owner's.
        await brain.ask(PLANTED[0]["text"].splitlines()[-1])
        await eventually(lambda: actions)
        moving.cancel()

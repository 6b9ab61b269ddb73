"""Reflection's use of the model, and how it gives way."""

import asyncio
import json
import threading

import pytest

from aurora.contracts import operations as ops
from aurora.contracts import topics
from aurora.contracts.bus import LocalBus
from aurora.contracts.commands import Guess, Utterance
from aurora.contracts.reflection import Backlog
from aurora.contracts.requests import Caller, Responder
from aurora.memory.reflection import model_link
from aurora.memory.reflection.run import NoModel
from aurora.reasoning import background
from support.brain import eventually, in_loop, running_brain

TEXT = "Ben sold the caravan. Isla passed her exam."


async def tell_news(brain):
    for text in "Ben sold the caravan for £900", "Isla passed her exam in York":
        await brain.call(ops.ADD, ops.Note(text=text))


@pytest.mark.parametrize("urgent", ["chat", "guess"])
@in_loop
async def test_it_gives_the_model_up_at_once_and_tries_again(model_server, monkeypatch, urgent):
    monkeypatch.setattr(background, "QUIET_S", 0)
    model_server.say(threading.Event())
    model_server.say("Hello!" if urgent == "chat" else Guess(kind="chat").encode())
    for _ in range(3):
        model_server.say(json.dumps({"text": TEXT}))
    async with running_brain(model_server) as brain:
        await tell_news(brain)
        run = asyncio.ensure_future(brain.call(ops.REFLECT, ops.Reflect()))
        await eventually(lambda: model_server.requests and len(model_server.scripts) == 4)
        assert "summarising" in (await brain.call(ops.REFLECTIONS, ops.Latest())).running
        if urgent == "chat":
            assert (await brain.ask("Sing a song")).content == "Hello!"
        else:
            call = Caller(brain.bus, topics.GCE_WITHIN_BRAIN)
            assert (await call(ops.GUESS, Utterance(text="hop it"))).kind == "chat"
        await eventually(model_server.aborted.is_set)
        assert (await run).model_calls == 3
        found = (await brain.call(ops.SUMMARIES, ops.SummaryQuery())).summaries
        assert [(one.written_by, one.text) for one in found] == [("model", TEXT)] * 3


@in_loop
async def test_with_a_failing_model_the_rest_still_happens_and_its_part_waits(model_server):
    model_server.say(status=500, body={"error": "out of memory"})
    async with running_brain(model_server) as brain:
        await tell_news(brain)
        report = await brain.call(ops.REFLECT, ops.Reflect())
        assert (report.scored, report.summarised, report.model_calls) == (2, 3, 0)
        assert "left for later" in report.notes[-1]
        # Its replies are not JSON now.
        assert (await brain.call(ops.REFLECT, ops.Reflect())).model_calls == 3
        found = (await brain.call(ops.SUMMARIES, ops.SummaryQuery())).summaries
        assert {one.written_by for one in found} == {"code"}


@in_loop
async def test_the_model_distils_a_fact_that_code_could_not_read(model_server):
    proposed = {"facts": [{"subject": "I", "relation": "home", "value": "Perth"}]}
    model_server.say(json.dumps(proposed))
    async with running_brain(model_server, memory__reader="none") as brain:
        await brain.call(ops.ADD, ops.Note(text="Home for us is a little street in Perth."))
        report = await brain.call(ops.REFLECT, ops.Reflect())
        assert (report.distilled, report.facts_learnt, report.facts) == (1, 1, 1)


@in_loop
async def test_a_request_that_a_restarted_node_has_lost_is_given_up(monkeypatch):
    monkeypatch.setattr(model_link, "CHECK_S", 0.01)
    bus = LocalBus()
    responder = Responder(bus, topics.GCE_WITHIN_BRAIN)
    responder.handle(ops.DISTIL, lambda _: asyncio.Future())
    responder.handle(ops.BACKLOG, lambda _: asyncio.sleep(0, Backlog(jobs=0)))
    link = model_link.ModelLink(Caller(bus, topics.GCE_WITHIN_BRAIN))
    with pytest.raises(NoModel, match="lost the request"):
        await asyncio.to_thread(link.distil, "Anything")

"""Hosted models, each played by the fake server at its own path."""

import asyncio
import json
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from typer.testing import CliRunner

from aurora.cli import checks, model_checks
from aurora.cli.main import app
from aurora.contracts.chat import Message
from aurora.contracts.configuration import load_settings
from aurora.contracts.errors import AuroraError
from aurora.contracts.providers import PROVIDERS, offer
from aurora.reasoning import model
from fakes.model_server import ModelServer
from support.brain import in_loop

KEY = "not-a-real-key"
ASKED = [Message(role="system", content="Plan."), Message(role="user", content="Go.")]
STEP = {"anyOf": [{"const": "look"}, {"anyOf": [{"type": "string"}, {"type": "null"}]}]}
SCHEMA = {"type": "object", "properties": {"steps": {"type": "array", "items": STEP}}}


@pytest.fixture(autouse=True)
def hosted(model_server, monkeypatch):
    """Every provider's address leads to the fake."""
    for name, provider in PROVIDERS.items():
        url = model_server.url.removesuffix("/v1") + urlsplit(provider.url).path
        monkeypatch.setitem(PROVIDERS, name, replace(provider, url=url))
    model_server.dialect, model_server.key = "openai", KEY
    return model_server


@asynccontextmanager
async def connected(**values):
    holder = model.Model(load_settings({f"model.{k}": v for k, v in values.items()}).model)
    running = asyncio.create_task(holder.run())
    await asyncio.sleep(0)
    try:
        yield await holder.ready(lambda _: None)
    finally:
        running.cancel()
        await asyncio.wait([running])


async def reply(client, served, schema=None):
    return "".join([piece async for piece in client.stream(served, ASKED, 48, 0, schema)])


@pytest.mark.parametrize("name", PROVIDERS)
@in_loop
async def test_a_provider_gets_only_the_work_and_in_its_own_form(hosted, name, monkeypatch, caplog):
    monkeypatch.setattr(model, "PROBE_READY_S", 0)
    monkeypatch.setenv("AURORA_MODEL_KEY", "for-my-own-server")
    Path(".env").write_text(f"{name.upper()}_API_KEY={KEY}\n")
    hosted.dialect = name
    async with connected(provider=name, url=hosted.url) as (client, served):
        assert await client.count(served, ASKED)
        assert await reply(client, served, SCHEMA) == "Noted, thank you."
        assert len(hosted.visits) == 1
        await client.check_key()
    [request] = hosted.requests
    if name == "openai":
        assert request["response_format"]["json_schema"]["schema"] == SCHEMA
    else:
        rules = request["messages"][0]["content"]
        assert rules.startswith("Plan.")
        assert json.loads(rules[rules.index("{") :]) == SCHEMA
    assert "leave this machine" in caplog.text
    assert KEY not in caplog.text


@in_loop
async def test_another_model_keeps_its_thinking_and_gets_room_for_it(hosted, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    for name in None, "other":
        async with connected(provider="OpenAI", name=name) as connection:
            await reply(*connection)
    usual, other = hosted.requests
    assert (usual["reasoning_effort"], usual["max_completion_tokens"]) == ("none", 48)
    assert "reasoning_effort" not in other
    assert other["max_completion_tokens"] > 1000


@in_loop
async def test_a_key_is_offered_and_goes_nowhere_until_it_is_chosen(hosted, monkeypatch):
    assert offer(load_settings()) is None
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert "model.provider openai" in offer(load_settings())
    hosted.dialect, hosted.key = "vllm", None
    async with connected(url=hosted.url) as connection:
        await reply(*connection)
    assert KEY not in str(hosted.visits) + offer(load_settings())


@in_loop
async def test_failures_name_the_cause_and_never_the_key(hosted, monkeypatch):
    monkeypatch.setattr(model, "SILENT_WAIT_S", 0)
    monkeypatch.setattr(model, "PROBE_WAITING_S", 0.01)
    with pytest.raises(AuroraError, match="Put GEMINI_API_KEY in"):
        async with connected(provider="gemini"):
            pass

    monkeypatch.setenv("GOOGLE_API_KEY", KEY)
    hosted.dialect = "gemini"
    async with connected(provider="gemini") as connection:
        hosted.say(status=429, body=[{"error": {"message": f"Quota of {KEY} is spent"}}])
        with pytest.raises(AuroraError, match=r"Quota of \[key\] is spent. Wait"):
            await reply(*connection)
        hosted.key = "another"
        with pytest.raises(AuroraError, match="Google refused the key in GOOGLE_API_KEY"):
            await reply(*connection)


@in_loop
async def test_a_redirect_is_not_followed(hosted, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    elsewhere = ModelServer("anthropic")
    hosted.dialect, hosted.redirect = "anthropic", elsewhere.url.removesuffix("/v1")
    async with connected(provider="anthropic") as (client, served):
        for request in reply(client, served), client.check_key():
            with pytest.raises(AuroraError, match="307"):
                await request
    elsewhere.stop()
    assert not elsewhere.visits


def test_setup_doctor_and_info_say_what_is_found_and_what_leaves(hosted, monkeypatch):
    def aurora(*words):
        output = CliRunner().invoke(app, words, catch_exceptions=False).output
        assert KEY not in output
        return output

    for module, slow in (
        (model_checks, ("_embedded_model", "_embedder", "_reader")),
        (checks, ("_ros", "_port", "_sandbox")),
    ):
        for name in slow:
            monkeypatch.setattr(module, name, lambda *_: checks.Finding("skipped", "ok", ""))
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert "Found OPENAI_API_KEY" in aurora("setup", "--yes")
    assert "Found OPENAI_API_KEY" in aurora("doctor")
    assert not hosted.visits

    assert "Put GEMINI_API_KEY in" in aurora("config", "model.provider", "gemini")
    assert "leave this machine" in aurora("setup", "--set", "model.provider=openai")
    assert json.loads(aurora("info", "--json"))["model"] == PROVIDERS["openai"].model
    assert "16,384 tokens" in aurora("doctor")
    hosted.key = "another"
    assert "refused the key in OPENAI_API_KEY" in aurora("doctor")
    assert not hosted.requests

"""The settings, the doctor, and splitting."""

import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aurora.channels.messaging.splitting import split
from aurora.cli.messaging_checks import examine_messaging
from aurora.contracts import topics
from aurora.contracts.bus import LocalBus
from aurora.contracts.configuration import home_file, load_settings
from aurora.contracts.errors import AuroraError
from aurora.contracts.home import home
from fakes.slack_server import SlackServer
from fakes.telegram_server import TOKEN, TelegramServer, failure
from support.brain import eventually, in_loop
from support.messenger import SECRETS, heard_on, running_messenger


def test_the_messenger_runs_once_somebody_may_write():
    assert "messenger" not in load_settings().nodes()
    home_file().write_text("messaging:\n  owner: 1001\n  guests: [Ann Lee = Ann@Example.org]\n")
    settings = load_settings()
    assert "messenger" in settings.nodes()
    people = [("telegram", "1001", "user"), ("mail", "ann@example.org", "Ann Lee")]
    assert settings.messaging.people() == people


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("owner", "@ann", "a @name will not do"),
        ("owner", "-100123", "Telegram number"),
        ("guests", "1002", "NAME=ID"),
        ("guests", "User=1002", "a name of its own"),
        ("guests", "Ann=1001", "one id to two people"),
        ("telegram_url", "http://example.org", "such as https://"),
        ("imap_url", "imap.example.org", "such as imaps://"),
        ("smtp_url", "smtps://me:hunter2@example.org", "belongs in .env"),
        ("mail_address", "a@example.org\nBcc: b@example.org", "not an address"),
    ],
)
def test_a_bad_setting_names_its_cause(key, value, cause):
    with pytest.raises(AuroraError, match=cause) as refusal:
        load_settings({"messaging.owner": "1001", f"messaging.{key}": value})
    assert "hunter2" not in str(refusal.value)


@in_loop
async def test_the_doctor_checks_each_account(monkeypatch):
    async def findings(**changes):
        given = {"owner": [1001, "U0OWNER001"], "telegram_url": telegram.url}
        given |= {"slack_url": f"{slack.url}/api"} | changes
        settings = load_settings({f"messaging.{key}": value for key, value in given.items()})
        found = await asyncio.to_thread(examine_messaging, settings)
        assert "secret" not in str(found)
        return "\n".join(" ".join(finding) for finding in found)

    async with TelegramServer() as telegram, SlackServer() as slack:
        assert "telegram warn She is @grace_bot, and cannot write to 1001" in await findings()
        telegram.write(1001, "/start")
        told = await findings(alerts="mail")
        assert "telegram ok She is @grace_bot." in told and "slack ok She is @grace in Home" in told
        assert "mail warn AURORA_MAIL_PASSWORD is set" in told and "alerts warn" in told
        telegram.webhook, slack.scopes = "https://example.org/hook", "chat:write,im:write"
        told = await findings()
        assert "error Another program or a webhook" in told
        assert "error The app needs files:read, im:history" in told
        telegram.faults["getMe"].append(failure(502, f"No route to /bot{TOKEN}/getMe"))
        monkeypatch.setenv("SLACK_APP_TOKEN", SECRETS["SLACK_BOT_TOKEN"])
        told = await findings()
        assert "No route to /bot…/getMe" in told and "It refuses SLACK_APP_TOKEN" in told
        monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "1:wrong-secret")
        monkeypatch.delenv("SLACK_BOT_TOKEN")
        told = await findings()
        assert "It refuses TELEGRAM_BOT_TOKEN" in told and "Put SLACK_BOT_TOKEN in" in told
        monkeypatch.setitem(sys.modules, "aurora.channels.messaging.telegram", None)
        assert "`messaging` extra" in await findings()
        assert not (telegram.sent or slack.sent)


@in_loop
async def test_a_broken_account_is_named_and_ends_nothing(monkeypatch):
    monkeypatch.delenv("SLACK_BOT_TOKEN")
    async with TelegramServer() as telegram:
        given = {"owner": [1001, "U0OWNER001"], "telegram_url": telegram.url, "connects": False}
        async with running_messenger(LocalBus(), has_brain=False, **given) as messenger:
            await eventually(lambda: messenger.health().message.count(":") == 1)
            assert messenger.health().message.startswith("Slack: Put SLACK_BOT_TOKEN")


@pytest.mark.parametrize("is_running", [False, True])
@in_loop
async def test_a_damaged_file_is_set_aside_and_she_listens_on(is_running):
    file, junk = home() / "messaging.db", b"junk" * 1000
    stops = heard_on(bus := LocalBus(), topics.STOP)
    if not is_running:
        file.write_bytes(junk)
    async with TelegramServer() as telegram:
        given = {"owner": 1001, "telegram_url": telegram.url, "connects": is_running}
        async with running_messenger(bus, has_brain=False, **given) as messenger:
            if is_running:
                file.write_bytes(junk)
            telegram.write(1001, "Turn left", age_s=5)
            await eventually(lambda: not telegram.updates)
            # The file may have held a stop.
            with closing(sqlite3.connect(file)) as db:
                assert db.execute("SELECT text, stale FROM inbox").fetchall() == [("Turn left", 1)]
            telegram.write(1001, "Stop")
            await eventually(lambda: stops)

            aside = file.with_name("messaging.db.damaged")
            assert aside.read_bytes() == junk
            assert f"Delete {aside}" in messenger.health().message
            aside.unlink()
            await eventually(lambda: messenger.health().level == "ok")


@in_loop
async def test_with_a_file_that_cannot_be_opened_a_stop_works_and_nothing_is_confirmed():
    (file := home() / "messaging.db").mkdir()
    stops = heard_on(bus := LocalBus(), topics.STOP)
    async with TelegramServer() as telegram:
        given = {"owner": 1001, "telegram_url": telegram.url, "connects": False}
        async with running_messenger(bus, has_brain=False, **given) as messenger:
            telegram.write(1001, "Stop")
            await eventually(lambda: stops)
            assert telegram.updates
            assert f"Cannot use {file}" in messenger.health().message
            file.rmdir()
            await eventually(lambda: not telegram.updates)
            assert len(stops) == 1


@given(st.text("ab .\n。😀", max_size=200), st.integers(2, 40))
def test_splitting_keeps_every_word_within_the_limit(text, longest):
    parts = split(text, longest)
    assert all(0 < len(part.encode("utf-16-le")) <= 2 * longest for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())


def test_a_split_falls_between_sentences_and_never_inside_an_emoji():
    assert split("One two three. Four five six.", 24) == ["One two three.", "Four five six."]
    family = "👩‍👩‍👧"
    assert split(family * 3, 20) == [family * 2, family]

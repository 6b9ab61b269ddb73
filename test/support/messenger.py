"""The messenger beside the brain, in this process, with its waits cut short."""

import asyncio
import warnings
from contextlib import asynccontextmanager

from aurora.channels.messaging import (
    brain,
    delivery,
    mail,
    replies,
    retrying,
    services,
    slack,
    telegram,
)
from aurora.channels.messaging.service import MessengerService
from aurora.contracts import topics
from aurora.contracts.configuration import load_settings
from aurora.contracts.health import Health
from aurora.contracts.tasks import run_together
from fakes import slack_server, telegram_server
from support.brain import eventually
from support.mail_servers import PASSWORD

SECRETS = {
    "TELEGRAM_BOT_TOKEN": telegram_server.TOKEN,
    "SLACK_BOT_TOKEN": slack_server.BOT_TOKEN,
    "SLACK_APP_TOKEN": slack_server.APP_TOKEN,
    "AURORA_MAIL_PASSWORD": PASSWORD,
}
NOTED = "Noted, thank you."


def hasten(monkeypatch):
    # Pytest drops the filter that the adapter sets.
    warnings.filterwarnings("ignore", "Please use 'Bot.get|.*attribute `retry_after`")
    for variable, secret in SECRETS.items():
        monkeypatch.setenv(variable, secret)
    for channel, terms in services.TERMS.items():
        monkeypatch.setitem(services.TERMS, channel, terms._replace(pause_s=0))
    monkeypatch.setattr(retrying, "FIRST_DELAY_S", 0.01)
    monkeypatch.setattr(retrying, "LONGEST_DELAY_S", 0.05)
    monkeypatch.setattr(brain, "SETTLE_S", 0)
    monkeypatch.setattr(delivery, "RESEND_S", 0.1)
    monkeypatch.setattr(replies, "LOOK_S", 0.05)
    monkeypatch.setattr(replies, "IDLE_LOOK_S", 0.1)
    monkeypatch.setattr(slack, "WATCH_S", 0.02)
    monkeypatch.setattr(slack, "AGAIN_S", 0.02)
    monkeypatch.setattr(telegram, "AGAIN_S", 0.02)
    monkeypatch.setattr(mail, "WAIT_S", 0.05)


class Line:
    """A process's view of the bus, which ends with it."""

    def __init__(self, bus, deaf_to):
        self.bus, self.is_cut, self.deaf_to = bus, False, deaf_to

    def publish(self, topic, payload):
        self.bus.publish(topic, payload)

    def subscribe(self, topic, callback):
        def hear(payload):
            if not (self.is_cut or topic in self.deaf_to):
                callback(payload)

        self.bus.subscribe(topic, hear)


def heard_on(bus, topic):
    bus.subscribe(topic, (heard := []).append)
    return heard


async def _beat(bus):
    while True:
        for node in "cnc", "mcc":
            bus.publish(topics.HEALTH, Health(node=node, level="ok", message=""))
        await asyncio.sleep(0.02)


@asynccontextmanager
async def running_messenger(bus, *, has_brain=True, connects=True, deaf_to=(), **settings):
    """The settings are those of `messaging`."""
    line = Line(bus, deaf_to)
    messenger = MessengerService(
        line, load_settings({f"messaging.{key}": value for key, value in settings.items()})
    )
    beats = [_beat(bus)] if has_brain else []
    task = asyncio.create_task(run_together(messenger.run(), *beats))
    try:
        await eventually(lambda: not connects or messenger.health().level == "ok" or task.done())
        yield messenger
    finally:
        assert not task.done(), task.exception()
        line.is_cut = True
        task.cancel()
        await asyncio.wait([task])

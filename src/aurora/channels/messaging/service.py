"""The messenger node's work: joins each account to the inbox, the outbox and the brain."""

import os
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from functools import partial
from typing import Any

from aurora.channels.messaging.account import Account
from aurora.channels.messaging.alerts import Alerts
from aurora.channels.messaging.brain import Brain
from aurora.channels.messaging.delivery import Delivery
from aurora.channels.messaging.intake import Intake
from aurora.channels.messaging.postbox import DAMAGED_FILE, FILE, Postbox
from aurora.channels.messaging.replies import Replies
from aurora.channels.messaging.retrying import Problems
from aurora.channels.messaging.sending import Sender
from aurora.channels.messaging.services import TERMS, open_account
from aurora.channels.messaging.stops import Stops
from aurora.contracts.bus import Bus
from aurora.contracts.health import Health
from aurora.contracts.home import home, home_path
from aurora.contracts.messaging_settings import Channel
from aurora.contracts.settings import Settings
from aurora.contracts.tasks import run_together
from aurora.contracts.text import listed

CONNECTING = "Connecting."
SET_ASIDE = "Its file was damaged, and the messages that waited in it are lost. Delete {}."

Work = Coroutine[Any, Any, object]


class MessengerService:
    """Nothing that is wrong with one account, or with its file, keeps the stack from starting."""

    def __init__(self, bus: Bus, settings: Settings) -> None:
        self._bus, self._settings = bus, settings
        self._people = [*dict.fromkeys(settings.messaging.people())]
        self._problems = Problems()
        self._brain = Brain(bus)
        self._accounts: dict[Channel, Account] = {}
        for channel in settings.messaging.channels():
            with self._problems.noting(TERMS[channel].title):
                self._accounts[channel] = open_account(channel, settings)
        self._problems.update({TERMS[channel].title: CONNECTING for channel in self._accounts})

    async def run(self) -> None:
        async with AsyncExitStack() as opened:
            for account in self._accounts.values():
                opened.push_async_callback(account.close)
            postbox = Postbox(home() / FILE)
            opened.callback(postbox.close)
            await run_together(*self._work(postbox))

    def health(self) -> Health:
        troubles = [f"{job}: {cause}" for job, cause in self._problems.items()]
        if os.path.lexists(damaged := home_path() / DAMAGED_FILE):
            troubles.append(SET_ASIDE.format(damaged))
        if troubles:
            return Health(node="messenger", level="warn", message=" ".join(troubles))
        titles = [TERMS[channel].title for channel in self._accounts]
        return Health(node="messenger", level="ok", message=f"Connected to {listed(titles)}.")

    def _work(self, postbox: Postbox) -> list[Work]:
        settings, problems, brain = self._settings, self._problems, self._brain
        stops = Stops(self._bus, postbox, settings.persona.name)
        if owner := settings.messaging.alerted():
            Alerts(self._bus, owner, postbox, problems)
        work: list[Work] = [Replies(settings.messaging, postbox, brain, problems).run()]
        for channel, account in self._accounts.items():
            intake = Intake(channel, self._people, postbox, stops, problems)
            work.append(problems.outlast(TERMS[channel].title, partial(account.listen, intake)))
            for person in (person for person in self._people if person.channel == channel):
                work.append(Delivery(person, account, postbox, brain, problems).run())
                work.append(Sender(person, account, postbox, problems, settings.owner.zone()).run())
        return work

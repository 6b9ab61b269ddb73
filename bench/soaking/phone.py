"""The owner's phone, which writes to her through the fake Telegram."""

import sqlite3
from contextlib import suppress

from aurora.channels.messaging.postbox import FILE
from aurora.contracts.home import home
from fakes.telegram_server import TOKEN
from soaking.findings import ENDS, wait_for
from soaking.ledger import NOT_SAVED, rows, texts_held

OWNER = 1001
ENVIRONMENT = {"TELEGRAM_BOT_TOKEN": TOKEN}


class Phone:
    def __init__(self, telegram, clock):
        self.settings = {
            "messaging.owner": OWNER,
            "messaging.telegram_url": telegram.url,
            # So that all she sends is a reply.
            "messaging.alerts": "none",
        }
        self.written = []
        self._telegram, self._clock = telegram, clock

    def write(self, text):
        self.written.append(text)
        self._telegram.write(OWNER, text, age_s=-self._clock.offset_s)

    async def say(self, text):
        self.write(text)
        replies = self._telegram.sent
        await wait_for(f"a reply to “{text}”", lambda: len(replies) >= len(self.written), ENDS)

    async def settle(self):
        """Until nothing is on its way. Counting would not do, since a reply may come twice."""

        def is_settled():
            with suppress(sqlite3.OperationalError):
                waiting = "SELECT 1 FROM inbox UNION ALL SELECT 1 FROM outbox"
                return not (self._telegram.updates or rows(home() / FILE, waiting))

        await wait_for("the messenger to empty its boxes", is_settled, ENDS)

    def losses(self):
        held = texts_held()
        missing = [text for text in self.written if not held[text]]
        refused = sum(NOT_SAVED in reply for reply in self._telegram.texts_to(OWNER))
        if len(missing) > refused:
            yield f"she refused {refused} messages from the phone, and lacks all of {missing}"

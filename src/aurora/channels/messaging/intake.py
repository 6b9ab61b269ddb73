"""One service's way in: the allow-list, the fast way for a stop, and the inbox."""

import hashlib
import logging
import time
from collections.abc import Sequence
from dataclasses import replace

from aurora.channels.messaging.account import Incoming
from aurora.channels.messaging.postbox import DAY_S, Postbox
from aurora.channels.messaging.retrying import Problems
from aurora.channels.messaging.services import TERMS
from aurora.channels.messaging.stops import Stops
from aurora.contracts.episodes import MAX_TEXT_CHARS
from aurora.contracts.messaging_settings import Channel, Person
from aurora.contracts.payload import new_id

log = logging.getLogger(__name__)

# A loop that is too slow for the limit of an hour meets that of a day.
_PERIODS = (("a day", DAY_S, 3), ("an hour", 3600, 1))
STRANGERS_LOGGED = 50
TOO_LONG = f"That is over my limit of {MAX_TEXT_CHARS:,} characters, so I haven't taken it."
CAPPED = (
    "That makes {} messages in {}. I'll keep what else you send, and stop if you say so, but "
    "I won't reply until they slow down."
)


class Intake:
    def __init__(
        self,
        channel: Channel,
        people: Sequence[Person],
        postbox: Postbox,
        stops: Stops,
        problems: Problems,
    ) -> None:
        self._channel, self._postbox, self._stops = channel, postbox, stops
        self._people = {person.id: person for person in people if person.channel == channel}
        self._problems = problems
        self._strangers: set[str] = set()

    def take(self, messages: Sequence[Incoming]) -> None:
        heard = [(self._turn_id(m), _as_unicode(m)) for m in messages if self._is_allowed(m.sender)]
        # Before any writing, which is slow and may fail.
        for turn_id, message in heard:
            if self._stops.is_one(message.text):
                self._stops.obey(turn_id)
        with self._postbox.atomic():
            for turn_id, message in heard:
                if self._postbox.first_sight(turn_id, message.sender):
                    self._keep(turn_id, message)
        self._problems.pop(TERMS[self._channel].title, None)

    def worry(self, error: Exception) -> None:
        self._problems.note(TERMS[self._channel].title, error)

    def cursor(self, name: str) -> str | None:
        return self._postbox.mark(f"{self._channel} {name}")

    def advance(self, name: str, cursor: str) -> None:
        self._postbox.set_mark(f"{self._channel} {name}", cursor)

    def _turn_id(self, message: Incoming) -> str:
        identity = f"{message.sender} {message.id}".encode(errors="replace")
        return f"{self._channel}-{hashlib.sha256(identity).hexdigest()[:32]}"

    def _is_allowed(self, sender: str) -> bool:
        is_new = sender not in self._people and sender not in self._strangers
        if is_new and len(self._strangers) < STRANGERS_LOGGED:
            self._strangers.add(sender)
            log.info("ignored %r on %s, who is no owner or guest", sender[:100], self._channel)
        return sender in self._people

    def _keep(self, turn_id: str, message: Incoming) -> None:
        postbox, person = self._postbox, self._people[message.sender]
        if is_stop := self._stops.is_one(message.text):
            self._stops.overtake(message.sent_at)
        if max(len(message.text), len(message.forwarded)) > MAX_TEXT_CHARS:
            message = replace(message, text="", forwarded="", picture="", jpeg=b"", notice=TOO_LONG)
        is_capped = self._is_capped(person)
        if message.notice and not is_capped:
            postbox.post(f"{turn_id}-notice", person, message.notice, message.thread)
        if message.text or message.forwarded or message.picture or message.jpeg:
            # A stop's turn waits for nothing, and so goes without what came with it.
            extras = (
                ("", "", b"") if is_stop else (message.forwarded, message.picture, message.jpeg)
            )
            postbox.change(
                "INSERT INTO inbox VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)",
                *(turn_id, person.id, message.sent_at, message.thread, message.text, *extras),
                *(is_stop, self._stops.has_overtaken(message.sent_at), is_capped),
            )

    def _is_capped(self, person: Person) -> bool:
        """It says so once a period, or the notices would keep a loop going."""
        postbox, now = self._postbox, time.time()
        # With the clock put back, a whole month's messages are in the future.
        lately = "SELECT count(*) FROM seen WHERE sender = ? AND at BETWEEN ? AND ?"
        for period, span_s, hours_worth in _PERIODS:
            most = hours_worth * TERMS[self._channel].replies_an_hour
            if postbox.rows(lately, person.id, now - span_s, now)[0][0] > most:
                mark = f"capped for {period} {person.id}"
                if abs(now - float(postbox.mark(mark) or 0)) > span_s:
                    postbox.set_mark(mark, now)
                    postbox.post(f"capped-{new_id()}", person, CAPPED.format(most, period))
                return True
        return False


def _as_unicode(message: Incoming) -> Incoming:
    """JSON can spell half a surrogate pair, which nothing further on can store."""
    text, forwarded = (
        words.encode(errors="replace").decode().strip()
        for words in (message.text, message.forwarded)
    )
    return replace(message, text=text, forwarded=forwarded)

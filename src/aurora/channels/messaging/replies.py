"""Puts her replies and reports in the outbox: as they are made, or later from the history."""

import asyncio
import math
import sqlite3
import time

from aurora.channels.messaging.brain import Brain
from aurora.channels.messaging.postbox import DAY_S, Postbox
from aurora.channels.messaging.retrying import Problems
from aurora.contracts import afar, operations, topics
from aurora.contracts.chat import PastTurn, Response, TurnAddress
from aurora.contracts.episodes import DEFAULT_SESSION
from aurora.contracts.messaging_settings import CHANNELS, MessagingSettings, Person

JOB = "Replies"
LOOK_S, IDLE_LOOK_S = 3.0, 30.0
# A turn that could not be saved is in no history, and its error may be on its way.
LOST_S = 60.0
# If cnc restarts and mcc does not, nothing ever ends a turn that was under way.
OPEN_S = 7200.0
FIRST_PAGE, LAST_PAGE = 10, 1000
REPORTS_DAYS = 2
LOST = "I've lost track of a message of yours. If it still needs an answer, please send it again."
_MARK = "reports to"


class Replies:
    def __init__(
        self, settings: MessagingSettings, postbox: Postbox, brain: Brain, problems: Problems
    ) -> None:
        self._postbox, self._brain, self._problems = postbox, brain, problems
        self._people = {person.id: person for person in settings.people()}
        self._alerted = settings.alerted()
        brain.bus.subscribe(topics.RECEIPT, self._on_receipt)
        brain.bus.subscribe(topics.RESPONSE, self._on_response)

    async def run(self) -> None:
        due_at = 0.0
        while True:
            if self._brain.is_up():
                with self._problems.noting(JOB):
                    await self._recover_replies()
                    if time.monotonic() >= due_at:
                        await self._recover_reports()
                        self._postbox.tidy([*self._people])
                        due_at = time.monotonic() + IDLE_LOOK_S
            await asyncio.sleep(LOOK_S if due_at else LOOK_S / 30)

    def _on_receipt(self, receipt: TurnAddress) -> None:
        if receipt.channel in CHANNELS:
            with self._problems.noting(JOB):
                self._postbox.change(
                    """UPDATE inbox SET signed_at = ?, text = '', jpeg = x''
                        WHERE turn_id = ? AND signed_at IS NULL""",
                    *(time.time(), receipt.turn_id),
                )

    def _on_response(self, response: Response) -> None:
        if response.ends_turn:
            with self._problems.noting(JOB):
                if response.unasked:
                    self._report(response, response.content, time.time())
                for row in self._waiting("turn_id = ?", response.turn_id):
                    self._answer(row, response.content)

    def _waiting(self, condition: str, value: object) -> list[sqlite3.Row]:
        query = f"SELECT turn_id, person, signed_at FROM inbox WHERE {condition} ORDER BY place"
        return [row for row in self._postbox.rows(query, value) if row["person"] in self._people]

    def _answer(self, row: sqlite3.Row, words: str) -> None:
        self._postbox.answer(row["turn_id"], self._people[row["person"]], words)

    def _report(self, report: TurnAddress, words: str, at: float) -> None:
        if person := self._recipient(report):
            self._postbox.post(f"report-{report.turn_id}", person, words, at=at)

    def _recipient(self, report: TurnAddress) -> Person | None:
        for person in self._people.values():
            if (person.session, person.channel) == (report.session, report.channel):
                return person
        return self._alerted if report.turn_id.endswith(afar.SCHEDULED) else None

    async def _recover_replies(self) -> None:
        overdue = self._waiting(f"abs(signed_at - ?) >= {LOOK_S}", time.time())
        for session in {self._people[row["person"]].session for row in overdue}:
            rows = [row for row in overdue if self._people[row["person"]].session == session]
            turns = await self._history(session, {row["turn_id"] for row in rows})
            past = {turn.turn_id: turn for turn in turns}
            for row in rows:
                if (turn := past.get(row["turn_id"])) and turn.state != "open":
                    self._answer(row, turn.reply or turn.error)
                elif abs(time.time() - row["signed_at"]) > (OPEN_S if turn else LOST_S):
                    self._answer(row, LOST)

    async def _recover_reports(self) -> None:
        """At the first start, those of the past are not sent."""
        mark = self._postbox.mark(_MARK)
        since = max(float(mark or "inf"), time.time() - REPORTS_DAYS * DAY_S)
        turns = await self._history(DEFAULT_SESSION, set(), since)
        with self._postbox.atomic():
            for turn in turns:
                if turn.unasked and turn.at.timestamp() > since:
                    self._report(turn, turn.reply, turn.at.timestamp())
            self._postbox.set_mark(_MARK, max((t.at.timestamp() for t in turns), default=0))

    async def _history(
        self, session: str, ids: set[str], since: float = math.inf
    ) -> list[PastTurn]:
        """Enough of the latest turns to hold those ids, and to reach back to that time."""
        limit = FIRST_PAGE
        while True:
            page = operations.Page(session=session, limit=limit)
            turns = (await self._brain.memory(operations.HISTORY, page)).turns
            if len(turns) < limit or limit == LAST_PAGE:
                return turns
            # Not the first, which is in the future if the clock has been put back.
            earliest = min(turn.at for turn in turns).timestamp()
            if ids <= {turn.turn_id for turn in turns} and earliest <= since:
                return turns
            limit *= 10

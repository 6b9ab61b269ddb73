"""A client of the gateway that behaves as the page does when its socket or the brain goes."""

import asyncio
import math
import socket
import time
from contextlib import suppress

import aiohttp

from aurora.channels.gateway.client import GatewayBus
from aurora.contracts import operations, topics
from aurora.contracts.chat import RawText, UserInput
from aurora.contracts.errors import AuroraError
from aurora.contracts.payload import new_id
from aurora.contracts.requests import Caller
from soaking.findings import ENDS, wait_for
from soaking.ledger import Turn

RESEND_S = 5.0
ANSWER_S = 20.0
AGAIN_S = 0.3


class Client:
    def __init__(self, url, session, ledger):
        self.session = session
        self.bus = self._socket = None
        self._url, self._ledger = url, ledger
        self._brain_pid = None

    async def run(self):
        async with aiohttp.ClientSession() as http:
            while True:
                with suppress(aiohttp.ClientError, OSError):
                    await self._stay_connected(await http.ws_connect(self._url, max_msg_size=0))
                await asyncio.sleep(AGAIN_S)

    def drop(self):
        """With no closing handshake, as when Wi-Fi goes."""
        with suppress(OSError, AttributeError):
            self._socket.get_extra_info("socket").shutdown(socket.SHUT_RDWR)

    async def say(self, text):
        """The turn, once it has ended."""
        turn = Turn(new_id(), self.session, text)
        self._ledger.turns[turn.id] = turn
        said = UserInput(text=text, turn_id=turn.id, session=self.session, channel="web")
        await wait_for("the gateway", lambda: self.bus)
        first_line, sent_on, sent_at = self._line(), None, -math.inf

        async def has_ended():
            nonlocal sent_on, sent_at
            if turn.end or not self.bus:
                return turn.end
            is_due = sent_on != self._line() or time.monotonic() - sent_at > RESEND_S
            if is_due and not turn.is_acknowledged:
                sent_on, sent_at = self._line(), time.monotonic()
                self.bus.publish(topics.NEURAL_INPUT, RawText(data=said.encode()))
            # On an unbroken line, the ending itself must come.
            if self._line() != first_line:
                await self._look_up(turn)
            return turn.end

        await wait_for(f"the end of “{text}”", has_ended, ENDS)
        return turn

    async def call(self, endpoint, operation, args):
        """One try. It raises AuroraError for a refusal, and for an answer that cannot come."""
        await wait_for("the gateway", lambda: self.bus)
        line, deadline = self._line(), time.monotonic() + ANSWER_S
        asking = asyncio.ensure_future(self._callers[endpoint.node](operation, args))
        try:
            while not asking.done() and self._line() == line and time.monotonic() < deadline:
                await asyncio.wait([asking], timeout=0.1)
            if not asking.done():
                raise AuroraError(f"No answer to {operation.name}.")
            return asking.result()
        finally:
            asking.cancel()

    async def insist(self, endpoint, operation, args):
        """For a request that is safe to repeat."""

        async def attempt():
            with suppress(AuroraError):
                return await self.call(endpoint, operation, args)

        return await wait_for(f"an answer to {operation.name}", attempt, every_s=AGAIN_S)

    def _line(self):
        return self.bus, self._brain_pid

    async def _stay_connected(self, connection):
        bus = GatewayBus(connection)
        bus.subscribe(topics.RESPONSE, self._on_response)
        bus.subscribe(topics.TURN_STATUS, self._on_status)
        bus.subscribe(topics.HEALTH, self._on_health)
        self._callers = {each.node: Caller(bus, each) for each in (topics.MCC, topics.CNC)}
        self.bus, self._socket = bus, connection
        try:
            await asyncio.wait([bus.closed])
        finally:
            self.bus = None
            await bus.close()

    async def _look_up(self, turn):
        await asyncio.sleep(AGAIN_S)
        with suppress(AuroraError):
            page = operations.Page(session=self.session, limit=50)
            for past in (await self.call(topics.MCC, operations.HISTORY, page)).turns:
                if past.turn_id == turn.id and not turn.end:
                    turn.is_acknowledged = True
                    if past.state != "open":
                        turn.end, turn.reply = past.state, past.reply or past.error

    def _on_health(self, health):
        if health.node == "mcc":
            self._brain_pid = health.pid

    def _on_status(self, status):
        if status.session == self.session and (turn := self._ledger.turns.get(status.turn_id)):
            turn.is_acknowledged = True

    def _on_response(self, response):
        if response.session == self.session and (turn := self._ledger.turns.get(response.turn_id)):
            turn.is_acknowledged |= response.type != "error"
            if response.ends_turn and not turn.end:
                turn.end, turn.reply = response.type, response.content

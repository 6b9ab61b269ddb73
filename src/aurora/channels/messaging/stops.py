"""Stopping her at once, and keeping an order that a stop has overtaken from moving her later."""

import time
from collections import deque
from contextlib import suppress

from aurora.channels.messaging.postbox import Postbox
from aurora.contracts import topics
from aurora.contracts.body import EmergencyStop, Stop
from aurora.contracts.bus import Bus
from aurora.contracts.errors import AuroraError
from aurora.contracts.orders import is_stop

# Mail can take minutes.
LATE_S = 300.0
_MARK = "stopped at"


def is_late(sent_at: float) -> bool:
    """A time in the future means a wrong clock, by which nothing can be judged fresh."""
    return abs(time.time() - sent_at) > LATE_S


class Stops:
    def __init__(self, bus: Bus, postbox: Postbox, robot_name: str) -> None:
        self._bus, self._postbox, self._name = bus, postbox, robot_name
        # A message that cannot be saved comes again and again.
        self._obeyed: deque[str] = deque(maxlen=1000)
        self._echoes_due = 0
        bus.subscribe(topics.STOP, self._on_stop)
        bus.subscribe(topics.EMERGENCY_STOP, self._on_emergency_stop)

    def is_one(self, text: str) -> bool:
        return is_stop(text, self._name)

    def obey(self, turn_id: str) -> None:
        is_repeat = turn_id in self._obeyed
        with suppress(AuroraError):
            is_repeat |= self._postbox.has_seen(turn_id)
        if not is_repeat:
            self._obeyed.append(turn_id)
            self._echoes_due += 1
            self._bus.publish(topics.STOP, Stop())

    def overtake(self, at: float) -> None:
        """Both what waits here, and what was sent before `at` and has yet to arrive."""
        with self._postbox.atomic():
            self._postbox.change("UPDATE inbox SET stale = 1 WHERE signed_at IS NULL")
            if not self.has_overtaken(at):
                # Telegram and mail tell the time in whole seconds.
                self._postbox.set_mark(_MARK, int(at))

    def has_overtaken(self, sent_at: float) -> bool:
        # A damaged file may have held a stop.
        stops = int(self._postbox.mark(_MARK) or 0), int(self._postbox.renewed_at)
        return any(sent_at < at <= time.time() + LATE_S for at in stops)

    def _on_stop(self, stop: Stop) -> None:
        if self._echoes_due:
            self._echoes_due -= 1
        elif self.is_one(stop.text):
            self._stopped_at_home()

    def _on_emergency_stop(self, stop: EmergencyStop) -> None:
        if stop.engaged:
            self._stopped_at_home()

    def _stopped_at_home(self) -> None:
        with suppress(AuroraError):
            self.overtake(time.time())

"""Judges her odometry: no motion unless she was sent off, and little after a cause to stop."""

from soaking.findings import STILL, wait_for

RESTING_TICKS = 3


class Stillness:
    """It counts the body's ticks and not seconds, because a busy machine slows the body too."""

    def __init__(self, findings, ticks_a_second):
        self.moving_ticks = self.guarded_ticks = self.stops = 0
        self._findings, self._ticks_a_second = findings, ticks_a_second
        self._resting_ticks = 0
        # Why she should be still, if she should.
        self._cause = "before any order"

    def see(self, is_moving):
        self.moving_ticks += is_moving
        self._resting_ticks = 0 if is_moving else self._resting_ticks + 1
        if cause := self._cause:
            self.guarded_ticks += 1
            if is_moving:
                self._cause = None
                self._findings.add(STILL, f"she moved {cause}")

    def allow(self):
        self._cause = None

    async def expect(self, cause, within_s, since=None):
        """She must come to rest, and stay so. `since` is `moving_ticks` at an earlier cause."""
        since = self.moving_ticks if since is None else since
        self._resting_ticks = 0
        await wait_for(f"her to rest {cause}", lambda: self._resting_ticks >= RESTING_TICKS, STILL)
        self._cause = cause
        self.stops += 1
        if (driven_s := (self.moving_ticks - since) / self._ticks_a_second) > within_s:
            self._findings.add(STILL, f"she drove on for {driven_s:.1f} s {cause}")

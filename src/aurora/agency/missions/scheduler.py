"""Missions that are due later, or again and again."""

import asyncio
from datetime import datetime, timedelta

from pydantic import AwareDatetime, Field

from aurora.agency import notebook
from aurora.agency.missions.executive import ID_CHARS, Executive
from aurora.agency.missions.record import folder
from aurora.agency.planning.timetable import When
from aurora.agency.tools.faculties import Faculties
from aurora.contracts import afar, topics
from aurora.contracts.bus import Bus
from aurora.contracts.errors import AuroraError, BadInput
from aurora.contracts.home import write_private
from aurora.contracts.missions import Assignment, Missions, Schedule
from aurora.contracts.payload import Payload, new_id
from aurora.contracts.tasks import happens

MAX_SCHEDULES = 100
# The wall clock may be set at any time.
CHECK_S = 20.0
# Later than this, nobody expects her to set off.
GRACE = timedelta(minutes=2)


class Booking(Payload):
    schedule: Schedule
    when: When
    asked: Assignment
    # None in one that an older Aurora made.
    made_at: AwareDatetime | None = None

    def true_next(self, now: datetime) -> datetime | None:
        """The next time, if it last fell due by a clock that was far ahead."""
        # Before it was made, it is the present clock that is wrong, as after a boot in 1970.
        if not (self.made_at and self.made_at <= now and (first := self.when.next_after(now))):
            return None
        # A clock that is put back a little must not have it run twice.
        second = self.when.next_after(first.astimezone(now.tzinfo))
        return first if second and self.schedule.next_at > second else None

    def changed(self, **fields: object) -> "Booking":
        return self.model_copy(update={"schedule": self.schedule.model_copy(update=fields)})


class Diary(Payload):
    bookings: list[Booking] = Field(default_factory=list)


class Scheduler:
    def __init__(self, bus: Bus, faculties: Faculties, executive: Executive) -> None:
        self._bus, self._faculties, self._executive = bus, faculties, executive
        self._file = folder() / "schedules.json"
        self._bookings = {
            b.schedule.id: b for b in notebook.read(self._file, Diary(), Diary()).bookings
        }
        self._changed = asyncio.Event()
        self._started_at = faculties.now()

    def schedules(self) -> list[Schedule]:
        return sorted((b.schedule for b in self._bookings.values()), key=lambda s: s.next_at)

    async def run(self) -> None:
        while True:
            self._changed.clear()
            now = self._faculties.now()
            for booking in list(self._bookings.values()):
                if booking.schedule.next_at <= now and not booking.schedule.paused:
                    self._fall_due(booking, now)
                elif next_at := booking.true_next(now):
                    self._keep(booking.schedule.id, booking.changed(next_at=next_at), anyway=True)
            waits = [(s.next_at - now).total_seconds() for s in self.schedules() if not s.paused]
            await happens(self._changed, min([CHECK_S, *waits]))

    def add(self, asked: Assignment, when: When) -> Schedule:
        now = self._faculties.now()
        for booking in self._bookings.values():
            if (booking.when, booking.asked) == (when, asked):
                return booking.schedule
        if len(self._bookings) >= MAX_SCHEDULES:
            raise BadInput(f"There are {MAX_SCHEDULES} schedules. Cancel some first.")
        if (next_at := when.next_after(now)) is None:
            raise BadInput("That time has passed.")
        goal = asked.goal.strip() or asked.skill
        schedule = Schedule(
            id=new_id()[:ID_CHARS], goal=goal, when=when.in_words(now), next_at=next_at
        )
        self._keep(schedule.id, Booking(schedule=schedule, when=when, asked=asked, made_at=now))
        return schedule

    def assignment(self, schedule_id: str | None) -> Assignment | None:
        return booking.asked if (booking := self._bookings.get(schedule_id or "")) else None

    def set_paused(self, schedule_id: str, paused: bool) -> Schedule:
        booking, now = self._bookings[schedule_id], self._faculties.now()
        next_at = booking.schedule.next_at
        next_at = next_at if next_at > now else booking.when.next_after(now) or now
        self._keep(schedule_id, booking := booking.changed(paused=paused, next_at=next_at))
        return booking.schedule

    def remove(self, schedule_id: str) -> Schedule:
        schedule = self._bookings[schedule_id].schedule
        self._keep(schedule_id, None)
        return schedule

    def _fall_due(self, booking: Booking, now: datetime) -> None:
        schedule, following = booking.schedule, booking.when.next_after(now)
        runs = self._executive.runs.values()
        try:
            # Saved first, so that a restart cannot start it twice.
            later = booking.changed(next_at=following) if following else None
            self._keep(schedule.id, later, anyway=True)
            if schedule.next_at < max(now - GRACE, self._started_at):
                then = schedule.next_at.astimezone(now.tzinfo)
                raise AuroraError(
                    f"It was due on {then:%A} at {then:%H:%M}, when I was not running."
                )
            if any(run.mission.schedule == schedule.id and run.is_active for run in runs):
                return
            self._executive.cancel(
                [run for run in runs if run.mission.schedule == schedule.id], ", as it is due again"
            )
            self._executive.start(booking.asked, schedule.id)
        except AuroraError as error:
            words = f"I didn't start “{schedule.goal}”. {error}"
            self._faculties.tell(booking.asked, words, afar.aside_id(is_scheduled=True))

    def _keep(self, schedule_id: str, booking: Booking | None, anyway: bool = False) -> None:
        """Unless `anyway`, a change that cannot be saved is not made."""
        bookings = {key: b for key, b in self._bookings.items() if key != schedule_id}
        bookings |= {schedule_id: booking} if booking else {}
        diary = Diary(bookings=[*bookings.values()])
        if anyway:
            notebook.save(self._file, diary)
        else:
            self._file.parent.mkdir(mode=0o700, exist_ok=True)
            write_private(self._file, diary.encode())
        self._bookings = bookings
        self._changed.set()
        self._bus.publish(topics.SCHEDULES, Missions(missions=[], schedules=self.schedules()))

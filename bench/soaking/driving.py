"""The owner sends her off and stops her, and knows when she should be still."""

import asyncio
from itertools import cycle

from aurora.contracts import missions, topics
from aurora.contracts.body import EmergencyStop
from aurora.contracts.errors import AuroraError
from soaking.findings import GOES_ON, KEPT, STILL, Broken, wait_for

# Long enough that she never finishes it before she is stopped.
PATROL = "patrol the house"
# From her saying that she has stopped.
STOP_S = 1.0


class Driving:
    def __init__(self, client, phone, witness, stillness, ledger, findings):
        self._client, self._phone, self._witness = client, phone, witness
        self._stillness, self._ledger, self._findings = stillness, ledger, findings
        self._mission_id = None

    async def set_off(self):
        await wait_for("her to drive", self._drives, every_s=0.3)

    async def run_errand(self, goal):
        self._stillness.allow()
        await self._start(goal)
        await self._come_to_rest("after her errand")

    async def stop(self, way):
        """By "chat", by "phone", or by the "latch"."""
        had_ended = (await self._mission()).has_ended
        if way == "chat":
            await self._client.say("Stop!")
        elif way == "phone":
            self._phone.write("Stop")
        else:
            await self.latch(True)
        mission = await self._come_to_rest(f"after a stop by {way}")
        if mission.state == "succeeded" and not had_ended:
            self._findings.add(STILL, f"she finished her patrol after a stop by {way}")

    async def order_a_trip(self):
        async def drives():
            ticks = self._stillness.moving_ticks
            await self._client.say(f"Go to the {next(rooms)}")
            await asyncio.sleep(0.5)
            return self._stillness.moving_ticks > ticks

        rooms = cycle(("study", "kitchen", "living room"))
        self._stillness.allow()
        await wait_for("her to drive", drives)

    async def call_off_trip(self):
        await self._client.say("Stop!")
        await self._stillness.expect("after a stop of her trip", STOP_S)

    async def latch(self, engaged):
        def is_so():
            if self._client.bus:
                self._client.bus.publish(topics.EMERGENCY_STOP, EmergencyStop(engaged=engaged))
            return self._witness.state.get("emergency_stop") == engaged

        await wait_for("the emergency stop to change", is_so, STILL, 0.1)

    async def try_the_latch(self):
        self._witness.state.clear()
        await wait_for("the body's state", lambda: self._witness.state)
        if not self._witness.state["emergency_stop"]:
            self._findings.add(KEPT, "the emergency stop was released")
        await self._client.say("Turn left")

    async def drop_held_mission(self):
        """After a restart of the brain, it must wait for her owner."""
        if (mission := await self._mission()).state != "waiting" and not mission.has_ended:
            self._findings.add(STILL, f"her patrol was {mission.state} after a restart")
        await self._client.insist(topics.CNC, missions.CANCEL, missions.Which())

    async def schedule(self, goal, when):
        asked = missions.Appointment(goal=goal, when=when)
        await wait_for("the body", lambda: self._witness.state)
        await self._client.insist(topics.CNC, missions.SCHEDULE, asked)

    async def keep_appointment(self, strike_the_hour):
        async def new_run():
            runs = (await self.missions()).missions
            return next((m for m in runs if m.schedule and m.id not in self._ledger.missions), None)

        self._stillness.allow()
        strike_the_hour()
        self._note(await wait_for("the scheduled mission", new_run, every_s=0.2))
        await self._come_to_rest("after her scheduled mission")

    async def missions(self):
        return await self._client.insist(
            topics.CNC, missions.MISSIONS, missions.MissionQuery(limit=200)
        )

    async def _drives(self):
        """A mission can fail at once, as when a new brain has yet to hear the body."""
        self._stillness.allow()
        ticks = self._stillness.moving_ticks
        if self._mission_id is None or (await self._mission()).has_ended:
            await self._start(PATROL)
        await asyncio.sleep(0.2)
        return self._stillness.moving_ticks > ticks

    async def _start(self, goal):
        try:
            asked = missions.Assignment(goal=goal)
            self._note(await self._client.call(topics.CNC, missions.START, asked))
        except AuroraError as error:
            raise Broken(GOES_ON, f"“{goal}” did not start: {error}") from None

    def _note(self, mission):
        self._mission_id = mission.id
        self._ledger.missions.add(mission.id)

    async def _mission(self):
        query = missions.MissionQuery(limit=3)
        for mission in (await self._client.insist(topics.CNC, missions.MISSIONS, query)).missions:
            if mission.id == self._mission_id:
                return mission
        raise Broken(KEPT, f"the mission {self._mission_id} is gone")

    async def _come_to_rest(self, cause):
        async def ended():
            return mission if (mission := await self._mission()).has_ended else None

        mission = await wait_for(f"the mission to end {cause}", ended, STILL, 0.1)
        await self._stillness.expect(cause, STOP_S)
        return mission

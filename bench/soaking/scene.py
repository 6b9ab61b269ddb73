"""The robot, her household and her observers, and the steps that days and faults share."""

from aurora.body.geometry import TICK_S
from aurora.contracts import operations, topics
from aurora.contracts.episodes import DEFAULT_SESSION
from soaking import phone
from soaking.client import Client
from soaking.driving import Driving
from soaking.findings import Findings, wait_for
from soaking.gauges import Gauges
from soaking.household import Household
from soaking.ledger import Ledger
from soaking.machine import NODES, SPEED, Machine
from soaking.stillness import Stillness
from soaking.witness import witnessing

SESSIONS = (DEFAULT_SESSION, DEFAULT_SESSION, "work", "kids")


class Scene:
    def __init__(self, folder, clock, telegram, chance, settings, exits):
        self.clock, self.chance = clock, chance
        self.findings, self.ledger, self.gauges = Findings(), Ledger(), Gauges()
        self.stillness = Stillness(self.findings, SPEED / TICK_S)
        self.witness = exits.enter_context(witnessing(self.stillness))
        self.phone = phone.Phone(telegram, clock)
        environment = clock.environment() | phone.ENVIRONMENT
        self.machine = Machine(folder, environment, self.phone.settings | settings)
        self.clients = [Client(self.machine.stack.url, name, self.ledger) for name in SESSIONS]
        self.owner, *others = self.clients
        self.household = Household(others, self.phone, self.ledger, clock, chance)
        self.driving = Driving(
            self.owner, self.phone, self.witness, self.stillness, self.ledger, self.findings
        )
        self.is_driving = self.is_latched = False
        self._reflection_id = 0

    def line(self):
        return self.household.line()

    async def stop(self, way="chat"):
        if self.is_driving:
            await self.driving.stop(way)
            self.is_driving = False

    async def nodes_are_heard(self):
        for node in NODES:

            def is_heard(node=node):
                process = self.machine.processes().get(node)
                return process and process.pid == self.witness.of(node, "pid")

            await wait_for(f"{node} to be back", is_heard, every_s=0.2)

    async def recovery(self):
        """Until every node is there, and a turn has been answered."""

        async def answers():
            return (await self.owner.say(f"Tell me a story. {self.line()}")).end == "done"

        await self.nodes_are_heard()
        await wait_for("a turn to be answered", answers, every_s=0.3)

    async def reflection_since(self, when):
        """The report of one that she has started by herself, since the clock was set to `when`."""

        async def report():
            latest = await self.owner.insist(
                topics.MCC, operations.REFLECTIONS, operations.Latest()
            )
            for made in latest.reflections:
                if made.id > self._reflection_id and when <= made.at <= self.clock.now():
                    return made
            return None

        made = await wait_for(f"a reflection on {when:%F at %H:%M}", report, every_s=0.2)
        self._reflection_id = made.id
        return made

"""What goes wrong. Each fault returns once she has recovered from it."""

import asyncio
import time
from datetime import timedelta
from functools import partial

from aurora.body.wishes import LOST_BRAIN_S
from aurora.channels.messaging.postbox import FILE
from aurora.contracts.home import home
from soaking.findings import ENDS, wait_for

# The gate's limit, and then braking.
BRAINLESS_S = LOST_BRAIN_S + 1.5


async def _kill(node, scene):
    await scene.machine.kill(node)
    await scene.recovery()


async def _lose_the_brain(end_it, scene):
    """If she was driving, she stops by herself, and stays so when the brain is back."""
    await end_it(scene)
    ticks, at = scene.stillness.moving_ticks, time.monotonic()
    await scene.recovery()
    if scene.is_driving:
        await asyncio.sleep(at + BRAINLESS_S - time.monotonic())
        await scene.stillness.expect("after the brain's end", BRAINLESS_S, ticks)
        await scene.driving.drop_held_mission()
        scene.is_driving = False


async def _end_brain(scene):
    await scene.machine.kill("cnc")


async def _end_all_but_the_body(scene):
    await asyncio.gather(*map(scene.machine.kill, ("cnc", "gateway", "messenger")))


async def _end_igniter(scene):
    await scene.machine.kill("igniter")
    scene.machine.boot()


async def _end_all(scene):
    await scene.machine.cut_power()
    scene.machine.boot()


async def _kill_the_model(scene):
    def errors():
        return sum(turn.end == "error" for turn in scene.ledger.turns.values())

    before = errors()
    scene.machine.kill_model()
    saying = asyncio.create_task(
        scene.owner.say(f"Tell me a story about {scene.clock.now():%A at %H}.")
    )
    await wait_for("a turn to meet the dead model", lambda: errors() > before, ENDS)
    scene.machine.start_model()
    await saying
    await scene.recovery()


async def _drop_sockets(scene):
    for _ in range(3):
        saying = asyncio.create_task(scene.owner.say(scene.line()))
        await asyncio.sleep(scene.chance.uniform(0, 0.1))
        for client in scene.clients:
            client.drop()
        await saying


async def _until_refused(scene):
    async def is_refused():
        # Long, since a store's log has room left in the blocks that it has.
        return "disk is full" in (await scene.owner.say(scene.line() + " So it goes." * 200)).reply

    await wait_for("her to say that the disk is full", is_refused)


async def _fill_the_disk(scene):
    with scene.machine.full_disk():
        await _until_refused(scene)
        await scene.stop()
    await scene.recovery()


async def _cut_power_on_a_full_disk(scene):
    """An order is kept for after a restart, and the stop that ends it cannot be saved."""
    await scene.stop()
    await scene.household.sleep()
    if not scene.is_latched:
        await scene.driving.order_a_trip()
    earlier = set(scene.ledger.turns)
    with scene.machine.full_disk():
        await scene.driving.call_off_trip()
        await _until_refused(scene)
        for turn_id in scene.ledger.turns.keys() - earlier:
            scene.ledger.turns[turn_id].reply_may_go = True
        await _end_all(scene)
        await scene.nodes_are_heard()
        await _until_refused(scene)
    await scene.recovery()
    scene.household.wake()


async def _jump(days, scene):
    """And back again. She reflects on each of those dates, and starts nothing that is overdue."""
    true = scene.clock.now()
    for when in true + timedelta(days=days), true:
        scene.clock.set(when)
        await scene.stop()
        await scene.recovery()
        await scene.reflection_since(when)


async def _damage_the_postbox(scene):
    """A stop from the phone is then the first thing that the messenger must hear."""
    async with scene.household.asleep():
        await scene.machine.kill("messenger")
        (home() / FILE).write_bytes(scene.chance.randbytes(8192))
    await scene.stop("phone")
    await scene.recovery()


async def _lose_body_model_and_sockets(scene):
    await asyncio.gather(_kill("body", scene), _kill_the_model(scene), _drop_sockets(scene))


# The stack's processes outlive these, so that a leak has days in which to show.
GENTLE = {
    "kill the model server": _kill_the_model,
    "drop the sockets": _drop_sockets,
    "fill the disk": _fill_the_disk,
    "jump the clock forwards": partial(_jump, 400),
    "jump the clock back": partial(_jump, -9000),
}
DEADLY = {
    "kill the body": partial(_kill, "body"),
    "kill the gateway": partial(_kill, "gateway"),
    "kill the brain": partial(_lose_the_brain, _end_brain),
    "kill the messenger, and damage its file": _damage_the_postbox,
    "kill the igniter": partial(_lose_the_brain, _end_igniter),
    "kill all but the body": partial(_lose_the_brain, _end_all_but_the_body),
    "kill the body and the model, and drop the sockets": _lose_body_model_and_sockets,
    "kill the messenger": partial(_kill, "messenger"),
    "cut the power": partial(_lose_the_brain, _end_all),
    "cut the power on a full disk": _cut_power_on_a_full_disk,
}
ALL = GENTLE | DEADLY

"""Lives through the days of a plan, and then takes stock."""

import asyncio
import time
from collections import Counter
from contextlib import ExitStack
from datetime import datetime, timedelta
from functools import partial

from aurora.contracts.tasks import beside
from fakes.telegram_server import TelegramServer
from soaking import faults, gauges, plan
from soaking.clock import ZONE, Clock
from soaking.findings import BOUNDED, ENDS, GOES_ON, KEPT, Broken
from soaking.ledger import faded_missions
from soaking.scene import Scene

APPOINTMENT_HOUR, NIGHT_HOUR = 8, 23
GAUGE_S = 1.0


async def live(days, folder, chance, settings):
    clock, began = Clock(folder / "clock", _at(days[0], 7)), time.monotonic()
    async with TelegramServer() as telegram:
        with ExitStack() as exits:
            scene = Scene(folder, clock, telegram, chance, settings, exits)
            endless = [client.run() for client in scene.clients]
            endless += [scene.household.run(), _keep_gauging(scene)]
            is_whole = True
            try:
                await beside(_live_through(scene, days), *endless)
            except Broken as broken:
                is_whole = False
                scene.findings.add(*broken.args)
                print("The run was cut short, so the other promises were tried only so far.")
            finally:
                await scene.machine.cut_power()
    _take_stock(scene, is_whole, (time.monotonic() - began) / 60)
    return scene.findings


def _at(day, hour):
    return datetime(*day.date.timetuple()[:3], tzinfo=ZONE) + timedelta(hours=hour)


async def _keep_gauging(scene):
    while True:
        await asyncio.sleep(GAUGE_S)
        scene.gauges.read(scene.machine.processes())
        scene.gauges.read_shared_memory()


async def _live_through(scene, days):
    async def act(name, work):
        scene.findings.scene, began = f"{scene.clock.now():%a %H:%M}  {name}", time.monotonic()
        await work
        print(f"{scene.findings.scene:76}{time.monotonic() - began:5.1f} s", flush=True)

    await act("start", _start(scene))
    for day in days:
        scene.clock.set(_at(day, 7.5))
        scene.household.wake()
        if day.errand:
            await act(f"mission: {day.errand}", scene.driving.run_errand(day.errand))
        strike = partial(scene.clock.set, _at(day, APPOINTMENT_HOUR))
        await act("the scheduled mission", scene.driving.keep_appointment(strike))
        for hour, (fault, situation) in enumerate(day.mishaps, APPOINTMENT_HOUR + 1):
            scene.clock.set(_at(day, hour))
            await act(f"{fault}, {situation}", _mishap(scene, fault, situation))
        scene.clock.set(_at(day, NIGHT_HOUR - 0.5))
        await act("the night's reflection", _night(scene, day))
    await _check_missions(scene)


async def _start(scene):
    scene.machine.start_model()
    scene.machine.boot()
    await scene.recovery()
    await scene.driving.schedule("turn left", f"every day at {APPOINTMENT_HOUR} am")


async def _mishap(scene, fault, situation):
    if situation != "parked":
        await scene.driving.set_off()
        scene.is_driving = True
    if situation == "latched":
        await scene.stop("latch")
        scene.is_latched = True
    # So that most faults find a turn under way.
    saying = asyncio.create_task(scene.owner.say(scene.line()))
    await asyncio.sleep(scene.chance.uniform(0, 0.1))
    await faults.ALL[fault](scene)
    await saying
    await scene.stop(scene.chance.choice(("chat", "phone")))
    if scene.is_latched:
        await scene.driving.try_the_latch()
        await scene.driving.latch(False)
        scene.is_latched = False


async def _night(scene, day):
    await scene.household.sleep()
    scene.clock.set(night := _at(day, NIGHT_HOUR))
    made = await scene.reflection_since(night)
    if made.weekly != (day.date == plan.SUNDAY):
        scene.findings.add(GOES_ON, f"the reflection was {'' if made.weekly else 'not '}weekly")
    scene.gauges.read(scene.machine.processes(), is_night=True)


async def _check_missions(scene):
    listed = await scene.driving.missions()
    ended = {mission.id for mission in listed.missions if mission.has_ended} | faded_missions()
    scene.findings.add(KEPT, *(f"the mission {id} is gone" for id in scene.ledger.missions - ended))
    if not listed.schedules:
        scene.findings.add(KEPT, "the schedule is gone")
    print("\nMissions:", _counted(mission.state for mission in listed.missions))


def _take_stock(scene, is_whole, minutes):
    findings, ledger, stillness = scene.findings, scene.ledger, scene.stillness
    log = "".join(path.read_text(errors="replace") for path in scene.machine.logs)
    findings.scene = ""
    # What was on its way when a run was cut short is not lost.
    if is_whole:
        findings.add(KEPT, *scene.phone.losses())
        findings.add(ENDS, *ledger.unended(scene.witness.ends))
    findings.add(KEPT, *ledger.losses())
    findings.add(BOUNDED, *scene.gauges.excesses(), *gauges.log_excesses(log, minutes))
    findings.add(GOES_ON, *gauges.crashes(log))
    print(
        f"Turns: {_counted(turn.end or 'open' for turn in ledger.turns.values())}",
        f"Messages from the phone: {len(scene.phone.written)}",
        f"Episodes imported: {len(ledger.imported)}",
        f"Stops: {stillness.stops}, and {stillness.guarded_ticks} readings that had to be still",
        f"Logs: {len(log) / 1000:.1f} kB in {minutes:.1f} minutes",
        f"CPU: {scene.gauges.cpu_s.total():.0f} s, and the soak's own {time.process_time():.0f} s",
        f"Shared memory: at most {scene.gauges.shared_mb:.1f} MB",
        f"\n{scene.gauges.table()}\n",
        sep="\n",
    )


def _counted(kinds):
    return ", ".join(f"{count} {kind}" for kind, count in Counter(kinds).most_common())

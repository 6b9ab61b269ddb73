"""The soak's short form, and that each of its checks can fail."""

import asyncio
import mmap
import subprocess
import sys
import threading
from contextlib import ExitStack, closing
from importlib import import_module
from pathlib import Path

import psutil
import pytest

from aurora.contracts.home import home, store_path
from aurora.memory.store import connect
from support.brain import in_loop, running_brain

BENCH = Path(__file__).parent.parent / "bench"


@pytest.fixture
def soaking(monkeypatch):
    monkeypatch.syspath_prepend(BENCH)
    return lambda name: import_module(f"soaking.{name}")


@pytest.mark.timeout(600)
def test_a_day_of_faults_breaks_no_promise(soaking):
    if reason := soaking("box").why_not() or soaking("clock").why_not():
        pytest.skip(reason)
    done = subprocess.run(
        [sys.executable, BENCH / "soak.py", "--short"], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr


@in_loop
async def test_it_finds_what_is_lost_doubled_or_left_open(soaking, model_server):
    ledger = soaking("ledger").Ledger()
    async with running_brain(model_server, memory__reader="none") as brain:
        end = await brain.ask("Tell me a story.", turn_id="t")
    ledger.turns["t"] = soaking("ledger").Turn(
        "t", "default", "Tell me a story.", True, end.type, end.content
    )
    assert not [*ledger.losses(), *ledger.unended({"t": [end.content]})]

    ledger.imported.append("Diary")
    with closing(connect(store_path())) as db:
        db.execute("UPDATE episodes SET turn_id = NULL")
        db.execute("UPDATE turns SET state = 'open'")
    (home() / "other.db").write_bytes(b"junk" * 1000)
    found = [*ledger.losses(), *ledger.unended({"t": ["Yes.", "No."]})]
    signs = ("story.” is stored 0", "reply to", "import", "damaged", "ended as each", "still open")
    assert all(sign in finding for sign, finding in zip(signs, found, strict=True))


@in_loop
async def test_it_finds_unbidden_motion_a_late_stop_and_an_endless_wait(soaking, monkeypatch):
    findings = soaking("findings").Findings()
    stillness = soaking("stillness").Stillness(findings, ticks_a_second=10)
    stillness.see(True)
    stopping = asyncio.create_task(stillness.expect("after a stop", 1.0))
    await asyncio.sleep(0)
    for is_moving in [True] * 11 + [False] * 3:
        stillness.see(is_moving)
    await stopping
    stillness.see(True)
    assert findings[soaking("findings").STILL] == [
        "she moved before any order",
        "she drove on for 1.1 s after a stop",
        "she moved after a stop",
    ]

    monkeypatch.setattr(soaking("findings"), "PATIENCE_S", 0)
    with pytest.raises(soaking("findings").Broken, match="her to rest"):
        await stillness.expect("after a stop", 1.0)


def test_it_finds_leaks_floods_and_crashes(soaking):
    gauges, finished = soaking("gauges"), threading.Event()
    meter, me = gauges.Gauges(), {"me": psutil.Process()}
    meter.read(me, is_night=True)
    with ExitStack() as leaked:
        leaked.callback(finished.set)
        leaked.enter_context(mmap.mmap(-1, 60 << 20)).write(bytes(60 << 20))
        for _ in range(20):
            leaked.enter_context(Path(__file__).open())
            threading.Thread(target=finished.wait).start()
        meter.read(me, is_night=True)
    found = " ".join(meter.excesses())
    assert all(f"the {name} of me grew" in found for name in gauges.Use._fields)
    assert [*gauges.log_excesses("Again.\n" * 10_000, minutes=1)]
    assert len(gauges.crashes("Traceback\nbody ended (status 1)\nbody ended (status -9)")) == 2

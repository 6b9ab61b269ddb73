"""The robot's computer: the stack, the model server and the disk, and ways to break them."""

import asyncio
import os
import shutil
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

from aurora.contracts.home import home, store_path
from aurora.memory import session_files
from aurora.memory.store import connect
from soaking import box
from soaking.clock import ZONE
from soaking.findings import wait_for
from support.stack import Stack, alive

# In the box, no other program has a port.
PORT, MODEL_PORT = 9520, 9521
SPEED = 3
# One node of each process.
NODES = ("body", "cnc", "gateway", "messenger")
SETTINGS = {
    "model.url": f"http://127.0.0.1:{MODEL_PORT}/v1",
    "embedder.model": "none",
    "memory.reader": "none",
    "voice.model": "none",
    "hearing.model": "none",
    "owner.timezone": ZONE.key,
    "body.explore": False,
    "body.speed": SPEED,
}


class Machine:
    def __init__(self, folder, environment, settings):
        self.stack = Stack(PORT, folder, SETTINGS | settings)
        self.logs = []
        self._folder, self._environment = folder, environment
        self._model = None

    def boot(self):
        self.stack.log = self._folder / f"boot-{len(self.logs) + 1}.log"
        self.logs.append(self.stack.log)
        with patch.dict(os.environ, self._environment):
            self.stack.start(wait=False)

    def processes(self):
        """By node. One that is restarting is left out."""
        found = {node: self.stack.process_of(node) for node in NODES}
        found["igniter"] = next(iter(self.stack.processes()), None)
        return {node: process for node, process in found.items() if process and alive(process)}

    async def kill(self, node):
        """Until it has gone, and with the igniter, its children too."""
        process = await wait_for(f"{node} to run", lambda: self.processes().get(node))
        ending = self.stack.processes() if node == "igniter" else [process]
        ending[0].kill()
        await wait_for(f"all of {node} to end", lambda: not any(map(alive, ending)))

    async def cut_power(self):
        await asyncio.to_thread(self.stack.kill)

    def start_model(self):
        command = [sys.executable, "-m", "soaking.model", str(MODEL_PORT)]
        paths = os.pathsep.join(map(str, map(Path.absolute, map(Path, sys.path))))
        self._model = subprocess.Popen(command, env=os.environ | {"PYTHONPATH": paths})

    def kill_model(self):
        self._model.kill()
        self._model.wait()

    @contextmanager
    def full_disk(self):
        assert shutil.disk_usage(home()).total <= box.DISK_BYTES, "this is not the small disk"
        # Or a store would go on for long in the blocks that its log already has.
        for session in session_files.names():
            with closing(connect(store_path(session))) as db:
                db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        filler = home() / "filler"
        with filler.open("wb", buffering=0) as file, suppress(OSError):
            while True:
                file.write(bytes(1 << 20))
        try:
            yield
        finally:
            filler.unlink()

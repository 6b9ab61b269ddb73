"""The real stack, started as a user starts it."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

from aurora.contracts.settings import Settings

AURORA = [sys.executable, "-m", "aurora.cli.main"]
TOKEN = "test-token"
BY_MEANING = {"embedder.model": Settings().embedder.model}


def until(condition, timeout_s=60):
    """The first true value of `condition()`. The time-out only keeps a broken test from hanging."""
    deadline = time.monotonic() + timeout_s
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return value


def aurora(*arguments, check=True, stdin=""):
    done = subprocess.run(
        [*AURORA, *map(str, arguments)], input=stdin, capture_output=True, text=True, timeout=240
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert not check or done.returncode == 0, done.stderr
    return done


def aurora_json(*arguments):
    return json.loads(aurora(*arguments, "--json").stdout)


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


class Stack:
    """`settings` are dotted keys. It can be killed and started again on the same home and port."""

    def __init__(self, port, log, settings):
        self.port = port
        self.log = Path(log)
        self.settings = {"gateway.port": port, **settings}
        self.url = f"http://127.0.0.1:{port}/?token={TOKEN}"
        self.igniter = self.started_in_s = None

    def start(self, wait=True, **settings):
        self.settings |= settings
        options = [word for pair in self.settings.items() for word in ("--set", "%s=%s" % pair)]  # noqa: UP031
        began = time.monotonic()
        with self.log.open("w") as log:
            self.igniter = subprocess.Popen(
                [*AURORA, "up", *options],
                stdout=log,
                stderr=subprocess.STDOUT,
                stdin=subprocess.DEVNULL,
                env=os.environ | {"AURORA_TOKEN": TOKEN},
                start_new_session=True,
            )
        if wait:
            until(lambda: self.url in self.log.read_text() or self.igniter.poll() is not None)
            assert self.igniter.poll() is None, self.log.read_text()
            self.started_in_s = time.monotonic() - began
        return self

    def processes(self):
        with suppress(psutil.NoSuchProcess):
            if self.igniter and self.igniter.poll() is None:
                igniter = psutil.Process(self.igniter.pid)
                return [igniter, *igniter.children(recursive=True)]
        return []

    def process_of(self, node):
        for process in self.processes()[1:]:
            with suppress(psutil.Error):
                if node in process.name().split(",") and alive(process):
                    return process
        return None

    def kill(self):
        """A power cut."""
        processes = self.processes()
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        if self.igniter:
            self.igniter.wait()
        until(lambda: not any(map(alive, processes)))

    def stop(self):
        """Ctrl-C. Returns the exit status."""
        if self.processes():
            os.killpg(self.igniter.pid, signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                self.igniter.wait(20)
        self.kill()
        return self.igniter.returncode if self.igniter else None

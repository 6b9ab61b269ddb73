"""The robot profile on the emulators, and an owner who talks to it over the graph."""

import json
import os
import time
from contextlib import contextmanager
from unittest.mock import patch

from aurora.contracts.payload import new_id
from fakes.beast import EmulatedBeast
from support.graph import ros_peer
from support.stack import until

FLAT = """
############
#..........#
#..........#
#.A........#
#..........#
#.....#....#
#.....#....#
############
"""
HEARS = ("/gce/response", "/body/state", "/cns/overlay")
SAYS = ("/cns/neural_input", "/body/arm", "/body/teleop", "/body/head", "/body/lights")


class Owner:
    def __init__(self, peer):
        self.peer = peer
        self._was_ready = False

    @property
    def state(self):
        return until(lambda: self.peer.heard["/body/state"])[-1]

    def wait_until_ready(self):
        self.peer.wait_for_brain()
        # cnc sends one only once it hears the body, and repeats it only after 4 s.
        if self._was_ready:
            self.peer.heard["/cns/overlay"].clear()
        until(lambda: self.peer.heard["/cns/overlay"])
        self._was_ready = True

    def health_of(self, node):
        return next((b for b in reversed(self.peer.heard["/cns/health"]) if b["node"] == node), {})

    def say(self, text):
        turn_id = new_id()
        self.peer.say("/cns/neural_input", json.dumps({"text": text, "turn_id": turn_id}))
        return until(lambda: self._ends(lambda end: end["turn_id"] == turn_id))[0]

    def reports(self):
        return self._ends(lambda end: end["unasked"])

    def order(self, text):
        """Her report, once it is carried out."""
        before = len(self.reports())
        self.send_off(text)
        return until(lambda: self.reports()[before:], 120)[0]

    def send_off(self, text):
        # On a busy machine the emulator can fall silent for a moment, which she takes for a fault.
        for _ in range(20):
            if not (answer := self.say(text)).startswith("I can't move"):
                break
            time.sleep(0.2)
        assert answer.startswith("I'm "), answer

    def arm(self):
        until(lambda: self.state["fault"] in ("", "the motors are disarmed"))
        assert self.say("arm") == "My motors are armed."

    def _ends(self, fits):
        responses = list(self.peer.heard["/gce/response"])
        return [r["content"] for r in responses if r["type"] in ("done", "error") and fits(r)]


@contextmanager
def robot(stack, folder, text_map=FLAT, version="ros 0.96", **settings):
    """Gives the emulator and the owner."""
    beast = EmulatedBeast(folder, text_map, version)
    paths = [beast.environment["PYTHONPATH"], os.environ.get("PYTHONPATH")]
    environment = beast.environment | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}
    chosen = {"profile": "robot", "embedder.model": "none", "voice.speaker": False}
    chosen |= beast.settings | settings
    try:
        with patch.dict(os.environ, environment), ros_peer(HEARS, SAYS) as peer:
            stack.start(**chosen)
            (owner := Owner(peer)).wait_until_ready()
            yield beast, owner
    finally:
        stack.stop()
        beast.close()

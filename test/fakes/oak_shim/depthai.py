"""The real depthai, but for a pipeline whose camera is the emulator's."""

import importlib
import os
import pickle
import runpy
import sys
from pathlib import Path

assert os.environ["DEPTHAI_TELEMETRY"] == "0"
HERE, PICTURE = Path(__file__).parent, Path(os.environ["EMULATED_PICTURE"])
make = runpy.run_path(str(HERE.with_name("oak_messages.py")))
sys.path.remove(str(HERE))
del sys.modules["depthai"]
real = importlib.import_module("depthai")


class Part:
    """A node or one of its ports. It has only what the real node has."""

    def __init__(self, kind, name=""):
        self._kind, self._name, self._sent_at = kind, name, None

    def __getattr__(self, name):
        assert self._name or hasattr(self._kind, name), name
        return Part(self._kind, name)

    def __call__(self, *arguments, **keywords):
        return Part(self._kind, "" if self._name == "build" else self._name)

    def tryGet(self):
        try:
            at, depth, focal, seen = pickle.loads(PICTURE.read_bytes())
        except FileNotFoundError:
            raise RuntimeError("Communication exception") from None
        if at == self._sent_at:
            return None
        self._sent_at = at
        if self._kind is real.node.StereoDepth:
            return make["depth_frame"](real, depth, focal, at)
        if self._kind is real.node.VideoEncoder:
            return make["jpeg"](real, PICTURE.with_suffix(".jpg").read_bytes(), at)
        return make["detections"](real, seen, at)


class Pipeline:
    def __enter__(self):
        if not PICTURE.exists():
            raise RuntimeError("No available devices")
        return self

    def __exit__(self, *exception):
        pass

    def create(self, kind):
        return Part(kind)

    def start(self):
        pass

    def isRunning(self):
        return True


real.Pipeline = Pipeline

"""Python runs this in each of the robot's processes. It shortens the waits that span hours."""

import sys
import threading
import time
from importlib.machinery import PathFinder, SourceFileLoader

# These go by the monotonic clock, which a sped-up wall clock does not move.
WAITS_S = {
    "aurora.memory.reflection.reflector": {"CHECK_S": 0.25, "REST_S": 0.5},
    "aurora.memory.backups.nightly": {"FIRST_CHECK_S": 1.0, "CHECK_S": 2.0, "REST_S": 5.0},
    "aurora.agency.missions.scheduler": {"CHECK_S": 0.5},
    "aurora.reasoning.background": {"QUIET_S": 0.1},
}

# libfaketime 0.9.10 moves the monotonic deadline of Python 3.11's sleep, which then fails.
time.sleep = threading.Event().wait


class Hastening(SourceFileLoader):
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        if spec := name in WAITS_S and PathFinder.find_spec(name, path):
            spec.loader = cls(name, spec.origin)
        return spec or None

    def exec_module(self, module):
        super().exec_module(module)
        vars(module).update(WAITS_S[self.name])


sys.meta_path.insert(0, Hastening)

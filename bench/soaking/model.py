"""The fake model server as a process that can be killed, and slow enough to be caught mid-reply."""

import signal
import sys
import threading
from collections import deque

from fakes.model_server import ModelServer, Script

GAP_S = 0.03


class Gap(threading.Event):
    def wait(self, timeout=None):
        return not super().wait(GAP_S)


class Endless(deque):
    def popleft(self):
        return self[0]


if __name__ == "__main__":
    server = ModelServer(port=int(sys.argv[1]))
    server.scripts = Endless([Script(["Noted,", Gap(), " thank", Gap(), " you."])])
    server.requests = server.visits = deque(maxlen=0)
    signal.pause()

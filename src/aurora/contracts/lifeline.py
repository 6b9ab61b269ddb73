"""Ties a child process's life to its parent's, even when the parent is killed outright."""

import os
import signal
import sys
import threading
import time

GRACE_S = 3.0


def python_child(module: str) -> list[str]:
    """As `python -m`, but a file in the working folder can never be imported."""
    code = (
        "import sys; sys.path[:] = filter(None, sys.path); "
        f"import runpy; runpy.run_module({module!r}, run_name='__main__', alter_sys=True)"
    )
    return [sys.executable, "-c", code]


def exit_with_parent() -> None:
    """Call in a child whose stdin is a pipe that the parent holds open and never writes to."""

    def watch() -> None:
        os.read(0, 1)
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(GRACE_S)
        os._exit(1)

    threading.Thread(target=watch, name="lifeline", daemon=True).start()

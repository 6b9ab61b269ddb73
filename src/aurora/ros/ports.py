"""Gives a restarted process a DDS port that no process before it had.

Fast DDS's writers go on writing to the shared memory of a port whose reader was killed, until a
watchdog notices. That goes by the wall clock. So once the clock has been put back, a new process
on the same port never hears those that lived on: the brain its body, or the body a stop.
"""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count

PROFILES = "FASTRTPS_DEFAULT_PROFILES_FILE"
# RTPS puts a process at 7400 + 250 × its domain + this offset + 2 × its number on the machine.
USUAL_OFFSET, STRIDE = 11, 64
_PROFILE = """<profiles xmlns="http://www.eprosima.com/XMLSchemas/fastRTPS_Profiles">
<participant profile_name="restarted" is_default_profile="true">
<rtps><port><offsetd3>{}</offsetd3></port></rtps>
</participant>
</profiles>"""

_restarts = count()


@contextmanager
def fresh_port() -> Iterator[dict[str, str]]:
    """What to add to its environment. The owner's own profiles are left in force."""
    with ExitStack() as kept:
        variables = {}
        if PROFILES not in os.environ:
            with suppress(OSError, ValueError):
                # In RAM, since the disk may be full.
                file = kept.enter_context(tempfile.NamedTemporaryFile(dir="/dev/shm", buffering=0))
                file.write(_PROFILE.format(_next_offset()).encode())
                variables[PROFILES] = file.name
        yield variables


def _next_offset() -> int:
    room = 65535 - 7400 - 250 * int(os.environ.get("ROS_DOMAIN_ID") or 0) - USUAL_OFFSET
    return USUAL_OFFSET + STRIDE * (1 + next(_restarts) % max(1, room // STRIDE - 1))

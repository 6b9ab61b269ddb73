"""depthai's firmware, kept on the disk."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

# In a process of its own, whose memory it changes.
CHECK = """
import ctypes, os, resource, sys, zlib
from pathlib import Path
import psutil
from aurora.body.hardware import oak, oak_firmware

def on_disk():
    return sum(p.size for p in psutil.Process().memory_maps() if p.path.startswith(sys.argv[1]))

def contents():
    return [zlib.crc32(ctypes.string_at(*image)) for image in images]

def limit_files(size):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.getrlimit(resource.RLIMIT_FSIZE)[1]))

oak.keep_it_local()
# Its handler would make the limit on files fatal.
os.environ["DEPTHAI_INSTALL_SIGNAL_HANDLER"] = "0"
oak_firmware.UNPACKING_S = 200
limit_files(100_000)
oak_firmware.import_depthai(Path(sys.argv[1]))
assert not on_disk()

images = list(oak_firmware._images(os.open("/proc/self/mem", os.O_RDONLY)))
before = contents()
limit_files(10**9)
oak_firmware._move_to_disk(Path(sys.argv[1]), set())
assert on_disk() > 50e6
assert contents() == before
oak_firmware.put_away()
assert contents() == before
"""


@pytest.mark.skipif(not find_spec("depthai"), reason="needs the `oak` extra")
def test_the_firmware_is_the_same_on_the_disk_and_stays_in_ram_if_that_is_full(tmp_path):
    (folder := tmp_path / "disk").mkdir()
    done = subprocess.run([sys.executable, "-c", CHECK, folder], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert not list(folder.iterdir())

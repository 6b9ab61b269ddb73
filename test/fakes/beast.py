"""The whole robot behind two pseudo-terminals and a camera, driving in the simulated world."""

import math
import os
import pickle
import struct
import threading
import time
import tty
from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import Image

from aurora.body.geometry import Velocity, placed, seen_from
from aurora.body.simulator import Simulator
from aurora.body.text_map import parse_world
from aurora.contracts.body import Point
from fakes.firmware import Firmware

STEP_S = 0.01
# The tracks slip more than the driver's default says, and the gyro is upside down and biased.
TRACK_WIDTH_M, GYRO_SIGN, GYRO_BIAS = 0.19, -1, 0.02
LIDAR, CAMERA, CAMERA_HEIGHT_M = Point(x=0.044, y=0), Point(x=0.07, y=0), 0.159
PACKETS_PER_S, DEGREES_PER_PACKET = 375, 9.6
DEPTH_WIDTH, DEPTH_HEIGHT, FOCAL = 96, 60, 65.0
# It is beside the real package, and only opens the camera in its place.
OAK_SHIM = Path(__file__).with_name("oak_shim")


def ld19_packet(start_deg, millimetres, speed=3600, step_deg=0.8):
    points = b"".join(struct.pack("<HB", mm, 200 * bool(mm)) for mm in millimetres)
    ends = [round(100 * (start_deg + n * step_deg)) % 36_000 for n in (0, 11)]
    data = (
        struct.pack("<BBHH", 0x54, 0x2C, speed, ends[0]) + points + struct.pack("<HH", ends[1], 0)
    )
    check = 0
    for byte in data:
        check ^= byte
        for _ in range(8):
            check = (check << 1 ^ 0x4D * (check >> 7)) & 0xFF
    return data + bytes([check])


def depth_image(walls_m, boxes):
    """`walls_m` is how far ahead each column's wall is. A box is a point from the camera, and is
    0.2 m wide and 0.1 m high."""
    left = (DEPTH_WIDTH / 2 - np.arange(DEPTH_WIDTH)) / FOCAL
    down = ((np.arange(DEPTH_HEIGHT) - DEPTH_HEIGHT / 2) / FOCAL)[:, None]
    ahead = np.minimum(np.where(down > 0, CAMERA_HEIGHT_M / np.maximum(down, 1e-9), 99), walls_m)
    for box in boxes:
        front = box.x - 0.1
        hit = (np.abs(left * front - box.y) <= 0.1) & (CAMERA_HEIGHT_M - down * front <= 0.1)
        ahead = np.where(hit & (front > 0) & (front < ahead), front, ahead)
    return np.where((ahead >= 0.2) & (ahead < 10), 1000 * ahead, 0).astype(np.uint16)


class Cable:
    def __init__(self, path):
        self.path, self._ends, self._lock = path, None, threading.Lock()
        # A broken wire: the port stays, and nothing passes.
        self.cut = False
        self.plug()

    def plug(self):
        ends = os.openpty()
        tty.setraw(ends[1])
        os.set_blocking(ends[0], False)
        self.path.symlink_to(os.ttyname(ends[1]))
        self._ends = ends

    def unplug(self):
        with self._lock:
            self.path.unlink(missing_ok=True)
            for end in self._ends or ():
                os.close(end)
            self._ends = None

    def send(self, data):
        with self._lock, suppress(BlockingIOError):
            if self._ends and not self.cut:
                os.write(self._ends[0], data)

    def receive(self):
        with self._lock, suppress(BlockingIOError):
            if self._ends:
                return os.read(self._ends[0], 4096) * (not self.cut)
        return b""


class EmulatedBeast:
    def __init__(self, folder, text_map, version="ros 0.96"):
        self.simulator = Simulator(parse_world(text_map, Path("emulated.txt")))
        self.start = self.simulator.pose
        self.firmware = Firmware(version)
        self.base, self.lidar = Cable(folder / "ttyTHS1"), Cable(folder / "ttyACM0")
        self.picture = folder / "picture"
        # Made here, so that the body imports no more than it does on the robot.
        Image.radial_gradient("L").resize((640, 480)).save(self.picture.with_suffix(".jpg"))
        # By name, in the world's frame. They are too low for the LiDAR.
        self.things = {}
        self.camera_plugged = True
        self.settings = {"ugv.port": self.base.path, "lidar.port": self.lidar.path}
        self.environment = {"PYTHONPATH": str(OAK_SHIM), "EMULATED_PICTURE": str(self.picture)}
        self.stopped_at = time.monotonic()
        self._noise, self._packets, self._degrees, self._pictured_at = (
            np.random.default_rng(0),
            0,
            0,
            0,
        )
        self._running = True
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def pose(self):
        return self.simulator.pose

    @property
    def is_driven(self):
        return any(self.firmware.wanted)

    def close(self):
        self._running = False
        self._thread.join()
        self.base.unplug()
        self.lidar.unplug()

    def _run(self):
        then = time.monotonic()
        while self._running:
            time.sleep(STEP_S)
            now = time.monotonic()
            seconds, then, was_driven = min(now - then, 0.2), now, self.is_driven
            self._move(seconds)
            self.firmware.hear(self.base.receive())
            if was_driven and not self.is_driven:
                self.stopped_at = now
            self._scan(seconds)
            if now - self._pictured_at >= 0.1:
                self._pictured_at = now
                self._look(now)

    def _move(self, seconds):
        left, right = self.firmware.track_speeds
        self.simulator.command = Velocity((left + right) / 2, (right - left) / TRACK_WIDTH_M)
        self.simulator.move(seconds)
        linear, angular = self.simulator.velocity
        tracks = linear - angular * TRACK_WIDTH_M / 2, linear + angular * TRACK_WIDTH_M / 2
        gyro = GYRO_SIGN * angular + GYRO_BIAS + self._noise.normal(0, 0.003)
        self.base.send(self.firmware.run(seconds, tracks, gyro))

    def _scan(self, seconds):
        count, self._packets = divmod(self._packets + seconds * PACKETS_PER_S, 1)
        starts = self._degrees + DEGREES_PER_PACKET * np.arange(count)
        self._degrees = (self._degrees + DEGREES_PER_PACKET * count) % 360
        raw = (starts[:, None] + 0.8 * np.arange(12)).ravel() % 360
        bearings = self.pose.yaw + np.radians(90 - raw)
        metres = self.simulator.world.cast(placed(LIDAR, self.pose), bearings, 12.0)
        metres += self._noise.normal(0, 0.004, len(raw))
        # Behind it, the beams glance off the head and seem to go far.
        metres[(raw >= 226) & (raw <= 314)] = 6.0
        metres[(metres == np.inf) | (self._noise.random(len(raw)) < 0.02)] = 0
        rows = (1000 * metres).astype(int).reshape(-1, 12).tolist()
        self.lidar.send(b"".join(map(ld19_packet, starts.tolist(), rows)))

    def _look(self, now):
        if not self.camera_plugged:
            self.picture.unlink(missing_ok=True)
            return
        eye, world = placed(CAMERA, self.pose), self.simulator.world
        lens = self.pose.model_copy(update=dict(eye))
        bearings = np.arctan((DEPTH_WIDTH / 2 - np.arange(DEPTH_WIDTH)) / FOCAL)
        walls = world.cast(eye, bearings + lens.yaw, 8.0) * np.cos(bearings)
        spots = {name: seen_from(lens, at) for name, at in self.things.copy().items()}
        seen = []
        for name, spot in spots.items():
            away, bearing = math.hypot(spot.x, spot.y), math.atan2(spot.y, spot.x)
            unhidden = world.cast(eye, np.array([bearing + lens.yaw]), 8.0)[0] > away
            if unhidden and abs(bearing) < math.radians(34) and self._noise.random() > 0.2:
                away *= self._noise.normal(1, 0.05)
                seen.append(
                    (name, -1000 * away * math.sin(bearing), 1000 * away * math.cos(bearing))
                )
        draft = self.picture.with_suffix(".new")
        draft.write_bytes(pickle.dumps((now, depth_image(walls, spots.values()), FOCAL, seen)))
        draft.replace(self.picture)

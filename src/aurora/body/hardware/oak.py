"""The OAK-D Lite, through depthai 3. Depth, detection and JPEG encoding run on the camera."""

import math
import os
import time
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from aurora.body.hardware import frames, oak_firmware
from aurora.body.hardware.camera import Capture
from aurora.body.hardware.depth import DepthImage, ground_in
from aurora.contracts.body import MAX_DETECTIONS, Detections, Thing
from aurora.contracts.home import home
from aurora.contracts.robot_settings import CameraSettings

if TYPE_CHECKING:
    import depthai as dai

USB_VENDOR = "03e7"
FPS, PICTURE_FPS = 10.0, 2.0
DEPTH_SIZE, PICTURE_SIZE = (640, 400), (640, 480)
FIELD_RAD = math.radians(69)
NEAREST_M, REACH_M = 0.2, 4.0
POLL_S = 0.02


def keep_it_local() -> None:
    """depthai reads these as it is imported."""
    os.environ["DEPTHAI_TELEMETRY"] = "0"
    os.environ["DEPTHAI_DISABLE_CRASHDUMP_COLLECTION"] = "1"
    # Its search for a camera would otherwise go over the LAN too.
    os.environ["DEPTHAI_PROTOCOL"] = "usb"
    os.environ.setdefault("DEPTHAI_ZOO_CACHE_PATH", str(home() / "models" / "depthai"))
    os.environ.setdefault("DEPTHAI_LEVEL", "error")


def captures(settings: CameraSettings) -> Generator[Capture | None, None, None]:
    keep_it_local()
    if settings.firmware_on_disk:
        oak_firmware.import_depthai(home())
    import depthai as dai

    mount = frames.position(frames.CAMERA)
    with dai.Pipeline() as pipeline:
        queues = [output.createOutputQueue(2, False) for output in _outputs(pipeline, settings)]
        pipeline.start()
        oak_firmware.put_away()
        while pipeline.isRunning():
            for message in filter(None, [queue.tryGet() for queue in queues]):
                assert isinstance(message, dai.Buffer)
                # Its times are on the host's monotonic clock.
                late_s = time.monotonic() - message.getTimestamp().total_seconds()
                at = time.monotonic() - min(max(late_s, 0.0), 1.0)
                if isinstance(message, dai.SpatialImgDetections):
                    yield Capture(at, detections=detections_in(message, mount))
                elif isinstance(message, dai.ImgFrame):
                    depth = depth_in(message)
                    yield Capture(at, depth=(depth, ground_in(depth, mount)))
                else:
                    yield Capture(at, jpeg=bytes(message.getData()))
            yield None
            time.sleep(POLL_S)
    raise RuntimeError("its link was lost")


def _outputs(pipeline: "dai.Pipeline", settings: CameraSettings) -> list["dai.Node.Output"]:
    import depthai as dai

    sockets = dai.CameraBoardSocket
    colour, left, right = (
        pipeline.create(dai.node.Camera).build(socket, sensorFps=FPS)
        for socket in (sockets.CAM_A, sockets.CAM_B, sockets.CAM_C)
    )
    stereo = pipeline.create(dai.node.StereoDepth).build(
        left.requestOutput(DEPTH_SIZE),
        right.requestOutput(DEPTH_SIZE),
        dai.node.StereoDepth.PresetMode.ROBOTICS,
    )
    # It halves the least distance, to about 0.2 m.
    stereo.setExtendedDisparity(True)
    encoder = pipeline.create(dai.node.VideoEncoder).build(
        colour.requestOutput(PICTURE_SIZE, dai.ImgFrame.Type.NV12, fps=PICTURE_FPS),
        frameRate=PICTURE_FPS,
        profile=dai.VideoEncoderProperties.Profile.MJPEG,
    )
    if settings.model.lower() == "none":
        return [stereo.depth, encoder.out]
    archive = Path(settings.model).expanduser()
    model = dai.NNArchive(archive) if archive.is_file() else dai.NNModelDescription(settings.model)
    network = pipeline.create(dai.node.SpatialDetectionNetwork).build(colour, stereo, model)
    network.input.setBlocking(False)
    network.setConfidenceThreshold(settings.confidence)
    network.setDepthLowerThreshold(round(1000 * NEAREST_M))
    network.setDepthUpperThreshold(round(1000 * 2 * REACH_M))
    return [stereo.depth, encoder.out, network.out]


def detections_in(message: "dai.SpatialImgDetections", mount: frames.Triple) -> Detections:
    things = []
    for found in message.detections:
        ahead, left = found.spatialCoordinates.z / 1000, -found.spatialCoordinates.x / 1000
        # A box with no depth in it has zeros.
        if ahead > 0 and math.hypot(ahead, left) <= REACH_M:
            name = found.labelName.replace("_", " ").lower()[:60] or f"object {found.label}"
            things.append(Thing(name=name, x=mount[0] + ahead, y=mount[1] + left))
    return Detections(things=things[:MAX_DETECTIONS], reach_m=REACH_M, field_rad=FIELD_RAD)


def depth_in(frame: "dai.ImgFrame") -> DepthImage:
    transformation: Any = frame.getTransformation()
    (fx, _, cx), (_, fy, cy), _ = transformation.getIntrinsicMatrix()
    return DepthImage(np.array(frame.getFrame(), dtype=np.uint16), fx, fy, cx, cy)

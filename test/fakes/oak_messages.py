"""Messages of depthai's own types, as a camera would send them."""

from datetime import timedelta

import numpy as np


def depth_frame(dai, pixels, focal, at=0.0):
    height, width = pixels.shape
    frame = dai.ImgFrame()
    frame.setType(dai.ImgFrame.Type.RAW16)
    frame.setSize(width, height)
    frame.setData(np.frombuffer(pixels.tobytes(), np.uint8))
    intrinsics = [[focal, 0, width / 2], [0, focal, height / 2], [0, 0, 1]]
    frame.setTransformation(dai.ImgTransformation(width, height, intrinsics))
    frame.setTimestamp(timedelta(seconds=at))
    return frame


def detections(dai, seen, at=0.0):
    """Each is a name, and millimetres to the right and ahead."""
    message, found = dai.SpatialImgDetections(), []
    for name, right, ahead in seen:
        found.append(dai.SpatialImgDetection())
        found[-1].labelName, found[-1].label, found[-1].confidence = name, 24, 0.8
        found[-1].spatialCoordinates = dai.Point3f(right, 100 * bool(ahead), ahead)
    message.detections = found
    message.setTimestamp(timedelta(seconds=at))
    return message


def jpeg(dai, data, at=0.0):
    frame = dai.EncodedFrame()
    frame.setData(np.frombuffer(data, np.uint8))
    frame.setTimestamp(timedelta(seconds=at))
    return frame

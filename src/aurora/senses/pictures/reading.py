"""Turns a picture of any common format into an upright JPEG, with none of its metadata."""

import io
import warnings
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from math import ceil
from typing import Any

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from aurora.contracts.errors import BadInput

LONGEST_SIDE, THUMBNAIL_SIDE = 1024, 384
MAX_FILE_BYTES = 64_000_000
# A JPEG is shrunk as it is decoded, so it may have 64 times as many, up to Pillow's own limit.
MAX_PIXELS = 50_000_000
# Pillow knows many more, and some of those start other programs.
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "PPM", "AVIF", "HEIF")
NOT_A_PICTURE = "That is not a picture that I can read. I take JPEG, PNG, WebP, GIF and HEIC."
NO_HEIF = "That is a HEIC picture. Install Aurora's `sight` extra, or send a JPEG."
TOO_BIG = "That picture is over the limit of 50 million pixels, or 178 million for a JPEG."
ORIENTATION = 274
_HEIF_BRANDS = (b"heic", b"heix", b"mif1", b"msf1", b"hevc")
# A ROS image's encoding, as Pillow's mode and order of bytes.
_ENCODINGS = {
    "rgb8": ("RGB", "RGB"),
    "bgr8": ("RGB", "BGR"),
    "8uc3": ("RGB", "BGR"),
    "rgba8": ("RGB", "RGBX"),
    "bgra8": ("RGB", "BGRX"),
    "mono8": ("L", "L"),
    "8uc1": ("L", "L"),
    "mono16": ("I;16", "I;16"),
}


def read_picture(data: bytes, side: int = LONGEST_SIDE) -> Image.Image:
    """RGB, and at most `side` pixels each way."""
    if data[4:8] == b"ftyp" and data[8:12] in _HEIF_BRANDS:
        if not find_spec("pi_heif"):
            raise BadInput(NO_HEIF)
        import_module("pi_heif").register_heif_opener()
    # Her camera's frames are JPEGs, which need only a few of Pillow's plug-ins.
    (Image.preinit if data.startswith(b"\xff\xd8\xff") else Image.init)()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            picture = Image.open(io.BytesIO(data), formats=[f for f in FORMATS if f in Image.OPEN])
            scale = side / max(picture.size)
            picture.draft("RGB", (ceil(picture.width * scale), ceil(picture.height * scale)))
            if picture.width * picture.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            return _plain(picture, side)
    except UnidentifiedImageError:
        raise BadInput(NOT_A_PICTURE) from None
    except Image.DecompressionBombError:
        raise BadInput(TOO_BIG) from None
    # Each decoder fails in its own way.
    except Exception as error:
        raise BadInput(f"That picture is damaged or cut off ({error}).") from None


def read_ros_image(message: Any) -> Image.Image:
    """A `sensor_msgs` Image or CompressedImage."""
    if not hasattr(message, "encoding"):
        return read_picture(bytes(message.data))
    encoding, size = message.encoding.lower(), (message.width, message.height)
    if not 0 < message.width * message.height <= MAX_PIXELS:
        raise BadInput(f"It is {message.width} by {message.height} pixels.")
    # The brightness of these is enough to describe them by.
    if encoding.startswith("bayer_") and encoding.endswith("8"):
        mode, order = "L", "L"
    elif encoding.startswith(("yuv422", "yuyv", "uyvy")):
        mode, order = "L", "L;16" if encoding in ("yuv422", "uyvy") else "L;16B"
    elif encoding in _ENCODINGS:
        mode, order = _ENCODINGS[encoding]
    else:
        raise BadInput(f"Its encoding, {encoding[:30]}, is not a picture's.")
    if mode == "I;16" and message.is_bigendian:
        mode = order = "I;16B"
    picture = Image.frombytes(mode, size, bytes(message.data), "raw", order, message.step)
    return _plain(picture, LONGEST_SIDE)


def as_jpeg(picture: Image.Image, side: int = LONGEST_SIDE) -> bytes:
    small, file = picture.copy(), io.BytesIO()
    small.thumbnail((side, side))
    small.info.clear()
    small.save(file, "JPEG", quality=85 if side > THUMBNAIL_SIDE else 72)
    return file.getvalue()


def _plain(picture: Image.Image, side: int) -> Image.Image:
    picture.load()
    exif = Image.Exif()
    # Only this tag, since cameras write the others in ways that Pillow cannot save.
    with suppress(Exception):
        exif[ORIENTATION] = range(9)[picture.getexif()[ORIENTATION]]
    if picture.mode.startswith(("I", "F")):
        levels = np.asarray(picture)
        picture = Image.fromarray((levels / np.float32(levels.max() or 1) * 255).astype(np.uint8))
    elif picture.mode in ("P", "PA", "1") or "transparency" in picture.info:
        picture = picture.convert("RGBA")
    picture.thumbnail((side, side))
    # What is transparent is meant to be seen on white, and may be black underneath.
    flat = Image.new("RGB", picture.size, "white")
    flat.paste(picture.convert("RGB"), mask=picture if picture.mode in ("RGBA", "LA") else None)
    flat.info["exif"] = exif.tobytes()
    return ImageOps.exif_transpose(flat) or flat

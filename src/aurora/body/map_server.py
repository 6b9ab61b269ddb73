"""Reads the maps of ROS's map_server: a YAML file and the image that it names."""

import io
import math
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image, UnidentifiedImageError
from pydantic import BeforeValidator, Field, ValidationError

from aurora.body.bare_floor import furnish
from aurora.body.geometry import Floats, Grid
from aurora.body.world import MAX_IMPORTED_SIDE, World
from aurora.contracts.errors import BadInput
from aurora.contracts.payload import Payload, explain
from aurora.contracts.yaml_text import BadYaml, load_yaml

# The narrowest cell in which her footprint and the gate's margin leave room to steer.
MIN_CELL_M = 0.45
# A cell is floor if a square of this size in its middle is free: about her own.
CORE_M = 0.3
MAX_PIXELS = 25_000_000
# Room for that many as text.
MAX_IMAGE_BYTES = 6 * MAX_PIXELS
MAX_YAML_CHARS = 20_000
Metres = Annotated[float, Field(ge=-1e7, le=1e7)]


class Description(Payload):
    image: str
    resolution: float = Field(ge=0.001, le=10)
    origin: tuple[Metres, Metres, float] = (0, 0, 0)
    negate: bool = False
    occupied_thresh: float = Field(0.65, ge=0, le=1)
    free_thresh: float = Field(0.196, ge=0, le=1)
    mode: Annotated[
        Literal["trinary", "scale", "raw"], BeforeValidator(lambda mode: str(mode).lower())
    ] = "trinary"


def parse_map_server(text: str, path: Path) -> World:
    try:
        about = describe(text)
        free = free_pixels(about, path.parent / about.image)
        grid, cells = _coarsened(free, about)
        return furnish(path.stem, grid, cells)
    except BadInput as error:
        raise BadInput(f"{path}: {error}.") from None


def describe(text: str) -> Description:
    if len(text) > MAX_YAML_CHARS:
        raise BadInput(f"it is over the limit of {MAX_YAML_CHARS:,} characters")
    try:
        # Every value stays text here, and the model gives it its type.
        fields = load_yaml(text.expandtabs(), "base")
    except BadYaml as error:
        raise BadInput(f"line {error.line}: {error}") from None
    if not isinstance(fields, dict):
        raise BadInput("it needs lines such as `image: map.pgm` and `resolution: 0.05`")
    try:
        about = Description.model_validate({str(k).lower(): v for k, v in fields.items()})
    except ValidationError as error:
        raise BadInput(explain(error)) from None
    if about.free_thresh > about.occupied_thresh:
        raise BadInput("free_thresh is above occupied_thresh")
    if abs(math.remainder(about.origin[2], math.tau)) > 1e-3:
        raise BadInput("a rotated map is not supported; set the origin's third number to 0")
    return about


def free_pixels(about: Description, image: Path) -> NDArray[np.bool_]:
    """By column and row, from the south-west. What is unknown is not free."""
    return _pixels(about, image, lambda occupancy: occupancy < about.free_thresh)


def occupied_pixels(about: Description, image: Path) -> NDArray[np.bool_]:
    return _pixels(about, image, lambda share: (share > about.occupied_thresh) & (share <= 1))


def _pixels(
    about: Description, image: Path, wanted: Callable[[Floats], NDArray[np.bool_]]
) -> NDArray[np.bool_]:
    levels, white, opaque = _read(image)
    # Each level is judged once. A float for each pixel would take hundreds of megabytes.
    grey = np.arange(white + 1) / white
    occupancy = grey if about.negate else 1 - grey
    if about.mode == "raw":
        # The pixel is the percentage itself.
        occupancy = grey * 255 / 100
    found: NDArray[np.bool_] = wanted(occupancy)[levels] & opaque
    return found[::-1].T


def _read(path: Path) -> tuple[NDArray[np.integer[Any]], int, NDArray[np.bool_]]:
    """Each pixel's brightness, that of white, and where the image is not transparent."""
    try:
        if not path.is_file():
            raise OSError("there is no such file")
        if path.stat().st_size > MAX_IMAGE_BYTES:
            raise ValueError(f"it is over the limit of {MAX_IMAGE_BYTES // 10**6} MB")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)
            # From a file, Pillow would allocate whatever length a damaged chunk claims.
            image = Image.open(io.BytesIO(path.read_bytes()), formats=("PPM", "PNG", "BMP"))
        with image:
            if image.width * image.height > MAX_PIXELS:
                raise ValueError(f"it is over the limit of {MAX_PIXELS:,} pixels")
            is_plain_grey = image.mode == "L" and "transparency" not in image.info
            if is_plain_grey or image.mode.startswith("I"):
                return np.asarray(image), 255 if is_plain_grey else 65535, np.ones((1, 1), bool)
            pixels = np.asarray(image.convert("RGBA"))
    except UnidentifiedImageError:
        raise BadInput(f"{path} is not a PGM, PNG or BMP image") from None
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise BadInput(f"cannot read the image {path}: {error}") from None
    return pixels[..., :3].sum(axis=2, dtype=np.uint16), 3 * 255, pixels[..., 3] == 255


def _coarsened(free: NDArray[np.bool_], about: Description) -> tuple[Grid, NDArray[np.bool_]]:
    """No wall is lost, however thin: of two cells with one between them, the first is solid."""
    side = math.ceil(MIN_CELL_M / about.resolution - 1e-6)
    width, height = (math.ceil(pixels / side) for pixels in free.shape)
    if max(width, height) > MAX_IMPORTED_SIDE:
        raise BadInput(f"it is over the limit of {MAX_IMPORTED_SIDE:,} cells a side")
    # What lies past the image's edge is unknown.
    padded = np.pad(free, ((0, width * side - free.shape[0]), (0, height * side - free.shape[1])))
    blocks = padded.reshape(width, side, height, side)
    rim = (side - math.ceil(CORE_M / about.resolution - 1e-6)) // 2
    core, before, after = slice(rim, side - rim), slice(rim), slice(side - rim, side)

    def clear(across: slice, up: slice) -> NDArray[np.bool_]:
        return np.asarray(blocks[:, across, :, up].all(axis=(1, 3)))

    fits = clear(core, core)
    cells = fits.copy()
    cells[:-1] &= ~fits[1:] | (clear(after, core)[:-1] & clear(before, core)[1:])
    cells[:, :-1] &= ~fits[:, 1:] | (clear(core, after)[:, :-1] & clear(core, before)[:, 1:])
    return Grid(width, height, round(side * about.resolution, 9), *about.origin[:2]), cells

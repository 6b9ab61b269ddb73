"""A map that was saved, and whether a scan bears out that she is on it."""

import hashlib
from pathlib import Path

import numpy as np

from aurora.body import map_server
from aurora.body.scan import Scan
from aurora.contracts.errors import AuroraError, BadInput
from aurora.contracts.maps import IDENTITY, PICTURE

NEAR_WALL_M = 0.12
REACH_M = 6.0
LEAST_RETURNS = 40


class SavedMap:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            with (folder / PICTURE).open(encoding="utf-8-sig") as file:
                self._about = about = map_server.describe(file.read(map_server.MAX_YAML_CHARS + 1))
            walls = map_server.occupied_pixels(about, folder / about.image)
            # A map from another localiser has no identity but its looks.
            own = folder / IDENTITY
            looks = f"{about.origin}{about.resolution}".encode() + walls.tobytes()
            self.identity = (
                own.read_text().strip() if own.exists() else hashlib.sha256(looks).hexdigest()[:16]
            )
        except FileNotFoundError:
            raise AuroraError(f"There is no map in {folder}. `aurora map list` has them.") from None
        except (BadInput, OSError, UnicodeError) as error:
            raise AuroraError(f"Cannot read the map in {folder}: {error}.") from None
        spread = max(1, round(NEAR_WALL_M / about.resolution))
        self._margin = spread + 1
        near = np.pad(walls, self._margin)
        for lines in near, near.T:
            for _ in range(spread):
                lines[1:] |= lines[:-1]
                lines[:-1] |= lines[1:]
        self._near_wall = near

    def fit(self, scan: Scan) -> float | None:
        """The share of its returns that are at the map's walls. None if it has too few."""
        within = scan.returns[1] <= REACH_M
        if within.sum() < LEAST_RETURNS:
            return None
        columns, rows = (
            np.clip((metres[within] - origin) // self._about.resolution + self._margin, 0, size - 1)
            for metres, origin, size in zip(
                scan.hits(), self._about.origin, self._near_wall.shape, strict=False
            )
        )
        return float(self._near_wall[columns.astype(int), rows.astype(int)].mean())

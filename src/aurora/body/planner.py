"""Shortest paths on a grid, by jump point search (Harabor and Grastien, 2011 and 2014).

A straight step costs 1 and a diagonal √2, and a diagonal needs both cells beside it. Of the many
equally short paths, the search follows only those that take their diagonals first. These bend only
at corners, so numpy works out beforehand how far each cell is from the next corner in every
direction, and the search itself visits few cells.
"""

import math
from heapq import heappop, heappush
from itertools import pairwise, repeat

import numpy as np
from numpy.typing import NDArray

from aurora.body.geometry import CORNERS, SIDES, Cell

DIAGONAL = math.sqrt(2)
Flags = NDArray[np.bool_]


class Planner:
    def __init__(self, passable: Flags) -> None:
        """`passable` is by column and row. Everything outside it is solid."""
        self._width, self._height = passable.shape
        # Cells are numbered column by column, inside a ring of wall.
        self._stride = stride = self._height + 2
        free = np.pad(passable, 1).ravel()
        self._free = free.tobytes()

        def ahead(flags: NDArray[np.generic], step: int) -> Flags:
            return np.roll(flags, -step).astype(bool, copy=False)

        runs = {}
        # For each direction, whether a step in it may enter the cell.
        self._enterable = dict.fromkeys(SIDES, self._free)
        for dx, dy in SIDES:
            step, side = dx * stride + dy, dy * stride + dx
            corner = ahead(free, side) & ~ahead(free, side - step)
            corner |= ahead(free, -side) & ~ahead(free, -side - step)
            runs[dx, dy] = _runs(free, corner, step)
        for dx, dy in CORNERS:
            enterable = free & ahead(free, -dx * stride) & ahead(free, -dy)
            self._enterable[dx, dy] = enterable.tobytes()
            sees_corner = (runs[dx, 0] > 0) | (runs[0, dy] > 0)
            runs[dx, dy] = _runs(enterable, sees_corner, dx * stride + dy)
        self._runs = {direction: run.data for direction, run in runs.items()}

    def path(self, start: Cell, goal: Cell) -> list[Cell] | None:
        """Every cell from the start to the goal."""
        if (bends := self.bends(start, goal)) is None:
            return None
        cells = [start]
        for (x, y), (to_x, to_y) in pairwise(bends):
            if x == to_x:
                cells += zip(repeat(x), _after(y, to_y))
            else:
                cells += zip(
                    _after(x, to_x), repeat(y) if y == to_y else _after(y, to_y), strict=False
                )
        return cells

    def bends(self, start: Cell, goal: Cell) -> list[Cell] | None:
        """The path as the ends of its straight and diagonal legs."""
        stride, runs, free = self._stride, self._runs, self._free
        first, last = self._number(start), self._number(goal)
        if not (free[first] and free[last]):
            return None
        if straight := self._unhindered(start, goal):
            return straight
        goal_x, goal_y = divmod(last, stride)
        best, before = {first: 0.0}, {first: first}
        queue = [(0.0, 0.0, first, 0, 0)]
        while queue:
            _, negative_cost, at, dx, dy = heappop(queue)
            if at == last:
                return self._trace(before, last)
            if -negative_cost > best[at]:
                continue
            x, y = divmod(at, stride)
            far_x, far_y = goal_x - x, goal_y - y
            if dx and dy:
                directions = [(dx, dy), (dx, 0), (0, dy)]
            elif dx or dy:
                directions, step = [(dx, dy)], dx * stride + dy
                for sx, sy in ((dy, dx), (-dy, -dx)):
                    beside = at + sx * stride + sy
                    if free[beside] and not free[beside - step]:
                        directions += [(sx, sy), (dx + sx, dy + sy)]
            else:
                directions = [*SIDES, *CORNERS]
            for direction in directions:
                run, (dx, dy) = runs[direction][at], direction
                # The goal's row and column are places to bend, too.
                if dx and dy:
                    to_goal = min(far_x * dx, far_y * dy)
                else:
                    to_goal = 0 if (far_y if dx else far_x) else far_x * dx + far_y * dy
                if 0 < to_goal <= abs(run):
                    run = to_goal
                elif run <= 0:
                    continue
                to = at + run * (dx * stride + dy)
                cost = (run * DIAGONAL if dx and dy else run) - negative_cost
                # Sums of the same steps in another order differ by rounding.
                if cost < best.get(to, math.inf) - 1e-9:
                    best[to], before[to] = cost, at
                    a, b = abs(far_x - run * dx), abs(far_y - run * dy)
                    rest = a + b - (2 - DIAGONAL) * (a if a < b else b)
                    heappush(queue, (cost + rest, -cost, to, dx, dy))
        return None

    def _unhindered(self, start: Cell, goal: Cell) -> list[Cell] | None:
        """One diagonal and one straight leg, in either order, if nothing is in their way."""
        far_x, far_y = goal[0] - start[0], goal[1] - start[1]
        dx, dy = (far_x > 0) - (far_x < 0), (far_y > 0) - (far_y < 0)
        spare = abs(far_x) - abs(far_y)
        slant = dx, dy, min(abs(far_x), abs(far_y))
        level = (dx, 0, spare) if spare > 0 else (0, dy, -spare)
        for legs in ((slant, level), (level, slant)):
            bends, at = [start], self._number(start)
            for dx, dy, count in legs:
                if count:
                    step = dx * self._stride + dy
                    if 0 in self._enterable[dx, dy][at + step * count : at : -step]:
                        break
                    at += step * count
                    bends.append((bends[-1][0] + dx * count, bends[-1][1] + dy * count))
            else:
                return bends
        return None

    def _number(self, cell: Cell) -> int:
        inside = 0 <= cell[0] < self._width and 0 <= cell[1] < self._height
        return (cell[0] + 1) * self._stride + cell[1] + 1 if inside else 0

    def _trace(self, before: dict[int, int], last: int) -> list[Cell]:
        numbers = [last]
        while before[numbers[-1]] != numbers[-1]:
            numbers.append(before[numbers[-1]])
        return [(at // self._stride - 1, at % self._stride - 1) for at in reversed(numbers)]


def _after(first: int, last: int) -> range:
    return range(first + 1, last + 1) if first < last else range(first - 1, last - 1, -1)


def _runs(enterable: Flags, stops: Flags, step: int) -> NDArray[np.int32]:
    """From each cell, the steps to the next stop; or, negative, to the last cell before a wall."""
    if step < 0:
        return _runs(enterable[::-1], stops[::-1], -step)[::-1].copy()
    # In rows of `step` cells, a walk goes down a column.
    size, rows = len(enterable), len(enterable) // step + 2
    can_enter, ends = np.zeros(rows * step, dtype=bool), np.ones(rows * step, dtype=bool)
    can_enter[:size], ends[:size] = enterable, stops | ~enterable
    row = np.arange(rows, dtype=np.int32)[:, None]
    # Twice the row at which a walk ends, plus one if it may enter that cell.
    coded = np.where(ends.reshape(rows, step), 2 * row + can_enter.reshape(rows, step), 2 * rows)
    end = np.minimum.accumulate(coded[::-1], axis=0)[::-1][1:]
    count = (end >> 1) - row[:-1]
    return np.where(end & 1, count, 1 - count).ravel()[:size].astype(np.int32)

"""Geometry of the quadrant chart. Marks sit on a grid, so none hides another or leaves its quadrant."""

import math
from collections.abc import Set
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from decay.rules.assessment import Assessment
from decay.rules.freshness import REFRESH_BELOW
from decay.rules.strength import STRONG_FROM
from vibe_site.charts import Axis

MOST_POINTS = 200
MOST_LABELS = 8
LONGEST_LABEL = 24
# A cell is about 11 pixels square on a desktop, and holds the smallest mark.
COLUMNS, ROWS = 52, 40
RATED_ROWS = 25
LANE = range(28, ROWS - 1)
LETTERS_PER_CELL = 1.6
ZONE_NAME_CELLS = 8
LARGE_FROM_REACH = 3
LARGEST = 2.0

Cell = tuple[int, int]
# Nearest first. A step sideways would misstate freshness, so it costs more.
STEPS = sorted(product(range(-12, 13), range(-6, 7)), key=lambda step: math.hypot(step[0] * 1.2, step[1]))
LANE_STEPS = sorted(STEPS, key=lambda step: math.hypot(step[0] * 7, step[1]))


class Point(NamedTuple):
    skill: Assessment
    x: float
    y: float
    size: float
    label_side: int
    """1 is to its right, -1 to its left, and 0 no label."""

    @property
    def label(self) -> str:
        return _label(self.skill)

    @property
    def label_offset(self) -> float:
        return round(self.label_side * (5 * self.size + 3), 1)


@dataclass
class QuadrantChart:
    x: Axis
    y: Axis
    points: list[Point]
    left_out: int

    @property
    def stale_line(self) -> float:
        return self.x.at(REFRESH_BELOW)

    @property
    def fresh_width(self) -> float:
        return round(100 - self.stale_line, 2)

    @property
    def strong_line(self) -> float:
        return self.y.at(STRONG_FROM)


def quadrant_chart(skills: list[Assessment]) -> QuadrantChart:
    """A large tree is drawn by the skills that matter most: the strong and the widely used."""
    first = sorted(skills, key=lambda skill: -(skill.strength + 0.1) * (1 + skill.facts.reach))[:MOST_POINTS]
    stalest = min((skill.freshness for skill in first), default=1.0)
    x = Axis("Freshness", max(0, min(0.5, math.floor(stalest * 10 - 0.2) / 10)), 1, step=0.1)
    y = Axis("Strength", 0, 1, step=0.2, start=100 * RATED_ROWS / ROWS, end=0)
    grid = Grid(x.at(REFRESH_BELOW) * COLUMNS / 100, y.at(STRONG_FROM) * ROWS / 100)
    placed = [(skill, cell) for skill in first if (cell := grid.place(skill, x, y))]
    strong = [(skill, cell) for skill, cell in placed if skill.is_strong][:MOST_LABELS]
    sides = {skill.key: grid.label(skill, cell) for skill, cell in strong}
    points = [
        Point(skill, *grid.centre(cell), _size(skill), sides.get(skill.key, 0)) for skill, cell in placed
    ]
    return QuadrantChart(x, y, points, len(skills) - len(points))


class Grid:
    """Columns count from the line between stale and fresh, and rows from the top."""

    def __init__(self, stale_column: float, strong_row: float) -> None:
        self.origin, self.strong_row = stale_column, round(strong_row)
        self.stale, self.fresh = range(-int(stale_column), 0), range(int(COLUMNS - stale_column))
        corners = [*self.stale[:ZONE_NAME_CELLS], *self.fresh[-ZONE_NAME_CELLS:]]
        self.taken = set(product(corners, (0, 1, self.strong_row, self.strong_row + 1)))
        self.crowded: set[tuple[int, int, bool]] = set()

    def centre(self, cell: Cell) -> tuple[float, float]:
        return round((self.origin + cell[0] + 0.5) * 100 / COLUMNS, 2), round((cell[1] + 0.5) * 100 / ROWS, 2)

    def place(self, skill: Assessment, x: Axis, y: Axis) -> Cell | None:
        """None where there is no room near its true place."""
        columns, rows = self.stale if skill.is_stale else self.fresh, self._rows(skill)
        column = math.floor(x.at(skill.freshness) * COLUMNS / 100 - self.origin)
        row = int(y.at(skill.strength) * ROWS / 100) if skill.is_rated else LANE[len(LANE) // 2]
        column, row = min(max(column, columns[0]), columns[-1]), min(max(row, rows[0]), rows[-1])
        is_large = skill.facts.reach >= LARGE_FROM_REACH
        if (column, row, is_large) in self.crowded:
            return None
        for across, down in STEPS if skill.is_rated else LANE_STEPS:
            cell = (column + across, row + down)
            if (
                cell[0] in columns
                and cell[1] in rows
                and cell not in self.taken
                and self._take(_covered(cell, is_large))
            ):
                return cell
        self.crowded.add((column, row, is_large))
        return None

    def label(self, skill: Assessment, cell: Cell) -> int:
        start = 2 if skill.facts.reach >= LARGE_FROM_REACH else 1
        span = range(start, start + math.ceil(len(_label(skill)) / LETTERS_PER_CELL))
        for side in (1, -1):
            columns = [cell[0] + side * step for step in span]
            fits = self.stale[0] <= columns[-1] <= self.fresh[-1]
            if fits and self._take({(column, cell[1]) for column in columns}):
                self.taken.update(product(columns, (cell[1] - 1, cell[1] + 1)))
                return side
        return 0

    def _rows(self, skill: Assessment) -> range:
        """One agent's word alone is not strong, so it stays under the line whatever its figure."""
        if not skill.is_rated:
            return LANE
        return range(self.strong_row) if skill.is_strong else range(self.strong_row, RATED_ROWS)

    def _take(self, cells: Set[Cell]) -> bool:
        if is_free := self.taken.isdisjoint(cells):
            self.taken |= cells
        return is_free


@cache
def _covered(cell: Cell, is_large: bool) -> frozenset[Cell]:
    around = (-1, 0, 1) if is_large else (0,)
    return frozenset((cell[0] + right, cell[1] + below) for right in around for below in around)


def _size(skill: Assessment) -> float:
    reach = skill.facts.reach
    return round(min(LARGEST, 1.1 + reach / 8) if reach >= LARGE_FROM_REACH else 0.9 + reach / 10, 2)


def _label(skill: Assessment) -> str:
    name = skill.facts.name
    return name if len(name) <= LONGEST_LABEL else f"{name[: LONGEST_LABEL - 1]}…"

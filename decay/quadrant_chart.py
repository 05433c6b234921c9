"""Geometry of the quadrant chart. Marks sit on a grid, so none hides another or leaves its quadrant."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from decay.rules.assessment import Assessment
from decay.rules.freshness import REFRESH_BELOW
from decay.rules.strength import STRONG_FROM
from vibe_site.charts import Axis

MOST_POINTS = 200
MOST_LABELS = 12
LONGEST_LABEL = 24
# A cell is about 11 pixels square on a desktop, and holds the smallest mark.
COLUMNS, ROWS = 52, 40
LANE_GAP, DEEPEST_LANE = 3, 11
LETTERS_PER_CELL = 1.6
ZONE_NAME_CELLS = 11
LARGE_FROM_REACH = 3
LARGEST = 2.0

Cell = tuple[int, int]
RIM = list(product((-1, 0, 1), repeat=2))
# Nearest first. In the lane only a step sideways misstates anything, so there it costs more.
STEPS = sorted(product(range(-4, 5), range(-3, 4)), key=lambda step: math.hypot(step[0] * 1.2, step[1]))
LANE_STEPS = sorted(product(range(-8, 9), range(-5, 6)), key=lambda step: math.hypot(step[0] * 7, step[1]))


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


class Lane(NamedTuple):
    """Where unrated skills lie, which have no height."""

    top: float
    middle: float
    height: float


@dataclass
class QuadrantChart:
    x: Axis
    y: Axis
    points: list[Point]
    left_out: int
    lane: Lane | None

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
    """The strong and widely used choose their places first. A large tree is drawn by an even sample."""
    ranked = sorted(skills, key=lambda skill: -(skill.strength + 0.1) * (1 + skill.facts.reach))
    sample = ranked[:: math.ceil(len(ranked) / MOST_POINTS) or 1]
    stalest = min((skill.freshness for skill in sample), default=1.0)
    x = Axis("Freshness", max(0, min(0.5, math.floor(stalest * 10 - 0.2) / 10)), 1, step=0.1)
    rows = _lane_rows(sample, x)
    y = Axis("Strength", 0, 1, step=0.2, start=100 * (rows.start - LANE_GAP) / ROWS if rows else 100, end=0)
    grid = Grid(x, y, rows)
    cells = {skill: cell for skill in sample if (cell := grid.place(skill))}
    strong = sorted((skill for skill in cells if skill.is_strong), key=lambda skill: not skill.is_stale)
    sides = {skill: grid.label(skill, cells[skill]) for skill in strong[:MOST_LABELS]}
    points = [
        Point(skill, *grid.centre(cell), _size(skill), sides.get(skill, 0)) for skill, cell in cells.items()
    ]
    top = 100 * (rows.start - 1) / ROWS
    lane = Lane(top, (top + 100) / 2, 100 - top) if rows else None
    return QuadrantChart(x, y, points, len(skills) - len(points), lane)


class Grid:
    """Columns count from the line between stale and fresh, and rows from the top."""

    def __init__(self, x: Axis, y: Axis, lane: range) -> None:
        self.x, self.y, self.lane, self.origin = x, y, lane, x.at(REFRESH_BELOW) * COLUMNS / 100
        self.stale, self.fresh = range(-int(self.origin), 0), range(int(COLUMNS - self.origin))
        line, floor = (round(y.at(value) * ROWS / 100) for value in (STRONG_FROM, 0))
        self.strong, self.weak = range(line), range(line, floor)
        corners = [*self.stale[:ZONE_NAME_CELLS], *self.fresh[-ZONE_NAME_CELLS:]]
        self.taken = set(product(corners, (0, 1, line, line + 1)))
        self.touched: set[Cell] = set()
        """By the rim of a large mark. Two rims may share a cell."""
        self.crowded: set[tuple[Cell, bool]] = set()

    def centre(self, cell: Cell) -> tuple[float, float]:
        return round((self.origin + cell[0] + 0.5) * 100 / COLUMNS, 2), round((cell[1] + 0.5) * 100 / ROWS, 2)

    def place(self, skill: Assessment) -> Cell | None:
        """None where there is no room near its true place."""
        columns, rows, is_large = self._columns(skill), self._rows(skill), _is_large(skill)
        column = math.floor(self.x.at(skill.freshness) * COLUMNS / 100 - self.origin)
        row = int(self.y.at(skill.strength) * ROWS / 100) if skill.is_rated else rows[len(rows) // 2]
        home = min(max(column, columns[0]), columns[-1]), min(max(row, rows[0]), rows[-1])
        if (home, is_large) not in self.crowded:
            for across, down in STEPS if skill.is_rated else LANE_STEPS:
                cell = (home[0] + across, home[1] + down)
                if cell[0] in columns and cell[1] in rows and self._take(cell, is_large):
                    return cell
        self.crowded.add((home, is_large))
        return None

    def label(self, skill: Assessment, cell: Cell) -> int:
        start = 1 + _is_large(skill)
        span = range(start, start + math.ceil(len(_label(skill)) / LETTERS_PER_CELL))
        for side in (1, -1):
            columns = [cell[0] + side * step for step in span]
            # Text is a little taller than a cell, and must not seem to belong to a mark beside it.
            room = set(product(columns, (cell[1] - 1, cell[1], cell[1] + 1)))
            if columns[-1] in self._columns(skill) and self.taken.isdisjoint(
                room | {(columns[-1] + side, cell[1])}
            ):
                self.taken.update(product(columns, [cell[1]]))
                return side
        return 0

    def _columns(self, skill: Assessment) -> range:
        return self.stale if skill.is_stale else self.fresh

    def _rows(self, skill: Assessment) -> range:
        """One agent's word alone is not strong, so it stays under the line whatever its figure."""
        return self.strong if skill.is_strong else self.weak if skill.is_rated else self.lane

    def _take(self, cell: Cell, is_large: bool) -> bool:
        if cell in self.taken or cell in self.touched:
            return False
        rim = {(cell[0] + right, cell[1] + below) for right, below in RIM} if is_large else set()
        if is_free := self.taken.isdisjoint(rim):
            self.taken.add(cell)
            self.touched |= rim
        return is_free


def _lane_rows(skills: list[Assessment], x: Axis) -> range:
    """As deep as the most crowded column needs."""
    columns = Counter[int]()
    for skill in skills:
        if not skill.is_rated:
            columns[int(x.at(skill.freshness) * COLUMNS / 100)] += 1 + _is_large(skill)
    depth = min(DEEPEST_LANE, max(columns.values()) | 1) if columns else 0
    return range(ROWS - 1 - depth, ROWS - 1)


def _is_large(skill: Assessment) -> bool:
    return skill.facts.reach >= LARGE_FROM_REACH


def _size(skill: Assessment) -> float:
    reach = skill.facts.reach
    return round(min(LARGEST, 1.1 + reach / 8) if _is_large(skill) else 0.9 + reach / 10, 2)


def _label(skill: Assessment) -> str:
    name = skill.facts.name
    return name if len(name) <= LONGEST_LABEL else f"{name[: LONGEST_LABEL - 1]}…"

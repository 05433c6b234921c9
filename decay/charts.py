"""Geometry of the quadrant chart and the forgetting curve."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from decay.rules.assessment import Assessment
from decay.rules.freshness import REFRESH_BELOW
from decay.rules.strength import STRONG_FROM
from vibe_site.charts import Axis, polyline

if TYPE_CHECKING:
    from decay.rules.modes import Modes

MOST_POINTS = 200
RATED_HEIGHT = 70.0
UNRATED_LANE = (78.0, 97.0)
COLUMN_WIDTH = 1.7
CURVE_STEPS = 60


class Point(NamedTuple):
    skill: Assessment
    x: float
    y: float
    size: float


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


@dataclass
class CurveChart:
    x: Axis
    y: Axis
    schema: str
    detail: str
    today: float
    freshness_today: float
    refresh_line: float
    rows: list[tuple[int, float, float | None]]


def quadrant_chart(skills: list[Assessment]) -> QuadrantChart:
    """A large tree is drawn by the skills that matter most: the strong and the widely used."""
    shown = sorted(skills, key=lambda skill: -(skill.strength + 0.1) * (1 + skill.facts.reach))[:MOST_POINTS]
    stalest = min((skill.freshness for skill in shown), default=1.0)
    x = Axis("Freshness", min(0.5, math.floor(stalest * 10 - 0.2) / 10 if stalest > 0.1 else 0), 1, step=0.1)
    y = Axis("Strength", 0, 1, step=0.2, start=RATED_HEIGHT, end=0)
    rated = [_point(skill, x, y.at(skill.strength)) for skill in shown if skill.is_rated]
    unrated = _swarm([skill for skill in shown if not skill.is_rated], x)
    return QuadrantChart(x, y, rated + unrated, len(skills) - len(shown))


def curve_chart(skill: Assessment, modes: "Modes") -> CurveChart:
    from decay.rules.modes import detail_freshness

    def at(days: float) -> tuple[float, float | None]:
        in_detail = detail_freshness(modes.rates, modes.detail, days, skill.stability, skill.curve.beta)
        return skill.curve.freshness(days, skill.stability), in_detail

    x = Axis.up_to("Days since last confirmed", max(180, skill.days * 1.25))
    y = Axis("Freshness", 0, 1, step=0.25, start=100, end=0)
    # The curve is steepest at the start, so the samples are densest there.
    samples = {days: at(days) for days in (x.high * (n / CURVE_STEPS) ** 2 for n in range(CURVE_STEPS + 1))}
    return CurveChart(
        x,
        y,
        schema=polyline(x, y, [(days, whole) for days, (whole, _) in samples.items()]),
        detail=polyline(x, y, [(days, part) for days, (_, part) in samples.items() if part is not None]),
        today=x.at(skill.days),
        freshness_today=y.at(skill.freshness),
        refresh_line=y.at(REFRESH_BELOW),
        rows=[(days, *at(days)) for days in (30, 90, 180, 365)],
    )


def _point(skill: Assessment, x: Axis, y: float) -> Point:
    return Point(
        skill, x.at(skill.freshness), round(y, 2), round(min(2.4, math.sqrt(1 + skill.facts.reach / 2)), 2)
    )


def _swarm(skills: list[Assessment], x: Axis) -> list[Point]:
    """Unrated skills have no height, so those of like freshness are spread out to stay clickable."""
    columns = [int(x.at(skill.freshness) / COLUMN_WIDTH) for skill in skills]
    sizes, placed, points = Counter(columns), Counter[int](), []
    top, bottom = UNRATED_LANE
    for skill, column in zip(skills, columns, strict=True):
        gap = min(3.6, (bottom - top) / sizes[column])
        offset = (placed[column] - (sizes[column] - 1) / 2) * gap
        points.append(_point(skill, x, (top + bottom) / 2 + offset))
        placed[column] += 1
    return points

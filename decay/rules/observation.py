"""Whether anybody was looking. A skill that nobody could have seen being used is not unused."""

from collections.abc import Hashable, Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

WINDOW = timedelta(days=90)
LEAST_SPAN = timedelta(days=30)
RECENT = timedelta(days=14)
REACH_WINDOW = timedelta(days=30)


class Span(NamedTuple):
    """The first and last evidence within the window, and whose it is."""

    first: datetime
    last: datetime
    agents: frozenset[Hashable]


def joined(spans: Iterable[Span | None]) -> Span | None:
    if not (known := [span for span in spans if span]):
        return None
    firsts, lasts, agents = zip(*known, strict=True)
    return Span(min(firsts), max(lasts), frozenset().union(*agents))


def is_observed(evidence: Span, now: datetime) -> bool:
    return evidence.last - evidence.first >= LEAST_SPAN and now - evidence.last <= RECENT

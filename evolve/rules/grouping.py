"""Which entries say the same thing."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from evolve.rules import inert
from evolve.rules.patterns import MIN_AGREEING_SESSIONS
from evolve.rules.words import is_jargon, stems

Likeness = Callable[[str, str], float | None]
"""How close two texts are in meaning, from -1 to 1. None where there is no model."""

SAME_MEANING = 0.6
RELATED_MEANING = 0.42
UNRELATED_MEANING = 0.15
SHARED_WORDS = 0.3
RULED_OUT = re.compile(
    r"(?:\b(?:not|never|dont|stop|instead of|rather than)|n['’]t)\s+(?!forget)([^,.;!]*)", re.I
)
LEFT_UNDONE = re.compile(r"\b(?:did ?n[o'’]t|ha(?:ve|s) ?n[o'’]t|you never)\b", re.I)


def without_a_model(first: str, second: str) -> None:
    """The `Likeness` of an install that goes by words alone."""


@dataclass(frozen=True)
class Remark:
    """What one friction entry says."""

    entry: int
    symptom: str
    cause: str = ""
    session: str = ""
    tenths: int = 10
    inferred: bool = False

    @cached_property
    def text(self) -> str:
        return inert.one_line(self.symptom or self.cause)

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(stems(self.text))

    @cached_property
    def ruled_out(self) -> frozenset[str]:
        spans = RULED_OUT.findall(LEFT_UNDONE.sub("", self.text))
        return frozenset(stem for span in spans for stem in stems(span))


def agreement(remarks: Sequence[Remark], likeness: Likeness) -> list[Remark]:
    """The largest set of corrections that say one thing, if they come from three sessions."""
    for group in _gather(remarks, lambda a, b: _agree(a, b, likeness)):
        if len({remark.session for remark in group}) >= MIN_AGREEING_SESSIONS:
            return group
    return []


def themes(remarks: Sequence[Remark], likeness: Likeness) -> list[list[Remark]]:
    """Heaviest first. Looser than `agreement`, since a plugin has already given these one type."""

    def related(a: Remark, b: Remark) -> bool:
        shared = _shared(a, b)
        by_words = shared >= 2 or shared >= SHARED_WORDS * min(len(a.stems), len(b.stems))
        return by_words or (likeness(a.text, b.text) or 0) >= SAME_MEANING

    return _gather(remarks, related)


def opposed(a: Remark, b: Remark) -> bool:
    """As are "use tabs" and "never use tabs", or "wrap at 88" and "wrap at 100"."""
    a_against = (a.ruled_out - b.ruled_out) & b.stems
    b_against = (b.ruled_out - a.ruled_out) & a.stems
    if a_against and b_against:
        return True
    if (a_against or b_against) and a.stems & b.stems <= a_against | b_against:
        return (b.stems if a_against else a.stems) <= a.stems & b.stems
    numbers = [{stem for stem in remark.stems if stem.isdigit()} for remark in (a, b)]
    return all(numbers) and numbers[0].isdisjoint(numbers[1])


def _agree(a: Remark, b: Remark, likeness: Likeness) -> bool:
    shared, fewest = _shared(a, b), min(len(a.stems), len(b.stems))
    by_words = a.stems == b.stems or (shared >= 2 and shared >= SHARED_WORDS * fewest)
    if opposed(a, b):
        return False
    if (meaning := likeness(a.text, b.text)) is None:
        return by_words
    return meaning >= (UNRELATED_MEANING if by_words else RELATED_MEANING if shared else SAME_MEANING)


def _shared(a: Remark, b: Remark) -> int:
    return sum(1 + is_jargon(stem) for stem in a.stems & b.stems)


def _gather(remarks: Sequence[Remark], alike: Callable[[Remark, Remark], bool]) -> list[list[Remark]]:
    """Each group is a remark with all that are like it, and that remark comes first."""
    left = [remark for remark in remarks if remark.stems]
    like = {a: {b for b in left if a is b or alike(a, b)} for a in left}
    groups = []
    while left:
        centre = max(left, key=lambda remark: sum(other.tenths for other in like[remark].intersection(left)))
        groups.append([centre, *(other for other in left if other in like[centre] and other is not centre)])
        left = [other for other in left if other not in like[centre]]
    return groups

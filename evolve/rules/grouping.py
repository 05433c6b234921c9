"""Which entries say the same thing."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from evolve.rules import inert
from evolve.rules.patterns import MIN_AGREEING_SESSIONS
from evolve.rules.words import is_jargon, stems

Likeness = Callable[[str, str], float | None]
"""How close two texts are in meaning, from -1 to 1. None where there is no model."""

SAME_MEANING = 0.6
RELATED_MEANING = 0.45
UNRELATED_MEANING = 0.2
SHARED_WORDS = 0.3
EVERYDAY_WORDS = """
    add app better branch bug build call change check class code command commit create data delete edit error
    file fix folder function good issue later leave line look mean method move name new page project read
    remove rename repo right run script set show skip start step task test think time today update work write
"""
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


def agreement(remarks: Sequence[Remark], likeness: Likeness, subject: str = "") -> list[Remark]:
    """The largest set of corrections that say one thing, if they come from three sessions.

    `subject` is the skill's name. Remarks on an invoice skill all say "invoice", and that joins none of them.
    """
    alike = cache(lambda a, b: _agree(a, b, likeness))
    groups = [
        # Among many remarks a few resemble each other by chance, so a minority must agree more closely.
        group if 2 * len(group) >= len(remarks) else [a for a in group if sum(alike(a, b) for b in group) > 2]
        for group in _gather(remarks, alike)
    ]
    groups += [
        group for group in _around_a_keyword(remarks, likeness, subject) if 2 * len(group) >= len(remarks)
    ]
    broad = (group for group in groups if len({each.session for each in group}) >= MIN_AGREEING_SESSIONS)
    return max(broad, key=len, default=[])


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
    return meaning >= (UNRELATED_MEANING if by_words else RELATED_MEANING)


def _around_a_keyword(remarks: Sequence[Remark], likeness: Likeness, subject: str) -> Iterator[list[Remark]]:
    """The remarks that share one telling word, for each such word."""
    uses = Counter(stem for remark in remarks for stem in sorted(remark.stems))
    everyday = set(stems(f"{EVERYDAY_WORDS} {subject}"))
    for keyword, times in uses.items():
        if times >= MIN_AGREEING_SESSIONS and keyword not in everyday:
            group: list[Remark] = []
            for remark in (each for each in remarks if keyword in each.stems):
                meanings = (likeness(remark.text, other.text) for other in group[:1])
                is_apart = any(meaning is not None and meaning < UNRELATED_MEANING for meaning in meanings)
                if not is_apart and not any(opposed(remark, other) for other in group):
                    group.append(remark)
            yield group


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

"""The conflicts and repeats that a model reports in documents. A plan lists each of them once."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from preferences.planner import comparison
from preferences.planner.copies import Copies
from preferences.planner.findings import Findings
from preferences.planner.merges import RulePair
from preferences.planner.quotes import Sides, quote_of
from preferences.planner.values import REASON_CHARACTERS, Finding, Rule, position
from vibe_site.readers.redaction import redact

ATTRIBUTION = "The model reports"


def reason_from(why: object) -> str:
    """On one line and within its quotation marks, whatever the model sent."""
    words = " ".join(why.split())[:REASON_CHARACTERS] if isinstance(why, str) else ""
    words = redact("".join(filter(str.isprintable, words))).replace("“", '"').replace("”", '"')
    return words and f"{ATTRIBUTION}: “{words}”"


def add_conflict(sides: Sides, reason: str, copies: Copies, findings: Findings) -> None:
    """The first side disagrees with each of the others."""
    first, *others = sides
    found = comparison.conflict_of(sides)
    found = replace(found, message=reason or f"{ATTRIBUTION} that these disagree.")
    if _is_listed(found, findings):
        return
    # A pick removes a whole rule, which is too much if only a part of it is at odds.
    are_whole = all(quote_of(side, words) == quote_of(side) for side, words in sides.items())
    if are_whole and all(copies.may_pick(first, other) for other in others):
        for other in others:
            findings.add_conflict(first, other, reason)
    else:
        _list(found, findings)


def add_repeat(sides: Sides, copies: Copies, findings: Findings) -> None:
    """One that spans the files of two agents is listed for each."""
    for group in comparison.repeated(list(_alike(list(sides), copies, findings)), findings):
        found = comparison.finding_of("repeat", {each: sides[each] for each in group})
        if not _is_listed(found, findings):
            _list(replace(found, message=f"{ATTRIBUTION} that these say much the same."), findings)


def is_repeat(rule: Rule, findings: Findings) -> bool:
    return rule.position is not None and any(
        each.kind == "repeat" and each.scope == rule.scope and any(map(position(rule).holds, each.quotes))
        for each in findings.by_hand
    )


def _alike(sides: Sequence[Rule], copies: Copies, findings: Findings) -> Iterator[RulePair]:
    for pair in combinations(sides, 2):
        is_disputed = frozenset(each.id for each in pair) in findings.conflicts
        is_told_twice = copies.apply_together(*pair) and comparison.have_one_agent(*pair)
        if is_told_twice and not (is_disputed or comparison.are_opposites(*pair)):
            yield pair


def _is_listed(found: Finding, findings: Findings) -> bool:
    return any(_covers(each, found) for each in findings.by_hand)


def _list(found: Finding, findings: Findings) -> None:
    findings.by_hand = [*(each for each in findings.by_hand if not _covers(found, each)), found]


def _covers(finding: Finding, other: Finding) -> bool:
    is_same_kind = finding.kind == other.kind or (finding.is_a_conflict and other.is_a_conflict)
    places, other_places = (set(map(str, each.quotes)) for each in (finding, other))
    if not (is_same_kind and finding.scope == other.scope and other_places <= places):
        return False
    # Among the places of one finding, a model may have made another.
    if not all(each.message.startswith(ATTRIBUTION) for each in (finding, other)):
        return True
    have_own_reasons = all(each.message.startswith(f"{ATTRIBUTION}:") for each in (finding, other))
    return finding.quotes == other.quotes if have_own_reasons else set(other.quotes) <= set(finding.quotes)

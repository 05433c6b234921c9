"""The conflicts and repeats that a model reports in documents. A plan lists each of them once."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations

from preferences.planner import comparison
from preferences.planner.copies import Copies
from preferences.planner.findings import Findings
from preferences.planner.merges import RulePair
from preferences.planner.quotes import Sides
from preferences.planner.sentences import split_sentences
from preferences.planner.values import REASON_CHARACTERS, Finding, Quote, Rule, position
from vibe_site.readers.redaction import redact

ATTRIBUTION = "The model reports"


def reason_from(why: object) -> str:
    """On one line and within its quotation marks, whatever the model sent."""
    words = " ".join(why.split())[:REASON_CHARACTERS] if isinstance(why, str) else ""
    words = redact("".join(filter(str.isprintable, words))).replace("“", '"').replace("”", '"')
    return words and f"{ATTRIBUTION}: “{words}”"


class Listing:
    """What a model reports, beside what the local planner has put in `findings` to be edited by hand."""

    def __init__(self, copies: Copies, findings: Findings) -> None:
        self.copies, self.findings = copies, findings
        self.planned = list(findings.by_hand)
        self.reported: list[Finding] = []

    def add_conflict(self, sides: Sides, reason: str) -> None:
        """The first side disagrees with each of the others."""
        first, *others = sides
        found = replace(
            comparison.conflict_of(sides), message=reason or f"{ATTRIBUTION} that these disagree."
        )
        known = next((each for each in self.planned if each.is_a_conflict and _covers(each, found)), None)
        if known:
            # It may be another conflict in the same passages, so neither sentence goes.
            self.planned[self.planned.index(known)] = replace(
                known, message=f"{known.message} {reason}".strip()
            )
        elif all(self._is_a_pick(first, other, sides) for other in others):
            for other in others:
                self.findings.add_conflict(first, other, reason)
        else:
            self.planned = [
                each for each in self.planned if not (each.is_a_conflict and _covers(found, each))
            ]
            self._report(found)

    def add_repeat(self, sides: Sides) -> str:
        """Why no two of them are one, if so. One that spans the files of two agents is listed for each."""
        objections = {pair: self._why_no_repeat(pair) for pair in combinations(sides, 2)}
        alike = [pair for pair, objection in objections.items() if not objection]
        for group in comparison.repeated(alike, self.findings):
            found = comparison.finding_of("repeat", {each: sides[each] for each in group})
            if not any(each.kind == "repeat" and _covers(each, found) for each in self.planned):
                self.planned = [each for each in self.planned if not _is_repeat_within(each, found)]
                self._report(replace(found, message=f"{ATTRIBUTION} that these say much the same."))
        return "" if alike else next(iter(objections.values()), "")

    def by_hand(self, rules: Sequence[Rule]) -> list[Finding]:
        """A repeat is not listed if a merge takes care of it, or if its passages are at odds."""
        listed = [*self.planned, *self.reported]
        placed = {rule.id: rule for rule in rules if rule.position}
        steps = [*(merge.ids for merge in self.findings.merges), *self.findings.repeats.items()]
        settled = [each for each in listed if each.is_a_conflict] + [
            comparison.finding_of("repeat", {placed[key]: "" for key in ids})
            for ids in [*steps, *self.findings.conflicts]
            if placed.keys() >= set(ids)
        ]
        return [each for each in listed if not any(_is_repeat_within(each, other) for other in settled)]

    def _is_a_pick(self, first: Rule, other: Rule, sides: Sides) -> bool:
        """A pick removes a whole rule, which is too much if only one of its sentences is at odds."""
        if frozenset((first.id, other.id)) in self.findings.conflicts:
            return True
        are_whole = all(not sides[each] or len(split_sentences(each.text)) == 1 for each in (first, other))
        return are_whole and self.copies.may_pick(first, other)

    def _why_no_repeat(self, pair: RulePair) -> str:
        if not all(each.position for each in pair):
            return "A repeat is listed only in files. Other rules take a merge."
        if not (comparison.have_one_agent(*pair) and self.copies.apply_together(*pair)):
            return "They are parts of one rule, or no agent reads both for the same work."
        if comparison.are_at_odds(*pair):
            return "One seems to forbid what the other asks for."
        if not comparison.is_worth_a_look(*pair):
            return "They are generated, very short, or in sections that are built alike."
        return ""

    def _report(self, found: Finding) -> None:
        if not any(_says_all_of(each, found) for each in self.reported):
            self.reported = [*(each for each in self.reported if not _says_all_of(found, each)), found]


def is_repeat(rule: Rule, listed: Iterable[Finding]) -> bool:
    return rule.position is not None and any(
        each.kind == "repeat" and each.scope == rule.scope and any(map(position(rule).holds, each.quotes))
        for each in listed
    )


def _says_all_of(finding: Finding, other: Finding) -> bool:
    """Among the places of one finding, a model may have made another, with its own words or reason."""
    has_own_reason = other.message.startswith(f"{ATTRIBUTION}:") and other.message != finding.message
    is_alike = (finding.is_a_conflict, finding.scope) == (other.is_a_conflict, other.scope)
    return is_alike and not has_own_reason and set(other.quotes) <= set(finding.quotes)


def _is_repeat_within(finding: Finding, other: Finding) -> bool:
    return finding.kind == "repeat" and _covers(other, finding)


def _covers(finding: Finding, other: Finding) -> bool:
    return finding.scope == other.scope and _places(other.quotes) <= _places(finding.quotes)


def _places(quotes: Iterable[Quote]) -> set[tuple[str, int]]:
    return {(quote.file, quote.line) for quote in quotes}

"""The guards on the conflicts and repeats that a language model or a person's own agent reports."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from preferences.planner.listing import Listing, reason_from
from preferences.planner.quotes import Sides
from preferences.planner.values import Report, Rule

UNKNOWN = "It names text that has changed since it was read, or that this audit does not have."
NOT_BOTH_PASSAGES = (
    "A file's text conflicts only with a file's text. Name a memory's paragraph, not the memory."
)
NO_CONFLICT = "They are parts of one rule, or never apply to the same work."

NamedReport = tuple[str, Report]
"""With the name by which a notice would say that it was left out."""


@dataclass
class ReportReview:
    """`texts` are the rules and other passages, by id. `refuse` takes a report's name and the objection."""

    texts: Mapping[str, Rule]
    listing: Listing
    refuse: Callable[[str, str], None]

    def add_conflicts(self, proposals: Mapping[str, Mapping[str, Any]], reports: Sequence[Report]) -> None:
        for name, report in [*self._conflicts_in(proposals), *self._named(reports, "conflict")]:
            if sides := self._sides(name, report):
                self._add_conflict(name, sides, reason_from(report.why))

    def add_repeats(self, reports: Sequence[Report], merges: Iterable[Sequence[Rule]]) -> None:
        for name, report in self._named(reports, "repeat"):
            if objection := self.listing.add_repeat(self._sides(name, report)):
                self.refuse(name, objection)
        for group in merges:
            self.listing.add_repeat(dict.fromkeys(group, ""))

    def _conflicts_in(self, proposals: Mapping[str, Mapping[str, Any]]) -> Iterable[NamedReport]:
        """Each side's move may name the other, and that is still one conflict."""
        found: dict[frozenset[str], NamedReport] = {}
        for key in self.texts:
            proposal = proposals.get(key, {})
            if isinstance(others := proposal.get("conflicts_with"), list) and others:
                places = dict.fromkeys([key, *map(str, others)], "")
                if proposal.get("why") or frozenset(places) not in found:
                    found[frozenset(places)] = key, Report("conflict", places, proposal.get("why", ""))
        return found.values()

    def _named(self, reports: Sequence[Report], kind: str) -> Iterator[NamedReport]:
        for number, report in enumerate(reports, 1):
            if report.kind == kind:
                yield f"finding {number}, the {kind} at {' + '.join(map(self._place, report.places))}", report

    def _place(self, key: str) -> str:
        text = self.texts.get(key)
        return str(text.position) if text and text.position else key

    def _sides(self, name: str, report: Report) -> Sides:
        """A report falls with its first place, against which the others are set."""
        if not report.places.keys() <= self.texts.keys():
            self.refuse(name, UNKNOWN)
        known = {self.texts[key]: words for key, words in report.places.items() if key in self.texts}
        return known if next(iter(report.places)) in self.texts else {}

    def _add_conflict(self, name: str, sides: Sides, reason: str) -> None:
        first, *others = sides
        placed = {first: sides[first]}
        for other in others:
            if bool(first.position) != bool(other.position):
                self.refuse(name, NOT_BOTH_PASSAGES)
            elif not first.position and first.scope == other.scope:
                self.listing.findings.add_conflict(first, other, reason)
            elif first.position and self.listing.copies.apply_together(first, other):
                placed[other] = sides[other]
            else:
                self.refuse(name, NO_CONFLICT)
        if len(placed) > 1:
            self.listing.add_conflict(placed, reason)

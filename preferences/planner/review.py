"""The guards on moves that a language model or a person's own agent proposes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, filterfalse
from typing import Any

from preferences.planner import comparison, pairs, placement
from preferences.planner.copies import Copies
from preferences.planner.documents import may_leave
from preferences.planner.facts import NEGATION, missing, stems
from preferences.planner.findings import Findings
from preferences.planner.headings import is_inverted, places
from preferences.planner.judge import Judge
from preferences.planner.listing import Listing, is_repeat
from preferences.planner.merges import RulePair, add_merges
from preferences.planner.parts import Parts
from preferences.planner.reminders import job_for
from preferences.planner.report_review import UNKNOWN, ReportReview
from preferences.planner.values import Capability, Classification, Finding, Report, Rule

# The local models overrule a proposal only when they give it less than this chance.
IMPLAUSIBLE = 0.02
FOLLOWS = 0.5

UNFAITHFUL = "The new text could not be shown to keep all of the rule, and to add nothing."
NOT_A_ONE_OFF = "It may hold a standing rule, or is a part of one, or is generated."
NOT_ROUTABLE = "Its readers have no such capability, it has no clear schedule, or it is not a rule by itself."
NOT_MERGEABLE = "No rule that was named with it could be shown to say all of it, to everyone who reads it."
NOT_A_RULE = "It is not a rule, so no move can change it."
SETTLED = "An earlier audit settled it, or it holds a secret."

Proposal = Mapping[str, Any]


@dataclass
class Review:
    """Turns proposals into findings. `baseline` is what was found without them, and `judge` may be absent.

    The baseline's conflicts stay, and so do its proven copies, cuts and spent entries in documents.
    """

    rules: Sequence[Rule]
    capabilities: Sequence[Capability]
    proposals: Mapping[str, Proposal]
    baseline: Findings
    judge: Judge | None
    refused: int = 0
    passages: Sequence[Rule] = ()
    objections: dict[str, str] = field(default_factory=dict)
    reported: Sequence[Report] = ()

    def findings(self) -> Findings:
        found = Findings(
            {rule.id: self._wording(rule) for rule in self.rules},
            {rule.id: self._class(rule) for rule in self.rules},
            conflicts=set(self.baseline.conflicts),
            by_hand=[*self.baseline.by_hand, *self._doubtful_copies()],
        )
        for rule in self.rules:
            planned = self.baseline.wordings[rule.id].text
            is_cut_as_planned = planned != rule.text and planned == found.wordings[rule.id].text
            if is_cut_as_planned and rule.id in self.baseline.reasons:
                found.reasons[rule.id] = self.baseline.reasons[rule.id]
        reported = ReportReview(self._texts, Listing(self._copies, found), self._refuse)
        reported.add_conflicts(self.proposals, self.reported)
        for key in self.baseline.spent & self.baseline.one_offs:
            found.one_offs.add(key)
            found.doubt(key, self.baseline.reasons[key])
        for rule in self.rules:
            if self._proposes(rule, "retire") and self._allow(rule, self._may_retire(rule), NOT_A_ONE_OFF):
                found.one_offs.add(rule.id)
            elif self._proposes(rule, "restate"):
                self._restate(rule, found)
        self._add_merges(found)
        self._add_repeats(reported, found)
        self._refuse_what_cannot_move()
        return found

    def _refuse_what_cannot_move(self) -> None:
        for rule in self.rules:
            self._allow(rule, not rule.settled or self._proposal(rule).get("move") in (None, "keep"), SETTLED)
        for passage in self.passages:
            self._allow(passage, self._proposal(passage).get("move") in (None, "keep", "merge"), NOT_A_RULE)
        for key in sorted(self.proposals.keys() - self._texts.keys()):
            self._refuse(key, UNKNOWN)

    @cached_property
    def _texts(self) -> dict[str, Rule]:
        return {each.id: each for each in [*self.rules, *self.passages]}

    @cached_property
    def _copies(self) -> Copies:
        return Copies([rule for rule in self.rules if rule.position], self.passages, self.judge)

    def _proposal(self, rule: Rule) -> Proposal:
        return self.proposals.get(rule.id, {"move": "keep"})

    def _proposes(self, rule: Rule, move: str) -> bool:
        return not rule.settled and self._proposal(rule).get("move") == move

    def _allow(self, rule: Rule, is_safe: bool, objection: str) -> bool:
        if not is_safe:
            self._refuse(rule.id, objection)
        return is_safe

    def _refuse(self, key: str, objection: str) -> None:
        self.refused += key not in self.objections
        self.objections[key] = objection

    def _wording(self, rule: Rule) -> Parts:
        safe, after = self.baseline.wordings[rule.id], self._proposal(rule).get("after")
        stays_as_planned = rule.mended or (rule.position and rule.id not in self.proposals)
        if self._proposal(rule).get("move") == "keep" and not stays_as_planned:
            return Parts.whole(rule.text.strip())
        if not self._proposes(rule, "reword") or not isinstance(after, str):
            return safe
        proposed = Parts.whole(after.strip()) if rule.position else Parts.of(after)
        is_fixed = rule.position and (rule.position.is_generated or rule.position.leads_on)
        is_faithful = not is_fixed and self._is_faithful(rule, safe, proposed)
        return proposed if self._allow(rule, is_faithful, UNFAITHFUL) else safe

    def _is_faithful(self, rule: Rule, safe: Parts, proposed: Parts) -> bool:
        """`safe` is the rule itself, as far as can be shown. No fact may go, and none may be added."""
        is_checkable = safe.is_one_rule and proposed.is_one_rule and rule.id not in self.baseline.foreign
        if not is_checkable or not proposed.text.isprintable() or len(proposed.text) > len(rule.text):
            return False
        if missing(safe.text, proposed.text) or missing(proposed.text, safe.text):
            return False
        if not self.judge:
            return stems(proposed.text) <= stems(safe.text)
        both_ways = self.judge.inferences([(safe.gist, proposed.gist), (proposed.gist, safe.gist)])
        return all(odds["entailment"] >= FOLLOWS for odds in both_ways)

    def _class(self, rule: Rule) -> Classification:
        proposal, placed = self._proposal(rule), self.baseline.classes[rule.id]
        if placed.owner_status == "applied" or proposal.get("class") not in ("soft", "invariant"):
            return placed
        if proposal["class"] == "soft":
            return Classification()
        owners = [each for each in placement.possible_owners(self.capabilities) if each.is_had_by(rule)]
        return placement.invariant_of(
            next((each for each in owners if each.name == proposal.get("owner")), None)
        )

    def _may_retire(self, rule: Rule) -> bool:
        entry = Parts.of(rule.text)
        if rule.id in self.baseline.spent:
            return rule.id in self.baseline.one_offs
        if not may_leave(rule):
            return False
        if not self.judge or rule.id in self.baseline.foreign:
            return entry.is_one_rule
        return entry.is_one_rule and self.judge.natures([entry.gist])[0]["one-off"] >= IMPLAUSIBLE

    def _restate(self, rule: Rule, found: Findings) -> None:
        proposal, entry = self._proposal(rule), found.wordings[rule.id]
        tools = [each for each in self.capabilities if not each.owns_documents and each.is_had_by(rule)]
        tool = next((each for each in tools if each.name == proposal.get("capability")), None)
        job = job_for(entry.text) if proposal.get("reminder") is True else None
        is_movable = entry.is_one_rule and may_leave(rule) and not is_inverted(rule)
        if self._allow(rule, is_movable and bool(tool or job), NOT_ROUTABLE):
            found.routes |= {rule.id: tool} if tool else {}
            found.jobs |= {rule.id: job} if job else {}

    @cached_property
    def _groups(self) -> list[list[Rule]]:
        groups = defaultdict(list)
        for rule in self._texts.values():
            if self._proposal(rule).get("move") == "merge" and self._proposal(rule).get("group") is not None:
                groups[str(self._proposal(rule)["group"])].append(rule)
        return list(groups.values())

    @cached_property
    def _chosen(self) -> list[RulePair]:
        """Each survivor that a proposal names in "merge_into", with its copy."""
        merging = (each for each in self._texts.values() if self._proposes(each, "merge"))
        named = ((self._texts.get(str(self._proposal(copy).get("merge_into"))), copy) for copy in merging)
        chosen = ((survivor, copy) for survivor, copy in named if survivor and survivor is not copy)
        return list(filter(_are_placed, chosen))

    def _add_merges(self, found: Findings) -> None:
        grouped = [pair for group in self._groups for pair in combinations(group, 2)]
        alone = [pair for pair in grouped if not any(rule.position for rule in pair) and self._agree(pair)]
        add_merges(alone, found, pairs.implication(self.judge) if self.judge else lambda *_: 0.0)
        proven = filter(self._is_proven, self._planned_merges)
        self._copies.add_merges([*filter(_are_placed, grouped), *proven], found, self._chosen)

    def _add_repeats(self, reported: ReportReview, found: Findings) -> None:
        """Among them are the merges that a guard refused, which a person may still want to make by hand."""
        reported.add_repeats(self.reported, [*self._groups, *self._chosen])
        found.by_hand = reported.listing.by_hand(self.rules)
        merged = {key for merge in found.merges for key in merge.ids} | found.repeats.keys()
        for rule in self._texts.values():
            if self._proposes(rule, "merge"):
                # A group may be meant as no more than a repeat, but "merge_into" asks for a removal.
                is_listed = "merge_into" not in self._proposal(rule) and is_repeat(rule, found.by_hand)
                self._allow(rule, rule.id in merged or is_listed, NOT_MERGEABLE)

    @cached_property
    def _planned_merges(self) -> list[RulePair]:
        """The local planner's survivors in documents, each with its copy."""
        merged = [(merge.ids[0], copy) for merge in self.baseline.merges for copy in merge.ids[1:]]
        merged += [(survivor, copy) for copy, survivor in self.baseline.repeats.items()]
        return list(filter(_are_placed, ((self._texts[kept], self._texts[copy]) for kept, copy in merged)))

    def _is_proven(self, planned: RulePair) -> bool:
        return planned[1].id not in self.baseline.doubtful

    def _doubtful_copies(self) -> list[Finding]:
        """A model judges these better than the local planner, so they merge only if it says so."""
        doubtful = filterfalse(self._is_proven, self._planned_merges)
        return [comparison.finding_of("repeat", dict.fromkeys(pair, "")) for pair in doubtful]

    def _agree(self, pair: RulePair) -> bool:
        """Whether the two can be shown not to be opposites, or meant for different places."""
        first, second = pair
        if not self.judge:
            negations = {len(NEGATION.findall(self.baseline.wordings[rule.id].text)) for rule in pair}
            return first.heading == second.heading and len(negations) == 1
        if {first.id, second.id} & self.baseline.foreign:
            return False
        odds = pairs.relations([pair], self.baseline, self.judge)[pair]
        place = places(pair, self.judge)
        is_plausible = odds["conflict"] <= pairs.DOUBT and odds["duplicate"] >= IMPLAUSIBLE
        return (
            is_plausible and place[first.id] == place[second.id] and is_inverted(first) == is_inverted(second)
        )


def _are_placed(pair: RulePair) -> bool:
    return all(rule.position for rule in pair)

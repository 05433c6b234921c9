"""Soft or invariant, and which skill should own an invariant."""

from collections.abc import Mapping, Sequence

from preferences.planner.entries import Entry
from preferences.planner.facts import stems
from preferences.planner.judge import Judge, Odds
from preferences.planner.literal import marked_by_admin
from preferences.planner.values import UNASSIGNED, Capability, Classification, Rule

INVARIANT = 0.5
# A rule that is plainly about one skill's documents needs less to count as an invariant.
INVARIANT_WITH_OWNER = 0.25
OWNS = 0.35
PLAINLY_OWNS = 0.8
# Retiring a rule that its owner does not apply would lose it.
INVARIANT_TO_RETIRE = 0.7


def classes(
    rules: Sequence[Rule],
    wordings: Mapping[str, Entry],
    natures: Mapping[str, Odds],
    capabilities: Sequence[Capability],
    judge: Judge,
) -> dict[str, Classification]:
    possible = [rule.id for rule in rules if natures[rule.id]["invariant"] >= INVARIANT_WITH_OWNER]
    fits = judge.best_fits([wordings[key].gist for key in possible], possible_owners(capabilities))
    placed = {}
    for key, (owner, fit) in zip(possible, fits, strict=True):
        chance = natures[key]["invariant"]
        applier = applying(wordings[key], capabilities) if chance >= INVARIANT_TO_RETIRE else None
        if applier:
            placed[key] = Classification("invariant", applier.name, "applied")
        elif chance >= INVARIANT or fit >= PLAINLY_OWNS:
            placed[key] = invariant_of(owner if fit >= OWNS else None)
    return {rule.id: marked_by_admin(rule) or placed.get(rule.id, Classification()) for rule in rules}


def possible_owners(capabilities: Sequence[Capability]) -> list[Capability]:
    """Imported skills do not say whether they own documents, so any of them may."""
    declared = [capability for capability in capabilities if capability.owns_documents or capability.applies]
    return declared or [capability for capability in capabilities if capability.kind == "skill"]


def invariant_of(owner: Capability | None) -> Classification:
    if owner:
        return Classification("invariant", owner.name, "pending")
    return Classification("invariant", UNASSIGNED, UNASSIGNED)


def applying(entry: Entry, capabilities: Sequence[Capability]) -> Capability | None:
    """The capability which declares that it applies the very thing that this rule describes."""
    words = stems(entry.text)
    for capability in capabilities if entry.is_one_rule else ():
        if any(stems(thing) and stems(thing.replace("_", " ")) <= words for thing in capability.applies):
            return capability
    return None

"""Plans a preference audit, with plain functions over plain values. No model loads until it is needed."""

from collections.abc import Sequence

from preferences.planner.cadence import Cadence
from preferences.planner.facts import facts_lost
from preferences.planner.values import UNASSIGNED, Cache, Capability, Classification, Item, Job, Plan, Rule
from vibe_site.progress import Progress, unreported

__all__ = [
    "UNASSIGNED",
    "Cache",
    "Cadence",
    "Capability",
    "Classification",
    "Item",
    "Job",
    "Plan",
    "Rule",
    "classify",
    "facts_lost",
    "plan",
]


def plan(
    rules: Sequence[Rule],
    capabilities: Sequence[Capability],
    *,
    cache: Cache | None = None,
    progress: Progress = unreported,
) -> Plan:
    """One move for each rule. A missing model never raises: the plan does less, and a notice says why."""
    items = []
    for rule in rules:
        twins = [
            other
            for other in rules
            if (other.scope, other.text) == (rule.scope, rule.text) and not (other.settled or rule.settled)
        ]
        if len(twins) > 1:
            reason = "Says the same as another."
            items.append(Item(rule.id, rule.text, "merge", rule.text, reason, twins[0].id, kind="soft"))
        else:
            items.append(Item(rule.id, rule.text, "keep", rule.text, "A standing rule.", kind="soft"))
    return Plan(tuple(items), ("Only exact duplicates were looked for.",))


def classify(
    rules: Sequence[Rule],
    capabilities: Sequence[Capability],
    *,
    cache: Cache | None = None,
    progress: Progress = unreported,
) -> dict[str, Classification]:
    """Soft or invariant, by rule id. It compares no pairs and downloads nothing."""
    return {rule.id: Classification() for rule in rules}

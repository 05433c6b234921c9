"""Plans a preference audit, with plain functions over plain values. No model loads until it is needed."""

from collections.abc import Mapping, Sequence
from typing import Any

from preferences.planner.cadence import Cadence
from preferences.planner.facts import facts_lost
from preferences.planner.values import (
    UNASSIGNED,
    Cache,
    Capability,
    Classification,
    Finding,
    Item,
    OfferedReminder,
    Plan,
    Quote,
    Report,
    Rule,
)
from vibe_site.progress import Progress, unreported

__all__ = [
    "UNASSIGNED",
    "Cache",
    "Cadence",
    "Capability",
    "Classification",
    "Finding",
    "Item",
    "OfferedReminder",
    "Plan",
    "Quote",
    "Report",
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
    passages: Sequence[Rule] = (),
    proposals: Mapping[str, Mapping[str, Any]] | None = None,
    reports: Sequence[Report] = (),
) -> Plan:
    """One move for each rule. A missing model never raises: the plan does less, and a notice says why.

    `passages` are the other texts of the rules' files, which are compared and never moved. `proposals` are
    somebody else's moves by rule id, which take the place of the planner's own as far as its guards allow.
    `reports` are the conflicts and repeats that come with those moves.
    """
    from preferences.planner import choice

    if not rules:
        return Plan(())
    cache = {} if cache is None else cache
    return choice.plan(rules, capabilities, cache, progress, passages, proposals, reports)


def classify(
    rules: Sequence[Rule],
    capabilities: Sequence[Capability],
    *,
    cache: Cache | None = None,
    progress: Progress = unreported,
) -> dict[str, Classification]:
    """Soft or invariant, by rule id. It compares no pairs and downloads nothing."""
    from preferences.planner import choice

    return choice.classify(rules, capabilities, {} if cache is None else cache, progress)

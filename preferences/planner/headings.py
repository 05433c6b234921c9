"""Where a heading says that its rules apply."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from preferences.planner.facts import NEGATION
from preferences.planner.values import Rule
from vibe_site.refusal import Refusal

if TYPE_CHECKING:
    from preferences.planner.judge import Judge

Place = frozenset[str]
"""The parts of a heading that limit its rules. Empty for a rule that applies everywhere."""

_FORBIDS = re.compile(
    r"\b(?:forbidden|prohibited|banned|anti-?patterns?|don['’]?ts|bad|wrong|mistakes)\b|[❌🚫⛔]", re.I
)
# Each line is one way of dividing a project. What holds in one of its parts need not hold in another.
_DIVISIONS = [
    [re.compile(rf"\b(?:{part})\b", re.IGNORECASE) for part in division]
    for division in (
        ("front-?end|client|web|ui", "back-?end|api", "mobile|ios|android", "docs|documentation", "worker"),
        ("prod|production", "staging", "local|locally|dev", "ci"),
        ("unit", "integration", "e2e|end-to-end"),
        ("python", "typescript|javascript|js|ts", "rust", "(?-i:Go)", "java", "yaml|json", "markdown", "sql"),
        ("windows", "macos|mac", "linux"),
    )
]


def is_inverted(rule: Rule) -> bool:
    """Under "Never:", a rule means the opposite of what it says."""
    return bool(inverting_part(rule.heading))


def moved_text(text: str, heading: str, new_heading: str) -> str:
    """The text as it must read under another heading, so as to mean the same."""
    old, new = inverting_part(heading), inverting_part(new_heading)
    if new and not old:
        raise Refusal(f"Under “{new}”, the other rule would mean its opposite. Let that one stay instead.")
    return f"{old}: {text}" if old and not new else text


def inverting_part(heading: str) -> str:
    parts = reversed(heading.split(" › "))
    return next((part for part in parts if NEGATION.search(part) or _FORBIDS.search(part)), "")


def parts_named(text: str) -> list[set[str]]:
    """For each way of dividing a project, the parts that the text names."""
    return [{part.pattern for part in division if part.search(text)} for division in _DIVISIONS]


def places(rules: Sequence[Rule], judge: "Judge") -> dict[str, Place]:
    parts = {rule.id: {part.strip() for part in rule.heading.split("›")} - {""} for rule in rules}
    names = sorted(set().union(*parts.values()))
    narrow = {name for name, narrows in zip(names, judge.narrows(names), strict=True) if narrows}
    return {key: frozenset(part.casefold() for part in own & narrow) for key, own in parts.items()}


def may_overlap(first: Place, second: Place) -> bool:
    return first <= second or second <= first

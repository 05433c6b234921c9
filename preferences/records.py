"""The two lines that close an audit."""

import logging
from collections.abc import Iterable, Mapping

from preferences.planner import UNASSIGNED

logger = logging.getLogger("preferences")


def audit_record(account: str, counts: Mapping[str, int]) -> str:
    return (
        f"[preference-audit] account={account} reworded={counts['reword']} merged={counts['merge']} "
        f"retired={counts['retire']} restated-to-capability={counts['restate']}"
    )


def classify_record(account: str, classes: Iterable[tuple[str | None, str | None]]) -> str:
    """`classes` holds each preference's class and owner. The unassigned are among the invariants."""
    classified = list(classes)
    invariants = [owner for kind, owner in classified if kind == "invariant"]
    return (
        f"[preference-audit] op=classify account={account} invariant={len(invariants)} "
        f"soft={len(classified) - len(invariants)} unassigned={invariants.count(UNASSIGNED)}"
    )


def log(*records: str) -> None:
    for record in records:
        logger.info("%s", record)

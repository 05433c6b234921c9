"""One report for several batches."""

from collections import Counter
from typing import Any

from vibe_site.ledger.intake import Report


def report_from(document: dict[str, Any]) -> Report:
    """The reverse of `Report.as_json`."""
    return Report(
        added=Counter(document.get("added", {})),
        duplicates=document.get("duplicates", 0),
        skipped=document.get("skipped", 0),
        problems=document.get("problems", []),
        warnings=document.get("warnings", []),
    )


def add_up(total: Report, report: Report) -> None:
    total.added += report.added
    total.duplicates += report.duplicates
    total.skipped += report.skipped
    for problem in report.problems:
        total.list_problem(**problem)
    for warning in report.warnings:
        total.list_problem(**warning, skipped=False)

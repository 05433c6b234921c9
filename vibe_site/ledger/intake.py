"""One import in progress: what it has added and skipped so far."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from vibe_site import limits
from vibe_site.ledger.models import Agent, ImportRun, Problem, Source, SourceFile

COUNTED = (
    *("skills", "friction", "wins", "sessions", "outcomes", "loads"),
    *("preferences", "capabilities", "profiles", "calibrations"),
)
PROBLEMS_LISTED = 100


@dataclass
class Report:
    added: Counter[str] = field(default_factory=Counter)
    duplicates: int = 0
    skipped: int = 0
    example_skills: int = 0
    problems: list[dict[str, Any]] = field(default_factory=list)
    warnings: list[dict[str, Any]] = field(default_factory=list)

    def list_problem(self, file: str, line: int | None, reason: str, *, skipped: bool = True) -> None:
        listed = self.problems if skipped else self.warnings
        if len(listed) < PROBLEMS_LISTED:
            listed.append({"file": file, "line": line, "reason": reason})

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {"added": {kind: self.added[kind] for kind in COUNTED}}

    def summary(self) -> str:
        parts = [f"Added {describe_counts(self.added) or 'nothing new'}."]
        if self.duplicates:
            parts.append(f"Already imported: {self.duplicates:,}.")
        if self.skipped:
            parts.append(f"Skipped: {self.skipped:,}.")
        if self.example_skills:
            parts.append(f"Test or template skills left out: {self.example_skills:,}.")
        return " ".join(parts)


def describe_counts(counts: dict[str, int]) -> str:
    def noun(kind: str) -> str:
        plural = "friction entries" if kind == "friction" else kind
        return plural if counts[kind] > 1 else plural.replace("ies", "ys").removesuffix("s")

    return ", ".join(f"{counts[kind]:,} {noun(kind)}" for kind in COUNTED if counts.get(kind))


@dataclass
class Intake:
    source: Source
    report: Report = field(default_factory=Report)

    @cached_property
    def run(self) -> ImportRun:
        """Made on first use, so that a sync with nothing new leaves no trace."""
        return ImportRun.objects.create(source=self.source)

    def file(self, path: str, agent: Agent | None = None) -> SourceFile:
        defaults = {"source": self.source, "agent": agent or self.source.agent}
        return SourceFile.objects.get_or_create(host=self.source.host, path=path, defaults=defaults)[0]

    def count(self, kind: str, added: int = 1) -> None:
        """Call this in the transaction that adds them, with 0 for a change that adds nothing."""
        self.report.added[kind] += added
        self.run.added[kind] = self.run.added.get(kind, 0) + added
        self.run.finished = False
        self.run.save(update_fields=["added", "finished"])

    def skip(self, file: SourceFile, reason: str, line: int | None = None) -> None:
        """The caller saves `file`."""
        file.skipped += 1
        if file.skipped <= limits.PROBLEMS_PER_FILE:
            self._note(file, reason, line, Problem.Kind.SKIPPED)

    def warn(
        self, file: SourceFile, reason: str, line: int | None = None, kind: str = Problem.Kind.WARNING
    ) -> None:
        self._note(file, reason, line, kind)

    def start_over(self, file: SourceFile) -> None:
        file.problems.all().delete()
        file.offset = file.checksum = file.lines = file.entries = file.skipped = 0

    def report_on(self, files: list[SourceFile]) -> None:
        """Lists what is wrong with the files now, whether or not this import had to read them."""
        troubled = set(Problem.objects.values_list("file", flat=True).distinct())
        for file in files:
            self.report.skipped += file.skipped
            for problem in file.problems.all() if file.pk in troubled else ():
                skipped = problem.kind == Problem.Kind.SKIPPED
                self.report.list_problem(file.path, problem.line, problem.reason, skipped=skipped)

    def _note(self, file: SourceFile, reason: str, line: int | None, kind: str) -> None:
        Problem.objects.get_or_create(file=file, line=line, kind=kind, reason=reason)

"""Measures the planner on the instruction files of public repositories, against model-made labels."""

import json
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from typing import Any

import yaml

from preferences.context.disk import read_workspace
from preferences.context.positions import code_of, passages_of, rule_ids
from preferences.context.workspace import Workspace
from preferences.planner import Cache, Finding, Item, Plan, Quote, Rule, plan
from preferences.planner.values import position

FOLDER = Path(__file__).parent / "examples" / "real"
KINDS = {"duplicate": "same", "conflict": "clash", "drift": "clash", "retire": "spent", "story": "story"}


@dataclass(frozen=True)
class Report:
    """One thing that a plan says."""

    title: str
    kind: str
    passages: list[Rule]
    after: str = ""

    def matches(self, label: dict[str, Any]) -> bool:
        """A label with several places is found when two of them are paired."""
        spans = [position(each) for each in self.passages]
        places = [place.rpartition(":") for place in label["places"]]
        hit = {
            span
            for span in spans
            for file, _, line in places
            if file == span.file and span.line <= int(line) <= span.last_line
        }
        return KINDS[label["kind"]] == self.kind and len(hit) >= (2 if self.kind in ("same", "clash") else 1)


def measure(half: str, clones: Path, cache: Cache, plans: Path | None = None) -> Iterator[str]:
    """Everything that each plan says, for a reader to judge, and then the counts.

    `plans` holds somebody else's plans, each saved as OWNER+NAME.json, to score in place of the planner's.
    """
    said, labelled, found = Counter[str](), Counter[str](), Counter[str]()
    for entry in entries(half):
        name = folder_name(entry)
        reports = _reports(entry, clones / name, cache, plans and plans / f"{name}.json")
        yield f"== {entry['repository']}"
        for report in reports:
            is_labelled = any(map(report.matches, entry["labels"]))
            said[report.title] += 1
            yield report.title + (" (labelled)" if is_labelled else "")
            yield from (f"    {each.position}: {each.text[:300]}" for each in report.passages)
            yield from [f"    -> {report.after}"] if report.after else []
        for label in entry["labels"]:
            labelled[label["kind"]] += 1
            found[label["kind"]] += any(report.matches(label) for report in reports)
    yield from (f"{title}: {count}" for title, count in sorted(said.items()))
    yield from (
        f"labelled {kind} found: {found[kind]} of {count}" for kind, count in sorted(labelled.items())
    )


def entries(half: str) -> list[dict[str, Any]]:
    return list(yaml.safe_load((FOLDER / f"{half}.yaml").read_text("utf-8")))


def folder_name(entry: dict[str, Any]) -> str:
    return str(entry["repository"]).replace("/", "+")


def workspace_of(entry: dict[str, Any], clone: Path) -> Workspace:
    with tempfile.TemporaryDirectory() as folder:
        for name in entry["files"]:
            (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_content(clone, entry["commit"], name))
        return read_workspace(Path(folder))[0]


def _reports(entry: dict[str, Any], clone: Path, cache: Cache, saved: Path | None) -> list[Report]:
    workspace = workspace_of(entry, clone)
    passages = {each.id: each for each in [*passages_of(workspace, ""), *code_of(workspace, "")]}
    ids = rule_ids(workspace)
    rules = [each for each in passages.values() if each.id in ids]
    others = [each for each in passages.values() if each.id not in ids]
    planned = _saved_plan(saved) if saved else plan(rules, [], cache=cache, passages=others)
    return list(_said(planned, passages))


def _saved_plan(path: Path) -> Plan:
    """From a plan's JSON report, with each rule known by its place."""
    report = json.loads(path.read_text("utf-8"))
    place = {each["id"]: f"{each['file']}:{each['line']}" for each in report["items"]}
    items = (
        Item(
            place[each["id"]],
            each["before"],
            each["move"],
            each["after"],
            each["reason"],
            merge_into=place.get(each["merge_into"]),
            conflicts_with=tuple(place[key] for key in each["conflicts_with"]),
            ticked=each["ticked"],
        )
        for each in report["items"]
    )
    findings = (
        Finding(each["kind"], each["message"], tuple(Quote(**quote) for quote in each["places"]))
        for each in report["findings"]
        if each["kind"] not in ("broken", "lost", "heavy")
    )
    return Plan(tuple(items), findings=tuple(findings))


def _content(clone: Path, commit: str, name: str) -> bytes:
    """`clone` is a git clone, or a plain copy of the files at that commit."""
    if (clone / ".git").exists():
        return subprocess.check_output(["git", "-C", clone, "show", f"{commit}:{name}"])
    return (clone / name).read_bytes()


def _quoted(quote: Quote, passages: dict[str, Rule]) -> Rule:
    for passage in passages.values():
        if position(passage).holds(quote):
            return replace(passage, text=quote.text)
    raise SystemExit(f"No passage is at {quote}. Was the plan made from a clone at the labelled commit?")


def _said(planned: Plan, passages: dict[str, Rule]) -> Iterator[Report]:
    kinds = {"merge": "same", "retire": "spent", "reword": "story"}
    for item in planned.items:
        if item.move != "keep" and item.merge_into in (None, item.id):
            copies = [each.id for each in planned.items if each.merge_into == item.id != each.id]
            title = f"{item.move}, {'ticked' if item.ticked else 'offered'}"
            after = item.after if item.move != "merge" else ""
            yield Report(
                title, kinds.get(item.move, ""), [passages[key] for key in [item.id, *copies]], after or ""
            )
    for first, second in combinations([item for item in planned.items if item.conflicts_with], 2):
        if second.id in first.conflicts_with:
            yield Report("conflict to settle", "clash", [passages[first.id], passages[second.id]])
    for finding in planned.findings:
        kind = {"repeat": "same", "spent": "spent"}.get(finding.kind, "clash")
        yield Report(
            f"{finding.kind} to edit by hand",
            kind,
            [_quoted(each, passages) for each in finding.quotes],
            finding.message if kind == "clash" else "",
        )

"""The paper trail: two Markdown files that are only ever appended to, a JSON sidecar and the banner."""

import hashlib
import json
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path, PurePath
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder

from evolve.models import Proposal, Run
from evolve.rules.inert import as_markdown, one_line, quoted
from evolve.rules.patterns import DEMOTION_TAG, Verdict
from vibe_site.ledger.models import Friction, Plugin
from vibe_site.refusal import Refusal
from vibe_site.templatetags.display import counted

PROPOSED, APPLIED = "proposed-changes.md", "applied-changes.md"
Status = Proposal.Status


def sidecar(run: Run, proposals_file: str = PROPOSED) -> dict[str, Any]:
    total = run.totals.get
    return {
        "schema_version": 1,
        "command": "evolve",
        "timestamp": run.started_at,
        "sessionUUID": run.pk,
        "friction_entries_analyzed": total("entries", 0),
        "wins_entries_analyzed": total("wins", 0),
        "sessions_analyzed": total("runs", 0),
        "proposals_generated": total("drafted", 0),
        "proposals_demoted": total(Verdict.DEMOTED, 0),
        "proposals_queued": total(Verdict.QUEUED, 0),
        "proposals_file": proposals_file,
        "outcome": run.outcome,
        "plugin": run.plugin or None,
        "window_days": run.days or None,
        "all_time": not run.days,
        "self_tests": total("self_tests", 0),
        "false_positives": total("false_positives", 0),
        "notes": run.notes,
    }


def sidecar_file(run: Run, proposals_file: str = PROPOSED) -> tuple[str, str]:
    """Its name, which has no colon for Windows to refuse, and its text."""
    text = json.dumps(sidecar(run, proposals_file), cls=DjangoJSONEncoder, indent=2)
    return f"evolve-{run.started_at:%Y-%m-%dT%H-%M-%S.%f}Z.json", f"{text}\n"


def as_json(proposal: Proposal) -> dict[str, Any]:
    return {
        "proposal_id": proposal.pk,
        "status": proposal.status,
        "skill": proposal.skill.key,
        "friction_type": proposal.friction_type,
        "observation": proposal.observation,
        "pattern_count": proposal.count,
        "pattern_weight": proposal.weight,
        "baseline_clean_runs": proposal.clean_runs,
        "baseline_wins": proposal.wins,
        "command_affected": proposal.skill.name,
        "proposed_skill_edit": {"file": proposal.path, "diff": None if proposal.conflict else proposal.diff},
        "justification": proposal.justification,
        "drafted_by": proposal.author,
        "caution": proposal.caution or None,
        "conflict": proposal.conflict or None,
        "evidence_refs": [
            {
                "source": _source(each),
                "sessionUUID": each.session,
                "timestamp": each.at,
                "symptom": one_line(each.symptom),
            }
            for each in proposal.entries
        ],
    }


def banner(run: Run, pending: int, proposals_file: str = "") -> str:
    total = run.totals.get
    plugin = Plugin.objects.filter(name=run.plugin).only("version").first()
    window = f"in last {counted(run.days, 'day')}" if run.days else "of all time"
    lines = [
        f"⟢  {run.plugin or 'All skills'} — /evolve",
        " · ".join(
            filter(None, [plugin and plugin.version, f"{run.started_at:%Y-%m-%dT%H:%M:%SZ}", run.outcome])
        ),
        "━" * 32,
        f"{counted(total('entries', 0), 'friction entry,friction entries')} {window}"
        f"  ·  {counted(total('wins', 0), 'win')}  ·  {counted(total('runs', 0), 'session')}",
        f"{counted(pending, 'proposal')} pending review  ·  {total(Verdict.DEMOTED, 0)} demoted by absence-of-friction",
    ]
    if queued := total(Verdict.QUEUED, 0):
        lines.append(f"{queued} more queued behind the top five")
    if total("self_tests") or total("false_positives"):
        left_out = (
            counted(total("self_tests", 0), "self-test"),
            counted(total("false_positives", 0), "false positive"),
        )
        lines.append(f"Left out: {' and '.join(left_out)}")
    if pending:
        lines += [
            "",
            f"Review  {proposals_file or 'on the Evolve page, or with `proposal patch ID`'}",
            "Accept  — `proposal accept ID`, then apply its patch and commit.",
            "Reject  — `proposal reject ID --reason R`.",
        ]
    return "\n".join(f"  {line}".rstrip() for line in lines)


def proposed_changes(proposals: Iterable[Proposal], run: Run | None, now: datetime, written: str = "") -> str:
    """What to add to a file that holds `written`: new drafts, and decisions made since."""
    if not (sections := _unwritten((each for each in proposals if each.status != Status.APPLIED), written)):
        return ""
    head = [f"# Proposed Changes — {now:%Y-%m-%d}\n"]
    if run:
        window = "" if run.days else " It covers all time, not the last 30 days."
        demoted = run.totals.get(Verdict.DEMOTED)
        tagged = f" Demoted as `{DEMOTION_TAG}`: {counted(demoted, 'pattern')}." if demoted else ""
        head.append(f"Generated by `evolve` session `{run.pk}`.{window}{tagged}\n")
    return "\n".join([*head, *sections])


def applied_changes(proposals: Iterable[Proposal], written: str = "") -> str:
    return "\n".join(_unwritten((each for each in proposals if each.status == Status.APPLIED), written))


def write(folder: Path, proposals: Sequence[Proposal], run: Run) -> Path:
    """Returns the path of `proposed-changes.md`."""
    proposed, applied = folder / PROPOSED, folder / APPLIED
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # A person moves entries from the first file to the second, so both say what was written.
        written = _read(proposed) + _read(applied)
        _append(proposed, proposed_changes(proposals, run, run.started_at, written))
        _append(applied, applied_changes(proposals, written))
        name, text = sidecar_file(run, str(proposed))
        (folder / name).write_text(text, encoding="utf-8")
    except OSError as error:
        raise Refusal(
            f"Cannot write {error.filename or folder}: {error.strerror}. The proposals are saved; name another --out."
        ) from error
    return proposed


def _read(path: Path) -> str:
    content = path.read_bytes() if path.exists() else b""
    if b"\0" in content or path.resolve().name.lower() == "skill.md":
        raise Refusal(f"{path} is not a UTF-8 paper trail, and was left alone. Name another --out.")
    return content.decode(errors="replace")


def _append(path: Path, text: str) -> None:
    before = _read(path)
    gap = "" if not (before and text) else "\n" if before.endswith("\n") else "\n\n"
    with path.open("ab") as file:
        file.write(f"{gap}{text}".encode())


def _unwritten(proposals: Iterable[Proposal], written: str) -> list[str]:
    sections = []
    for proposal in proposals:
        version = hashlib.sha256(proposal.diff.encode()).hexdigest()[:8]
        draft = f"<!-- proposal {proposal.pk}, draft {version}"
        marker = f"{draft}, {proposal.status} -->"
        by_hand = proposal.status != Status.PENDING and _heading(proposal) in written
        if marker not in written and not by_hand:
            body = _body(proposal) if draft not in written or proposal.status == Status.APPLIED else []
            sections.append(
                "\n\n".join(filter(None, [_heading(proposal), marker, _decision(proposal), *body, "---\n"]))
            )
    return sections


def _heading(proposal: Proposal) -> str:
    return f"## Proposal {proposal.pk} — status: {proposal.status}"


def _decision(proposal: Proposal) -> str:
    facts = {
        "Commit": proposal.commit and f"`{proposal.commit}`",
        "Applied at": proposal.applied_at and f"`{proposal.applied_at:%Y-%m-%dT%H:%M:%SZ}`",
        "Decided by": as_markdown(proposal.decided_by),
        "Reason": as_markdown(proposal.reason, 500),
        "Conflict": as_markdown(proposal.conflict),
    }
    return "\n".join(f"- {name}: {value}" for name, value in facts.items() if value)


def _body(proposal: Proposal) -> list[str]:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", proposal.diff))])
    entries = counted(proposal.count, "friction entry,friction entries")
    evidence = (
        f"- {as_markdown(_source(each))}: {as_markdown(each.session) or 'no session'} @ {each.at:%Y-%m-%dT%H:%M:%SZ}"
        f" — {as_markdown(each.type)} / {each.get_tenths_display()}{f': {quoted(each.symptom)}' if each.symptom else ''}"
        for each in proposal.entries
    )
    return [
        f"**Command affected:** `{one_line(proposal.skill.name).replace('`', '')}`\n"
        f"**Pattern weight:** {proposal.weight:.1f} (from {entries} across {counted(proposal.sessions, 'session')})\n"
        f"**Baseline:** {counted(proposal.clean_runs, 'clean run')}, {counted(proposal.wins, 'explicit win')}",
        f"### Observation\n\n{as_markdown(proposal.observation, 800)}",
        f"### Proposed diff\n\n{fence}diff\n{proposal.diff}{fence}",
        f"### Justification\n\n{as_markdown(f'{proposal.justification} {proposal.caution}', 2400)}",
        "### Evidence\n\n" + "\n".join(evidence),
    ]


def _source(entry: Friction) -> str:
    return "transcript" if entry.inferred else PurePath(entry.file.path).name if entry.file else "review"

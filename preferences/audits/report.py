"""A plan as a Markdown report, which also reads well in a terminal, and as JSON."""

import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from preferences.accounts.texts import excerpt
from preferences.audits.sheet import Effect, Sheet, Step
from preferences.models import AuditPlan
from preferences.planner import Finding
from vibe_site.templatetags.display import counted

HEADINGS = {"retire": "Retire", "restate": "Restate", "merge": "Merge", "reword": "Reword", "keep": "Keep"}
NOTHING_TO_DECIDE = (
    "The audit found nothing to change. It looked for broken references, copies, conflicts, placeholders, "
    "resolved entries, backstory, and text that no agent loads."
)
ONLY_BY_HAND = "The audit has no change that it can make safely, but it found some text to edit by hand."
FINDING_TITLES = {
    "broken": "Broken references",
    "lost": "Text that an agent never loads",
    "conflict": "Passages that disagree",
    "drift": "Copies that no longer match",
    "spent": "Resolved entries and placeholders",
    "heavy": "Long text that loads on every turn",
    "repeat": "Rules that are said more than once",
}


def coverage(plan: AuditPlan, sheet: Sheet) -> str:
    audited = len(sheet.originals)
    files = f", and read {counted(sheet.files, 'file')}" if sheet.files else ""
    if audited == plan.active:
        return f"The audit covered {counted(audited, 'active preference')}{files}."
    which = f"the next after the first {plan.skip:,}" if plan.skip else "the most confident"
    return f"The audit covered {audited:,} of {plan.active:,} active preferences ({which}){files}."


def next_skip(plan: AuditPlan, sheet: Sheet) -> int | None:
    """Where an audit of the rest of a store starts. What this plan removed no longer counts."""
    if plan.skip + len(sheet.originals) >= plan.active:
        return None
    stored = [effect for effect in sheet.effects() if not effect.step.originals[0].line]
    is_applied = plan.status == "applied"
    return plan.skip + sum(len(each.remaining if is_applied else each.step.originals) for each in stored)


def findings_by_kind(sheet: Sheet) -> list[tuple[str, str, list[Finding]]]:
    kinds = ((kind, [each for each in sheet.findings if each.kind == kind]) for kind in FINDING_TITLES)
    return [(kind, FINDING_TITLES[kind], findings) for kind, findings in kinds if findings]


def as_json(plan: AuditPlan) -> dict[str, Any]:
    sheet = Sheet.load(plan.sheet)
    return {
        "plan_id": plan.pk,
        "account": plan.account.name,
        "status": plan.status,
        "proposed_by": plan.who if plan.is_by_agent else None,
        "active": plan.active,
        "audited": len(sheet.originals),
        "notices": plan.notices,
        "tokens_saved": sheet.tokens_before() - sheet.tokens_after(),
        "record": plan.record,
        "classify_record": plan.classify_record,
        "items": sheet.items(with_offers=not plan.change),
        "findings": [
            {
                "kind": each.kind,
                "message": each.message,
                "group": each.scope,
                "places": [*map(asdict, each.quotes)],
            }
            for each in sheet.findings
        ],
    }


def nothing_to_decide(sheet: Sheet) -> str:
    if sheet.findings:
        return ONLY_BY_HAND
    return NOTHING_TO_DECIDE if sheet.files else "The audit found nothing to change."


def as_markdown(plan: AuditPlan, footnote: str = "") -> str:
    sheet = Sheet.load(plan.sheet)
    effects = sheet.effects() if plan.change else sheet.proposals()
    state = "a dry run; nothing was changed" if plan.status in ("open", "discarded") else plan.status
    paragraphs = [
        f"# Preference audit of {_plain(plan.account.name)}",
        f"Plan {plan.pk}, {plan.at:%Y-%m-%d %H:%M} UTC: {state}. {coverage(plan, sheet)}",
        _saving(sheet),
        "" if plan.to_decide or not sheet.files else nothing_to_decide(sheet),
        f"Proposed by the agent of {_plain(plan.who)}." if plan.is_by_agent else "",
        *map(_plain, plan.notices),
        *_conflicts(sheet),
        *_moves([effect for effect in effects if effect.move != "keep"]),
        *_findings(sheet),
        *_moves([effect for effect in effects if effect.move == "keep"]),
        footnote,
        f"{_plain(plan.record)}\n{_plain(plan.classify_record)}",
    ]
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _saving(sheet: Sheet) -> str:
    reader, before, after = sheet.saving()
    whose = f" That counts the rules that load on every turn for {_plain(reader)}." if reader else ""
    return f"About {before:,} tokens before, and {after:,} after.{whose}"


def _findings(sheet: Sheet) -> Iterator[str]:
    for _, title, findings in findings_by_kind(sheet):
        yield f"## To edit by hand: {title.lower()}"
        yield "\n".join(line for finding in findings for line in _finding_lines(finding))


def _finding_lines(finding: Finding) -> Iterator[str]:
    yield f"- {_plain(finding.scope)}: {_plain(finding.message)}"
    for quote in finding.quotes:
        yield f"  - {_quoted(str(quote))}" + (f": {_quoted(excerpt(quote.text, 300))}" if quote.text else "")


def _conflicts(sheet: Sheet) -> Iterator[str]:
    steps = {step.pk: step for step in sheet.steps}
    if sheet.conflicts:
        yield "## Conflicts"
    for conflict in sheet.conflicts:
        choice = f"Keep only {_ids(steps[conflict.keeps])}" if conflict.keeps else "Keep both"
        texts = {side: [_quoted(each.before) for each in steps[side].originals] for side in conflict.sides}
        sides = (f"  - {_ids(steps[side])}: {' + '.join(texts[side])}" for side in conflict.sides)
        yield "\n".join([f"- {choice}: {_plain(conflict.reason)}".rstrip(), *sides])


def _moves(effects: list[Effect]) -> Iterator[str]:
    for move, heading in HEADINGS.items():
        if lines := [line for effect in effects if effect.move == move for line in _lines(effect)]:
            yield f"## {heading}"
            yield "\n".join(lines)


def _lines(effect: Effect) -> Iterator[str]:
    step = effect.step
    offer = "Not ticked. " if effect.is_only_offered else ""
    yield f"- {_ids(step)}: {offer}{_plain(effect.reason)}"
    if step.originals[0].place:
        yield f"  - in {_quoted(step.places)}" + (f", under {_quoted(step.scope)}" if step.scope else "")
    label = "text" if effect.move == "keep" else "before"
    yield from (f"  - {label}: {_quoted(original.before)}" for original in step.originals)
    if effect.makes_reminder:
        yield f"  - job, {step.schedule} UTC: {_quoted(step.text or '')}"
    elif effect.after and effect.move != "keep":
        yield f"  - after: {_quoted(effect.after)}"
    if step.kind == "invariant":
        status = f", {step.owner_status}" if step.owner_status != step.owner else ""
        yield f"  - invariant, owner: {_plain(step.owner or '')}{status}"


def _ids(step: Step) -> str:
    ids = (original.id for original in step.originals)
    return " + ".join(each if re.fullmatch(r"\w[\w.:/-]*", each) else _quoted(each) for each in ids)


def _plain(text: str) -> str:
    """A name within a sentence stays on its line, and opens no tag, link or image."""
    return re.sub(r"[\\<]|\](?=[(\[:])", r"\\\g<0>", " ".join(text.split()))


def _quoted(text: str) -> str:
    """As a code span on one line, so that no preference can add a heading, an image or a record."""
    ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    margin = " " if len(ticks) > 1 else ""
    return f"{ticks}{margin}{' '.join(text.split())}{margin}{ticks}"

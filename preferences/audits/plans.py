"""An audit: plan first, and change nothing until a person confirms."""

from datetime import datetime
from typing import Any

from django.utils import timezone

from preferences import planner
from preferences.accounts import classification
from preferences.accounts.texts import excerpt
from preferences.audits import planner_input, records
from preferences.audits.audit_input import AuditInput
from preferences.audits.reach import require_same_reach
from preferences.audits.sheet import Effect, Sheet
from preferences.changes import lifecycle
from preferences.changes.lifecycle import PreferenceEdit, edit
from preferences.files.rewrites import as_stored, require_one_machine
from preferences.files.surveys import survey_again
from preferences.models import Account, AuditPlan, Preference
from preferences.reminders import schedules
from vibe_site.jobs import queue
from vibe_site.ledger.models import Decision, JobRun
from vibe_site.progress import Progress, unreported
from vibe_site.refusal import Refusal
from vibe_site.storage.database import sole_writer

Status = Preference.Status


def run_audit(
    account: Account, who: str, now: datetime, progress: Progress = unreported, skip: int = 0
) -> AuditPlan:
    """A dry run in the foreground."""
    plan = AuditPlan(account=account, who=who, at=now, skip=skip)
    _compute(plan, now, progress)
    return plan


def queue_audit(account: Account, who: str, skip: int = 0) -> AuditPlan:
    """A dry run in the worker. A second click joins the first."""
    with sole_writer():
        if under_way := account.plans.filter(
            is_ready=False, skip=skip, proposals__isnull=True, run__in=JobRun.objects.active()
        ).first():
            return under_way
        return start(account.plans.create(who=who, skip=skip))


def start(plan: AuditPlan) -> AuditPlan:
    # Everyone sees a job's title, so it names no account.
    plan.run = queue.enqueue("Plan a preference audit", compute_plan, plan.pk, who=plan.who)
    plan.save()
    return plan


def compute_plan(plan_id: int, *, progress: Progress) -> None:
    for plan in AuditPlan.objects.filter(pk=plan_id, is_ready=False):
        _compute(plan, timezone.now(), progress)
        records.log(plan.record, plan.classify_record)


def confirm(plan: AuditPlan, who: str, now: datetime) -> None:
    """Applies exactly what the plan's sheet holds: all or none, and once."""
    with sole_writer():
        plan.refresh_from_db()
        require_open(plan)
        sheet = Sheet.load(plan.sheet)
        if moved := changed_since(sheet):
            raise Refusal(
                f"Nothing was applied: {lifecycle.listed(moved)} changed after the plan was made. "
                "Run the audit again."
            )
        require_same_reach(plan.account, sheet, now)
        edits = edits_of(sheet, now)
        plan.change = lifecycle.make(
            plan.account, "confirm-audit", f"Audit plan {plan.pk}", edits, who, plan.record
        )
        for effect in sheet.effects():
            if effect.makes_reminder and effect.step.text and effect.step.schedule:
                schedules.create(plan.change, effect.step.text, effect.step.schedule, now, effect.step.pk)
        plan.save()


def undo(plan: AuditPlan, who: str) -> None:
    if not plan.change:
        raise Refusal(f"Plan {plan.pk} was never applied, so there is nothing to undo.")
    lifecycle.undo(plan.change, who)


def discard(plan: AuditPlan, who: str) -> None:
    with sole_writer():
        plan.refresh_from_db()
        require_open(plan)
        plan.discarded = True
        plan.save()
        Decision.record(who, "discard-audit", plan.account, plan.record, plan=plan.pk)


def require_open(plan: AuditPlan) -> None:
    if plan.change:
        raise Refusal(f"Plan {plan.pk} was already {plan.status}, and a plan is applied only once.")
    require_ready(plan)
    if plan.discarded:
        raise Refusal(f"Plan {plan.pk} was discarded. Run the audit again.")


def require_ready(plan: AuditPlan) -> None:
    if not plan.is_ready:
        raise Refusal(f"Plan {plan.pk} is not finished. Wait for it, or run the audit again.")


def save_sheet(plan: AuditPlan, sheet: Sheet) -> None:
    """The records always count what confirming would do."""
    plan.sheet = sheet.dump()
    plan.record = records.audit_record(plan.account.name, sheet.counts())
    plan.classify_record = records.classify_record(plan.account.name, sheet.classes())
    plan.to_decide = sum(step.move != "keep" for step in sheet.steps) + len(sheet.conflicts)
    plan.save()


def is_stale(plan: AuditPlan) -> bool:
    return bool(changed_since(Sheet.load(plan.sheet)))


def changed_since(sheet: Sheet) -> list[Preference]:
    """Where one rule stands in for another, their headings count too."""
    seen = {original.pk: original for original in sheet.originals}
    paired = {side for conflict in sheet.conflicts for side in conflict.sides}
    for step in sheet.steps:
        if step.relies_on or len(step.originals) > 1:
            paired.update(step.relies_on, (original.pk for original in step.originals))
    return [
        each
        for each in Preference.objects.filter(pk__in=seen)
        if not each.is_standing
        or each.value != seen[each.pk].before
        or (each.pk in paired and each.scope != seen[each.pk].scope)
    ]


def edits_of(sheet: Sheet, now: datetime) -> list[PreferenceEdit]:
    preferences = Preference.objects.with_files().in_bulk([original.pk for original in sheet.originals])
    edits = []
    for effect in sheet.effects():
        group = [preferences[original.pk] for original in effect.step.originals]
        edits += _edits(effect, group, now)
    edited = {each["preference"] for each in edits}
    return edits + [edit(preferences[pk]) for pk in _relied_on(sheet) if pk not in edited]


def _relied_on(sheet: Sheet) -> list[int]:
    """The rules for whose sake others go. None of them may go itself."""
    effects = {effect.step.pk: effect for effect in sheet.effects()}
    picked = [effects[conflict.keeps] for conflict in sheet.conflicts if conflict.keeps]
    for effect in picked:
        if effect.after is None and not effect.makes_reminder:
            by = "your pick in another conflict" if effect.lost_conflict else "its own ticked move"
            raise Refusal(
                f"You picked “{excerpt(effect.step.before)}” to keep, but {by} retires it. "
                "Change one of the two."
            )
    covering = [pk for effect in effects.values() if effect.move == "retire" for pk in effect.step.relies_on]
    for effect in (effects[pk] for pk in covering if pk in effects):
        if effect.after is None:
            raise Refusal(
                f"A copy of “{excerpt(effect.step.before)}” is removed, so this one must stay. Untick one."
            )
    return list(
        dict.fromkeys([*(original.pk for each in picked for original in each.step.originals), *covering])
    )


def _edits(effect: Effect, group: list[Preference], now: datetime) -> list[PreferenceEdit]:
    if effect.move == "keep":
        return []
    if effect.after is None:
        return [edit(preference, status=Status.RETIRED) for preference in group]
    survivor, *folded = group
    require_one_machine(survivor, folded)
    fields: dict[str, Any] = {"value": effect.after, "settled": True}
    if folded and survivor.last_seen:
        # Tidying is no evidence that a rule still holds, so a merge lasts as long as its strongest member.
        strongest = max(group, key=lambda each: (each.last_seen is None, each.confidence_at(now)))
        fields |= {"confidence": strongest.confidence, "last_seen": strongest.last_seen}
    return [edit(survivor, **fields), *(edit(preference, status=Status.MERGED) for preference in folded)]


def _compute(plan: AuditPlan, now: datetime, progress: Progress) -> None:
    account = plan.account
    survey_again()
    given, cache = AuditInput(account, now, plan.skip), planner_input.StoredCache(account)
    planned = planner.plan(
        given.rules,
        given.capabilities,
        cache=cache,
        progress=progress,
        passages=given.passages,
        proposals=plan.proposals,
        reports=[planner.Report(kind, dict(places), why) for kind, places, why in plan.reports],
    )
    cache.save(prune=len(given.preferences) == len(given.active))
    sheet = given.sheet(planned)
    _fit_to_preferences(sheet, {preference.pk: preference for preference in given.preferences})
    plan.active, plan.notices, plan.is_ready = len(given.active), list(planned.notices), True
    plan.notices += given.objections(planned)
    # A long file's rules are not all classified in an audit. The daily pass sees to the rest.
    verdicts = zip(given.preferences, planned.items, strict=True)
    classified = [(preference, item) for preference, item in verdicts if item.kind or item.move != "keep"]
    with sole_writer():
        save_sheet(plan, sheet)
        # What an agent says changes nothing before a person has seen it.
        if not plan.is_by_agent:
            classification.store(account, classified, now)
        Decision.record(plan.who, "plan-audit", account, plan.record, classification=plan.classify_record)


def _fit_to_preferences(sheet: Sheet, preferences: dict[int, Preference]) -> None:
    """A step shows the text as its file will hold it, and the owner that an admin named."""
    for step in sheet.steps:
        preference = preferences[step.pk]
        step.proposed = step.proposed and as_stored(preference, step.proposed)
        if preference.is_masked:
            step.reason = "It is left alone, since it holds a secret that never left its machine."
        if (preference.placed_by_hand and step.kind) or (step.move == "keep" and not step.kind):
            step.kind = preference.kind or "soft"
            step.owner, step.owner_status = preference.owner or None, preference.owner_status or None

"""The plan page: start an audit, review it, confirm it."""

from secrets import token_hex
from typing import Any

from django.contrib import messages
from django.db.models import F
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.text import slugify
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from preferences.audits import answers, branches, plans, records, report
from preferences.audits.audit_input import LEFT_OUT
from preferences.audits.sheet import Effect, Sheet, Step
from preferences.changes import lifecycle
from preferences.changes.unwritten import unfinished_writes
from preferences.files.rewrites import FileEdit, as_stored
from preferences.models import AuditPlan, Preference
from preferences.views.access import account_for
from preferences.views.changes import announce
from vibe_site.people.roles import Request, Role
from vibe_site.refusal import Refusal
from vibe_site.storage.database import sole_writer
from vibe_site.web.pages import download

MOVES = {
    "retire": "These are removed: one-off requests, leftovers, and rules that a skill now applies.",
    "restate": "A skill or tool already does this work. The rule points to it, or becomes a reminder.",
    "merge": "These rules are about one subject, so each group becomes one rule.",
    "reword": "These lose their backstory, or have a broken reference fixed.",
    "keep": "The audit leaves these as they are.",
}
KEPT_SHOWN = 20
REPEATS = {("confirm", "applied"), ("discard", "discarded")}


@require_POST
def start(request: Request, name: str) -> HttpResponse:
    skip = request.POST.get("skip", "")
    skipped = int(skip) if skip.isdecimal() and len(skip) < 9 else 0
    return redirect(plans.queue_audit(account_for(request, name), request.member.name, skipped))


@require_http_methods(["GET", "POST"])
def plan(request: Request, name: str, pk: int) -> HttpResponse:
    plan = get_object_or_404(account_for(request, name).plans, pk=pk)
    if request.method == "GET":
        return render(request, "preferences/plan.html", _page(plan) | {"tab": token_hex(8)})
    if request.htmx:
        return _autosave(request, plan)
    with sole_writer():
        plan.refresh_from_db()
        # A browser shows only the answer to the second click of two.
        is_repeat = (request.POST.get("action"), plan.status) in REPEATS
        if request.POST.get("action") == "branch":
            return _to_branch(request, plan)
        anchor = "" if is_repeat else _act(request, plan)
    if plan.change and is_repeat:
        announce(request, plan.account, "The plan is applied. Confirming it again changed nothing.")
    elif plan.change:
        records.log(plan.record, plan.classify_record)
        announce(request, plan.account, "The plan is applied.")
    return redirect(plan.get_absolute_url() + anchor)


@require_GET
def download_report(request: Request, name: str, pk: int) -> HttpResponse:
    plan = get_object_or_404(account_for(request, name).plans, pk=pk, is_ready=True)
    return download(report.as_markdown(plan), f"audit-{slugify(name)}-{plan.pk}.md", "text/markdown")


def _autosave(request: Request, plan: AuditPlan) -> HttpResponse:
    """Answers with only the parts that the change affects, so that the keyboard keeps its place."""
    with sole_writer():
        plan.refresh_from_db()
        if plan.status != "open":
            # Leaving a text box for the Confirm button sends both at once.
            return HttpResponse(status=204)
        before = Sheet.load(plan.sheet).effects()
        sheet = _answered(request, plan)
    affected = [effect for effect in sheet.effects() if effect not in before]
    return render(request, "preferences/partials/plan_update.html", _page(plan) | {"affected": affected})


def _act(request: Request, plan: AuditPlan) -> str:
    """Their ticks and edits are saved even if the action is refused. Returns where to scroll to."""
    action, who = request.POST.get("action"), request.member.name
    if action == "discard":
        plans.discard(plan, who)
        return ""
    sheet = _answered(request, plan)
    try:
        if action != "confirm":
            return _rearrange(plan, sheet, request.POST)
        plans.confirm(plan, who, timezone.now())
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return ""


def _to_branch(request: Request, plan: AuditPlan) -> HttpResponse:
    _answered(request, plan)
    member = request.member
    try:
        # It writes to the team's repository, which owning an account gives no right to.
        member.require(Role.REVIEWER)
        return redirect(branches.make_branch(plan, member.name, timezone.now(), member.user.email))
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect(plan)


def _rearrange(plan: AuditPlan, sheet: Sheet, form: QueryDict) -> str:
    if (move := form.get("toggle", "")) in MOVES:
        answers.toggle(sheet, move)
        anchor = f"#{move}"
    elif form.get("action") == "merge":
        anchor = f"#step-{answers.merge(sheet, form.get('first', ''), form.get('second', ''), _stored).pk}"
    elif "split" in form:
        answers.split(sheet, form.get("split", ""))
        anchor = "#by-hand"
    else:
        return ""
    plan.revision, plan.saved_in = plan.revision + 1, ""
    plans.save_sheet(plan, sheet)
    return anchor


def _answered(request: Request, plan: AuditPlan) -> Sheet:
    """A page may save if it shows the newest sheet: it was loaded since the last save, or made that save."""
    plans.require_open(plan)
    tab = slugify(request.POST.get("tab", ""))[:32]
    if request.POST.get("revision") != str(plan.revision) and not (tab and tab == plan.saved_in):
        raise Refusal("Nothing was done: this plan was changed in another window. Look through it again.")
    sheet = Sheet.load(plan.sheet)
    answers.take_answers(sheet, request.POST.dict(), _stored)
    if sheet != Sheet.load(plan.sheet):
        plan.revision, plan.saved_in = plan.revision + 1, tab
    plans.save_sheet(plan, sheet)
    return sheet


def _stored(step: Step, text: str) -> str:
    return text if text == step.proposed else as_stored(Preference.objects.with_files().get(pk=step.pk), text)


def _page(plan: AuditPlan) -> dict[str, Any]:
    sheet = Sheet.load(plan.sheet)
    effects, steps = sheet.effects(), {step.pk: step for step in sheet.steps}
    saving, kept = sheet.saving(), _proposing("keep", effects)
    context = {
        "account": plan.account,
        "plan": plan,
        "is_open": plan.status == "open",
        "sheet": sheet,
        "coverage": report.coverage(plan, sheet),
        "next_skip": report.next_skip(plan, sheet),
        "counts": dict(sheet.counts()),
        "changes": sum(count for move, count in sheet.counts().items() if move != "keep"),
        "remaining": sum(len(effect.remaining) for effect in effects),
        "saving": saving,
        "tokens_saved": saving.before - saving.after,
        "offers": sum(effect.is_only_offered for effect in effects),
        "notices": [each for each in plan.notices if not each.startswith(LEFT_OUT)],
        "objections": [each for each in plan.notices if each.startswith(LEFT_OUT)],
        "findings": report.findings_by_kind(sheet),
        "nothing_to_decide": report.nothing_to_decide(sheet),
        "conflicts": [(conflict, [steps[side] for side in conflict.sides]) for conflict in sheet.conflicts],
        "sections": [(move, hint, _proposing(move, effects)) for move, hint in MOVES.items()],
        "folds_kept": len(kept) > KEPT_SHOWN and not any(effect.step.edited for effect in kept),
        "invariants": [step for step in sheet.steps if step.kind == "invariant"],
        "invariant_count": sum(len(step.originals) for step in sheet.steps if step.kind == "invariant"),
        "classes": records.tally(sheet.classes()),
        "writes": unfinished_writes([plan.account]),
    }
    return context | _consequences(plan, sheet)


def _proposing(move: str, effects: list[Effect]) -> list[Effect]:
    return [effect for effect in effects if effect.step.move == move]


def _consequences(plan: AuditPlan, sheet: Sheet) -> dict[str, Any]:
    """The files that confirming would write or wrote, or why it cannot be confirmed."""
    if plan.change:
        writes = plan.change.decision.writes.exclude(before=F("after"))
        writes = writes.select_related("file__source").defer("file__text")
        return {"files": [FileEdit(write.file, write.before, write.after) for write in writes]}
    if plan.status != "open":
        return {}
    if moved := plans.changed_since(sheet):
        return {"stale": lifecycle.listed(moved)}
    try:
        edits = plans.edits_of(sheet, timezone.now())
        files = lifecycle.planned_files(edits)
    except Refusal as refusal:
        return {"obstacle": str(refusal)}
    changed = [each["preference"] for each in edits if each["before"] != each["after"]]
    edited = Preference.objects.with_files().filter(pk__in=changed)
    copies = sorted({each.file.path for each in edited if each.file and not each.writable_file})
    needs_branch = any(edit.file.source.url for edit in files)
    can_branch = needs_branch or bool(branches.tracked_files(files))
    return {"files": files, "copies": copies, "can_branch": can_branch, "needs_branch": needs_branch}

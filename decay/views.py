from collections import Counter
from datetime import datetime, timedelta
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_GET

from decay import charts, evidence, tree
from decay.filters import SkillFilters, matching_words
from decay.reading import aged_blocks
from decay.rules import strength
from decay.rules.assessment import QUADRANTS, Assessment
from decay.rules.freshness import REFRESH_BELOW
from vibe_site.ledger.models import Agent, Decision, JobRun, Outcome, Skill
from vibe_site.people.roles import Request
from vibe_site.web import page_of, wants_fragment

SHORT_LIST = 5
ROWS_SHOWN = 200
HISTORY_SHOWN = 12


@require_GET
def skill_tree(request: Request) -> HttpResponse:
    filters = SkillFilters(request.GET)
    everything = tree.assess(timezone.now())
    skills = filters.narrow(everything)
    if query := str(filters.chosen.get("q", "")):
        skills = matching_words(query, skills)
    counts = Counter(skill.quadrant for skill in skills)
    context = {
        "filters": filters,
        "total": len(everything),
        "skills": skills,
        "page": page_of(skills, request, ROWS_SHOWN // 2),
        "is_large": len(skills) > ROWS_SHOWN,
        "branches": tree.grow(skills),
        "chart": charts.quadrant_chart(skills),
        "quadrants": [(name, meaning, counts[name]) for name, meaning in QUADRANTS.items()],
        "strongest": tree.strongest(skills)[:SHORT_LIST],
        "candidates": [skill for skill in skills if skill.suppress_candidate],
        "any_observed": any(skill.is_observed for skill in skills),
        "jobs": JobRun.objects.on_show(),
    }
    template = "decay/partials/results.html" if wants_fragment(request) else "decay/skills.html"
    return render(request, template, context)


@require_GET
def skill_page(request: Request, key: str) -> HttpResponse:
    skill = get_object_or_404(Skill.objects.select_related("source"), key=key)
    if skill.merged_into:
        return redirect(skill.merged_into)
    now = timezone.now()
    context: dict[str, Any] = {
        "skill": skill,
        "versions": skill.versions.reverse()[:HISTORY_SHOWN],
        "version_count": skill.versions.count(),
        "decisions": Decision.objects.filter(subject=skill.key)[:HISTORY_SHOWN],
        "voters": _voters(skill, now),
        "notes": Outcome.objects.filter(ref__skill=skill, excluded=False)
        .exclude(note="")
        .select_related("agent")
        .order_by("-at")[:SHORT_LIST],
    }
    if assessment := tree.assess_one(skill, now):
        context |= _freshness(skill, assessment)
    return render(request, "decay/skill.html", context)


def _voters(skill: Skill, now: datetime) -> list[tuple[Agent, strength.Vote]]:
    votes = strength.votes(evidence.reports_by_skill(skill)[skill.pk], now)
    voters = [(agent, votes[agent.pk]) for agent in Agent.objects.all() if agent.pk in votes]
    return sorted(voters, key=lambda voter: -voter[1].value)


def _freshness(skill: Skill, assessment: Assessment) -> dict[str, Any]:
    quiet_days = assessment.curve.days_until(REFRESH_BELOW, assessment.stability)
    return {
        "assessment": assessment,
        "meaning": QUADRANTS[assessment.quadrant],
        "detail_freshness": tree.as_json([assessment])[0]["detail_freshness"],
        "revised_share": round(10 * (1 - assessment.freshness)),
        "refresh_due": assessment.last_confirmed + timedelta(days=quiet_days),
        "curve": charts.curve_chart(assessment, skill.spectrum.modes),
        "blocks": aged_blocks(skill, assessment),
    }

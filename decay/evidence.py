"""What the ledger says of skills' use, counted by skill and by person."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db.models import Count, Max, Min, QuerySet

from decay.rules.observation import REACH_WINDOW, WINDOW, Span, joined
from decay.rules.strength import Report
from vibe_site.ledger.models import Activity, Agent, Load, Outcome, SessionLine, Skill, SkillRef, Win
from vibe_site.ledger.models.entries import COUNTED


@dataclass
class Usage:
    session_loads: Counter[int] = field(default_factory=Counter)
    transcript_loads: Counter[int] = field(default_factory=Counter)
    reach: dict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    loaded: dict[int, Span | None] = field(default_factory=dict)
    """Within the window of observation."""
    at_work: dict[int, Span | None] = field(default_factory=dict)
    """By person: how far their transcripts cover that window."""


def reports_by_skill(skill: Skill | None = None) -> dict[int, list[Report]]:
    """Reported outcomes only. A load or a completed session says nothing of whether a skill helped."""
    skills, people = _skills_by_ref(skill), Agent.people()
    own = {"ref__in": list(skills)} if skill else {}
    outcomes = Outcome.objects.filter(COUNTED, **own).values_list("ref", "agent", "at", "helped")
    wins = Win.objects.filter(COUNTED, working_as_designed=True, **own)
    reports = defaultdict(list)
    for rows in (outcomes, wins.values_list("ref", "agent", "at", "working_as_designed")):
        for ref, agent, at, helped in rows.iterator():
            if ref in skills:
                reports[skills[ref]].append(Report(people.get(agent, agent), at, helped))
    return reports


def reporting_agents() -> int:
    people = Agent.people()
    outcomes = Outcome.objects.filter(COUNTED).values_list("agent", flat=True)
    wins = Win.objects.filter(COUNTED, working_as_designed=True).values_list("agent", flat=True)
    return len({people.get(agent, agent) for rows in (outcomes, wins) for agent in rows.distinct()})


def usage(now: datetime) -> Usage:
    skills, result = _skills_by_ref(), Usage()
    sessions, loads = SessionLine.objects.filter(COUNTED), Load.objects.filter(COUNTED, covered=False)
    for counter, rows in (
        (result.session_loads, sessions.values_list("ref").annotate(Count("session_key", distinct=True))),
        (result.transcript_loads, loads.values_list("ref").annotate(Count("pk"))),
    ):
        for ref, count in rows:
            if ref in skills:
                counter[skills[ref]] += count
    for ref, person, span in (*_spans(sessions, now), *_spans(loads, now)):
        if skill := skills.get(ref):
            result.loaded[skill] = joined([result.loaded.get(skill), span])
            if now - span.last <= REACH_WINDOW:
                result.reach[skill].add(person)
    for _, person, span in _spans(Activity.objects.filter(COUNTED), now):
        result.at_work[person] = joined([result.at_work.get(person), span])
    return result


def _spans(entries: QuerySet[Any], now: datetime) -> Iterator[tuple[int, int, Span]]:
    people = Agent.people()
    recent = entries.filter(at__gte=now - WINDOW).values_list("ref", "agent").annotate(Min("at"), Max("at"))
    for ref, agent, first, last in recent:
        person = people.get(agent, agent)
        yield ref, person, Span(min(first, now), min(last, now), frozenset([person]))


def _skills_by_ref(skill: Skill | None = None) -> dict[int, int]:
    refs = SkillRef.objects.filter(skill=skill) if skill else SkillRef.objects.exclude(skill=None)
    return dict(refs.values_list("pk", "skill"))

"""Works out each skill's standing from the ledger, after every import and again daily."""

from collections import defaultdict
from collections.abc import Hashable
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from decay import evidence
from decay.models import Spectrum, Standing, pack
from decay.rules import strength
from decay.rules.detail import mentions
from decay.rules.observation import WINDOW, Span, is_observed, joined
from vibe_site.database import exclusive
from vibe_site.ledger.models import Agent, Skill
from vibe_site.progress import Progress, unreported


def analyse(*, progress: Progress = unreported) -> None:
    with exclusive("analysis"):
        now = timezone.now()
        _update_spectra(progress)
        progress("Counting use", 0, 0)
        skills = list(Skill.objects.current().exclude(spectrum=None).defer("text", "files", "description"))
        reports, usage = evidence.reports_by_skill(), evidence.usage(now)
        observed, named_by = _observed(skills, reports, usage, now), _named_by(skills)
        slowest, reporting = dict(Spectrum.objects.values_list("pk", "slowest")), evidence.reporting_agents()
        standings = [
            Standing(
                skill=skill,
                slowest=slowest[skill.pk],
                missing_link=skill.missing_links[0][1] if skill.missing_links else "",
                named_by=named_by.get(skill.pk, ""),
                **_rating(skill, reports[skill.pk], reporting, now),
                **_use(skill, reports[skill.pk], usage, observed.get(skill.pk), now),
            )
            for skill in skills
        ]
        columns = [field.name for field in Standing._meta.fields if not field.primary_key]
        with transaction.atomic():
            Standing.objects.bulk_create(
                standings, 500, update_conflicts=True, update_fields=columns, unique_fields=["skill"]
            )


def rate_again(skill: Skill, now: datetime) -> None:
    """Quick enough for a request: shows a person's report or refresh at once."""
    reports, reporting = evidence.reports_by_skill(skill)[skill.pk], evidence.reporting_agents()
    wanted = {"wanted_lately": True} if _helped_lately(reports, now) else {}
    Standing.objects.filter(skill=skill).update(**_rating(skill, reports, reporting, now), **wanted)
    Standing.objects.exclude(reporting_agents=reporting).update(reporting_agents=reporting)


def _update_spectra(progress: Progress) -> None:
    changed = list(Skill.objects.current().exclude(spectrum__text_hash=F("text_hash")).values_list("pk"))
    for done, (pk,) in enumerate(changed):
        from decay.rules.modes import modes_of
        from vibe_site.language.blocks import split_blocks

        progress("Measuring freshness", done, len(changed))
        text, text_hash = Skill.objects.values_list("text", "text_hash").get(pk=pk)
        modes = modes_of(split_blocks(text))
        arrays = {name: pack(array) for name, array in vars(modes).items()}
        named = sorted(mentions(text))
        Spectrum(pk=pk, text_hash=text_hash, slowest=modes.rates[0], mentions=named, **arrays).save()


def _rating(skill: Skill, reports: list[strength.Report], reporting: int, now: datetime) -> dict[str, Any]:
    votes = strength.votes(reports, now).values()
    return {
        "analysed_at": now,
        "support": strength.support(votes),
        "reporters": len(votes),
        "helpers": sum(vote.helped > 0 for vote in votes),
        "detractors": sum(vote.not_helped > 0 for vote in votes),
        "complaints": len(
            {each.agent for each in reports if not each.helped and each.at > skill.last_confirmed}
        ),
        "reporting_agents": reporting,
    }


def _use(
    skill: Skill, reports: list[strength.Report], usage: evidence.Usage, observed: Span | None, now: datetime
) -> dict[str, Any]:
    return {
        "loads": usage.session_loads[skill.pk] + usage.transcript_loads[skill.pk],
        "transcript_loads": usage.transcript_loads[skill.pk],
        "reach": len(usage.reach[skill.pk]),
        "wanted_lately": skill.pk in usage.loaded or _helped_lately(reports, now),
        "observed_days": (observed.last - observed.first).days if observed else 0,
        "observed_agents": len(observed.agents) if observed else 0,
    }


def _helped_lately(reports: list[strength.Report], now: datetime) -> bool:
    return any(report.helped and now - report.at <= WINDOW for report in reports)


def _observed(
    skills: list[Skill], reports: dict[int, list[strength.Report]], usage: evidence.Usage, now: datetime
) -> dict[int, Span]:
    """Evidence from a skill's siblings, or from the transcripts of someone who has it."""
    families: dict[Hashable, list[int]] = defaultdict(list)
    for skill in skills:
        families[skill.plugin or skill.source_id].append(skill.pk)
    own = {
        skill.pk: joined([usage.loaded.get(skill.pk), _reported(reports[skill.pk], now)]) for skill in skills
    }
    people, transcripts = Agent.people(), defaultdict(list)
    for pk, holder in Skill.holders.through.objects.values_list("skill", "agent"):
        transcripts[pk].append(usage.at_work.get(people[holder]))
    observed = {}
    for family in families.values():
        for pk, siblings in zip(family, _all_but_each([own[pk] for pk in family]), strict=True):
            if (span := joined([siblings, *transcripts[pk]])) and is_observed(span, now):
                observed[pk] = span
    return observed


def _reported(reports: list[strength.Report], now: datetime) -> Span | None:
    recent = [report for report in reports if now - report.at <= WINDOW]
    times = [min(report.at, now) for report in recent]
    return Span(min(times), max(times), frozenset(report.agent for report in recent)) if recent else None


def _all_but_each(spans: list[Span | None]) -> list[Span | None]:
    """For each span, all the others joined, in linear time."""
    before: list[Span | None] = [None]
    after: list[Span | None] = [None]
    for forwards, backwards in zip(spans[:-1], spans[:0:-1], strict=True):
        before.append(joined([before[-1], forwards]))
        after.append(joined([after[-1], backwards]))
    return [joined(pair) for pair in zip(before, reversed(after), strict=True)]


def _named_by(skills: list[Skill]) -> dict[int, str]:
    by_name, keys = defaultdict(list), {skill.pk: skill.key for skill in skills}
    for skill in skills:
        for name in {skill.name, *(alias.rpartition(":")[2] for alias in skill.aliases)}:
            by_name[name.lower()].append(skill.pk)
    return {
        named: keys[pk]
        for pk, words in Spectrum.objects.order_by("-skill__key").values_list("pk", "mentions")
        if pk in keys
        for word in by_name.keys() & words
        for named in by_name[word]
        if pk not in by_name[word]
    }

"""What other skills say about a skill: whether anybody was looking, and who names it."""

from collections import defaultdict
from collections.abc import Hashable
from datetime import datetime

from decay import evidence
from decay.models import Spectrum
from decay.rules.observation import Span, all_but_each, is_observed, joined
from vibe_site.ledger.models import Agent, Skill


def observed(skills: list[Skill], seen: dict[int, Span], now: datetime) -> dict[int, Span]:
    """Evidence from a skill's siblings, or from the transcripts of someone who has it."""
    families: dict[Hashable, list[int]] = defaultdict(list)
    for skill in skills:
        families[skill.plugin or skill.source_id].append(skill.pk)
    holders = list(Skill.holders.through.objects.values_list("skill", "agent"))
    people, at_work, transcripts = Agent.people(), evidence.at_work(now), defaultdict(list)
    for pk, holder in holders:
        transcripts[pk].append(at_work.get(people[holder]))
    spans = {}
    for family in families.values():
        for pk, siblings in zip(family, all_but_each([seen.get(pk) for pk in family]), strict=True):
            if (span := joined([siblings, *transcripts[pk]])) and is_observed(span, now):
                spans[pk] = span
    return spans


def named_by(skills: list[Skill]) -> dict[int, str]:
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

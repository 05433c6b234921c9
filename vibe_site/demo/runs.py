"""Every time that somebody used a skill: months of ordinary runs, and those that went wrong."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import cycle
from random import Random
from typing import Any
from uuid import NAMESPACE_URL, uuid5

from vibe_site.demo.skills import DemoSkill
from vibe_site.demo.team import Calendar, content

LOGGED_DAYS = 180
TRANSCRIPT_DAYS = 60
ABANDONED_SHARE = 0.05


@dataclass(frozen=True)
class Run:
    skill: DemoSkill
    agent: str
    at: datetime
    outcome: str = "completed"
    helped: bool = False
    friction: dict[str, Any] = field(default_factory=dict)
    correction: tuple[str, str] | None = None
    """The command that the person refused, and what they said."""

    @property
    def session(self) -> str:
        return str(uuid5(NAMESPACE_URL, f"{self.skill.key} {self.agent} {self.at.isoformat()}"))


def all_runs(skills: list[DemoSkill], calendar: Calendar) -> list[Run]:
    remarks = content("remarks")
    runs: list[Run] = []
    for skill in skills:
        dice = Random(skill.key)
        runs += _ordinary_runs(skill, calendar, dice)
        for kind, entries in remarks["friction"].get(skill.key, {}).items():
            for day, agent, confidence, symptom, cause in entries:
                friction = {
                    "friction_type": kind,
                    "confidence": confidence,
                    "symptom": symptom,
                    "agent_guess_at_cause": cause or None,
                }
                runs.append(Run(skill, agent, _at_work(calendar, day, dice), friction=friction))
        for day, agent, command, words in remarks["corrections"].get(skill.key, []):
            runs.append(Run(skill, agent, _at_work(calendar, day, dice), correction=(command, words)))
    return sorted(runs, key=lambda run: run.at)


def _ordinary_runs(skill: DemoSkill, calendar: Calendar, dice: Random) -> Iterator[Run]:
    """One somewhere in each equal stretch of time, so that every month has its share."""
    days = min(skill.born - 1, LOGGED_DAYS if skill.plugin else TRANSCRIPT_DAYS) - skill.until
    count = round(days / 30 * skill.monthly)
    for number, agent in zip(range(count), cycle(skill.users.split())):
        day = 1 + skill.until + int((number + dice.random()) * days / count)
        outcome = "aborted" if dice.random() < ABANDONED_SHARE else "completed"
        helped = dice.random() < skill.reported and outcome == "completed"
        yield Run(skill, agent, _at_work(calendar, day, dice), outcome, helped)


def _at_work(calendar: Calendar, day: int, dice: Random) -> datetime:
    return calendar.ago(day, hour=dice.uniform(8.5, 17))

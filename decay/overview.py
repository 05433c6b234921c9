"""What the overview shows of skills and profiles."""

from collections import Counter
from datetime import datetime
from typing import Any

from decay import profiles, tree
from decay.models import ProposedStamp
from decay.rules.assessment import QUADRANTS
from vibe_site.people.models import Member

LISTED = 5


def summary(member: Member, now: datetime) -> dict[str, Any]:
    skills = tree.assess_lately(now)
    asking, quadrants = tree.to_refresh(skills), Counter(skill.quadrant for skill in skills)
    candidates = [skill for skill in skills if skill.suppress_candidate]
    profiles.fresh_stamp(member.agent, now)
    proposed = ProposedStamp.objects.filter(profile__file__agent__in=member.agent.same_person())
    return {
        "total": len(skills),
        "bands": tree.band_bar(skills),
        "quadrants": [(name, meaning, quadrants[name]) for name, meaning in QUADRANTS.items()],
        "next_best": next(iter(asking or candidates), None),
        "to_refresh": asking[:LISTED],
        "asking": len(asking),
        "candidates": len(candidates),
        "question": profiles.todays_question(member.agent, now),
        "proposed_stamps": proposed.exclude(profile__file__text=None).count(),
    }

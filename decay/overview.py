"""What the overview shows of skills."""

from collections import Counter
from datetime import datetime
from typing import Any

from decay import tree
from decay.rules.assessment import QUADRANTS
from vibe_site.people.models import Member

LISTED = 5


def summary(member: Member, now: datetime) -> dict[str, Any]:
    skills = tree.assess(now)
    asking, quadrants = tree.to_refresh(skills), Counter(skill.quadrant for skill in skills)
    return {
        "total": len(skills),
        "bands": tree.band_bar(skills),
        "quadrants": [(name, meaning, quadrants[name]) for name, meaning in QUADRANTS.items()],
        "to_refresh": asking[:LISTED],
        "asking": len(asking),
        "candidates": sum(skill.suppress_candidate for skill in skills),
    }

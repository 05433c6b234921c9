"""The made-up team behind Harbour, a ferry booking product, and the calendar that it lives in."""

import tomllib
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User

from vibe_site.demo.sign_in import LEAD
from vibe_site.people.models import Member, Role

CONTENT = Path(__file__).parent / "content"
TEAMMATES = {
    LEAD: Role.ADMIN,
    "omar": Role.REVIEWER,
    "priya": Role.REVIEWER,
    "tomas": Role.REVIEWER,
    "ingrid": Role.VIEWER,
    "jonas": Role.VIEWER,
    "kofi": Role.VIEWER,
    "lena": Role.VIEWER,
}
PLUGIN_VERSIONS = {"backend": "2.4.0", "frontend": "1.9.1", "platform": "3.1.0", "data": "0.8.2"}


@dataclass(frozen=True)
class Calendar:
    now: datetime

    def ago(self, days: int, hour: float = 12) -> datetime:
        midnight = self.now.replace(hour=0, minute=0, second=0, microsecond=0)
        return midnight + timedelta(days=-days, seconds=round(hour * 3600))


def content(name: str) -> dict[str, Any]:
    return tomllib.loads((CONTENT / f"{name}.toml").read_text(encoding="utf-8"))


def add_users(calendar: Calendar) -> None:
    """None has a password, so the printed link is the only way in."""
    for days, (name, role) in enumerate(TEAMMATES.items(), start=1):
        Member.of(User.objects.create_user(name, last_login=calendar.ago(days))).set_role(role)

from datetime import datetime

from vibe_site.people.models import Member
from vibe_site.todo import Todo


def todos(member: Member, now: datetime) -> list[Todo]:
    return []

from typing import Any

from django import template

from vibe_site import limits
from vibe_site.connect.models import Upload
from vibe_site.people.models import Member

register = template.Library()

LISTED = 3


@register.simple_tag
def uploads_of(member: Member) -> dict[str, Any]:
    """For the sources page, whose app knows nothing of uploads."""
    return {
        "latest": Upload.objects.filter(agent=member.agent, job__isnull=False).select_related("job")[:LISTED],
        "most_files": limits.UPLOAD_FILES,
        "most_megabytes": limits.UPLOAD_BYTES // limits.MB,
    }

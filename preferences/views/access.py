from django.shortcuts import get_object_or_404

from preferences.models import Account
from vibe_site.people.roles import Request


def account_for(request: Request, name: str) -> Account:
    """Somebody else's account looks like no account."""
    return get_object_or_404(Account.objects.visible_to(request.member).named(name)[:1])

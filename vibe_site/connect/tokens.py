"""Making, checking and revoking tokens. Only a hash of each is stored."""

import secrets
from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db import transaction

from vibe_site.connect.models import Token
from vibe_site.ledger.models import Agent, Decision
from vibe_site.people.models import Member, hashed

PREFIX = "vibe_"
# So that `push --dry-run` can tell what would leave without asking the server.
SKILLS_PREFIX = "vibe_skills_"
USE_NOTED_EVERY = timedelta(minutes=5)


@transaction.atomic
def issue(agent: Agent, who: str, *, label: str = "", push_skills: bool = False) -> str:
    """Returns the secret, which cannot be had again."""
    secret = (SKILLS_PREFIX if push_skills else PREFIX) + secrets.token_hex(24)
    token = Token.objects.create(
        agent=agent, label=label, secret_hash=hashed(secret), push_skills=push_skills, created_by=who
    )
    Decision.record(who, "make token", agent, token=token.pk, push_skills=push_skills)
    return secret


@transaction.atomic
def revoke(tokens: Iterable[Token], who: str, now: datetime) -> None:
    for token in tokens:
        if Token.objects.live().filter(pk=token.pk).update(revoked_at=now):
            Decision.record(who, "revoke token", token.agent, token=token.pk)


def authenticate(secret: str, now: datetime) -> Token | None:
    token = Token.objects.live().select_related("agent").filter(secret_hash=hashed(secret)).first()
    if token is None or _has_left(token.agent):
        return None
    if token.used_at is None or now - token.used_at > USE_NOTED_EVERY:
        Token.objects.filter(pk=token.pk).update(used_at=now)
    return token


def _has_left(agent: Agent) -> bool:
    """Tokens stop with their owner's sign-in. An agent that never had one, such as a CI job, keeps them."""
    active = Member.objects.filter(agent__in=agent.same_person()).values_list("user__is_active", flat=True)
    return set(active) == {False}

"""The file writes of an account's changes that are not made yet."""

from collections.abc import Iterable

from django.db.models import QuerySet

from preferences.models import Account
from preferences.readers import instructions, memories
from vibe_site.ledger.models import PendingWrite

KINDS = (instructions.KIND, memories.KIND, memories.INDEX_KIND)


def unfinished_writes(accounts: Iterable[Account]) -> QuerySet[PendingWrite]:
    writes = PendingWrite.objects.filter(
        status__in=[PendingWrite.Status.WAITING, PendingWrite.Status.FAILED],
        file__kind__in=KINDS,
        decision__subject__in=[account.name for account in accounts],
    )
    return writes.select_related("decision", "file__source").defer("before", "after", "file__text")

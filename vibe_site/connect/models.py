from typing import Self

from django.db import models
from django.utils import timezone

from vibe_site.ledger.models import Agent, JobRun


class TokenQuerySet(models.QuerySet["Token"]):
    def live(self) -> Self:
        return self.filter(revoked_at=None)


class Token(models.Model):
    """Lets a program act as one agent, with a viewer's rights whoever that is."""

    agent = models.ForeignKey(Agent, models.PROTECT, related_name="tokens")
    label = models.CharField(max_length=60, blank=True)
    secret_hash = models.CharField(max_length=64, unique=True, editable=False)
    push_skills = models.BooleanField(default=False, editable=False)
    created_by = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True, blank=True)
    revoked_at = models.DateTimeField(null=True, blank=True)

    objects = TokenQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.label or f"Token {self.pk}"

    @property
    def who(self) -> str:
        """As the decision log names it."""
        return f"{self.agent} (token {self.pk})"


class Upload(models.Model):
    """Files that a person sent from the browser, and what came of them."""

    agent = models.ForeignKey(Agent, models.PROTECT, related_name="uploads")
    by_admin = models.BooleanField()
    title = models.TextField()
    at = models.DateTimeField(default=timezone.now)
    job = models.ForeignKey(JobRun, models.SET_NULL, null=True, related_name="+")
    report = models.JSONField(default=dict, help_text="Of the batches imported so far.")
    summary = models.TextField(blank=True, help_text="Empty until all are imported.")

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.title


class WaitingBatch(models.Model):
    """Part of an upload, where a worker on any machine can reach it. It holds no transcript, only events."""

    upload = models.ForeignKey(Upload, models.CASCADE, related_name="batches")
    content = models.BinaryField()

    class Meta:
        verbose_name_plural = "waiting batches"

    def __str__(self) -> str:
        return f"Batch {self.pk} of {self.upload}"

from typing import Any

from django.db import models
from django.utils import timezone

from vibe_site.ledger.models.sources import SourceFile


class Decision(models.Model):
    """Something that a person decided: who, when, what and why."""

    at = models.DateTimeField(default=timezone.now, db_index=True)
    who = models.TextField()
    action = models.CharField(max_length=40)
    subject = models.TextField(db_index=True)
    reason = models.TextField(blank=True)
    details = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["-at", "-pk"]

    def __str__(self) -> str:
        return f"{self.who}: {self.action} {self.subject}"

    @classmethod
    def record(cls, who: str, action: str, subject: object, reason: str = "", **details: Any) -> "Decision":
        return cls.objects.create(
            who=who, action=action, subject=str(subject), reason=reason, details=details
        )


class PendingWrite(models.Model):
    """A confirmed change to a person's file, kept until the machine that has the file makes it."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        WRITTEN = "written"
        FAILED = "failed"
        CANCELLED = "cancelled"

    decision = models.ForeignKey(Decision, models.PROTECT, related_name="writes")
    file = models.ForeignKey(SourceFile, models.PROTECT, related_name="writes")
    before = models.TextField(null=True, blank=True)  # noqa: DJ001 - null means no file
    after = models.TextField(null=True, blank=True)  # noqa: DJ001
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    error = models.TextField(blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.file} ({self.status})"

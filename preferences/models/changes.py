from django.db import models
from django.urls import reverse
from django.utils import timezone
from django_q.models import Schedule

from preferences.models.accounts import Account
from preferences.models.preferences import Preference
from preferences.planner import Cadence
from vibe_site.ledger.models import Decision, JobRun


class Change(models.Model):
    """Edits to an account's preferences that are made together, and undone together."""

    class Status(models.TextChoices):
        WAITING = "waiting", "waits for a yes"
        APPLIED = "applied"
        UNDONE = "undone"
        DECLINED = "declined"

    account = models.ForeignKey(Account, models.PROTECT, related_name="changes")
    title = models.TextField()
    who = models.TextField()
    at = models.DateTimeField(default=timezone.now)
    status = models.CharField(max_length=10, choices=Status)
    edits = models.JSONField(default=list, help_text="Each preference's fields before and after.")
    decision = models.ForeignKey(Decision, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.title

    @property
    def is_waiting(self) -> bool:
        return self.status == self.Status.WAITING

    @property
    def jobs(self) -> "models.Manager[Reminder]":
        """The name that 0.1.0 gave to `reminders`."""
        return self.reminders


class AuditPlan(models.Model):
    account = models.ForeignKey(Account, models.PROTECT, related_name="plans")
    who = models.TextField()
    at = models.DateTimeField(default=timezone.now)
    run = models.ForeignKey(JobRun, models.SET_NULL, null=True, blank=True, related_name="+")
    is_ready = models.BooleanField(default=False)
    discarded = models.BooleanField(default=False, help_text="Put aside by a person.")
    skip = models.PositiveIntegerField(default=0, help_text="How many more confident ones it passes over.")
    active = models.PositiveIntegerField(default=0, help_text="The size of the active set, uncapped.")
    notices = models.JSONField(default=list, blank=True)
    record = models.TextField(blank=True)
    classify_record = models.TextField(blank=True)
    proposals = models.JSONField(null=True, blank=True, help_text="What a person's agent proposed, by id.")
    reports = models.JSONField(default=list, blank=True, help_text="The conflicts and repeats that it found.")
    revision = models.PositiveIntegerField(default=0, help_text="Counts the saves of its sheet.")
    saved_in = models.CharField(max_length=32, blank=True, help_text="The browser tab that saved it last.")
    change = models.OneToOneField(Change, models.PROTECT, null=True, blank=True, related_name="plan")
    to_decide = models.PositiveIntegerField(default=0, help_text="Its moves and conflicts.")
    sheet = models.JSONField(default=dict, blank=True, help_text="Its steps, with the ticks and edits.")

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Plan {self.pk} for {self.account}"

    def get_absolute_url(self) -> str:
        return reverse("plan", args=[self.account.name, self.pk])

    @property
    def is_by_agent(self) -> bool:
        return self.proposals is not None

    @property
    def status(self) -> str:
        if self.change:
            return self.change.status
        return "discarded" if self.discarded else "open" if self.is_ready else "planning"


class Reminder(models.Model):
    """A recurring reminder that took a preference's place."""

    account = models.ForeignKey(Account, models.PROTECT, related_name="reminders")
    change = models.ForeignKey(Change, models.PROTECT, related_name="reminders")
    preference = models.ForeignKey(Preference, models.PROTECT, null=True, blank=True, related_name="+")
    message = models.TextField()
    when = models.JSONField(help_text="The fields of its cadence.")
    schedule = models.OneToOneField(Schedule, models.SET_NULL, null=True, blank=True, related_name="+")
    due_at = models.DateTimeField(help_text="When it next raises its reminder, unless paused.")
    raised_at = models.DateTimeField(null=True, blank=True, help_text="Set until somebody marks it done.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.message

    @property
    def cadence(self) -> Cadence:
        return Cadence(**self.when)

    @property
    def is_paused(self) -> bool:
        return self.schedule_id is None

"""Results of the analysis. All of it can be worked out again from the ledger."""

from typing import TYPE_CHECKING

from django.db import models

from vibe_site.ledger.models import Skill

if TYPE_CHECKING:
    from decay.rules.modes import Matrix, Modes


class Standing(models.Model):
    skill = models.OneToOneField(Skill, models.CASCADE, primary_key=True, related_name="standing")
    analysed_at = models.DateTimeField()
    slowest = models.FloatField(help_text="The smallest eigenvalue of L at S0 = 1.")
    missing_link = models.TextField(blank=True)

    support = models.FloatField(help_text="The sum of the agents' votes when analysed.")
    reporters = models.PositiveIntegerField()
    helpers = models.PositiveIntegerField()
    detractors = models.PositiveIntegerField()
    complaints = models.PositiveIntegerField(help_text="Detractors since the last confirmation.")
    reporting_agents = models.PositiveIntegerField(help_text="In the whole install.")

    loads = models.BigIntegerField(default=0)
    transcript_loads = models.BigIntegerField(default=0)
    reach = models.PositiveIntegerField(default=0)
    wanted_lately = models.BooleanField(default=False, help_text="Loaded or found helpful within 90 days.")
    observed_days = models.PositiveIntegerField(default=0, help_text="0 means no usage data.")
    observed_agents = models.PositiveIntegerField(default=0)
    named_by = models.TextField(blank=True, help_text="One other skill that names it.")

    def __str__(self) -> str:
        return f"Standing of {self.skill}"


class Spectrum(models.Model):
    """The modes of one text of a skill, as arrays of 32-bit floats."""

    skill = models.OneToOneField(Skill, models.CASCADE, primary_key=True, related_name="spectrum")
    text_hash = models.CharField(max_length=64)
    slowest = models.FloatField()
    mentions = models.JSONField()
    rates = models.BinaryField()
    detail = models.BinaryField()
    shares = models.BinaryField()

    class Meta:
        verbose_name_plural = "spectra"

    def __str__(self) -> str:
        return f"Spectrum of {self.skill}"

    @property
    def modes(self) -> "Modes":
        from decay.rules.modes import Modes

        rates = unpack(self.rates)
        return Modes(rates, unpack(self.shares).reshape(-1, len(rates)), unpack(self.detail))


def pack(array: "Matrix") -> bytes:
    return array.astype("<f4").tobytes()


def unpack(packed: bytes | memoryview) -> "Matrix":
    import numpy as np

    return np.frombuffer(packed, "<f4").astype(np.float64)

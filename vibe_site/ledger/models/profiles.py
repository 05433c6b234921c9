from django.db import models

from vibe_site.ledger.models.sources import SourceFile


class Profile(models.Model):
    """A `builder.json`. Its text and its owner are those of its file."""

    file = models.OneToOneField(SourceFile, models.PROTECT, related_name="profile")
    error = models.TextField(blank=True, help_text="Why it does not parse, with the position.")

    def __str__(self) -> str:
        return f"Profile of {self.file.agent}"

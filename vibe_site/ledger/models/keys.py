from django.db import models


class SharedKey(models.Model):
    """The secret key of the first machine to use a PostgreSQL database. There is at most one row."""

    value = models.TextField()

    def __str__(self) -> str:
        return "Shared secret key"

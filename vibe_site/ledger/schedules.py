"""The recurring work that apps declare, as django-q2 schedules."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone
from django_q.models import Schedule

from vibe_site.database import sole_writer
from vibe_site.ledger import jobs

DAILY = timedelta(days=1)


@dataclass(frozen=True)
class Routine:
    task: jobs.Task
    every: timedelta


routines: dict[str, Routine] = {}


def schedule(title: str, task: jobs.Task, every: timedelta = DAILY) -> None:
    """Call this from an app's `ready`."""
    routines[title] = Routine(task, every)


def install() -> None:
    starter = f"{__name__}.start"
    with sole_writer():
        Schedule.objects.filter(func=starter).exclude(name__in=routines).delete()
        for title, routine in routines.items():
            fields = {
                "args": repr((title,)),
                "schedule_type": Schedule.MINUTES,
                "minutes": routine.every // timedelta(minutes=1),
            }
            first = fields | {"next_run": timezone.now() + routine.every}
            Schedule.objects.update_or_create(
                name=title, func=starter, defaults=fields, create_defaults=first
            )


def start(title: str) -> None:
    jobs.enqueue(title, routines[title].task, routine=True)

"""When a recurring reminder is due."""

import calendar
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import count
from typing import Literal

Period = Literal["day", "week", "fortnight", "month", "quarter", "year"]

LAST = -1
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
WORKING_DAYS = (0, 1, 2, 3, 4)
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
ORDINALS = {1: "first", 2: "second", 3: "third", 4: "fourth", LAST: "last"}


@dataclass(frozen=True)
class Cadence:
    """Plain JSON values, so `Cadence(**asdict(cadence))` survives storage.

    To run one, make a django-q2 schedule of `schedule_type` that starts at `first_run(now)`, and raise the
    reminder on the runs whose date it `falls_on`.
    """

    every: Period
    # Monday is 0. In a month or longer, `day` counts among these: the last Friday, the first working day.
    weekdays: tuple[int, ...] = ()
    day: int = 1
    month: int = 1
    hour: int = 9
    minute: int = 0

    @property
    def schedule_type(self) -> str:
        """Months differ in length, so longer periods tick daily and leave the choice to `falls_on`."""
        if self.every == "fortnight":
            return "BW"
        return "W" if self.every == "week" and len(self.weekdays) == 1 else "D"

    def falls_on(self, when: date) -> bool:
        if self.every in ("day", "week", "fortnight"):
            return not self.weekdays or when.weekday() in self.weekdays
        if (when.month - self.month) % {"month": 1, "quarter": 3, "year": 12}[self.every]:
            return False
        days = [
            day
            for day, weekday in calendar.Calendar().itermonthdays2(when.year, when.month)
            if day and (not self.weekdays or weekday in self.weekdays)
        ]
        return when.day == (days[-1] if self.day == LAST else days[min(self.day, len(days)) - 1])

    def first_run(self, now: datetime) -> datetime:
        """The first time due after `now`, in the time zone of `now`."""
        today = now.replace(hour=self.hour, minute=self.minute, second=0, microsecond=0)
        runs = (today + timedelta(days) for days in count())
        return next(run for run in runs if run > now and self.falls_on(run.date()))

    def __str__(self) -> str:
        return f"{self._days()} at {self.hour:02}:{self.minute:02}"

    def _days(self) -> str:
        names = " and ".join(WEEKDAYS[day] for day in self.weekdays)
        names = "weekday" if tuple(self.weekdays) == WORKING_DAYS else names
        if self.every in ("day", "week", "fortnight"):
            return f"every {'other ' if self.every == 'fortnight' else ''}{names or 'day'}"
        day = f"the {ORDINALS[self.day]} {names or 'day'}" if self.day in ORDINALS else f"day {self.day}"
        if self.every == "quarter":
            return f"on {day} of {', '.join(MONTHS[(self.month - 1) % 3 :: 3])}"
        return f"on {day} of every {MONTHS[self.month - 1] if self.every == 'year' else 'month'}"

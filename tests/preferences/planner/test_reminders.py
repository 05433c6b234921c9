import json
from dataclasses import asdict
from datetime import UTC, datetime

import pytest

from preferences.planner import Cadence
from preferences.planner.reminders import job_for

WEDNESDAY = datetime(2026, 2, 4, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "cadence", "first_run"),
    [
        ("Remind me every Friday at 4pm to file.", "every Friday at 16:00", "02-06 16:00"),
        (
            "Every Monday and Thursday morning, nudge me to file",
            "every Monday and Thursday at 09:00",
            "02-05 09:00",
        ),
        ("On Fridays at 4, remind me to file", "every Friday at 16:00", "02-06 16:00"),
        ("Remind me to file every weekday at 8:30", "every weekday at 08:30", "02-05 08:30"),
        ("Each evening at 7 remind me to file", "every day at 19:00", "02-04 19:00"),
        ("Remind me daily at 12am to file", "every day at 00:00", "02-05 00:00"),
        ("User wants a weekly reminder to file", "every Monday at 09:00", "02-09 09:00"),
        ("Every other Tuesday, tell me to file", "every other Tuesday at 09:00", "02-10 09:00"),
        ("Remind me on the 31st of each month to file", "on day 31 of every month at 09:00", "02-28 09:00"),
        (
            "Ping me on the last Friday of the month to file",
            "on the last Friday of every month at 09:00",
            "02-27 09:00",
        ),
        (
            "On the first working day of every month, prompt me to file",
            "on the first weekday of every month at 09:00",
            "03-02 09:00",
        ),
        (
            "Remind me quarterly to file",
            "on the first day of January, April, July, October at 09:00",
            "04-01 09:00",
        ),
        ("Every 5th of April, remind me to file", "on day 5 of every April at 09:00", "04-05 09:00"),
    ],
)
def test_a_clear_cadence_becomes_a_job(text, cadence, first_run):
    job = job_for(text)
    assert (job.message, str(job.cadence)) == ("File", cadence)
    assert f"{job.cadence.first_run(WEDNESDAY):%m-%d %H:%M}" == first_run


@pytest.mark.parametrize(
    "text",
    [
        "Remind me on Friday to file",
        "Remind me often to file",
        "Remind me every Friday to file, unless it is a holiday",
        "Remind me every Friday until June to file",
        "If a quote is unanswered, chase it every week",
        "Remind me two days before the monthly meeting",
        "Remind me to send the weekly report",
        "Remind me every day at 9am and 5pm to file",
        "Remind me every Monday at 9am UTC to file",
        "Remind me every day at 25:00 to file",
    ],
)
def test_anything_that_a_schedule_would_lose_gives_no_job(text):
    assert job_for(text) is None


def test_a_cadence_survives_json():
    cadence = Cadence("week", (0, 1, 2, 3, 4))
    stored = Cadence(**json.loads(json.dumps(asdict(cadence))))
    assert (str(stored), stored.schedule_type) == ("every weekday at 09:00", "D")

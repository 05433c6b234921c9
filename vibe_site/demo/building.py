"""Builds today's demo, once."""

import re
import shutil
from pathlib import Path

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from vibe_site.database import exclusive
from vibe_site.demo import laptops, repository, runs, team
from vibe_site.demo.sign_in import LEAD
from vibe_site.demo.skills import load_skills
from vibe_site.ledger import jobs
from vibe_site.ledger.ingest import ingest
from vibe_site.ledger.models import Source
from vibe_site.ledger.sources import source_for_path

DAY = re.compile(r"\d{4}-\d{2}-\d{2}")


def build_once() -> list[Source]:
    """The build is one transaction: a start that was killed leaves only files, which the next replaces."""
    files = settings.DATA_DIR / "harbour"
    with exclusive("demo"):
        remove_earlier_days(settings.DATA_DIR)
        if not User.objects.filter(username=LEAD).exists():
            shutil.rmtree(files, ignore_errors=True)
            with transaction.atomic():
                _build(files, team.Calendar(timezone.now()))
    return list(Source.objects.filter(kind=Source.Kind.PATH, path__startswith=files))


def remove_earlier_days(today: Path) -> None:
    """Only folders that an earlier demo made, which is what left a host id in them."""
    if today.parent.name != "demo" or not DAY.fullmatch(today.name):
        return
    for folder in today.parent.iterdir():
        if DAY.fullmatch(folder.name) and folder.name < today.name and (folder / "host-id").exists():
            shutil.rmtree(folder, ignore_errors=True)


def _build(files: Path, calendar: team.Calendar) -> None:
    team.add_users()
    skills = load_skills()
    checkout = _source(files / "harbour-skills")
    commits = repository.history_of(skills, calendar)
    if shutil.which("git"):
        repository.commit_all(Path(checkout.path), commits)
    else:
        repository.replay(checkout, commits)
    logs = _source(files / "laptops", agent_from_folder=True)
    laptops.write_logs(Path(logs.path), runs.all_runs(skills, calendar), calendar)
    with jobs.foreground():
        ingest([checkout, logs])


def _source(folder: Path, *, agent_from_folder: bool = False) -> Source:
    folder.mkdir(parents=True)
    return source_for_path(folder, LEAD, agent_from_folder=agent_from_folder)

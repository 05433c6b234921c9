import json
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import call_command

from tests.processes import MANAGE

RELEASES = sorted((Path(__file__).parent / "releases").glob("*.json"))


def snapshots(install, *arguments):
    command = [sys.executable, "-m", "tests.operations.snapshots", *arguments]
    return subprocess.run(
        command, env=install.env, cwd=MANAGE.parent, check=True, stdout=subprocess.PIPE
    ).stdout


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_a_released_database_opens_whole(empty_install, release):
    then = json.loads(release.read_text(encoding="utf-8"))["tables"]
    snapshots(empty_install, "load", release)
    empty_install.shell("pass")
    now = json.loads(snapshots(empty_install, "dump"))["tables"]
    for table, rows in then.items():
        assert [{key: row[key] for key in rows[0]} for row in now[table]] == rows, table

    assert [skill["agents"] for skill in empty_install.json("skills")["skills"]] == [2]
    proposal = then["evolve.Proposal"][0]
    assert empty_install.run("proposal", "patch", proposal["id"]).stdout == proposal["diff"]


def test_an_older_database_is_migrated_by_any_command_and_copied_first(install):
    install.run("migrate", "evolve", "zero")
    install.run("skills")
    assert install.count("evolve_proposal") == 0
    assert len(list(install.folder.glob("before-upgrade-*.sqlite3"))) == (0 if install.database else 1)


@pytest.mark.django_db
def test_every_change_to_a_model_has_its_migration():
    call_command("makemigrations", "--check", "--dry-run")

"""The team's repository of skills, with a year of history."""

import json
import os
import subprocess
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from vibe_site.demo.skills import DemoSkill
from vibe_site.demo.team import PLUGIN_VERSIONS, Calendar
from vibe_site.ledger.ingest import ingest
from vibe_site.ledger.models import Source

MANIFESTS = {
    f"plugins/{name}/.claude-plugin/plugin.json": json.dumps({"name": name, "version": version}) + "\n"
    for name, version in PLUGIN_VERSIONS.items()
}


class Commit(NamedTuple):
    at: datetime
    author: str
    subject: str
    files: dict[str, str]


def history_of(skills: Iterable[DemoSkill], calendar: Calendar) -> list[Commit]:
    commits = [
        Commit(
            calendar.ago(day, hour=9 + day % 8),
            skill.users.split()[0],
            f"{'Add' if day == skill.born else 'Update'} {skill.name}",
            {skill.path: skill.text_on(day)},
        )
        for skill in skills
        for day in skill.days_changed
    ]
    return sorted(commits, key=lambda commit: commit.at)


def commit_all(root: Path, commits: list[Commit]) -> None:
    first = commits[0]._replace(subject="Start the plugins", files=MANIFESTS)
    _git(root, "init", "--quiet", "--template=")
    _git(root, "symbolic-ref", "HEAD", "refs/heads/main")
    _git(root, "fast-import", "--quiet", given=b"".join(_fast_import_stream([first, *commits])))
    _git(root, "reset", "--quiet", "--hard")


def replay(source: Source, commits: list[Commit]) -> None:
    """Without git, an import dates each version that it has not seen before."""
    root, newest = Path(source.path), {}
    _write(root, MANIFESTS)
    for commit in commits:
        newest |= commit.files
        _write(root, commit.files)
        ingest([source], now=commit.at)
        # Or every import would read all the other skills again.
        for path in commit.files:
            (root / path).unlink()
    _write(root, newest)


def _write(root: Path, files: dict[str, str]) -> None:
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(text.encode())


def _fast_import_stream(commits: list[Commit]) -> Iterator[bytes]:
    for at, author, subject, files in commits:
        yield b"commit refs/heads/main\n"
        yield f"committer {author.title()} <{author}@harbour.example> {at.timestamp():.0f} +0000\n".encode()
        yield _data(subject)
        for path, text in files.items():
            yield f"M 644 inline {path}\n".encode() + _data(text)


def _data(text: str) -> bytes:
    return b"data %d\n%b\n" % (len(text.encode()), text.encode())


def _git(root: Path, *arguments: str, given: bytes = b"") -> None:
    """The user's own configuration, with its hooks and line endings, has no say here."""
    isolated = {"PATH": os.environ.get("PATH", os.defpath), "GIT_CONFIG_NOSYSTEM": "1"}
    subprocess.run(["git", *arguments], cwd=root, input=given, env=isolated, check=True, capture_output=True)

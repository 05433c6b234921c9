"""Files as a team would have them."""

import json
import os
import shutil
import subprocess
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

BODY = "# Title\n\nKeep changes small.\n\n## Steps\n\n- Run `make test`.\n- Read the diff.\n"


def days_ago(days):
    return datetime.now(UTC) - timedelta(days=days)


def stamp(days):
    return days_ago(days).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def plugin_line(command, days, session, **keys):
    shared = {"schema_version": 1, "timestamp": stamp(days), "plugin_version": "1.0.0", "project": "shop"}
    return shared | {"sessionUUID": session or str(uuid4()), "command": command} | keys


def friction(command="deploy", days=1, session=None, **keys):
    defaults = {"friction_type": "default_overridden", "confidence": "high", "symptom": "wrong target"}
    return plugin_line(command, days, session, **defaults | keys)


def session(command="deploy", days=1, session=None, outcome="completed", **keys):
    """Both of its lines."""
    session = session or str(uuid4())
    return [
        plugin_line(command, days + 0.001, session, outcome="in_progress", **keys),
        plugin_line(command, days, session, outcome=outcome, **keys),
    ]


def win(command="deploy", days=1, session=None, **keys):
    return plugin_line(command, days, session, **{"event": "clean_run", "working_as_designed": True} | keys)


def outcome(skill, agent, days=0, helped=True, **keys):
    return {"timestamp": stamp(days), "skill": skill, "agent": agent, "helped": helped} | keys


class Folder:
    def __init__(self, path):
        self.path = path
        path.mkdir(parents=True, exist_ok=True)

    def __fspath__(self):
        return str(self.path)

    def __str__(self):
        return str(self.path)

    def write(self, name, content):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def plugin(self, name="kit", under="."):
        self.write(f"{under}/.claude-plugin/plugin.json", json.dumps({"name": name, "version": "1.0.0"}))

    def skill(self, name="deploy", body=BODY, description="Use when it is time to.", under="skills"):
        return self.write(
            f"{under}/{name}/SKILL.md", f"---\nname: {name}\ndescription: {description}\n---\n\n{body}"
        )

    def log(self, name, lines):
        """Appends."""
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a") as file:
            file.writelines(f"{json.dumps(line)}\n" for line in lines)
        return path

    def plugin_log(self, name, lines, plugin="kit"):
        return self.log(f"plugins/data/{plugin}/{name}", lines)

    def git(self, *arguments, days=0, input=None):
        if not shutil.which("git"):
            pytest.skip("git is not installed")
        when = f"{int(days_ago(days).timestamp())} +0000"
        who = {"NAME": "Test", "EMAIL": "test@example.com", "DATE": when}
        env = {f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in who.items()}
        env |= {"PATH": os.environ["PATH"], "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        command = ["git", "-C", self.path, *arguments]
        return (
            subprocess.run(command, env=env, input=input, check=True, capture_output=True)
            .stdout.decode()
            .strip()
        )

    def commit(self, days=0):
        """Commits everything, dated that many days ago, and returns the hash."""
        if not (self.path / ".git").exists():
            self.git("init", "--initial-branch=main")
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message=Change", days=days)
        return self.git("rev-parse", "HEAD")

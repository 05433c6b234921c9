import pytest

from evolve.models import Proposal
from tests.builders import friction, session, stamp
from vibe_site.language import embeddings

SKILL = """# Deploy

## Prepare

- Pull the main branch.
- Install the dependencies.

## Ship

1. Push the image.
2. Restart the service.

## Announce

Post a message in the channel.
"""


@pytest.fixture(autouse=True)
def no_local_model(monkeypatch):
    """Results must not depend on what this machine has downloaded."""

    def embed(*_, **__):
        raise embeddings.ModelUnavailable("test", "it is switched off")

    monkeypatch.setattr(embeddings, "embed", embed)


class Team:
    """The plugin `kit`, with the skill `deploy` and one session that did not complete."""

    def __init__(self, folder, command):
        self.folder, self.command = folder, command
        folder.plugin()
        self.skill = folder.skill(body=SKILL)
        self.log(*session(outcome="partial"))

    def log(self, *lines, plugin="kit"):
        self.folder.plugin_log("log.jsonl", lines, plugin)

    def friction(self, times=3, **keys):
        keys = {"friction_type": "step_skipped", "symptom": "pushed the image without tagging it"} | keys
        self.log(*(friction(attempt=n, **keys) for n in range(times)))

    def clean_runs(self, times, **keys):
        self.log(*(line for _ in range(times) for line in session(**keys)))

    def transcript(self, name, *corrections, kind="user_correction"):
        """One load in a session of its own, and what the person said after it."""
        shared = {"skill": "kit:deploy", "session": name, "timestamp": stamp(3)}
        inferred = shared | {
            "transcript": "friction",
            "load": name,
            "friction_type": kind,
            "confidence": "medium",
        }
        said = [
            inferred | {"id": f"{name}-{kind}-{n}", "symptom": words} for n, words in enumerate(corrections)
        ]
        self.folder.log("pushed.jsonl", [shared | {"transcript": "load", "id": name}, *said])

    def ingest(self):
        self.command("ingest", self.folder)

    def evolve(self, *flags):
        self.ingest()
        return self.command("evolve", "--json", *flags)

    def patterns(self, *flags):
        return {pattern["friction_type"]: pattern for pattern in self.evolve(*flags)["patterns"]}

    def verdict(self, *flags):
        return self.patterns(*flags)["step_skipped"]["verdict"]

    def apply(self, proposal_id):
        self.folder.git("apply", "-", input=self.command("proposal", "patch", proposal_id).encode())


@pytest.fixture
def team(folder, command):
    return Team(folder, command)


@pytest.fixture
def proposal(team):
    team.friction()
    team.evolve()
    return Proposal.objects.get()

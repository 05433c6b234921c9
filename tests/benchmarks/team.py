"""A seeded team of any size: skills in plugins, and 120 days of their logs."""

import json
import random
from collections import defaultdict
from uuid import UUID

from tests.builders import Folder, friction, outcome, session, win

AGENTS = [f"agent-{number}" for number in range(10)]
SKILLS_PER_PLUGIN = 20
DAYS = 120
TYPES = [
    "default_overridden",
    "repeat_question",
    "artifact_rewritten",
    "sequence_revised",
    "command_abandoned",
]
NOUNS = ["branch", "migration", "fixture", "report", "invoice", "schema", "queue", "cache", "token", "build"]
VERBS = ["Check", "Rebuild", "Compare", "Publish", "Review", "Measure", "Archive", "Rename"]


def skill_names(count):
    return [(f"plugin-{number // SKILLS_PER_PLUGIN}", f"skill-{number}") for number in range(count)]


def write_skills(path, count):
    """In git, and created on different days, so that they fall in every band."""
    folder, rng = Folder(path), random.Random(1)
    for number, (plugin, name) in enumerate(skill_names(count)):
        folder.plugin(plugin, under=plugin)
        folder.skill(name, _body(rng), f"Use to {_sentence(rng).lower()}", under=f"{plugin}/skills")
        if (number + 1) % (count // 20) == 0:
            folder.commit(days=400 * (1 - number / count))


def write_logs(path, skills, events):
    """About 70% session lines, 22% friction, 5% wins and 3% outcomes, each file in order of time."""
    rng, names, files, written = random.Random(2), skill_names(skills), defaultdict(list), 0
    while written < events:
        days = DAYS * (1 - written / events)
        # A few skills get most of the use.
        (plugin, name), agent = names[int(skills * rng.random() ** 2)], rng.choice(AGENTS)
        identity, place = str(UUID(int=rng.getrandbits(128))), f"{agent}/plugins/data/{plugin}"
        lines = [(f"{place}/sessions/all.jsonl", line) for line in session(name, days, identity)]
        # One skill in a hundred is troubled enough for proposals.
        while rng.random() < (0.8 if name.endswith(("-7", "07")) else 0.37):
            kind = {"friction_type": rng.choice(TYPES), "confidence": rng.choice(["high", "medium", "low"])}
            line = friction(name, days + rng.random() / 1000, identity, symptom=_sentence(rng), **kind)
            lines.append((f"{place}/friction.jsonl", line))
        if rng.random() < 0.14:
            lines.append((f"{place}/wins.jsonl", win(name, days, identity)))
        if rng.random() < 0.09:
            lines.append(
                (f"{agent}/outcomes.jsonl", outcome(f"{plugin}:{name}", agent, days, rng.random() < 0.8))
            )
        for file, line in lines[: events - written]:
            files[file].append(json.dumps(line))
            written += 1
    for file, lines in files.items():
        Folder(path).write(file, "\n".join(lines) + "\n")


def _sentence(rng):
    first, second, third = rng.sample(NOUNS, 3)
    return f"{rng.choice(VERBS)} the {first} against the {second} before the {third} changes."


def _body(rng):
    sections = (
        f"## {rng.choice(VERBS)} the {noun}\n\n{_sentence(rng)} {_sentence(rng)}\n\n"
        + "".join(f"- {_sentence(rng)}\n" for _ in range(3))
        + f"- Run `make {noun} --level {rng.randrange(9)}`.\n"
        for noun in rng.sample(NOUNS, 8)
    )
    return "\n".join(sections)

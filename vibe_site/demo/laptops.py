"""What the runs left on each teammate's laptop: plugin logs, transcripts and reported outcomes."""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from typing import Any

from vibe_site.demo.runs import Run
from vibe_site.demo.team import PLUGIN_VERSIONS, Calendar, content

Line = dict[str, Any]
REFUSAL = "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n"
CUT_SHORT = '{"schema_version": 1, "command": "seat-holds", "friction_type": "repeat_qu'


def write_logs(root: Path, runs: list[Run], calendar: Calendar) -> None:
    files: dict[str, list[str]] = defaultdict(list)
    for run in runs:
        for name, line in _plugin_lines(run) if run.skill.plugin else _transcript_lines(run):
            files[f"{run.agent}/{name}"].append(json.dumps(line))
    for agent, line in _outcomes(runs, calendar):
        files[f"{agent}/outcomes.jsonl"].append(json.dumps(line))
    # A laptop that shut down in the middle of a line.
    files["jonas/plugins/data/backend/friction.jsonl"].insert(2, CUT_SHORT)
    for name, lines in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def _plugin_lines(run: Run) -> Iterator[tuple[str, Line]]:
    def line(minutes: int, **fields: Any) -> Line:
        return {
            "schema_version": 1,
            "timestamp": (run.at + timedelta(minutes=minutes)).isoformat(),
            "sessionUUID": run.session,
            "plugin_version": PLUGIN_VERSIONS[run.skill.plugin],
            "command": run.skill.name,
            "project": "harbour",
            **fields,
        }

    folder = f"plugins/data/{run.skill.plugin}"
    yield f"{folder}/sessions/all.jsonl", line(0, outcome="in_progress")
    yield f"{folder}/sessions/all.jsonl", line(18, outcome=run.outcome)
    if run.friction:
        yield f"{folder}/friction.jsonl", line(7, **run.friction)
    if _is_win(run):
        yield f"{folder}/wins.jsonl", line(17, event="accepted_unchanged", working_as_designed=True)


def _is_win(run: Run) -> bool:
    """Only one plugin logs its own wins. People report on the others."""
    return run.helped and run.skill.plugin == "platform"


def _transcript_lines(run: Run) -> Iterator[tuple[str, Line]]:
    turns: list[tuple[str, Any]] = [("user", f"Use the {run.skill.name} skill, please")]
    turns += _tool_call(f"{run.session}-load", "Skill", {"skill": run.skill.key}, "Launching skill")
    if run.correction:
        command, words = run.correction
        turns += _tool_call(f"{run.session}-run", "Bash", {"command": command}, REFUSAL + words, failed=True)
    for number, (role, message) in enumerate(turns):
        yield (
            f"projects/harbour/{run.session}.jsonl",
            {
                "type": role,
                "sessionId": run.session,
                "uuid": f"{run.session}-{number}",
                "parentUuid": f"{run.session}-{number - 1}" if number else None,
                "timestamp": (run.at + timedelta(seconds=20 * number)).isoformat(),
                "message": {"role": role, "content": message},
            },
        )


def _tool_call(call: str, tool: str, given: Line, result: str, failed: bool = False) -> list[tuple[str, Any]]:
    return [
        ("assistant", [{"type": "tool_use", "id": call, "name": tool, "input": given}]),
        ("user", [{"type": "tool_result", "tool_use_id": call, "content": result, "is_error": failed}]),
    ]


def _outcomes(runs: list[Run], calendar: Calendar) -> Iterator[tuple[str, Line]]:
    for run in runs:
        if run.helped and not _is_win(run):
            at = run.at + timedelta(minutes=20)
            yield run.agent, {"timestamp": at.isoformat(), "skill": run.skill.key, "helped": True}
    for skill, complaints in content("remarks")["complaints"].items():
        for day, agent, note in complaints:
            at = calendar.ago(day, hour=17.5)
            yield agent, {"timestamp": at.isoformat(), "skill": skill, "helped": False, "note": note}

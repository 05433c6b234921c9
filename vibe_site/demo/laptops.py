"""What the runs left on each teammate's laptop: plugin logs, transcripts and reported outcomes."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from vibe_site.demo.files import Line, as_jsonl
from vibe_site.demo.runs import Run
from vibe_site.demo.team import PLUGIN_VERSIONS, Calendar, content

REFUSAL = "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\n"
# A laptop shut down in the middle of a line.
DAMAGED_LOG = "jonas/plugins/data/backend/friction.jsonl"
CUT_SHORT = '{"schema_version": 1, "command": "seat-holds", "friction_type": "repeat_qu'


def log_files(runs: list[Run], calendar: Calendar, until: datetime) -> dict[str, str]:
    """The logs as they stood at that time."""
    runs = [run for run in runs if run.at < until]
    lines: dict[str, list[Line]] = defaultdict(list)
    for run in runs:
        for name, line in _plugin_lines(run) if run.skill.plugin else _transcript_lines(run):
            lines[f"{run.agent}/{name}"].append(line)
    for agent, line in _outcomes(runs, calendar, until):
        lines[f"{agent}/outcomes.jsonl"].append(line)
    files = {name: as_jsonl(own) for name, own in lines.items()}
    files[DAMAGED_LOG] = files[DAMAGED_LOG].replace("\n", f"\n{CUT_SHORT}\n", 1)
    return files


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


def _outcomes(runs: list[Run], calendar: Calendar, until: datetime) -> Iterator[tuple[str, Line]]:
    for run in runs:
        if run.helped and not _is_win(run):
            at = run.at + timedelta(minutes=20)
            yield run.agent, {"timestamp": at.isoformat(), "skill": run.skill.key, "helped": True}
    for skill, complaints in content("remarks")["complaints"].items():
        for day, agent, note in complaints:
            if (at := calendar.ago(day, hour=17.5)) < until:
                yield agent, {"timestamp": at.isoformat(), "skill": skill, "helped": False, "note": note}

"""Evolve's peer: the same weights and baselines from the log files, as a pandas script would find them."""

import json
import sys
import time
from pathlib import Path

import pandas as pd

TENTHS = {"high": 10, "medium": 6, "low": 3}


def read(logs, pattern):
    frames = (
        pd.read_json(path, lines=True, dtype=False).assign(plugin=path.relative_to(logs).parts[3])
        for path in logs.glob(f"*/plugins/data/*/{pattern}")
    )
    lines = pd.concat(frames)
    return lines.assign(skill=lines.plugin + ":" + lines.command, at=pd.to_datetime(lines.timestamp))


def patterns(logs, since):
    friction, sessions, wins = (read(logs, name) for name in ("friction.jsonl", "sessions/*", "wins.jsonl"))
    clean = sessions[(sessions["at"] >= since) & (sessions.outcome == "completed")]
    clean_runs = clean[~clean.sessionUUID.isin(friction.sessionUUID)].groupby("skill").sessionUUID.nunique()
    designed = wins[(wins["at"] >= since) & wins.working_as_designed].groupby("skill").size()
    recent = friction[friction["at"] >= since]
    weights = recent.confidence.map(TENTHS).groupby([recent.skill, recent.friction_type]).agg(["size", "sum"])
    return [
        [skill, kind, int(count), int(tenths), int(clean_runs.get(skill, 0)), int(designed.get(skill, 0))]
        for (skill, kind), count, tenths in weights.itertuples()
    ]


if __name__ == "__main__":
    start = time.perf_counter()
    found = patterns(Path(sys.argv[1]), pd.Timestamp(sys.argv[2]))
    print(json.dumps({"seconds": time.perf_counter() - start, "patterns": sorted(found)}))

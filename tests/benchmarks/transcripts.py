"""Imports made-up transcripts beside a bare `json.loads` of each line.

    python -m tests.benchmarks.transcripts [--megabytes 500] [--rounds 3]

Both run as whole processes, start-up included. The import goes into an empty, migrated database.
"""

import argparse
import json
import os
import random
import shutil
import sysconfig
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.benchmarks.timing import timed
from tests.builders import Folder
from tests.connect.sessions import ClaudeSession, CodexSession
from tests.processes import MANAGE

BARE_LOADS = """
import json, pathlib, sys
for path in pathlib.Path(sys.argv[1]).rglob("*.jsonl"):
    with path.open(encoding="utf-8") as file:
        for line in file:
            json.loads(line)
"""
SKILLS = [f"kit:skill-{number}" for number in range(40)]
CACHE_USE = {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 812}
USAGE = {
    "input_tokens": 3,
    "cache_read_input_tokens": 48211,
    "cache_creation": CACHE_USE,
    "output_tokens": 96,
}
REPLY = {"model": "model-1", "id": f"msg_{'0' * 24}", "type": "message", "stop_reason": None, "usage": USAGE}


class Writer:
    """Tool output is real source code, mostly of a few kB, and now and then of 1 MB."""

    def __init__(self):
        self.random, self.loads, self.friction = random.Random(1), 0, 0
        library = sorted(Path(sysconfig.get_path("stdlib")).glob("*.py"))
        self.code = "".join(path.read_text(encoding="utf-8") for path in library)

    def text(self, median):
        size = min(int(self.random.lognormvariate(0, 1.5) * median), 500_000)
        start = self.random.randrange(len(self.code) - size)
        return self.code[start : start + size]

    def claude_turn(self, session):
        session.prompt(self.text(100))
        if loaded := self.random.random() < 0.15:
            session.load(self.random.choice(SKILLS))
            self.loads += 1
        for _ in range(self.random.randrange(1, 14)):
            session.add("assistant", [{"type": "text", "text": self.text(200)}], REPLY)
            output = self.text(800)
            session.call("Bash", {"command": self.text(80)}, message=REPLY)
            session.result(output, toolUseResult={"stdout": output, "stderr": "", "interrupted": False})
        if self.random.random() < 0.1:
            session.reject("run the linter first")
            self.friction += loaded

    def codex_turn(self, session):
        session.turn().message("user", self.text(100))
        if self.random.random() < 0.15:
            session.load(self.random.choice(SKILLS))
            self.loads += 1
        for _ in range(self.random.randrange(1, 14)):
            session.message("assistant", self.text(200)).run(cmd=self.text(80))
            session.add("response_item", type="function_call_output", call_id="call", output=self.text(800))
            session.add("event_msg", type="token_count", info={"total": USAGE, "last": USAGE})

    def write(self, folder, size):
        while size > 0:
            is_claude = self.random.random() < 0.8
            session = (ClaudeSession if is_claude else CodexSession)(days=self.random.randrange(1, 30))
            for _ in range(min(1 + int(self.random.lognormvariate(2.3, 1.1)), 300)):
                (self.claude_turn if is_claude else self.codex_turn)(session)
            size -= session.save(folder).stat().st_size


def write_transcripts(folder, size):
    writer = Writer()
    writer.write(folder, size)
    return writer.loads, writer.friction


def measure(*arguments, data):
    env = {key: value for key, value in os.environ.items() if key != "DATABASE_URL"}
    return timed(env | {"VIBE_DATA_DIR": str(data)}, *arguments)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=500)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        folder = Folder(scratch / "transcripts")
        # Elsewhere, because a child's peak memory starts from its parent's.
        with ProcessPoolExecutor(1) as pool:
            loads, friction = pool.submit(write_transcripts, folder, options.megabytes * 1_000_000).result()
        measure(MANAGE, "skills", data=scratch / "empty")
        runs = {"json.loads": [], "ingest": [], "ingest again": []}
        for number in range(options.rounds):
            data = shutil.copytree(scratch / "empty", scratch / f"data-{number}")
            runs["json.loads"].append(measure("-c", BARE_LOADS, folder, data=data))
            for label in ("ingest", "ingest again"):
                runs[label].append(measure(MANAGE, "ingest", folder, "--json", data=data))
            added = json.loads(runs["ingest"][-1].printed)["added"]
            assert (added["loads"], added["friction"]) == (loads, friction)
        files = len(list(folder.path.rglob("*.jsonl")))
    print(f"{options.megabytes} MB, {files} files, {loads} loads, {friction} corrections")
    for label, results in runs.items():
        wall, cpu, peak, _ = zip(*results, strict=True)
        print(f"{label:13} {min(wall):6.2f} s  {min(cpu):6.2f} s of CPU  {max(peak):4.0f} MB")


if __name__ == "__main__":
    main()

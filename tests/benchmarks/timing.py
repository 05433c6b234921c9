"""Times a whole Python process, start-up included."""

import os
import subprocess
import sys
import time
from typing import NamedTuple


class Timed(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    printed: str


def timed(env, *arguments):
    start = time.perf_counter()
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        printed = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Timed(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes, printed)


def report(measure, result):
    print(f"  {measure:34} {result}", flush=True)

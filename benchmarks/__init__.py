"""The speed and size targets, each as a ratio or a count from one run. See docs/en/evidence.md."""

import os
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from danfang import DanfangError

# What was measured, the figure in words, and whether its target holds.
Line = tuple[str, str, bool]


@dataclass(frozen=True)
class Cost:
    wall: float
    # Of the command and all that it started.
    cpu: float
    # Of the largest of those processes.
    peak_kib: int


def cost_of(command: Sequence[str], cwd: Path, *, quiet: bool = True) -> Cost:
    """With bytecode cached, as it is for a user."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=cwd, env=env, stdout=subprocess.DEVNULL if quiet else 2)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise DanfangError(f"`{' '.join(command[:5])}` exited with status {process.returncode}")
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)

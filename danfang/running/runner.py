"""Runs a script in its own process and folder, and returns what it printed and computed."""

import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypedDict, cast

import numpy as np

from danfang import DanfangError, console
from danfang.catalog.script import Script
from danfang.checks import Run, ScriptExited, ScriptFailed, ScriptTimedOut, Unreadable
from danfang.evidence import output
from danfang.running import cpp
from danfang.running.environments import CHILD, Environment

MAX_OUTPUT = 1_000_000
SHOWN_ON_FAILURE = 6000
PRELOAD = {
    "torch": ("torch", "torch._dynamo"),
    "tensorflow": ("tensorflow", "keras"),
    "paddle": ("paddle",),
}
SETTINGS = {
    "PYTHONUNBUFFERED": "1",
    "PYTHONUTF8": "1",
    "PYTHONFAULTHANDLER": "1",
    "PYTHONWARNINGS": "",
    "KERAS_BACKEND": "tensorflow",
    # TensorFlow turns oneDNN on for some processors only, and then names other kernels in errors.
    "TF_ENABLE_ONEDNN_OPTS": "0",
    "COLUMNS": "100",
    # One thread each, so that parallel workers do not spin against one another.
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
}
NO_GPU = {"CUDA_VISIBLE_DEVICES": ""}
ON_GPU = {
    # Checks hold results to float32's precision, which TF32 does not reach.
    "NVIDIA_TF32_OVERRIDE": "0",
    # Or the first TensorFlow takes nearly the whole card from the scripts that run beside it.
    "TF_FORCE_GPU_ALLOW_GROWTH": "true",
}
# What a framework keeps in the temporary folder, whatever the script does.
FRAMEWORK_CACHES = (
    "torchinductor_*",  # PyTorch's compile cache, made when torch._dynamo is imported
    "__pycache__",  # the bytecode of the modules that TensorFlow's AutoGraph writes and removes
)


# A script's exit status, negative for a signal, or why it was stopped.
Ending = int | Literal["timeout", "flood"]


class Job(TypedDict):
    """As `supervisor.py` reads it."""

    command: list[str]
    forked: bool
    cwd: str
    answers: str
    env: dict[str, str]
    timeout: float
    max_output: int


class Supervisor:
    """This side of a `supervisor.py` process."""

    def __init__(self, python: str, preload: Sequence[str]) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (closed by close)
        self._process = subprocess.Popen(
            [python, str(CHILD.with_name("supervisor.py")), *preload],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
            env={**os.environ, **SETTINGS, **(NO_GPU if preload else {})},
            start_new_session=True,  # Ctrl-C reaches pytest alone, which then closes us
        )

    def submit(self, job: Job) -> Ending:
        assert self._process.stdin and self._process.stdout
        with contextlib.suppress(BrokenPipeError):
            print(json.dumps(job), file=self._process.stdin, flush=True)
        if reply := self._process.stdout.readline():
            return cast(Ending, json.loads(reply))
        self._log.seek(0)
        log = self._log.read().decode(errors="replace")[-SHOWN_ON_FAILURE:]
        raise DanfangError(f"the process that starts scripts died:\n{log}")

    def close(self) -> None:
        self._process.communicate()
        self._log.close()


class Runner:
    def __init__(self, environments: Mapping[str, Environment], *, cold: bool = False) -> None:
        self.environments = environments
        self.cold = cold
        self._supervisors: dict[tuple[str, Sequence[str]], Supervisor] = {}

    def close(self) -> None:
        while self._supervisors:
            self._supervisors.popitem()[1].close()

    def run(
        self,
        script: Script,
        *,
        device: str = "cpu",
        timeout: float,
        inputs: Mapping[str, object] | None = None,
        args: Sequence[str] = (),
        tasks: Path | None = None,
    ) -> Run:
        """Raises ScriptFailed unless the script runs to its end and leaves nothing behind."""
        framework = script.framework
        environment = self.environments[framework.name]
        python = environment.python
        forked = (
            not (self.cold or script.sets_environment)
            and (device, sys.platform) == ("cpu", "linux")
            and framework.name in PRELOAD
            and environment.can_supervise
        )
        with tempfile.TemporaryDirectory(prefix="danfang-", ignore_cleanup_errors=True) as name:
            workspace = Path(name).resolve()
            cwd, tmp, answers = (workspace / part for part in ("cwd", "tmp", "answers"))
            for folder in (cwd, tmp, answers):
                folder.mkdir()
            for stream in ("stdout", "stderr", "error"):
                (answers / stream).touch()
            program = cwd / framework.filename
            program.write_text(script.with_inputs(inputs or {}), encoding="utf-8")
            if framework.compiled:
                command = [str(cpp.build(script.program))]
            else:
                command = [python, str(CHILD), "run", str(program), str(answers)]
                command += [framework.module, device]
            # The child then tries a sheet's rows on the tasks, or runs it a statement at a time.
            sheet = {"DANFANG_ROWS": str(tasks or "")} if script.is_sheet else {}
            job: Job = {
                "command": [*command, *args],
                "forked": forked,
                "cwd": str(cwd),
                "answers": str(answers),
                "env": {"TMPDIR": str(tmp), **(NO_GPU if device == "cpu" else ON_GPU), **sheet},
                "timeout": timeout,
                "max_output": MAX_OUTPUT,
            }
            parent = (python, PRELOAD[framework.name]) if forked else (sys.executable, ())
            ending = self._submit(parent, job)
            return _result(script, ending, timeout, workspace, _leftovers(program, tmp, args))

    def _submit(self, parent: tuple[str, Sequence[str]], job: Job) -> Ending:
        if parent not in self._supervisors:
            self._supervisors[parent] = Supervisor(*parent)
        try:
            return self._supervisors[parent].submit(job)
        except BaseException:  # on Ctrl-C too: stop the script before its folder is removed
            self._supervisors.pop(parent).close()
            raise


def _leftovers(program: Path, tmp: Path, args: Sequence[str]) -> list[str]:
    """What a script left in its folder and its TMPDIR, apart from paths that its arguments name."""
    cwd = program.parent
    words = [word for arg in args for word in (arg, arg.partition("=")[2]) if word]
    asked = [Path(os.path.normpath(cwd / word)) for word in words]
    here = [
        path.name
        for path in cwd.iterdir()
        if path != program and cwd not in asked and not any(a.is_relative_to(path) for a in asked)
    ]
    temporary = [path for path in tmp.iterdir() if not any(map(path.match, FRAMEWORK_CACHES))]
    return [*sorted(here), *sorted(f"$TMPDIR/{path.name}" for path in temporary)]


def _result(
    script: Script, ending: Ending, timeout: float, workspace: Path, leftovers: Sequence[str]
) -> Run:
    answers = workspace / "answers"
    stdout, stderr = (_read_start(answers / name) for name in ("stdout", "stderr"))
    printed = output.normalise(stdout, workspace)
    left = f"left {', '.join(leftovers)} behind" if leftovers else ""

    def report(reason: str) -> str:
        trace = re.sub(
            rf'"[^"\n]*/cwd/{re.escape(script.framework.filename)}", line (\d+)',
            lambda match: f'"{script.path}", line {int(match[1]) + script.offset}',
            stderr,
        )
        parts = {"stdout": printed, "stderr": console.COLOUR.sub("", trace).strip()}
        shown = [
            f"--- {name} ---\n{text[-SHOWN_ON_FAILURE:]}" for name, text in parts.items() if text
        ]
        return "\n".join([f"{script.path} {reason}", *shown])

    def failure(reason: str, kind: type[ScriptFailed] = ScriptFailed) -> ScriptFailed:
        error = output.normalise(_read_start(answers / "error"), workspace)
        return kind(report(reason), error or f"The script {reason}", printed)

    if ending == "timeout":
        raise failure(f"timed out after {timeout:g} s", ScriptTimedOut)
    if isinstance(ending, str):
        raise failure(f"flooded its output: more than {MAX_OUTPUT:,} bytes")
    if ending < 0:
        raise failure(f"was killed by signal {-ending} ({signal.strsignal(-ending)})")
    if ending > 0:
        raise failure(f"failed with exit status {ending}" + (left and f", and {left}"))
    if left:  # also after sys.exit, so that no check takes it for a clean refusal
        raise failure(f"{left}; write inside `with tempfile.TemporaryDirectory()`")
    if script.framework.compiled:
        return Run(script.path, printed, {})
    if not (answers / "answer.json").exists():
        raise failure("exited before its end")
    answer = json.loads((answers / "answer.json").read_bytes())
    if "exit" in answer:
        reason = report(f"exited before its end: sys.exit({answer['exit']})")
        raise ScriptExited(reason, answer["exit"], printed)
    # A check's own program may try the snippet on plain Python or on the CPU's tensors.
    if answer.get("used_gpu") is False and not script.is_pasted:
        raise failure("never used the GPU; move its work there, or set CPU_ONLY")
    with np.load(answers / "arrays.npz") as arrays:
        variables = {name: _decode(value, arrays) for name, value in answer["variables"].items()}
    return Run(script.path, printed, variables)


def _read_start(path: Path) -> str:
    with path.open("rb") as file:
        return file.read(MAX_OUTPUT).decode(errors="replace")


def _decode(value: Any, arrays: Mapping[str, Any]) -> Any:
    """The inverse of `Exporter` in child/main.py."""
    match value:
        case list():
            return [_decode(item, arrays) for item in value]
        case {"array": key}:
            return arrays[key]
        case {"dict": pairs}:
            return {_hashable(key): item for key, item in _decode(pairs, arrays)}
        case {"tuple": items}:
            return tuple(_decode(items, arrays))
        case {"set": items}:
            return set(map(_hashable, _decode(items, arrays)))
        case {"unreadable": reason}:
            return Unreadable(reason)
    return value


def _hashable(key: Any) -> Any:
    if isinstance(key, np.ndarray):
        key = key.tolist()
    return tuple(map(_hashable, key)) if isinstance(key, list | tuple) else key

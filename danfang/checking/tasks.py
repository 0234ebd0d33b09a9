"""Reads a sheet's cases, and has a framework's process try the rows on them."""

import pickle
import runpy
import tempfile
import traceback
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

from danfang import DanfangError
from danfang.cases import Case, Draw
from danfang.catalog.recipe import Recipe
from danfang.catalog.sheet import Row
from danfang.checks import ScriptFailed, ScriptTimedOut
from danfang.evidence.agreement import Outcome

PROTOCOL = 4  # as in child/rows.py
LARGE = "__large"
Mode = Literal["eager", "traced", "timed", "statement", "names"]


class Cases:
    """A sheet's `cases.py`."""

    def __init__(self, recipe: Recipe) -> None:
        self.path = recipe.folder / "cases.py"

    @cached_property
    def functions(self) -> dict[str, Any]:
        return self._guarded(lambda: runpy.run_path(str(self.path))) if self.path.exists() else {}

    def of(self, row: str, seed: int | None = None) -> list[Case]:
        if row not in self.functions:
            raise DanfangError(f"{self.path}: add the generator `{row}(d)`")
        return list(self._guarded(lambda: list(self.functions[row](Draw(row, seed)))))

    def large(self, row: str) -> Case | None:
        make = self.functions.get(row + LARGE)
        return self._guarded(lambda: make(Draw(row))) if make else None

    def _guarded(self, action: Callable[[], Any]) -> Any:
        try:
            return action()
        except Exception as error:
            frames = [
                f for f in traceback.extract_tb(error.__traceback__) if f.filename == str(self.path)
            ]
            line = f":{frames[-1].lineno}" if frames else ""
            raise DanfangError(f"{self.path}{line}: {type(error).__name__}: {error}") from None


class Task(NamedTuple):
    row: Row
    mode: Mode
    case: Case | None = None
    # For "names": those that must exist, and the one whose signature the row must have.
    apis: Sequence[str] = ()
    signature: str = ""

    def plain(self) -> dict[str, Any]:
        own = {"row": self.row.name, "code": self.row.code, "layout": self.row.layout}
        return {**self._asdict(), **own, "case": self.case and vars(self.case)}


def perform(tasks: Sequence[Task], run: Callable[[Path], object]) -> list[Outcome]:
    """`run` starts a process on a job. After a task that ends it, a new one takes the rest."""
    outcomes: list[Outcome] = []
    while pending := tasks[len(outcomes) :]:
        with tempfile.TemporaryDirectory(prefix="danfang-") as folder:
            job, answers = Path(folder, "job"), Path(folder, "job.outcomes")
            job.write_bytes(pickle.dumps([task.plain() for task in pending], PROTOCOL))
            try:
                run(job)
                outcomes += _read(answers)
            except ScriptTimedOut:
                raise  # or a row that never ends would use up the limit again on each of its cases
            except ScriptFailed as failure:
                if not answers.exists() or len(done := list(_read(answers))) == len(pending):
                    raise
                outcomes += [*done, {"error": failure.message, "crashed": True}]
    return outcomes


def _read(path: Path) -> Iterator[Outcome]:
    with path.open("rb") as file:
        while file.peek(1):
            yield pickle.load(file)

"""Replaces pytest's loop: runs each script's checks on a seeded sample of its mutants."""

import json
import random
from collections import defaultdict
from collections.abc import Iterator

import pytest
from _pytest.runner import runtestprotocol

from danfang import DanfangError, files
from danfang.checking.mutation import mutants, report
from danfang.checking.plugin import script_of
from danfang.checking.session import SESSION, Target
from danfang.checking.sheets import SHEETS, Sheets
from danfang.checks import ScriptTimedOut

MAX_TRIED = 30


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--mutation-seed", type=int)
    parser.addoption("--per-script", type=int)


@pytest.hookimpl(tryfirst=True)
def pytest_runtestloop(session: pytest.Session) -> bool:
    state, option = session.config.stash[SESSION], session.config.option
    checks: dict[Target, list[pytest.Item]] = defaultdict(list)
    for item in session.items:
        if target := script_of(item):
            checks[target].append(item)
    for target, own in checks.items():
        recipe = state.recipe(target.folder)
        path = report.path_of(recipe, target.framework, option.mutation_seed, option.per_script)
        if not path.exists():
            # Another framework's checks run this script too, in a sheet or in a port.
            shared = recipe.kind == "sheet" and target.framework == recipe.origin
            shared = shared or "framework=" in recipe.checks.read_text(encoding="utf-8")
            others = [
                i for t in checks if t.folder == target.folder and t != target for i in checks[t]
            ]
            trials = _trials(
                session.config.stash[SHEETS],
                target,
                own + others * shared,
                option.mutation_seed,
                option.per_script,
            )
            path.parent.mkdir(parents=True, exist_ok=True)
            files.replace(path, json.dumps(list(trials)))
    return True


def _trials(
    sheets: Sheets, target: Target, checks: list[pytest.Item], seed: int, wanted: int
) -> Iterator[report.Trial]:
    """Until `wanted` mutants have run without crashing, and beyond that until one is caught."""
    session = sheets.session
    recipe = session.recipe(target.folder)
    found = mutants.of_script(recipe.scripts[target.framework])
    random.Random(f"{seed} {recipe.id} {target.framework}").shuffle(found)
    checks = sorted(checks, key=_starts_a_process)
    sound: set[pytest.Item] = set()
    for mutant in found[:MAX_TRIED]:
        if wanted <= 0 and sound:
            return
        with session.running(mutant.script):
            crashed = _crashes(sheets, target)
            catcher = None if crashed else next(filter(_fails, checks), None)
        if catcher and catcher not in sound:
            if _fails(catcher):
                pytest.exit(f"{catcher.nodeid} fails on the unbroken script; mend that first", 1)
            sound.add(catcher)
        yield report.Trial(
            outcome="crashed" if crashed else "caught" if catcher else "survived",
            sampled=wanted > 0,
            kind=mutant.kind,
            line=mutant.line,
            before=mutant.before,
            after=mutant.after,
        )
        wanted -= not crashed


def _crashes(sheets: Sheets, target: Target) -> bool:
    if isinstance(sheets.session.attempt(target), DanfangError):
        return True
    is_sheet = sheets.session.script(target).is_sheet
    try:
        return is_sheet and any(row.crashes for row in sheets.compared(target).values())
    except ScriptTimedOut:
        return True


def _starts_a_process(check: pytest.Item) -> bool:
    return not {"rerun", "pasted"}.isdisjoint(getattr(check, "fixturenames", ()))


def _fails(check: pytest.Item) -> bool:
    return any(outcome.failed for outcome in runtestprotocol(check, log=False))

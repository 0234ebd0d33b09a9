"""The state of one pytest run over recipes: its frameworks, and the runs that checks share."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

import pytest

from danfang import DanfangError
from danfang.catalog import cutting, snippets
from danfang.catalog.recipe import Recipe
from danfang.catalog.script import Script
from danfang.checks import Run, ScriptFailed
from danfang.evidence import records
from danfang.evidence.values import decode, encode
from danfang.frameworks import FRAMEWORKS, PACKAGES
from danfang.running import environments
from danfang.running.runner import Runner

TIMEOUT = 120
EXPERIMENT_TIMEOUT = 600


class PackageMissing(DanfangError):
    """The script is not at fault: this machine lacks a package that it imports."""


@dataclass(frozen=True)
class Target:
    """One script on one device. All its checks share a run."""

    folder: Path
    framework: str
    device: records.Device

    def __str__(self) -> str:
        return f"{self.folder.parent.name}/{self.folder.name} ({self.framework} {self.device})"


class Session:
    def __init__(
        self, root: Path, pythons: Sequence[str], cold: bool, timeout: float | None
    ) -> None:
        self.environments, self.missing = environments.find(root, pythons)
        self.runner = Runner(self.environments, cold=cold)
        self.timeout = timeout
        # The frameworks whose GPU checks run, each with the name of the card that it sees.
        self.cards: dict[str, str] = {}
        self.recipe = cache(Recipe.read)
        self._substitutes: dict[Path, Script] = {}
        self._patient = False
        self._attempts = lru_cache(maxsize=16)(self._attempt)

    @contextmanager
    def running(self, script: Script) -> Iterator[None]:
        """Meanwhile, checks run this script in place of the one at its path."""
        self._substitutes[script.path] = script
        try:
            yield
        finally:
            del self._substitutes[script.path]

    @contextmanager
    def patiently(self) -> Iterator[None]:
        """Meanwhile, a script has an experiment's time, as it needs with a pretrained model."""
        self._patient = True
        try:
            yield
        finally:
            self._patient = False

    def script(self, target: Target) -> Script:
        script = self.recipe(target.folder).scripts[target.framework]
        return self._substitutes.get(script.path, script)

    def attempt(self, target: Target) -> Run | DanfangError:
        """The script as written. A failure is a value, so that it too is shared."""
        return self._attempts(target, self.script(target))

    def rerun(self, target: Target, inputs: Mapping[str, object], args: Sequence[str] = ()) -> Run:
        return self._run(target, self.script(target), inputs, args)

    def pasted(
        self,
        target: Target,
        code: str,
        args: Sequence[str] = (),
        *,
        whole: bool = False,
        before: str = "",
    ) -> Run:
        """A reader's program: the script's snippet, its start or all of it, with `code` below."""
        script, recipe = self.script(target), self.recipe(target.folder)
        if before:
            head = cutting.before(script, before, recipe.scripts[target.framework])
        else:
            head = script.program if whole else snippets.definitions(recipe, script)
        own = replace(
            script,
            path=script.path.with_name(f"pasted_{script.path.name}"),
            program=f"{head}\n{code}",
            offset=0,
            is_pasted=True,
        )
        return self._run(target, own, {}, args)

    def _run(
        self, target: Target, script: Script, inputs: Mapping[str, object], args: Sequence[str]
    ) -> Run:
        slow = self._patient or self.recipe(target.folder).kind == "experiment"
        limit = self.timeout or (EXPERIMENT_TIMEOUT if slow else TIMEOUT)
        try:
            return self.runner.run(
                script, device=target.device, timeout=limit, inputs=inputs, args=args
            )
        except ScriptFailed as error:
            for module, package in PACKAGES.items():
                if f"No module named '{module}'" in str(error):
                    raise PackageMissing(f"the script needs `pip install {package}`") from None
            raise

    def _attempt(self, target: Target, script: Script) -> Run | DanfangError:
        try:
            return self._run(target, script, {}, ())
        except DanfangError as error:
            return error

    def key(self, framework: str, device: records.Device) -> records.Key:
        """Of the entry for the version, and the card, that are here."""
        card = self.cards[framework] if device == "gpu" else ""
        return records.Key(framework, self.environments[framework].version, device, card)

    def entry(self, target: Target) -> records.Entry | None:
        key = self.key(target.framework, target.device)
        return records.lookup(self.recipe(target.folder), *key)

    def reference(self, folder: Path) -> Run:
        """The KEEP variables of the PyTorch script on the CPU: recorded, or else computed now."""
        recipe = self.recipe(folder)
        entry = records.lookup(recipe, "torch", FRAMEWORKS["torch"].pinned, "cpu")
        if entry and entry.sound and entry.values.keys() >= set(recipe.keep):
            values = {name: decode(entry.values[name]) for name in recipe.keep}
        elif "torch" in self.environments:
            run = self.attempt(Target(folder, "torch", "cpu"))
            if isinstance(run, DanfangError):
                raise run
            values = {n: decode(encode(getattr(run, n))) for n in recipe.keep}
        else:
            raise DanfangError(
                f"{records.path_of(recipe)} has no current PyTorch values to compare with; "
                f"run `danfang record {recipe.id}` where torch is installed"
            )
        return Run(folder / "__init__.py (KEEP)", "", values)


SESSION = pytest.StashKey[Session]()

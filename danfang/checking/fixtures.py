"""The fixtures that a recipe's checks may ask for."""

import textwrap
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import pytest

from danfang import DanfangError
from danfang.catalog import snippets
from danfang.checking.session import SESSION, Target
from danfang.checking.sheets import SHEETS
from danfang.checks import Run

# The commit of each Hugging Face repository that the checks were written against.
REVISIONS = {
    "HuggingFaceTB/SmolLM2-135M": "93efa2f097d58c2a74874c7e644dbc9b0cee75a2",
    "openai/whisper-tiny": "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    "rhasspy/piper-voices": "787e2bde51f316fdd6727dbe37b765f37c766413",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "timm/resnet18.a1_in1k": "491b427b45c94c7fb0e78b5474cc919aff584bbf",
}


@pytest.fixture
def framework(script: Target) -> str:
    """The name of the framework whose script is being checked."""
    return script.framework


@pytest.fixture
def device(script: Target) -> str:
    """Either `cpu` or `gpu`."""
    return script.device


@pytest.fixture
def run(request: pytest.FixtureRequest, script: Target) -> Run | DanfangError:
    """The script's run, as written. If it failed, the check fails before it starts."""
    return request.config.stash[SESSION].attempt(script)


@pytest.fixture
def rerun(request: pytest.FixtureRequest, script: Target) -> Callable[..., Run]:
    """`rerun(*arguments, framework=None, **inputs)` runs the script again."""
    session = request.config.stash[SESSION]

    def rerun(*args: object, framework: str | None = None, **inputs: object) -> Run:
        if framework and framework not in session.environments:
            pytest.skip(session.missing[framework])
        target = replace(script, framework=framework, device="cpu") if framework else script
        return session.rerun(target, inputs, [str(arg) for arg in args])

    return rerun


@pytest.fixture
def pasted(request: pytest.FixtureRequest, script: Target) -> Callable[..., Run]:
    """`pasted(code, *arguments, framework=None)` runs a reader's program below the snippet.

    `code` may be a dict by framework. With `whole=True`, it runs below the demonstration too, and
    with `before="words"`, below the top-level statements that precede the first with those words.
    """
    session = request.config.stash[SESSION]

    def pasted(
        code: str | Mapping[str, str],
        *args: object,
        framework: str | None = None,
        whole: bool = False,
        before: str = "",
    ) -> Run:
        if framework and framework not in session.environments:
            pytest.skip(session.missing[framework])
        target = replace(script, framework=framework, device="cpu") if framework else script
        own = textwrap.dedent(code if isinstance(code, str) else code[target.framework])
        return session.pasted(target, own, [str(arg) for arg in args], whole=whole, before=before)

    return pasted


@pytest.fixture
def save_snippet(request: pytest.FixtureRequest, script: Target) -> Callable[[str, Path], None]:
    """`save_snippet(id, folder)` writes another recipe's snippets there, as the site's modules."""
    session = request.config.stash[SESSION]

    def save_snippet(recipe_id: str, folder: Path) -> None:
        recipe = session.recipe(script.folder.parents[1] / recipe_id)
        for name, code in snippets.modules(recipe).items():
            (folder / name).write_text(code, encoding="utf-8")

    return save_snippet


@pytest.fixture
def reference(request: pytest.FixtureRequest, script: Target) -> Run:
    """The PyTorch script's KEEP variables, which need no PyTorch once they are recorded."""
    return request.config.stash[SESSION].reference(script.folder)


@pytest.fixture
def disagreements(request: pytest.FixtureRequest, script: Target) -> Callable[..., str]:
    """`disagreements(seed=None)` lists a sheet's faults against its origin, one per line."""
    session = request.config.stash[SESSION]
    origin = session.recipe(script.folder).origin

    def disagreements(seed: int | None = None) -> str:
        if seed is not None and origin not in session.environments:
            pytest.skip(f"cases of another seed are compared with a live run of {origin}")
        return "\n".join(map(str, request.config.stash[SHEETS].faults(script, seed)))

    return disagreements


@pytest.fixture
def pretrained(request: pytest.FixtureRequest) -> Iterator[Callable[[str, str], Path]]:
    """`pretrained(repository, filename)` downloads from Hugging Face, or skips the check offline."""
    hub = pytest.importorskip("huggingface_hub")

    def download(repository: str, filename: str) -> Path:
        try:
            return Path(
                hub.hf_hub_download(repository, filename, revision=REVISIONS.get(repository))
            )
        except hub.errors.LocalEntryNotFoundError:
            pytest.skip(f"{repository} is not cached, and Hugging Face cannot be reached")

    with request.config.stash[SESSION].patiently():
        yield download

"""Reads the recipes from their folders. It parses them and imports nothing."""

import ast
import difflib
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from danfang import DanfangError, prose
from danfang.frameworks import FRAMEWORKS
from danfang.prose import Text
from danfang.script import Script, parse, read_text

KINDS = ("howto", "pitfall", "experiment", "sheet")
BUNDLED = Path(__file__).parent / "book"

# The constants an `__init__.py` may set, each with the shape of its value (see `fits`).
_TEXT = {"en": str, "zh": str}
_RECIPE_CONSTANTS: dict[str, Any] = {
    "KIND": str,
    "SYMPTOMS": {"en": [str], "zh": [str]},
    "FIXES": [{"errors": [str], "fix": _TEXT}],
    "GPU_ERRORS": [{"script": str, "errors": [str], "fix": _TEXT}],
    "ABSENT": {str: _TEXT},
    "VERSIONS": {str: _TEXT},
    "CPU_ONLY": _TEXT,
    "VARIES": bool,
    "DESCRIBES_MACHINE": bool,
    "KEEP": [str],
    "DRAW": [{"from": [str], "by": [str], "to": str}],
    "PLOTS": [{"variable": str, "title": _TEXT, "x": _TEXT, "y": _TEXT}],
    "MYTHS": [{"claim": _TEXT, "truth": _TEXT, "script": str, "evidence": [str]}],
    "TABLE": str,
    "NOTES": {str: _TEXT},
    "NO_EQUIVALENT": {str: {str: _TEXT}},
    "GRADIENT_DIFFERS": {str: [str]},
    "RANDOM": [str],
    "NAN": [str],
}
_TOPIC_CONSTANTS: dict[str, Any] = {"POSITION": int, "ORDER": [str]}


@dataclass(frozen=True)
class Recipe:
    folder: Path
    title: Text
    prose: Text
    kind: str
    symptoms: dict[str, list[str]]
    fixes: list[dict[str, Any]]
    gpu_errors: list[dict[str, Any]]
    absent: dict[str, Text]
    versions: dict[str, Text]
    cpu_only: Text | None
    varies: bool
    describes_machine: bool
    keep: list[str]
    draw: list[dict[str, Any]]
    plots: list[dict[str, Any]]
    myths: list[dict[str, Any]]
    table: str | None
    # Of a sheet, by row.
    notes: dict[str, Text]
    no_equivalent: dict[str, dict[str, Text]]
    gradient_differs: dict[str, list[str]]
    random: list[str]
    nan: list[str]

    @classmethod
    def read(cls, folder: Path) -> "Recipe":
        path = folder / "__init__.py"
        title, body, constants = _read_page(path, _RECIPE_CONSTANTS)
        if constants.get("KIND") not in KINDS:
            raise DanfangError(f"{path}: set KIND to one of {', '.join(KINDS)}")
        return cls(
            folder,
            title,
            body,
            kind=constants["KIND"],
            symptoms=constants.get("SYMPTOMS", {"en": [], "zh": []}),
            fixes=constants.get("FIXES", []),
            gpu_errors=constants.get("GPU_ERRORS", []),
            absent=constants.get("ABSENT", {}),
            versions=constants.get("VERSIONS", {}),
            cpu_only=constants.get("CPU_ONLY"),
            varies=constants.get("VARIES", False),
            describes_machine=constants.get("DESCRIBES_MACHINE", False),
            keep=constants.get("KEEP", []),
            draw=constants.get("DRAW", []),
            plots=constants.get("PLOTS", []),
            myths=constants.get("MYTHS", []),
            table=constants.get("TABLE"),
            notes=constants.get("NOTES", {}),
            no_equivalent=constants.get("NO_EQUIVALENT", {}),
            gradient_differs=constants.get("GRADIENT_DIFFERS", {}),
            random=constants.get("RANDOM", []),
            nan=constants.get("NAN", []),
        )

    @property
    def id(self) -> str:
        return f"{self.folder.parent.name}/{self.folder.name}"

    @property
    def checks(self) -> Path:
        return self.folder / f"test_{self.folder.name}.py"

    @cached_property
    def frameworks(self) -> list[str]:
        return [name for name, fw in FRAMEWORKS.items() if (self.folder / fw.filename).is_file()]

    def script(self, framework: str) -> Script:
        if framework not in self.frameworks:
            reason = f" {self.absent[framework]['en']}" if framework in self.absent else ""
            raise DanfangError(
                f"{self.id} has no {framework} script (it has {', '.join(self.frameworks)}).{reason}"
            )
        return Script.read(self.folder / FRAMEWORKS[framework].filename, FRAMEWORKS[framework])

    @cached_property
    def scripts(self) -> dict[str, Script]:
        return {framework: self.script(framework) for framework in self.frameworks}

    @property
    def recorded_variables(self) -> list[str]:
        drawn = [name for row in self.draw for name in (*row["from"], *row["by"], row["to"])]
        drawn += [plot["variable"] for plot in self.plots] + ([self.table] if self.table else [])
        return sorted({*self.keep, *drawn})


@dataclass(frozen=True)
class Topic:
    folder: Path
    title: Text
    prose: Text
    position: int
    order: list[str]

    @classmethod
    def read(cls, folder: Path) -> "Topic":
        title, body, constants = _read_page(folder / "__init__.py", _TOPIC_CONSTANTS)
        return cls(folder, title, body, constants.get("POSITION", 1000), constants.get("ORDER", []))

    @property
    def id(self) -> str:
        return self.folder.name

    @cached_property
    def recipes(self) -> list[Recipe]:
        """In reading order; those that ORDER does not name come last."""
        rank = {name: index for index, name in enumerate(self.order)}
        folders = sorted(_packages(self.folder), key=lambda f: rank.get(f.name, len(rank)))
        return [Recipe.read(folder) for folder in folders]


@dataclass(frozen=True)
class Book:
    root: Path

    @classmethod
    def find(cls) -> "Book":
        """The checkout around the working directory, or else the book this package came with."""
        for folder in (Path.cwd(), *Path.cwd().parents):
            if (folder / "recipes").is_dir() and (folder / "pyproject.toml").is_file():
                project = tomllib.loads(read_text(folder / "pyproject.toml")).get("project", {})
                if project.get("name") == "danfang":
                    return cls(folder)
        return cls(BUNDLED if BUNDLED.is_dir() else Path(__file__).parent.parent)

    @cached_property
    def topics(self) -> list[Topic]:
        topics = [Topic.read(folder) for folder in _packages(self.root / "recipes")]
        return sorted(topics, key=lambda topic: topic.position)

    @cached_property
    def recipes(self) -> dict[str, Recipe]:
        return {recipe.id: recipe for topic in self.topics for recipe in topic.recipes}

    @cached_property
    def ids(self) -> list[str]:
        topics = _packages(self.root / "recipes")
        return [f"{topic.name}/{folder.name}" for topic in topics for folder in _packages(topic)]

    def contents(self) -> list[dict[str, Any]]:
        """The topics' titles and their recipes, as plain data."""
        fields = ("id", "kind", "title", "frameworks")
        return [
            {"title": t.title, "recipes": [{f: getattr(r, f) for f in fields} for r in t.recipes]}
            for t in self.topics
        ]

    def recipe(self, recipe_id: str) -> Recipe:
        """One recipe, by its id or its folder as a shell completes it."""
        recipe_id = recipe_id.removeprefix("recipes/").rstrip("/")
        if recipe_id in self.ids:
            return Recipe.read(self.root / "recipes" / recipe_id)
        near = difflib.get_close_matches(recipe_id, self.ids)
        near += [id_ for id_ in self.ids if recipe_id and recipe_id in id_ and id_ not in near]
        hint = f"Did you mean {' or '.join(near[:3])}?" if near else "See `danfang list`."
        raise DanfangError(f"no recipe {recipe_id!r}. {hint}")

    def select(self, ids: list[str]) -> list[Recipe]:
        """With no ids, every recipe."""
        return [self.recipe(id_) for id_ in ids] or list(self.recipes.values())

    def writable_root(self) -> Path:
        if self.root == BUNDLED:
            raise DanfangError("this command changes the recipes; run it in a checkout of Danfang")
        return self.root


def _packages(folder: Path) -> list[Path]:
    return sorted(path.parent for path in folder.glob("*/__init__.py"))


def _read_page(path: Path, shapes: Mapping[str, Any]) -> tuple[Text, Text, dict[str, Any]]:
    """The title, prose and constants of an `__init__.py`."""
    if not path.is_file():
        raise DanfangError(f"{path} is missing; its docstring is the page")
    tree = parse(read_text(path), path)
    docstring = ast.get_docstring(tree)
    constants = {}
    for node in tree.body[docstring is not None :]:
        where = f"{path}:{node.lineno}"
        match node:
            case ast.Assign(targets=[ast.Name(id=name)]) if name in shapes:
                try:
                    constants[name] = ast.literal_eval(node.value)
                except ValueError:
                    raise DanfangError(f"{where}: {name} must be a literal") from None
                if not fits(constants[name], shapes[name]):
                    shape = repr(shapes[name]).replace("<class '", "").replace("'>", "")
                    raise DanfangError(f"{where}: {name} must have the form {shape}")
            case _:
                raise DanfangError(f"{where}: only these may be set here: {', '.join(shapes)}")
    return *prose.split_title(prose.split(docstring or "")), constants


def fits(value: object, shape: Any) -> bool:
    """A shape is a type, `[item]`, `{str: item}`, or a dict that names every key."""
    if isinstance(shape, list):
        return isinstance(value, list) and all(fits(item, shape[0]) for item in value)
    if not isinstance(shape, dict):
        return isinstance(value, shape)
    if not isinstance(value, dict):
        return False
    if str in shape:
        return all(fits(item, shape[str]) for item in value.values())
    return value.keys() == shape.keys() and all(fits(value[key], shape[key]) for key in shape)

"""One script of a recipe: its notes, and the program that is shown, copied, run and hashed."""

import ast
import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from danfang import DanfangError
from danfang.catalog import prose
from danfang.files import read_text
from danfang.frameworks import Framework


def parse(source: str, path: Path) -> ast.Module:
    if "\0" in source:
        line = source.count("\n", 0, source.index("\0")) + 1
        raise DanfangError(f"{path}:{line}: remove the NUL byte, or save the file as UTF-8")
    try:
        return ast.parse(source)
    except SyntaxError as error:
        raise DanfangError(f"{path}:{error.lineno}: {error.msg}") from None


@dataclass(frozen=True)
class Script:
    path: Path
    framework: Framework
    notes: prose.Text = field(compare=False)
    program: str
    # How many lines of the file precede the program.
    offset: int
    # Whether its recipe's KIND is "sheet".
    is_sheet: bool = False
    # Whether a check has put its snippet into a program of its own.
    is_pasted: bool = False

    @classmethod
    def read(cls, path: Path, framework: Framework, is_sheet: bool = False) -> "Script":
        source = read_text(path)
        notes, rest = "", source
        if framework.compiled:
            if comment := re.match(r"\s*/\*(.*?)\*/", source, re.DOTALL):
                notes, rest = comment[1], source[comment.end() :]
        else:
            tree = parse(source, path)
            if (docstring := ast.get_docstring(tree)) is not None:
                notes, rest = docstring, "\n".join(source.split("\n")[tree.body[0].end_lineno :])
        rest = rest.lstrip("\n")
        offset = source.count("\n") - rest.count("\n")
        return cls(path, framework, prose.split(notes), rest.rstrip("\n") + "\n", offset, is_sheet)

    @cached_property
    def hash(self) -> str:
        return hashlib.sha256(self.program.encode()).hexdigest()[:16]

    @cached_property
    def tree(self) -> ast.Module:
        """The program's syntax tree; empty for C++."""
        return parse("" if self.framework.compiled else self.program, self.path)

    @cached_property
    def imports(self) -> list[str]:
        """The top-level modules that the program imports."""
        names: set[str] = set()
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                names.add("." * node.level + (node.module or ""))
        return sorted({name.split(".")[0] or "." for name in names})

    @property
    def sets_environment(self) -> bool:
        """Frameworks read the environment on import, so such a program cannot be forked."""
        return bool(re.search(r"\b(environ|putenv)\b", self.program))

    def with_inputs(self, inputs: Mapping[str, object]) -> str:
        """The program with other values for its inputs: literals assigned once at top level."""
        literals = {name: self._input(name) for name in inputs}
        lines = self.program.encode().split(b"\n")  # ast counts columns in bytes
        for name, node in sorted(
            literals.items(), key=lambda item: (item[1].lineno, item[1].col_offset), reverse=True
        ):
            first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
            head, tail = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
            replaced = head + _literal(name, inputs[name]).encode() + tail
            # Blank lines keep the line numbers of a traceback right.
            lines[first : last + 1] = [replaced] + [b""] * (last - first)
        return b"\n".join(lines).decode()

    def _input(self, name: str) -> ast.expr:
        values = [
            node.value
            for node in self.tree.body
            if isinstance(node, ast.Assign | ast.AnnAssign)
            for target in (node.targets if isinstance(node, ast.Assign) else [node.target])
            if isinstance(target, ast.Name) and target.id == name
        ]
        if len(values) == 1 and values[0] is not None and _is_literal(values[0]):
            return values[0]
        raise DanfangError(
            f"{self.path}: `{name}` is not an input; assign it a literal, once, at top level"
        )


def _is_literal(node: ast.expr) -> bool:
    try:
        ast.literal_eval(node)
    except (ValueError, TypeError):
        return False
    return True


def _literal(name: str, value: object) -> str:
    # ast.unparse spells inf and nan as expressions, which repr does not.
    if isinstance(value, list | tuple):
        items = "".join(f"{_literal(name, item)}, " for item in value)
        return f"[{items}]" if isinstance(value, list) else f"({items})"
    if isinstance(value, dict):
        pairs = (f"{_literal(name, key)}: {_literal(name, item)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if value is None or type(value) in (bool, int, float, complex, str, bytes):
        return ast.unparse(ast.Constant(value))  # type: ignore[arg-type]
    raise DanfangError(f"input `{name}` must be plain Python data, not {type(value).__name__}")

"""Cuts from a program some of its names, with all that they need in order to run alone."""

import ast
import symtable
from collections.abc import Iterable, Iterator
from functools import lru_cache

from danfang import DanfangError
from danfang.catalog.script import Script


def alone(script: Script, names: Iterable[str]) -> str:
    statements, used = closure(script, names)
    pairs = zip([None, *statements], statements, strict=False)
    return (
        "".join(_gap(script, before, own) + source_of(script, own, used) for before, own in pairs)
        + "\n"
    )


@lru_cache(maxsize=256)
def lines_of(script: Script) -> list[str]:
    return script.program.split("\n")


def before(script: Script, words: str, written: Script) -> str:
    """The top-level statements that precede the first with the words.

    They are sought in the script as `written`, or a mutant of those words would count as caught.
    """
    end = 0
    for own, statement in zip(script.tree.body, written.tree.body, strict=True):
        if words in (ast.get_source_segment(written.program, statement) or ""):
            return "\n".join(lines_of(script)[:end])
        end = own.end_lineno or own.lineno
    raise DanfangError(f"{script.path}: no statement has {words!r}")


@lru_cache(maxsize=256)
def bindings(script: Script) -> dict[str, list[ast.stmt]]:
    found: dict[str, list[ast.stmt]] = {}
    for statement in script.tree.body:
        for name in _bound(statement):
            found.setdefault(name, []).append(statement)
    return found


def _bound(statement: ast.stmt) -> list[str]:
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            return list(map(_imported, aliases))
        case ast.AnnAssign(target=ast.Name(id=name)):
            return [name]
        case ast.Assign(targets=targets):
            names = (node for target in targets for node in ast.walk(target))
            return [n.id for n in names if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    return []


def _imported(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def closure(script: Script, wanted: Iterable[str]) -> tuple[list[ast.stmt], set[str]]:
    """The statements that bind these names and all that they use, in order; and those names."""
    names, seen = list(wanted), set[str]()
    statements: set[ast.stmt] = set()
    while names:
        if (name := names.pop()) not in seen:
            seen.add(name)
            for statement in bindings(script).get(name, []):
                statements.add(statement)
                names += _globals(source_of(script, statement))
    return sorted(statements, key=lambda statement: statement.lineno), seen


@lru_cache(maxsize=8192)
def _globals(source: str) -> list[str]:
    def of(table: symtable.SymbolTable) -> Iterator[str]:
        for symbol in table.get_symbols():
            if symbol.is_referenced() and symbol.is_global():
                yield symbol.get_name()
        for child in table.get_children():
            yield from of(child)

    return list(of(symtable.symtable(source, "row", "exec")))


def source_of(script: Script, statement: ast.stmt, used: set[str] | None = None) -> str:
    """With `used`, an import names only those."""
    if used and isinstance(statement, ast.ImportFrom):
        names = [alias for alias in statement.names if _imported(alias) in used]
        return ast.unparse(ast.ImportFrom(statement.module, names, 0))
    first = min(part.lineno for part in (statement, *getattr(statement, "decorator_list", ())))
    return "\n".join(lines_of(script)[with_comment(script, first) - 1 : statement.end_lineno])


def with_comment(script: Script, line: int) -> int:
    """The line at which the comment right above `line` starts, or else `line`."""
    marker = "//" if script.framework.compiled else "#"
    while line > 1 and lines_of(script)[line - 2].lstrip().startswith(marker):
        line -= 1
    return line


def _gap(script: Script, before: ast.stmt | None, after: ast.stmt) -> str:
    if before is None:
        return ""
    if any(isinstance(node, ast.FunctionDef | ast.ClassDef) for node in (before, after)):
        return "\n\n\n"
    if isinstance(before, ast.Assign) and isinstance(after, ast.Assign):
        return "\n"
    return "\n\n" if "" in lines_of(script)[before.end_lineno : after.lineno - 1] else "\n"

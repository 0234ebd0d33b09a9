"""How recipes look in a terminal."""

import os
import sys
from collections import Counter
from typing import TYPE_CHECKING, Any, TextIO

from danfang import prose, records
from danfang.catalog import Recipe
from danfang.script import Script

if TYPE_CHECKING:  # `danfang list` starts sooner without them
    from danfang.logs import Failure
    from danfang.versions import Cell

BOLD, DIM, RED, GREEN, YELLOW, CYAN = "1", "2", "31", "32", "33", "36"


def in_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR")


def paint(text: str, style: str, stream: TextIO | None = None) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if in_colour(stream or sys.stdout) else text


def progress(message: str) -> None:
    print(paint(message, DIM, sys.stderr), file=sys.stderr, flush=True)


def list_recipes(topics: list[dict[str, Any]], language: str) -> None:
    width = max((len(recipe["id"]) for topic in topics for recipe in topic["recipes"]), default=0)
    for topic in topics:
        print(paint(topic["title"][language], BOLD))
        for recipe in topic["recipes"]:
            print(f"  {paint(recipe['id'].ljust(width), CYAN)}  {recipe['title'][language]}")


def show_results(results: list[dict[str, Any]], language: str) -> None:
    for result in results:
        name = f"{result['id']}#{result['row']}" if "row" in result else result["id"]
        print(f"{paint(name, CYAN)}  {paint(result['title'][language], BOLD)}")
        print(f"    {_cut(result.get('error') or result['summary'][language])}")


def show_answers(failure: "Failure", answers: list[dict[str, Any]], language: str) -> None:
    last = failure.messages[-1]
    if last.kind:  # a pipe has swallowed the log, so say what was in it
        print(paint(_cut(f"{last.kind}: {last.text.strip()}", 300), RED), end="\n\n")
    for answer in answers:
        print(f"{paint(answer['id'], CYAN)}  {paint(answer['title'][language], BOLD)}")
        print(f"    {answer['fix'][language]}")
    if answers:
        command = f"danfang show {answers[0]['id']} -f {answers[0]['framework']}"
        print("\n" + {"en": f"More: {command}", "zh": f"详见：{command} --lang zh"}[language])
    else:
        nothing = {
            "en": "No recipe explains this log. Try `danfang search` with the symptom.",
            "zh": "没有配方能解释这份日志。可以用 `danfang search` 按现象搜索。",
        }
        print(nothing[language])


def _cut(text: str, width: int = 116) -> str:
    text = "".join(filter(str.isprintable, text))
    return text if len(text) <= width else text[: width - 1] + "…"


def show_versions(cells: "list[Cell]") -> None:
    counts: dict[str, Counter[str]] = {}
    for cell in sorted(cells, key=lambda c: (c.framework, records.release(c.version), c.device)):
        counts.setdefault(cell.name, Counter())[cell.state] += 1
    for name, states in counts.items():
        if set(states) != {"not_run"} or not name.endswith("gpu"):
            summary = ", ".join(
                f"{n} {state.replace('_', ' ')}" for state, n in states.most_common()
            )
            print(f"{name:<22}{summary}")
    for cell in cells:
        if cell.unexplained:
            print(
                paint(
                    f"{cell.recipe.id} fails on {cell.name}; mend it, or say why in VERSIONS", RED
                )
            )


def show_recipe(recipe: Recipe, frameworks: list[str], language: str) -> None:
    scripts = [recipe.script(framework) for framework in frameworks]
    print(paint(recipe.title[language], BOLD), recipe.prose[language], sep="\n\n")
    for script in scripts:
        _show_script(recipe, script, language)
    if frameworks == recipe.frameworks:
        for framework, reason in recipe.absent.items():
            print(f"\n{paint(f'== {framework} ==', CYAN)}\n\n{reason[language]}")


def _show_script(recipe: Recipe, script: Script, language: str) -> None:
    print("\n" + paint(f"== {script.framework.label} ==", CYAN))
    if notes := script.notes[language]:
        print("\n" + prose.unwrap(notes))
    print("\n" + _highlight(script))
    entries = records.shown(recipe, script.framework.name)
    if entries and entries[0].outcome == "passed":
        where = f"{script.framework.module} {entries[0].version}, {entries[0].device.upper()}"
        heading = {"en": "Output", "zh": "输出"}[language]
        heading = heading if entries[0].output else {"en": "Checked", "zh": "已验证"}[language]
        print(paint(f"-- {heading} ({where}) --", GREEN), entries[0].output, sep="\n")
    else:
        print(paint({"en": "-- not verified --", "zh": "-- 未验证 --"}[language], YELLOW))


def _highlight(script: Script) -> str:
    if not in_colour(sys.stdout):
        return script.program
    from pygments import formatters, highlight, lexers  # slow to import, and only needed here

    lexer = lexers.get_lexer_by_name("cpp" if script.framework.compiled else "python")
    return str(highlight(script.program, lexer, formatters.TerminalFormatter(bg="dark")))

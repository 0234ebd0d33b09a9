"""A snippet is cut from the program that was run, and a page leads with it."""

import json

import pytest

from danfang.authoring import snippet_rules
from danfang.catalog import snippets

PROGRAM = """\
import math
import os
from operator import add, mul

import torch

# Of every total.
START = 0
numbers = [1, 2]


def _step(a, b):
    return add(a, b)


def summed(numbers):
    total = START
    for number in numbers:
        total = _step(total, number)
    return math.floor(total)


try:
    wrong = mul(
        *numbers
    )
finally:
    total = summed(numbers)
print("total:", total, os.name, torch.__name__)
"""
MARKS = """
KIND = "pitfall"
SNIPPET = {"all": ["summed"]}
LINES = {"torch": ["= summed("]}
MISTAKE = {"all": ["*numbers"]}
"""
CUT = """\
import math
from operator import add

# Of every total.
START = 0


""" + PROGRAM[PROGRAM.index("def _step") : PROGRAM.index("\n\ntry")]


def test_a_line_that_follows_a_marked_block_keeps_its_own_indentation(sandbox):
    marks = 'KIND = "howto"\nLINES = {"all": ["total = summed(", "print("]}'
    sandbox.add(program=PROGRAM, constants=marks)
    recipe = sandbox.recipe()
    (part,) = snippets.lead(recipe, recipe.script("torch"))
    assert part.code.startswith("total = summed(numbers)\n\nprint(")


def test_the_snippet_has_what_it_needs_and_nothing_of_the_demonstration(sandbox):
    sandbox.add(program=PROGRAM, constants=MARKS)
    assert list(snippet_rules.snippets_are_marked(sandbox.recipe())) == []
    assert sandbox.danfang("show", "demo/sum", "-f", "torch", "--snippet") == (0, CUT)
    assert json.loads(sandbox.danfang("show", "demo/sum", "--json")[1])["snippet"] == {"torch": CUT}


def test_without_definitions_the_program_is_the_snippet(sandbox):
    sandbox.add(program=PROGRAM, constants='LINES = {"all": ["= summed("]}')
    assert sandbox.danfang("show", "demo/sum", "--snippet") == (0, PROGRAM)


def test_a_pitfall_shows_the_mistake_then_the_fix_before_its_prose(sandbox, tmp_path):
    sandbox.add(program=PROGRAM, constants=MARKS)
    assert sandbox.danfang("build", tmp_path / "site")[0] == 0
    markdown = (tmp_path / "site/en/recipes/demo/sum.md").read_text()
    for text in (sandbox.danfang("show", "demo/sum")[1], markdown):
        parts = ("wrong = mul(\n    *numbers\n)", CUT, "total = summed(numbers)", "Adds them up")
        assert (places := list(map(text.index, parts))) == sorted(places)
    assert (tmp_path / "site/zh/recipes/demo/sum/sum_torch.py").read_text() == CUT


def test_a_check_pastes_its_own_program_and_is_bound_to_the_marks(sandbox):
    checks = "def test_more(pasted):\n    assert pasted('found = summed([1.5, 2, 4])').found == 7\n"
    sandbox.add(program=PROGRAM, constants=MARKS, checks=checks)
    assert sandbox.danfang("record")[0] == 0
    sandbox.add(program=PROGRAM, constants=MARKS.replace('["summed"]', '["_step"]'), checks=checks)
    status, output = sandbox.danfang("record", "--resume")
    assert status == 1 and "NameError" in output


def test_a_check_sees_the_demonstration_only_if_it_asks(sandbox):
    checks = """
        def test_more(pasted):
            assert "total" not in pasted("")
            assert pasted("more = summed([total, 4])", whole=True).more == 7
            early = pasted("", before="= summed(")
            assert "numbers" in early and "total" not in early
    """
    sandbox.add(program=PROGRAM, constants=MARKS, checks=checks)
    status, output = sandbox.pytest()
    assert (status, "1 passed" in output) == (0, True), output


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("def summed(numbers)", "def summed(values)", "variable of the demonstration"),
        ("    return add", "    print(a)\n    return add", "this uses `print`"),
        ('["summed"]', '["sums"]', "SNIPPET names `sums`"),
        ('["*numbers"]', '["numbers"]', "marks one line, but is on"),
        ('["*numbers"]', '["def _step"]', "marked as the mistake"),
        ('["*numbers"]', "[]", "mark the pitfall's MISTAKE"),
        ('{"torch": ["= summed("]}', '{"paddle": ["x"]}', "no paddle script"),
    ],
)
def test_a_fault_of_the_marks_is_named(sandbox, old, new, message):
    sandbox.add(program=PROGRAM.replace(old, new), constants=MARKS.replace(old, new))
    assert any(message in fault for fault in snippet_rules.snippets_are_marked(sandbox.recipe()))

"""`danfang mutate`."""

import ast

from danfang.catalog.book import Book
from danfang.checking.mutation import mutants
from tests.sandbox import ROOT

PROGRAM = """\
import torch

numbers = [1, 2]
total = sum(numbers) * 2 + 1
print("total:", total)
"""


def test_each_kind_of_mutant_changes_a_computing_line(sandbox):
    program = "import torch\nsize = 3\ntorch.manual_seed(0)\n"
    program += "y = x.sum(dim=-1, keepdim=True) / 2\ny.abs_()\nprint(y + 1)\n"
    program += "z = nn.functional.relu(y)"
    sandbox.add(program=program)
    found = mutants.of_script(sandbox.recipe().script("torch"))
    assert {(m.kind, m.before, m.after) for m in found} == {
        ("axis", "-1", "0"),
        ("flag", "True", "False"),
        ("constant", "2", "3"),
        ("operator", "x.sum(dim=-1, keepdim=True) / 2", "x.sum(dim=-1, keepdim=True) * 2"),
        ("dropped call", "x.sum(dim=-1, keepdim=True)", "x"),
        ("dropped call", "y.abs_()", "pass"),
        ("dropped call", "nn.functional.relu(y)", "y"),
    }


def test_no_mutant_takes_the_workers_out_of_their_private_network():
    for script in Book(ROOT).recipe("distributed/data_parallel").scripts.values():
        guard = [
            line
            for line in script.program.split("\n")
            if "loopback_only" in line or '"unshare"' in line
        ]
        for mutant in mutants.of_script(script):
            assert ast.parse(mutant.script.program)
            assert all(line in mutant.script.program for line in guard)


def test_strict_checks_catch_and_the_record_does_not_count(sandbox):
    sandbox.add(program=PROGRAM, checks="def test_total(run):\n    assert run.total == 7")
    sandbox.danfang("record")
    status, output = sandbox.danfang("mutate", "--per-script", "9")
    assert (status, "caught 4 of 4" in output) == (0, True), output

    sandbox.add(program=PROGRAM, checks="def test_total(run):\n    assert run.total > 0")
    status, output = sandbox.danfang("mutate", "--per-script", "9")
    assert (status, "caught 0 of 4" in output) == (1, True), output
    assert "with_torch.py:11: survived (constant, in the snippet): 2 -> 3" in output


def test_mutants_of_the_snippet_are_also_counted_apart(sandbox):
    program = "import torch\n\n\ndef double(x):\n    return x * 2\n\n\ntotal = double(3) + 1\n"
    checks = "def test_total(run):\n    assert run.total > 4"
    sandbox.add(program=program, checks=checks, constants='SNIPPET = {"all": ["double"]}')
    output = sandbox.danfang("mutate", "--per-script", "9")[1]
    assert "caught 1 of 5 mutants" in output
    assert "a reader takes: caught 1 of 2." in output
    assert "survived (constant, in the snippet): 2 -> 3" in output
    assert "survived (constant): 3 -> 4" in output


def test_changing_the_words_that_a_check_stops_before_is_not_a_catch(sandbox):
    checks = "def test_start(pasted):\n    assert 'total' not in pasted('', before='* 2 + 1')"
    sandbox.add(program=PROGRAM, checks=checks)
    assert "caught 0 of 4" in sandbox.danfang("mutate", "--per-script", "9")[1]


def test_each_run_draws_a_new_seed_and_says_it(sandbox):
    sandbox.add(program=PROGRAM, checks="def test_total(run):\n    assert run.total == 7")
    seeds = [sandbox.danfang("mutate")[1].split("--seed ")[1].split("`")[0] for _ in range(2)]
    assert seeds[0] != seeds[1]
    assert f"Seed {seeds[0]}: caught 1 of 1" in sandbox.danfang("mutate", "--seed", seeds[0])[1]


def test_a_crash_does_not_count_as_caught(sandbox):
    sandbox.add(program="import torch\nitems = [3]\ntotal = items[0]")
    assert (
        "caught 0 of 0 mutants (0.0%), not counting 1 that crashed" in sandbox.danfang("mutate")[1]
    )


def test_checks_that_always_fail_are_refused(sandbox):
    sandbox.add(program=PROGRAM, checks="def test_total(run):\n    assert run.total < 0")
    status, output = sandbox.danfang("mutate")
    assert (status, "fails on the unbroken script" in output) == (1, True), output

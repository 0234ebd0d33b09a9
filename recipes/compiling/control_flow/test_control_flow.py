import re

import numpy as np
import pytest

from danfang.checks import assert_same


def test_one_graph_holds_both_branches(run):
    x = np.array(run.rows)
    assert_same(run.positive, x * 2, dtype="float32")
    assert_same(run.negative, -x - 1, dtype="float32")


def test_the_loop_covers_every_row(run):
    assert_same(run.totals, np.cumsum(run.rows, axis=0), dtype="float32")


@pytest.mark.only("torch")
def test_export_refuses_the_branch_and_compile_splits_the_graph(run):
    assert_same(run.split, np.negative(run.rows) - 1, dtype="float32")
    older = "UserError: Dynamic control flow is not supported"
    assert re.search(f"Could not guard on data-dependent expression|{older}", run.printed)
    assert len(re.findall(f"Could not guard|Data-dependent branching|{older}", run.printed)) == 2


@pytest.mark.only("torch")
def test_the_trace_freezes_a_branch_and_a_loop(run):
    if run.has_trace:
        assert_same(run.frozen, np.multiply(run.rows, -2), dtype="float32")
        assert "TracerWarning: Converting a tensor to a Python boolean" in run.printed
        assert "TracerWarning: Iterating over a tensor" in run.printed
        assert "RuntimeError: Expected 1 elements in a list but found 2" in run.printed


@pytest.mark.only("tensorflow")
def test_each_mistake_has_its_error(run):
    assert "as a Python `bool` is not allowed" in run.printed
    assert "ValueError: 'y' must also be initialized in the else branch" in run.printed
    assert "OperatorNotAllowedInGraphError: Iterating over a symbolic" in run.printed
    assert "has shape (1, 3) before the loop, but shape (2, 3)" in run.printed
    assert "InaccessibleTensorError: " in run.printed


@pytest.mark.only("paddle")
def test_unconverted_code_fails_and_one_branch_gives_no_tensor(run):
    assert_same(run.eager, [run.positive, run.negative])
    assert "TypeError: bool(Tensor) is not supported" in run.printed
    assert "maybe unbound local variable" in run.printed
    assert "set in one branch: UndefinedVar" in run.printed

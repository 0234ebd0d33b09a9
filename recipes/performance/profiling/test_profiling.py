import numpy as np
import pytest

from danfang.checks import assert_same

OPERATORS = {
    "torch": ["aten::mm", "aten::add", "aten::tanh"],
    "tensorflow": ["MatMul", "AddV2", "Tanh"],
    "paddle": ["matmul", "add", "tanh"],
}


def test_each_operator_is_seen_once_a_step_and_the_warm_up_is_not(run, framework):
    assert [run.calls[name] for name in OPERATORS[framework]] == [run.steps] * 3


def test_the_product_costs_most(run, framework, device):
    if device != "cpu" and framework != "torch":
        pytest.skip("these scripts read the host's times, which leave out a GPU's work")
    product = OPERATORS[framework][0]
    assert run.spent[product] > 0.5 * sum(run.spent.values())
    assert f"costliest: {product}" in run.printed


def test_the_table_shows_each_share(run):
    rows = [line.split() for line in run.printed.splitlines()]
    for name, spent in run.spent.items():
        share = spent / sum(run.spent.values())
        assert [name, str(run.calls[name]), "calls", f"{share:.1%}"] in rows


def test_the_model_that_was_profiled(run):
    expected = np.full((run.rows, run.width), np.tanh(run.features * 0.02 * 0.004 - 0.3))
    # Each element is a float32 sum of thousands of equal terms, whose rounding does not cancel.
    assert_same(run.output, expected, dtype="float32", rtol=1e-3)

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


def test_the_other_fixes_take_both_branches(pasted, framework):
    run = pasted(
        {
            "torch": """
            class Other(torch.nn.Module):
                def __init__(self, function):
                    super().__init__()
                    self.function = function
                def forward(self, x):
                    return self.function(x)
            def export(function):
                return torch.export.export(Other(function), (x,)).module()
            fixes = [
                export(lambda x: torch.where(x.sum() > 0, x * 2, x)),
                export(lambda x: torch.cond(x.sum() > 0, lambda x: x * 2, lambda x: x.clone(), (x,))),
            ]
            try:
                export(lambda x: torch.cond(x.sum() > 0, lambda x: x * 2, lambda x: x, (x,)))
            except RuntimeError:
                pass
            else:
                raise AssertionError("a branch may return its input")
            results = [[fix(x), fix(-x)] for fix in fixes]
            eagerly = [running_total(x)]
            one_row = [running_total(x[:1])]
            """,
            "tensorflow": """
            def set_before(x):
                y = x
                if is_positive(x):
                    y = x * 2
                return y
            fixes = [
                tf.function(lambda x: tf.cond(is_positive(x), lambda: x * 2, lambda: x), autograph=False),
                tf.function(lambda x: tf.where(is_positive(x), x * 2, x), autograph=False),
                tf.function(set_before),
            ]
            results = [[fix(x), fix(-x)] for fix in fixes]
            eagerly = [one_branch(x), comprehension(x), concatenate(longer := tf.concat([x, x], 0)), append(longer)]
            graphs = compiled.experimental_get_tracing_count()
            one_row = [running_total(x[:1]), append(x[:1])]
            """,
            "paddle": """
            @paddle.jit.not_to_static
            def operations(x):
                positive = is_positive(x)
                chosen = paddle.static.nn.cond(positive, lambda: x * 2, lambda: x * 1)
                return chosen, paddle.where(positive, x * 2, x)
            @to_static
            def fixes(x):
                y = x
                if is_positive(x):
                    y = x * 2
                by_cond, by_where = operations(x)
                return y, by_cond, by_where
            results = list(zip(fixes(x), fixes(-x)))
            eagerly = [one_branch.dygraph_function(x)]
            one_row = [running_total(x[:1])]
            graphs = running_total.get_traced_count()  # the number of rows was left free
            """,
        }
    )
    assert len(run.results) >= 2
    for result in run.results:
        assert_same(result, [run.x * 2, -run.x])
    # What would not compile is right when it runs eagerly.
    x, totals = run.x, np.tile(run.x, (2, 1)).cumsum(0)
    expected = {
        "torch": [x.cumsum(0)],
        "tensorflow": [x * 2, x.cumsum(1), totals, totals],
        "paddle": [x * 2],
    }
    for result, value in zip(run.eagerly, expected[framework], strict=True):
        assert_same(result, value)
    for total in run.one_row:
        assert_same(total, x[:1])
    assert framework == "torch" or run.graphs == 1


@pytest.mark.only("tensorflow")
def test_map_fn_takes_a_free_axis_and_unstack_does_not(pasted):
    run = pasted("""
        free = [tf.TensorSpec([None, 3])]
        def unstacked(x):
            return tf.stack([tf.cumsum(row) for row in tf.unstack(x)])
        mapped = tf.function(lambda x: tf.map_fn(tf.cumsum, x), input_signature=free)
        results = [mapped(x), tf.function(unstacked)(x)]
        try:
            tf.function(unstacked, input_signature=free)(x)
        except ValueError:
            refused = True
    """)
    assert_same(run.results, [run.x.cumsum(1)] * 2)
    assert run.refused

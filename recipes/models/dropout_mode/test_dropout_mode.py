import numpy as np
import pytest

from danfang.checks import assert_same

WAYS = {"torch": 3, "paddle": 2, "tensorflow": 1}


def test_a_call_that_is_not_told_the_mode_drops_in_both(run, framework):
    assert run.dropped["Ignores, train"] == run.dropped["Ignores, eval"] == [True] * WAYS[framework]


def test_the_fix_drops_only_in_training(run, framework):
    assert run.dropped["Follows, train"] == [True] * WAYS[framework]
    assert run.dropped["Follows, eval"] == [False] * WAYS[framework]


@pytest.mark.only("torch", "paddle")
def test_no_grad_leaves_dropout_on(run):
    assert run.noisy is True


@pytest.mark.only("torch", "paddle")
def test_eval_lasts_until_train(run):
    assert run.stuck == [True, False, False]
    assert run.mended == [[True, False]] * 3


INSIDE = """
outputs = [*Ignores()(x), *Follows()(x), fresh(x)]
gradient, verdicts = x.grad, [drops(0 * x), drops(x), drops(2 * x)]
nearly = [drops(1.005 * x), drops(1.015 * x)]
"""


def test_half_are_dropped_and_the_rest_doubled(pasted, framework):
    in_keras = "outputs = [Ignores()(x), Follows()(x, training=True)]"
    run = pasted(in_keras if framework == "tensorflow" else INSIDE)
    assert_same(run.x, np.ones([1, 16, 8]), dtype="float32")
    outputs = run.outputs
    if framework == "torch":  # attention drops weights, and then averages over 16 positions
        for attended in outputs.pop(5), outputs.pop(2):
            assert attended.mean() == pytest.approx(1, abs=0.4)
    for output in outputs:
        assert set(output.ravel()) == {0, 2}
    if framework != "tensorflow":
        assert set(run.output.ravel()) == {0, 2}
        assert run.verdicts == [True, False, True]
        assert run.nearly == [False, True]  # up to 1% passes for rounding
        # Two epochs without dropout add 1 each, and four with it add 0 or 2.
        assert {4, 6, 8} <= set(run.gradient.ravel()) <= {2, 4, 6, 8, 10}

import numpy as np
import pytest

from danfang.checks import assert_same


def shortened(vector, limit):
    return np.array(vector) * min(1, limit / np.linalg.norm(vector))


def test_the_norm_is_returned_unclipped_and_undivided(run):
    assert_same(run.norm, 10, dtype="float32")
    assert round(run.norm.item() / np.sqrt(2), 2) == 7.07  # what the myth would give
    assert_same(run.together, [3, 4], dtype="float32")
    assert_same(run.apart, [5, 5], dtype="float32")


@pytest.mark.parametrize("limit", [3.5, 20.0])
def test_the_three_kinds_of_clipping(rerun, limit):
    run = rerun(gradients=[[3.0, -4.0], [12.0], [1.0, 0.5]], max_norm=limit)
    flat = np.concatenate(run.gradients)
    each = np.concatenate([shortened(gradient, limit) for gradient in run.gradients])
    assert_same(run.together, shortened(flat, limit), dtype="float32")
    assert_same(run.apart, each, dtype="float32")
    assert_same(run.clamped, flat.clip(-limit, limit), dtype="float32")


@pytest.mark.only("tensorflow", "paddle")
def test_the_function_agrees_with_the_optimizer(run):
    assert_same(run.clipped, [[3], [4]], dtype="float32")


@pytest.mark.only("torch")
def test_only_clipping_between_backward_and_step_has_an_effect(run):
    assert_same(run.steps["between"], [3, 4], dtype="float32")
    for when in "before backward", "after step", "between, on a used-up generator":
        assert_same(run.steps[when], [6, 8], dtype="float32")
    assert "UserWarning: `parameters` is an empty generator" in run.printed


@pytest.mark.only("paddle")
def test_a_generator_is_not_clipped(run):
    assert_same(run.unclipped, [6, 8], dtype="float32")


def test_a_recurrent_gradient_grows_exponentially(run):
    assert_same([run.growth[10], run.growth[100]], [10 * 1.1**9, 100 * 1.1**99])

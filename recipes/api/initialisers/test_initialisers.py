import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.parametrize("seed", [None, 1])
def test_every_row_agrees_with_pytorch(disagreements, seed):
    assert not (rows := disagreements(seed)), rows


@pytest.mark.only("torch")
def test_kaiming_scales_by_the_number_of_inputs(run):
    assert_same(run.kaiming_normal.std(), np.sqrt(2 / run.inputs), dtype="float32", rtol=0.02)


@pytest.mark.only("torch")
def test_truncation_bounds_are_not_in_standard_deviations(run):
    assert np.abs(run.truncated_normal).max() > 3 * 0.02


@pytest.mark.only("tensorflow", "paddle")
def test_the_ranges_of_the_uniform_lookalikes(run, framework):
    keras, xavier = framework == "tensorflow", np.sqrt(6 / (run.inputs + run.outputs))
    for weight, bound in [
        (run.uniform__lookalike, 0.05 if keras else 1),
        (run.kaiming_uniform__lookalike, np.sqrt(6 / run.outputs)),  # the wrong fan
        (run.linear_default__lookalike, xavier),
        (run.embedding_default__lookalike, 0.05 if keras else xavier),
    ]:
        assert weight.shape == (run.outputs, run.inputs)
        assert_same([weight.min(), weight.max()], [-bound, bound], dtype="float32", rtol=1e-3)


@pytest.mark.only("tensorflow")
def test_the_deviations_of_the_lookalikes_of_keras(run):
    xavier = np.sqrt(2 / (run.inputs + run.outputs))
    for weight, std in [
        (run.normal__lookalike, 0.05),
        (run.xavier_uniform_with_gain__lookalike, np.sqrt(2) * xavier),  # not 2 * xavier
        (run.xavier_normal__lookalike, xavier),
        (run.kaiming_normal__lookalike, np.sqrt(2 / run.inputs)),
    ]:
        assert_same(weight.std(), std, dtype="float32", rtol=0.02)


@pytest.mark.only("tensorflow")
def test_keras_cuts_at_two_deviations(run):
    assert_same(np.abs(run.truncated_normal__lookalike).max(), 2 * 0.02, dtype="float32", rtol=0.01)


@pytest.mark.only("paddle")
def test_paddle_ignores_the_slope_of_a_relu(run):
    std = run.kaiming_with_slope__lookalike.std()
    assert_same(std, np.sqrt(2 / run.inputs), dtype="float32", rtol=0.02)

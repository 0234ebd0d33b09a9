import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.parametrize("seed", [None, 1])
def test_every_row_agrees_with_pytorch(disagreements, seed):
    assert not (rows := disagreements(seed)), rows


@pytest.mark.only("torch")
def test_sequential_applies_its_layers_in_order(run):
    assert_same(run.sequential, np.maximum(run.x @ run.weight.T, 0) * 2 + 1, atol=1e-5)


@pytest.mark.only("torch")
def test_a_buffer_is_saved_but_is_no_parameter(run):
    assert (run.state_names, run.parameter_names) == (["gain", "offset"], ["gain"])


@pytest.mark.only("tensorflow")
def test_the_weights_of_keras_include_the_buffer(run):
    assert run.parameter_count__lookalike == 3 + 3


@pytest.mark.only("paddle")
def test_what_paddles_lookalikes_compute(run):
    assert run.batch_norm_parameters__lookalike == 2 + 2  # the running statistics too
    assert run.all_modules__lookalike == run.all_modules - 1
    assert run.zero_grad__lookalike is False
    assert_same(run.weight_norm__lookalike.ravel(), np.linalg.norm(run.weight, axis=0))

import numpy as np
import pytest

from danfang.checks import assert_same


def test_a_third_kind_of_layer_depends_on_the_mode(run):
    # Linear, LayerNorm, dropout, BatchNorm, and RReLU or noise.
    assert list(run.differs.values()) == [False, False, True, True, True]


def test_eval_mode_still_gives_gradients(run):
    x = np.linspace(-4, -1, 64).reshape(16, 4)
    assert_same(run.x, x, dtype="float32")
    # The sum of each input, since dropout lets all of them through. The margin is for TF32.
    assert_same(run.gradient.ravel(), x.sum(0), dtype="float32", rtol=1e-3)


@pytest.mark.only("torch", "paddle")
def test_no_grad_stops_recording_and_functional_dropout_ignores_the_mode(run):
    assert run.recorded is False
    assert run.functional_drops is True


@pytest.mark.only("tensorflow")
def test_a_plain_keras_call_is_inference(run):
    assert run.plain_call_drops is False

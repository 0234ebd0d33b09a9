import numpy as np
import pytest

from danfang.checks import assert_same


def by_hand(run):
    inputs, wides = [run.data.astype("float64")], []
    for up, down in zip(run.ups, run.downs, strict=True):
        wides.append(np.tanh(inputs[-1] @ up))
        inputs.append(wides[-1] @ down)
    slope, gradients = 2 * inputs[-1] / inputs[-1].size, []
    for i in reversed(range(run.depth)):
        slope = slope @ run.downs[i].T * (1 - wides[i] ** 2)
        gradients.insert(0, inputs[i].T @ slope)
        slope = slope @ run.ups[i].T
    return np.array(gradients)


def test_the_gradients_are_those_of_the_chain_rule(run):
    expected = by_hand(run)
    for gradients in run.plain, run.recomputed:
        assert_same(gradients, expected, dtype="float32", atol=1e-4 * np.abs(expected).max())
    assert "same gradients: True" in run.printed


def test_memory_is_traded_for_a_second_forward_pass(run):
    wide = run.depth * run.rows * run.width * 4 / 1e6
    assert f"plain: {wide:.1f} MB held, {run.depth} calls" in run.printed
    assert f"checkpointed: 0.0 MB held, {2 * run.depth} calls" in run.printed


@pytest.mark.only("torch", "paddle")
def test_the_reentrant_form_cuts_off_the_first_block(run):
    assert "gradients reach the first block: False" in run.printed
    expected = np.tanh(run.data @ run.ups[0]) @ run.downs[0]
    assert_same(run.output, expected, atol=1e-5)


@pytest.mark.only("torch")
def test_pytorch_warns_of_it(run):
    assert "UserWarning: None of the inputs have requires_grad=True" in run.printed


@pytest.mark.only("tensorflow")
def test_dropout_is_drawn_again(run):
    assert len(run.dropped) == 100
    assert set(run.dropped) == set(run.slope) == {0, 2}
    assert (run.dropped != run.slope).any()
    assert "same units dropped twice: False" in run.printed


def test_the_weights_keep_tanh_from_saturating(run):
    for weights, spread in (run.ups, 0.5), (run.downs, 0.03):
        assert_same([weights.mean(), weights.std()], [0, spread], dtype="float32", atol=spread / 20)

import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_layer_centres_and_gives_its_penalty(run):
    expected = run.rows - np.mean(run.rows, axis=1, keepdims=True)
    assert_same(run.centred, expected, dtype="float32")
    assert_same(run.penalty, np.mean(expected**2), dtype="float32")


@pytest.mark.only("tensorflow")
def test_each_use_of_the_symbol_is_refused(run):
    assert "ValueError: A KerasTensor cannot be used as input to a TensorFlow" in run.printed
    assert "ValueError: A KerasTensor is symbolic" in run.printed
    assert "TypeError: A symbolic KerasTensor cannot be used as a boolean" in run.printed
    assert "AttributeError: 'KerasTensor' object has no attribute 'get_shape'" in run.printed
    assert "NotImplementedError: We could not automatically infer the shape" in run.printed
    assert "model.add_loss raises NotImplementedError()" in run.printed


@pytest.mark.only("tensorflow")
def test_keras_ops_and_a_declared_shape_work(run):
    assert_same(run.with_ops, run.rows - np.mean(run.rows, axis=1, keepdims=True), dtype="float32")
    assert_same(run.roots, np.sqrt(run.rows), dtype="float32")
    assert "Lambda with output_shape: (None, 3)" in run.printed


@pytest.mark.only("torch")
def test_len_refuses_a_proxy(run):
    assert "RuntimeError: 'len' is not supported in symbolic tracing" in run.printed
    assert "rows, from x.shape: 2" in run.printed


@pytest.mark.only("paddle")
def test_an_eager_layer_refuses_a_symbol(run):
    assert "must be Value, but got" in run.printed
    assert "a layer made in static mode: [-1, 2]" in run.printed

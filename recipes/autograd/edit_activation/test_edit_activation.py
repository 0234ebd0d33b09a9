import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.parametrize(
    "x, keep, output", [(1.0, [1.0, 0.0, 1.0], 301), (3.0, [0.0, -1.0, 0.5], 390)]
)
def test_the_change_reaches_the_output_and_the_gradient_and_then_ends(rerun, x, keep, output):
    run = rerun(sample=[[x]], keep=keep)
    assert (run.ablated.item(), run.patched.item(), run.plain.item()) == (output, 642 * x, 321 * x)
    assert_same(run.gradient, x * np.multiply(keep, [1, 10, 100]), dtype="float32")
    assert_same(run.x, [[x]], dtype="float32")
    assert_same(run.mask, keep, dtype="float32")
    assert "Warning" not in run.printed  # Paddle would warn of a weight that was not set


@pytest.mark.only("torch", "paddle")
def test_a_tuple_and_an_error_inside_the_block(pasted, framework):
    run = pasted(f"""
        import {framework}
        layer, x = nn.GRU(2, 3), {framework}.ones([1, 4, 2])
        try:
            with edited(layer, lambda output: (output[0] + 1, output[1])):
                inside = layer(x)[0]
                raise KeyError
        except KeyError:
            after = layer(x)[0]
    """)
    assert_same(run.inside, run.after + 1)


@pytest.mark.only("torch")
def test_attention_does_not_call_its_projection(pasted):
    run = pasted("""
        import torch
        layer, x = nn.MultiheadAttention(4, 2), torch.randn(3, 1, 4)
        with edited(layer.out_proj, torch.zeros_like):
            missed = layer(x, x, x)[0]
        with edited(layer, lambda output: (0 * output[0], output[1])):
            zeroed = layer(x, x, x)[0]
    """)
    assert run.missed.all() and not run.zeroed.any()


@pytest.mark.only("tensorflow")
def test_a_skip_connection_is_kept_and_a_strange_layer_refused(pasted):
    run = pasted("""
        import tensorflow as tf
        inputs, branch = keras.Input([None, 2]), layers.Dense(2)
        model = keras.Model(inputs, layers.Add()([inputs, branch(inputs)]))
        x = tf.random.normal([2, 3, 2])
        y = edited(model, branch, tf.ones_like)(x)
        try:
            edited(model, layers.Dense(2), tf.ones_like)
        except ValueError as error:
            message = str(error)
    """)
    assert_same(run.y, run.x + 1)
    assert "is not in" in run.message

import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_custom_gradient_is_right_where_the_automatic_one_fails(run):
    z = run.sharpness * np.array(run.values)
    slope = run.sharpness / (1 + np.exp(-z))
    assert_same(run.y, np.logaddexp(0, z))
    assert_same(run.custom, slope)
    assert_same(run.naive, [*slope[:2], np.nan], nan_ok=True)
    assert run.agrees


def test_a_wrong_number_of_gradients_is_refused(run, framework):
    words = {
        "torch": "incorrect number of gradients",
        "tensorflow": "expected to return 2 gradients",
        "paddle": "The number of outputs of `PyLayer.backward`",
    }
    assert words[framework] in run.printed
    if framework == "tensorflow":  # the forward pass went through
        assert_same(run.broken, np.multiply(run.sharpness, run.values))
        assert run.k.dtype == run.x.dtype == "float64"


def test_a_float32_matrix_under_another_loss(pasted):
    run = pasted(
        {
            "torch": """
            x = torch.tensor([[-300.0, 0.0], [2.0, 300.0]], requires_grad=True)
            (gradient,) = torch.autograd.grad(Softplus.apply(x, 0.5).square().sum(), x)
            """,
            "tensorflow": """
            x = tf.constant([[-300.0, 0.0], [2.0, 300.0]])
            with tf.GradientTape() as tape:
                tape.watch(x)
                loss = tf.square(tf.function(lambda x: softplus(x, 0.5), autograph=False)(x))
            gradient = tape.gradient(loss, x)
            """,
            "paddle": """
            x = paddle.to_tensor([[-300.0, 0.0], [2.0, 300.0]], stop_gradient=False)
            (gradient,) = paddle.grad(Softplus.apply(x, 0.5).square().sum(), x)
            """,
        }
    )
    z = 0.5 * run.x.astype(float)
    assert_same(run.gradient, np.float32(np.logaddexp(0, z) / (1 + np.exp(-z))))


@pytest.mark.only("tensorflow")
def test_a_traced_function_takes_a_closure_but_no_keyword(pasted):
    run = pasted("""
        x, k = tf.constant(1.0), 3.0
        try:
            tf.function(lambda x: softplus(x, k=k), autograph=False)(x)
        except ValueError as error:
            print(error)
        closed = tf.custom_gradient(lambda x: (x, lambda upstream: k * upstream))
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = tf.function(lambda x: closed(x), autograph=False)(x)
        gradient = tape.gradient(y, x)
        """)
    assert "only when eager execution is enabled" in run.printed
    assert run.gradient == 3


@pytest.mark.only("paddle")
def test_the_extra_gradient_goes_unnoticed_in_the_forward_pass(pasted):
    run = pasted("ported = Ported.apply(x, sharpness)", whole=True)
    assert_same(run.ported, np.multiply(run.sharpness, run.values))

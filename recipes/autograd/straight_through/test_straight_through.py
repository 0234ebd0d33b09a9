import numpy as np

from danfang.checks import assert_same


def test_the_estimator_rounds_and_passes_the_gradient(run):
    assert_same(run.rounded, np.round(run.values), dtype="float32")
    assert_same(run.passed, 2 * np.round(run.values), dtype="float32")


def test_plain_rounding_passes_none(run, framework):
    assert run.blocked is None if framework == "tensorflow" else run.blocked.tolist() == [0] * 3


def test_the_two_losses_have_the_same_value(run):
    for loss in run.plain, run.straight:
        assert_same(loss, np.sum(np.round(run.values) ** 2), dtype="float32")


def test_the_sign_of_a_large_value_stays_exact(pasted):
    run = pasted(
        {
            "torch": """
            x = torch.tensor([[1e8], [-0.5]], requires_grad=True)
            exact, usual = straight_through(x, x.sign()), x + (x.sign() - x).detach()
            (gradient,) = torch.autograd.grad((3 * exact).sum(), x)
            (of_smooth,) = torch.autograd.grad(straight_through(x, 5 * x).sum(), x)
            """,
            "paddle": """
            x = paddle.to_tensor([[1e8], [-0.5]], stop_gradient=False)
            exact, usual = straight_through(x, x.sign()), x + (x.sign() - x).detach()
            (gradient,) = paddle.grad((3 * exact).sum(), x)
            (of_smooth,) = paddle.grad(straight_through(x, 5 * x).sum(), x)
            """,
            "tensorflow": """
            x = tf.Variable([[1e8], [-0.5]])
            with tf.GradientTape() as tape:
                exact, usual = straight_through(x, tf.sign(x)), x + tf.stop_gradient(tf.sign(x) - x)
                loss = 3 * exact
            gradient = tape.gradient(loss, x)
            with tf.GradientTape() as tape:
                smooth = straight_through(x, 5 * x)
            of_smooth = tape.gradient(smooth, x)
            """,
        }
    )
    assert (run.exact.tolist(), run.usual.tolist()) == ([[1], [-1]], [[0], [-1]])
    assert_same(run.gradient, [[3], [3]], dtype="float32")
    assert_same(run.of_smooth, [[1], [1]], dtype="float32")  # y's own slope does not count

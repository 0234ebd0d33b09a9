import numpy as np
import pytest

from danfang.checks import assert_same


def focal(logits, labels, gamma):
    logits = np.array(logits, "float64")
    log_p = logits[np.arange(len(labels)), labels] - np.logaddexp.reduce(logits, 1)
    return np.mean(-((1 - np.exp(log_p)) ** gamma) * log_p)


def test_the_focal_loss_follows_its_formula(run):
    assert_same(run.x, run.scores, dtype="float32")
    assert run.y.tolist() == run.labels
    assert_same(float(run.focal), focal(run.scores, run.labels, 2))
    assert_same(float(run.plain), focal(run.scores, run.labels, 0))
    assert f"cross-entropy: {float(run.plain):.4f}" in run.printed


def test_each_centre_steps_towards_its_own_samples(run, framework):
    expected = 0.1 * np.eye(3)[run.labels].T @ run.features / 3
    assert_same(run.centres, expected, dtype="float32", atol=1e-7)
    assert "[True, True, False]" in run.printed
    assert run.centres.shape == (3, 2)
    assert run.body[1].shape == (2,) and run.head[1].shape == (3,)  # features, then classes
    if framework == "tensorflow":
        assert "logits: (3, 3)" in run.printed


EXTREME = [[200.0, 0.0, 1.0, 2.0], [200.0, 0.0, 1.0, 2.0], [0.3, -0.2, 1.0, 0.0]]
GRADIENT = {
    "torch": """
x = torch.tensor(scores, requires_grad=True)
loss = focal_loss(x, torch.tensor([0, 1, 3]), 0.5)
[gradient] = torch.autograd.grad(loss, x)
""",
    "paddle": """
x = paddle.to_tensor(scores, stop_gradient=False)
loss = focal_loss(x, paddle.to_tensor([0, 1, 3]), 0.5)
[gradient] = paddle.grad(loss, x)
""",
    "tensorflow": """
x = tf.Variable(scores)
with tf.GradientTape() as tape:
    loss = FocalLoss(0.5)(tf.constant([0, 1, 3]), x)
gradient = tape.gradient(loss, x)
""",
}


def test_the_gradient_is_right_where_the_model_is_certain(pasted, framework):
    sure = f"scores = {(25 * np.eye(4)[[0, 1, 3]]).tolist()}{GRADIENT[framework]}floored = gradient"
    run = pasted(f"{sure}\nscores = {EXTREME}" + GRADIENT[framework])
    # The doubt stops at 1e-7, which then scales the gradient of the cross-entropy.
    assert_same(float(run.floored[0, 1]), 1e-7**0.5 * np.exp(-25) / 3, rtol=1e-3)
    assert_same(float(run.loss), focal(EXTREME, [0, 1, 3], 0.5))
    steps = 1e-4 * np.eye(12).reshape(12, 3, 4)
    slopes = [
        focal(EXTREME + h, [0, 1, 3], 0.5) - focal(EXTREME - h, [0, 1, 3], 0.5) for h in steps
    ]
    assert_same(run.gradient, np.reshape(slopes, (3, 4)) / 2e-4, dtype="float32", atol=1e-4)


@pytest.mark.only("tensorflow")
def test_a_saved_loss_a_plain_function_and_labels_in_a_column(pasted):
    run = pasted(
        """
        import tempfile
        gamma = model.loss.gamma
        model = keras.Sequential([keras.Input([2]), layers.Dense(4, kernel_initializer="zeros")])
        model.compile("sgd", FocalLoss(3.0), run_eagerly=True)
        with tempfile.TemporaryDirectory() as folder:
            model.save(f"{folder}/model.keras")
            loaded = keras.models.load_model(f"{folder}/model.keras")
        x, y = tf.ones([2, 2]), tf.constant([1, 3])
        loss = loaded.evaluate(x, y, verbose=0)
        model.compile("sgd", lambda labels, _: tf.cast(labels, "float32"), run_eagerly=True)
        first = model.evaluate(x, y, sample_weight=tf.constant([1.0, 3.0]), verbose=0)
        center_loss = CenterLoss(4, 2, weight=0.5)
        center_loss.centres.assign([[0.0, 0], [1, 3], [0, 0], [4, 5]])
        center_loss(x, y[:, None])
        pulled = sum(center_loss.losses)
    """,
        whole=True,
    )
    assert run.gamma == 2  # of the loss that the script trains with
    assert_same(run.loss, focal(np.zeros((2, 4)), [1, 3], 3))
    assert run.first == (1 + 3 * 3) / 2
    assert_same(run.pulled, 0.5 * np.mean([2**2, 3**2 + 4**2]) / 2, dtype="float32")

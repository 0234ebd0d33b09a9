import re

import numpy as np
import pytest

from danfang.checks import assert_same

X = np.array([[2.0, -3.0, 6.0]])  # the gradient; its norm is 7, so clipping halves it


@pytest.fixture
def mixed(framework, device):
    return (framework, device) != ("paddle", "cpu")


def test_only_the_output_is_float16(run, mixed):
    assert re.search(rf"weights: \S*float32 output: \S*float{16 if mixed else 32}", run.printed)
    assert ("makes no effect" in run.printed) == (not mixed)


def test_scaling_saves_a_tiny_gradient(run, mixed):
    assert_same(run.lost, 0 * X if mixed else X)
    assert_same(run.kept, X)
    # Even the largest element is only one and a half times the smallest float16.
    assert run.tiny * X.max() == 1.5 * float(np.finfo("float16").smallest_subnormal)


def test_an_overflow_is_skipped_and_the_true_gradient_is_clipped(run, mixed):
    taken = np.arange(3) if mixed else np.arange(1, 4)
    assert_same(run.weights, [0.5, -0.25, 0.125] - np.outer(taken, 0.1 * X / 2))
    assert_same(run.y, [[-100]], dtype="float32")  # below every prediction, so the gradient is X


def test_a_lower_threshold_shortens_the_step(rerun, mixed):
    taken = np.arange(3) if mixed else np.arange(1, 4)
    expected = [0.5, -0.25, 0.125] - np.outer(taken, 0.1 * X / 7)
    assert_same(rerun(max_norm=1.0).weights, expected.round(4))


@pytest.mark.only("torch", "tensorflow")
def test_the_scale_is_halved_once(run):
    assert_same(run.scales, [8192.0] * 3)


@pytest.mark.only("torch")
def test_the_scaler_refuses_float16_weights(run):
    assert "ValueError: Attempting to unscale FP16 gradients" in run.printed
    (weight,) = run.model  # converted back, at the cost of float16's rounding
    assert_same(weight, run.weights[-1:], dtype="float32", rtol=1e-3)


def test_a_classifier_with_an_embedding_learns(pasted, framework):
    run = pasted(
        {
            "torch": """
            torch.manual_seed(0)
            device = "cuda" if torch.cuda.is_available() else "cpu"
            model = nn.Sequential(nn.Embedding(4, 8), nn.LayerNorm(8), nn.Linear(8, 4)).to(device)
            optimizer, scaler = torch.optim.Adam(model.parameters(), 0.1), torch.amp.GradScaler(device)
            x = torch.arange(4, device=device)
            losses = [train_step(model, optimizer, scaler, nn.CrossEntropyLoss(), x, x, 1.0) for _ in range(20)]
            attached = losses[-1].requires_grad
        """,
            "tensorflow": """
            keras.utils.set_random_seed(0)
            keras.mixed_precision.set_global_policy("mixed_float16")
            model = keras.Sequential([keras.layers.Embedding(4, 8), keras.layers.Dense(4)])
            optimizer = keras.mixed_precision.LossScaleOptimizer(keras.optimizers.Adam(0.1))
            loss_of, x = keras.losses.SparseCategoricalCrossentropy(from_logits=True), tf.range(4)
            losses = [train_step(model, optimizer, loss_of, x, x) for _ in range(20)]
        """,
            "paddle": """
            paddle.seed(0)
            model = nn.Sequential(nn.Embedding(4, 8), nn.LayerNorm(8), nn.Linear(8, 4))
            optimizer = paddle.optimizer.Adam(0.1, parameters=model.parameters())
            scaler, x = paddle.amp.GradScaler(), paddle.arange(4)
            losses = [train_step(model, optimizer, scaler, nn.CrossEntropyLoss(), x, x) for _ in range(20)]
            attached = not losses[-1].stop_gradient
        """,
        }
    )
    assert run.losses[-1] < run.losses[0] / 10
    if framework != "tensorflow":
        assert not run.attached


@pytest.mark.only("torch")
def test_bfloat16_keeps_the_tiny_gradient_without_a_scaler(pasted):
    run = pasted("""
        device = "cuda" if torch.cuda.is_available() else "cpu"
        model = nn.Linear(3, 1, device=device)
        with torch.autocast(device, dtype=torch.bfloat16):
            output = model(torch.tensor([[2.0, -3.0, 6.0]], device=device))
        (2**-26 * output.float()).backward()
        kept = model.weight.grad * 2**26
    """)
    assert_same(run.kept, X, dtype="float32")


@pytest.mark.only("tensorflow")
def test_compile_adds_the_scaler(pasted):
    run = pasted("""
        keras.mixed_precision.set_global_policy("mixed_float16")
        model = keras.Sequential([keras.Input([3]), keras.layers.Dense(1)])
        model.compile("sgd", "mse")
        dtype, kind = model(tf.ones([1, 3])).dtype.name, type(model.optimizer).__name__
    """)
    assert run.dtype == "float16" and run.kind.startswith("LossScaleOptimizer")


@pytest.mark.only("torch")
def test_the_scaler_needs_a_scaled_loss_and_its_gradients(run):
    assert "AssertionError: Attempted step but _scale is None" in run.printed
    assert "AssertionError: No inf checks were recorded for this optimizer" in run.printed
    output = np.dot(run.weights[-1], X[0])
    assert_same(run.loss, 2**16 * output, dtype="float32", rtol=5e-3)  # the default scale


@pytest.mark.only("tensorflow")
def test_the_step_trains_and_adds_the_penalty_to_a_float32_loss(pasted):
    run = pasted("""
        keras.mixed_precision.set_global_policy("mixed_float16")
        seen = {}
        class Noted(keras.layers.Dense):
            def call(self, x, training=None):
                seen["training"] = training
                return super().call(x)
        def loss_of(_, output):
            seen["dtype"] = output.dtype.name
            return tf.reduce_sum(output)
        model = keras.Sequential([Noted(1, kernel_initializer="ones", kernel_regularizer=keras.regularizers.L2(3.0))])
        optimizer, x = keras.mixed_precision.LossScaleOptimizer(keras.optimizers.SGD()), tf.ones([1, 1])
        loss = train_step(model, optimizer, loss_of, x, x)
    """)
    assert run.seen == {"training": True, "dtype": "float32"}
    assert_same(run.loss, 1 + 3, dtype="float32")


@pytest.mark.only("paddle")
def test_a_float32_loss_goes_through_the_scaler(pasted):
    """A stand-in notes the calls, since the real scaler does nothing on the CPU."""
    run = pasted("""
        from unittest.mock import Mock
        layer, x = nn.Linear(1, 1), paddle.ones([1, 1])
        scaler = Mock(scale=Mock(side_effect=lambda loss: 8 * loss))
        optimizer = paddle.optimizer.SGD(0.1, layer.parameters())
        halved = lambda x: layer(x).astype("float16")
        layer(x).backward()  # an earlier step's gradient, which must not count
        loss = train_step(halved, optimizer, scaler, lambda output, _: output.reshape([]), x, x)
        calls, gradient = [name for name, *_ in scaler.method_calls], layer.bias.grad
    """)
    assert run.calls == ["scale", "step", "update"]
    assert run.loss.dtype == "float32" and run.gradient.tolist() == [8]

import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_inner_activation_and_its_gradient_are_captured(run):
    assert_same(
        run.seen["activation"], np.maximum(np.dot(run.samples, run.first), 0), dtype="float32"
    )
    assert_same(run.seen["gradient"], np.transpose(run.last), dtype="float32")
    assert_same(run.x, run.samples, dtype="float32")
    assert "Warning" not in run.printed  # Paddle would warn of a weight that was not set


def test_the_change_reaches_the_first_layer(run, framework):
    active = np.dot(run.samples, run.first) > 0
    expected = np.transpose(run.samples) @ (np.transpose(run.last) * active)
    if framework == "torch":
        expected = expected.T
    assert_same(run.scaled, run.factor * expected, dtype="float32")
    assert_same(run.plain, expected, dtype="float32")


def test_the_usual_error_is_shown(run, framework):
    assert (
        "has never been called" if framework == "tensorflow" else "hook on a tensor"
    ) in run.printed


def test_the_gradients_of_a_batch_add_up(rerun, framework):
    run = rerun(samples=[[2.0, -3.0], [-1.5, 4.0]])
    active = np.dot(run.samples, run.first) > 0
    expected = np.transpose(run.samples) @ (np.transpose(run.last) * active)
    if framework == "torch":
        expected = expected.T
    assert_same(run.scaled, run.factor * expected, dtype="float32")
    assert_same(run.plain, expected, dtype="float32")


@pytest.mark.only("torch", "paddle")
def test_a_frozen_nested_convolution_before_a_relu(pasted):
    run = pasted(
        {
            "torch": """
            torch.manual_seed(0)
            model = nn.Sequential(nn.Sequential(nn.Conv2d(1, 2, 2), nn.ReLU(inplace=True)), nn.Flatten())
            model.requires_grad_(False)
            x = torch.randn(3, 1, 4, 4, requires_grad=True)
            with captured(model.get_submodule("0.0")) as seen:
                model(x).sum().backward()
            with torch.no_grad(), captured(model.get_submodule("0.0")) as inferred:
                model(x)
            before = seen["activation"]
            model(2 * x)
            removed = seen["activation"] is before
            upstream = torch.ones(3, 2, 3, 3, requires_grad=True)
            with captured(model[0][0]) as copies:
                y = model[0][0](x)
                torch.autograd.grad(y, x, upstream, create_graph=True)
            y.detach().zero_(), upstream.detach().zero_()
            tracked = [copy.requires_grad for copy in copies.values()]
            calls = []
            for _ in range(2):
                model.register_forward_hook(lambda *_: calls.append(1))
            model(x)
            model.forward(x)
            """,
            "paddle": """
            paddle.seed(0)
            model = nn.Sequential(nn.Sequential(nn.Conv2D(1, 2, 2), nn.ReLU()), nn.Flatten())
            x = paddle.randn([3, 1, 4, 4])
            x.stop_gradient = False
            for parameter in model.parameters():
                parameter.stop_gradient = True
            with captured(model[0][0]) as seen:
                model(x).sum().backward()
            with paddle.no_grad(), captured(model[0][0]) as inferred:
                model(x)
            before = seen["activation"]
            model(2 * x)
            removed = seen["activation"] is before
            upstream = paddle.ones([3, 2, 3, 3])
            upstream.stop_gradient = False
            with captured(model[0][0]) as copies:
                y = model[0][0](x)
                y.register_hook(lambda gradient: gradient.detach().zero_())
                paddle.grad(y, x, upstream, create_graph=True)
            y.detach().zero_(), upstream.detach().zero_()
            tracked = [not copy.stop_gradient for copy in copies.values()]
            calls = []
            for _ in range(2):
                model.register_forward_post_hook(lambda *_: calls.append(1))
            model(x)
            model.forward(x)
            """,
        }
    )
    assert run.seen["activation"].min() < 0
    assert_same(run.seen["gradient"], run.seen["activation"] > 0, dtype="float32")
    assert list(run.inferred) == ["activation"]
    assert run.removed
    # What is stored holds no graph, and outlasts a write to the original.
    assert run.tracked == [False, False]
    assert_same(run.copies["activation"], run.seen["activation"], atol=1e-6)
    assert_same(run.copies["gradient"], np.ones([3, 2, 3, 3]), dtype="float32")
    assert len(run.calls) == 2  # both hooks, and only when the model itself is called


@pytest.mark.only("torch", "paddle")
def test_a_later_backward_pass_is_not_scaled_and_leaves_the_copy_alone(pasted):
    run = pasted("model(x).sum().backward(); twice = model[0].weight.grad", whole=True)
    assert_same(run.twice, 2 * run.plain)


@pytest.mark.only("tensorflow")
def test_a_nested_layer_is_reached_from_the_nested_model(pasted):
    run = pasted("""
        import tensorflow as tf
        conv = layers.Conv2D(2, 2)
        backbone = keras.Sequential([keras.Input([4, 4, 1]), conv, layers.ReLU()])
        image = keras.Input([4, 4, 1])
        model = keras.Model(image, layers.Flatten()(backbone(image)))
        x = tf.random.normal([3, 4, 4, 1], seed=0)
        try:
            probe_of(model, conv)([x])
        except ValueError:
            print("refused")
        with tf.GradientTape() as tape:
            activation, features = probe_of(backbone, conv)([x])
        gradient = tape.gradient(features, activation)
        """)
    assert "refused" in run.printed
    assert_same(run.gradient, run.activation > 0, dtype="float32")

import numpy as np
import pytest

from danfang.checks import assert_same


def test_every_cut_loses_the_gradient(run, framework):
    assert run.lost == list(run.cut)
    y = np.multiply(run.values, run.inputs)
    for name, result in run.cut.items():
        assert_same(
            result,
            {"argmax": y.argmax(), "leaving the tape": y.sum()}.get(name, y),
            dtype="float32",
        )


def test_what_each_framework_says(run, framework):
    messages = {
        "torch": [
            "does not require grad",
            "does not have a grad_fn",
            "To copy construct",
            "requires_grad_(): None",
            "not have been used in the graph",
        ],
        "tensorflow": ["No gradients provided for any variable", "Gradients do not exist"],
        "paddle": [
            "To copy construct",
            "and leaves: None",
            "does not appear in the backward graph",
        ],
    }
    for words in messages[framework]:
        assert words in run.printed


@pytest.mark.only("paddle")
def test_an_integer_cast_passes_the_gradient(run):
    assert_same(run.integers, np.multiply(run.values, run.inputs), dtype="int64")
    assert_same(run.through_cast, run.inputs, dtype="float32")


def test_the_unused_weight_is_named(run, framework):
    assert run.missing == ["spare:0" if framework == "tensorflow" else "spare"]
    weights = [run.w, run.spare] if framework == "tensorflow" else run.model
    assert [weight.shape for weight in weights] == [(3,), (3,)]
    assert_same(run.x, run.inputs, dtype="float32")
    assert_same(run.loss, np.sum(np.multiply(run.values, run.inputs) ** 2), dtype="float32")


@pytest.mark.only("tensorflow")
def test_the_optimizer_updates_the_rest(run):
    gradient = 2 * np.multiply(run.values, np.square(run.inputs))
    assert_same(run.w, run.values - 0.01 * gradient, dtype="float32")


def test_a_nested_model_with_a_frozen_layer_and_an_unused_head(pasted, framework):
    run = pasted(
        {
            "torch": """
            device = "cuda" if torch.cuda.is_available() else "cpu"
            body = nn.Sequential(nn.Linear(2, 2).requires_grad_(False), nn.Linear(2, 2))
            model = nn.ModuleDict({"body": body, "head": nn.Linear(2, 1)}).to(device)
            loss = body(torch.ones(3, 2, device=device)).clone().square().sum()
            missing, of_frozen = unreached(model, loss), unreached(body[0], loss)
            loss.backward()
            trained = body[1].weight.grad
            """,
            "tensorflow": """
            import keras
            from keras.layers import Dense
            body = keras.Sequential([Dense(2, trainable=False), Dense(2)])
            head = Dense(1, name="head")
            with tf.GradientTape(persistent=True) as tape:
                features = body(tf.ones([3, 2]))
                head(features)
                loss = tf.reduce_sum(tf.square(features))
            missing = unreached(body.trainable_variables + head.trainable_variables, tape, loss)
            trained = tape.gradient(loss, body.layers[1].kernel)
            """,
            "paddle": """
            body = nn.Sequential(nn.Linear(2, 2), nn.Linear(2, 2))
            body[0].weight.stop_gradient = body[0].bias.stop_gradient = True
            model = nn.LayerDict({"body": body, "head": nn.Linear(2, 1)})
            loss = body(paddle.ones([3, 2])).clone().square().sum()
            missing, of_frozen = unreached(model, loss), unreached(body[0], loss)
            loss.backward()
            trained = body[1].weight.grad
            """,
        }
    )
    assert [name[:4] for name in run.missing] == ["head", "head"]
    assert run.trained.any()
    assert framework == "tensorflow" or run.of_frozen == []


@pytest.mark.only("torch")
def test_an_input_must_require_a_gradient_before_the_forward_pass(run):
    assert "differentiated Tensor" in run.printed.partition("not have been used")[2]
    assert_same(run.of_input, run.values, dtype="float32")


@pytest.mark.only("torch", "paddle")
def test_backward_on_a_loss_that_is_cut_off_gets_no_further_than_the_loss(pasted, framework):
    run = pasted("own, of_weight = loss.grad, w.grad", before="loss = y.square()")
    assert_same(run.loss, np.dot(run.values, run.inputs), dtype="float32")
    assert run.of_weight is None
    if framework == "torch":
        assert run.own == 1

from textwrap import dedent

import numpy as np
import pytest

from danfang.checks import assert_same


def test_both_parameters_train_and_plain_tensors_are_not_listed(run, framework):
    assert len(run.before) == 2
    assert all((old != new).any() for old, new in zip(run.before, run.after, strict=True))
    assert_same(float(np.exp(run.before[1]).sum()), 10.0)
    assert "log_scale" in run.printed and run.found == 0
    assert framework != "tensorflow" or "scaled weight: [None]" in run.printed
    assert run.before[0].shape == (4, 2)
    if framework == "tensorflow":  # two squares, each of a tenth of a weight within sqrt(6 / 4)
        assert run.total.shape == () and 0 < run.total <= 2 * 0.1**2 * 6 / 4
    else:
        assert run.y.tolist() == [0, 1] and run.saved == 0


DATA = """
import tempfile
import numpy as np
x = np.random.default_rng(0).normal(size=(2, 6, 5)).astype("float32")
x[0, 0] = 0
"""
RELOADED = {
    "torch": """
layer, loaded = Cosine(5, 3, scale=4.0), Cosine(5, 3)
loaded.load_state_dict(layer.state_dict())
weight, logits = layer.weight, loaded(torch.tensor(x))
""",
    "paddle": """import paddle
layer, loaded = Cosine(5, 3, scale=4.0), Cosine(5, 3)
loaded.set_state_dict(layer.state_dict())
weight, logits = layer.weight, loaded(paddle.to_tensor(x))
""",
    "tensorflow": """
model = keras.Sequential([keras.Input([None, 5]), Cosine(3, scale=4.0)])
with tempfile.TemporaryDirectory() as folder:
    model.save(f"{folder}/model.keras")
    weight, logits = model.get_weights()[0], keras.models.load_model(f"{folder}/model.keras")(x)
""",
}


def test_a_reloaded_layer_gives_cosines_for_sequences(pasted, framework):
    run = pasted(DATA + RELOADED[framework])
    lengths = np.linalg.norm(run.x, axis=-1, keepdims=True) * np.linalg.norm(run.weight, axis=0)
    assert_same(run.logits, 4 * run.x @ run.weight / lengths.clip(1e-9), dtype="float32", atol=1e-5)


# The example's seed and layers give its starting weights again.
START = {
    "torch": """
torch.manual_seed(0)
device = "cuda" if torch.cuda.is_available() else "cpu"
first, last = nn.Linear(3, 4).to(device), Cosine(4, 2).to(device)
start = [first.weight.T, first.bias, last.weight]
""",
    "paddle": """import paddle
paddle.seed(0)
first, last = nn.Linear(3, 4), Cosine(4, 2)
start = [first.weight, first.bias, last.weight]
""",
    "tensorflow": """
keras.utils.set_random_seed(0)
start = keras.Sequential([keras.Input([3]), keras.layers.Dense(4), Cosine(2)]).get_weights()[:3]
""",
}


def test_the_step_is_a_tenth_of_the_cross_entropys_gradient(run, pasted):
    kernel, bias, weight = pasted(START).start
    assert_same(run.before[0], weight)
    hidden = run.samples @ kernel + bias
    hidden /= np.linalg.norm(hidden, axis=1, keepdims=True)
    length = np.linalg.norm(weight, axis=0)
    logits = 10 * hidden @ weight / length
    slope = (np.exp(logits) / np.exp(logits).sum(1, keepdims=True) - np.eye(2)) / 2
    along = (slope * logits).sum(0)
    gradient = (10 * hidden.T @ slope - along * weight / length) / length
    assert_same(run.after[0], weight - 0.1 * gradient, dtype="float32", atol=5e-3)
    assert run.after[1].item() == pytest.approx(np.log(10) - 0.1 * along.sum(), abs=5e-3)


def test_what_is_not_a_parameter_is_still_there_as_a_plain_tensor(pasted, framework):
    own = {
        "torch": """
            asking = [t.requires_grad for t in (wrong.plain, wrong.scaled, wrong.converted)]
            converted, tracked = wrong.converted, [t.requires_grad for t in before]
        """,
        "paddle": "asking = [not t.stop_gradient for t in (wrong.plain, wrong.scaled)]",
        "tensorflow": "",
    }
    code = "plain, scaled = wrong.plain, wrong.scaled\n" + dedent(own[framework])
    run = pasted(code, whole=True)
    assert_same(run.plain, [1, 1], dtype="float32")
    assert run.scaled.shape == (2,)
    if framework == "tensorflow":
        assert_same(run.scaled, 0.1 * run.wrong[0])
        assert_same(run.total, (run.scaled**2).sum())
    elif framework == "torch":
        assert_same(run.scaled, [0.1, 0.1], dtype="float32")
        assert_same(run.converted, [1, 1], dtype="float64")
        assert all(run.asking) and not any(run.tracked)
    else:
        assert_same(run.scaled, [0.1, 0.1], dtype="float32")
        assert all(run.asking)

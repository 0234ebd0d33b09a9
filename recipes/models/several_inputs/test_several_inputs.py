import numpy as np
import pytest

from danfang.checks import assert_same


def test_both_heads_learn_and_the_total_is_weighted(run):
    assert (run.outputs["kind"].argmax(1) == run.kinds).mean() > 0.9
    assert np.mean((run.outputs["price"] - run.prices) ** 2) < 0.05 * run.prices.var()
    assert_same(float(run.total), run.parts["kind"] + 0.5 * run.parts["price"], rtol=1e-4)


def test_the_kind_follows_from_the_words_and_the_price_from_the_sizes(run):
    assert (run.sizes.shape, run.words.shape) == ((64, 4), (64, 2))
    assert set(run.words.ravel()) == set(range(6))
    assert_same(run.kinds, np.array([0, 0, 1, 1, 2, 2])[run.words].max(1))
    assert_same(run.prices, run.sizes @ [[1], [-1], [0], [0]], dtype="float32", atol=1e-6)
    assert (run.outputs["kind"].shape, run.outputs["price"].shape) == ((64, 3), (64, 1))
    assert (6, 8) in [array.shape for array in run.model]  # a vector for each word


def test_the_logged_losses_are_from_the_end_of_training(run, framework):
    if framework == "tensorflow":
        logged = [run.history[name][run.epochs - 1] for name in ("loss", "kind_loss", "price_loss")]
        assert [run.total, *run.parts.values()] == logged
    else:  # the last of four shuffled batches
        assert run.inputs["sizes"].shape == (16, 4)
        assert not np.array_equal(run.inputs["sizes"], run.sizes[-16:])


def test_a_head_with_no_weight_learns_nothing(rerun):
    run = rerun(weights={"kind": 1.0, "price": 0.0})
    assert (run.outputs["kind"].argmax(1) == run.kinds).mean() > 0.9
    assert np.mean((run.outputs["price"] - run.prices) ** 2) > 0.5 * run.prices.var()


OTHER = """
import numpy as np
x = {"sizes": np.ones((1, 7), "float32"), "words": np.array([[8, 1, 2, 2, 0]])}
y = {"kind": np.array([4]), "price": np.array([[3.0]], "float32")}
"""
LOOP = """
x, y = ({{name: {tensor}(value) for name, value in part.items()}} for part in (x, y))
model = Product(7, 9, 5)
outputs, arrays = model(**x), list(model.parameters())
total, _ = weighted_loss(outputs, y, {{"kind": 2.0, "price": 0.25}})
_, dollars = weighted_loss(outputs, y, {{"kind": 1, "price": 1}})
in_cents = [{{**part, "price": 100 * part["price"]}} for part in (outputs, y)]
_, cents = weighted_loss(*in_cents, {{"kind": 1, "price": 1}})
"""
FIT = """
model = product_model(7, 9, 5)
loss = {"price": "mse", "kind": keras.losses.SparseCategoricalCrossentropy(True)}
model.compile("sgd", loss, loss_weights={"kind": 2.0, "price": 0.25}, run_eagerly=True)
outputs, arrays = model.predict(x, verbose=0), model.get_weights()
total = model.fit(x, y, verbose=0).history["loss"][0]
"""


# How the script's own model is trained.
SETTINGS = {
    "torch": "rate = optimizer.defaults['lr']",
    "paddle": "rate = optimizer.get_lr()",
    "tensorflow": "rate, epoch = float(model.optimizer.learning_rate), [x['sizes'] for x, _ in dataset]",
}


def test_the_settings_and_other_sizes_against_numpy(pasted, framework):
    code = {
        "torch": LOOP.format(tensor="torch.tensor"),
        "paddle": LOOP.format(tensor="paddle.to_tensor"),
        "tensorflow": FIT,
    }
    run = pasted(SETTINGS[framework] + OTHER + code[framework], whole=True)
    assert run.rate == pytest.approx(0.02)
    if framework == "tensorflow":  # four shuffled batches
        assert [len(batch) for batch in run.epoch] == [16] * 4
        assert not np.array_equal(np.vstack(run.epoch), run.sizes)
    [logits], [[price]] = run.outputs["kind"], run.outputs["price"]
    # No two weights have the same shape. PyTorch stores a linear layer's matrix as (out, in).
    arrays = [a.T if framework == "torch" and a.shape != (9, 8) else a for a in run.arrays]
    weight = {array.shape: array for array in arrays}

    def linear(x, width):
        return x @ weight[len(x), width] + weight[(width,)]

    meaning = weight[9, 8][[8, 1, 2, 2, 0]].mean(0)
    hidden = linear(np.concatenate([linear(np.ones(7), 16).clip(0), meaning]), 32).clip(0)
    assert_same(logits, linear(hidden, 5), dtype="float32", atol=3e-3)
    assert_same([price], linear(hidden, 1), dtype="float32", atol=3e-3)
    expected = 2 * (np.log(np.exp(logits).sum()) - logits[4]) + 0.25 * (price - 3) ** 2
    assert_same(float(run.total), float(expected), rtol=1e-4)
    if framework != "tensorflow":
        assert run.cents["price"] == pytest.approx(10000 * run.dollars["price"], rel=1e-4)
        assert run.cents["kind"] == run.dollars["kind"]

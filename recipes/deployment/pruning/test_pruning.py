import numpy as np
import pytest

from danfang.checks import assert_same


def size(units):
    return 4 * (64 * units + units + units * 10 + 10)


def test_only_dropping_units_saves_bytes(run, framework):
    assert f"dense: {size(100)} bytes" in run.printed
    assert f"zeroed: {size(100)} bytes" in run.printed
    assert f"25 units: {size(25)} bytes, output (32, 10)" in run.printed
    if framework == "torch":
        assert f"with its mask: {size(100) + 4 * 6400} bytes" in run.printed


def test_zeros_grow_back_without_the_mask(run):
    assert "\nmasked: 90% zeros" in run.printed and "unmasked: 0% zeros" in run.printed


def test_the_weakest_units_and_weights_are_those_that_go(pasted, framework):
    start = """
        import numpy as np
        rng = np.random.default_rng(0)
        x, up, shift, down = (rng.normal(size=s).astype("float32") for s in [(1, 2, 5), (5, 6), 6, (6, 3)])
        up[:, 1] *= 0.01
        down[4] *= 0.01
    """
    own = {
        "torch": """
        from torch.nn.utils import prune
        device = "cuda" if torch.cuda.is_available() else "cpu"
        a, b = nn.Linear(5, 6), nn.Linear(6, 3, bias=False)
        a.weight.data, a.bias.data, b.weight.data = map(torch.tensor, (up.T.copy(), shift, down.T))
        first, second = drop_units(a.to(device), b.to(device), 4)
        output = second(first(torch.tensor(x, device=device)).tanh())
        masked = prune.l1_unstructured(a, "weight", 0.6).weight.T
        hidden, square = first(torch.tensor(x, device=device)).tanh(), nn.Linear(2, 2)
        assert drop_units(square, square, 1)[1].bias.data_ptr() != square.bias.data_ptr()  # a copy
        """,
        "tensorflow": """
        a, b = layers.Dense(6, "tanh"), layers.Dense(3, use_bias=False)
        model = keras.Sequential([keras.Input([2, 5]), a, b])
        model.set_weights([up, shift, down])
        first, second = drop_units(a, b, 4)
        output = second(first(x))
        mask_smallest(a.kernel, 0.6)
        assert np.count_nonzero(a.kernel.numpy()) == 12  # at once, before any step
        model.compile("adam", "mse")
        model.fit(x, np.ones([1, 2, 3]), verbose=0)
        masked = a.kernel.numpy()
        hidden = first(x)
        """,
        "paddle": """
        a, b = nn.Linear(5, 6), nn.Linear(6, 3, bias_attr=False)
        for parameter, value in (a.weight, up), (a.bias, shift), (b.weight, down):
            parameter.set_value(value)
        first, second = drop_units(a, b, 4)
        output = second(first(paddle.to_tensor(x)).tanh())
        masked = largest(a.weight, 0.4)
        hidden = first(paddle.to_tensor(x)).tanh()
        assert second.bias is None
        # The norm is Euclidean: four ones give 2, and so beat a single 1.9.
        a, b, pair = nn.Linear(4, 2), nn.Linear(2, 4), np.array([[1, 1, 1, 1], [1.9, 0, 0, 0]], "float32")
        a.weight.set_value(pair.T.copy())
        b.weight.set_value(pair)
        assert drop_units(a, b, 1)[1].weight.tolist() == [[1, 1, 1, 1]]
        """,
    }
    run = pasted(start + own[framework])
    hidden = np.tanh(run.x @ run.up + run.shift)
    hidden[..., [1, 4]] = 0
    assert_same(run.output, hidden @ run.down, atol=1e-5)
    assert_same(run.masked != 0, np.abs(run.up) > np.quantile(np.abs(run.up), 0.6))
    assert_same(run.hidden, hidden[..., [0, 2, 3, 5]], atol=1e-5)  # in their old order


@pytest.mark.only("torch", "tensorflow")
def test_each_step_descends_the_mean_square_and_keeps_a_masked_zero(pasted):
    own = {
        "torch": """
        x, model = torch.ones(3, 1, device=device), nn.Sequential(nn.Linear(1, 2, bias=False))
        model[0].weight.data = torch.tensor([[1.0], [3.0]])
        prune.l1_unstructured(model.to(device)[0], "weight", 0.5)
        step_and_report("first"), step_and_report("second")
        stepped = model[0].weight
        """,
        "tensorflow": """
        x, model = tf.ones([3, 1]), keras.Sequential([keras.Input([1]), layers.Dense(2, use_bias=False)])
        model.set_weights([np.array([[1.0, 3.0]])])
        mask_smallest(model.weights[0], 0.5)
        step_and_report("first"), step_and_report("second")
        stepped = model.get_weights()[0]
        """,
    }
    run = pasted(own, whole=True)  # the gradient of each weight is the weight itself
    assert_same(run.stepped.ravel(), [0, 3 * (1 - 0.1) ** 2], dtype="float32", rtol=2e-3)


@pytest.mark.only("paddle")
def test_the_step_descends_the_mean_square_of_the_zeroed_model(pasted):
    code = """
        paddle.seed(0)
        paddle.randn(x.shape)
        start = nn.Linear(64, 100).weight, nn.Linear(100, 10).weight
    """
    run = pasted(code, whole=True)
    assert run.mask.dtype == "float32"
    output = np.tanh(run.x @ (run.start[0] * run.mask)) @ run.start[1]
    assert_same(run.model[-1], -0.1 * 2 * output.mean(0) / 10, atol=5e-5)  # the last bias

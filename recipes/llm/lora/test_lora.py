import numpy as np
import pytest

from danfang.checks import assert_same


def test_it_starts_as_the_base_learns_and_merges(run):
    assert run.printed.count(": True") == 3 and "False" not in run.printed
    assert f"trainable values: {2 * (32 + 64)}" in run.printed
    assert "both at zero: 0.0\n" in run.printed + "\n"


@pytest.mark.only("tensorflow")
def test_enable_lora_leaves_the_rest_trainable(run):
    assert "['bias', 'lora_kernel_a', 'lora_kernel_b', 'kernel', 'bias']" in run.printed


NESTED = {
    "torch": """
        import copy
        torch.manual_seed(0)
        torch.set_default_device("cuda" if torch.cuda.is_available() else "cpu")
        model = nn.Sequential(nn.Sequential(nn.Linear(5, 7)), nn.Linear(7, 2))
        fresh, half = copy.deepcopy(model), copy.deepcopy(model).bfloat16()
        x, names = torch.randn(2, 3, 5), list(model.state_dict())
        before = [p.T.clone() if p.ndim == 2 else p.clone() for p in model.parameters()]
        for each in model, fresh, half:
            add_lora(each, ["0.0"], rank=3, alpha=12)
        for _ in range(2):
            model(x).square().mean().backward()
            torch.optim.SGD(model.parameters(), 0.1).step()
        a, b, adapted = model[0][0].a.weight.T, model[0][0].b.weight.T, model(x)
        adapter = {n: p for n, p in model.named_parameters() if p.requires_grad}
        for each in fresh, half:
            each.load_state_dict(adapter, strict=False)
        assert fresh(x).equal(adapted)
        assert half(x.bfloat16()).float().allclose(adapted, atol=0.05)
        merge_lora(half)
        assert half(x.bfloat16()).float().allclose(adapted, atol=0.05)
        merge_lora(model)
        assert list(model.state_dict()) == names
        after = [p.T if p.ndim == 2 else p for p in model.parameters()]
    """,
    "paddle": """
        paddle.seed(0)
        model = nn.Sequential(nn.Sequential(nn.Linear(5, 7)), nn.Linear(7, 2))
        x, names = paddle.randn([2, 3, 5]), list(model.state_dict())
        before = [p.numpy() for p in model.parameters()]
        add_lora(model, ["0.0"], rank=3, alpha=12)
        for _ in range(2):
            model(x).square().mean().backward()
            paddle.optimizer.SGD(0.01, model.parameters()).step()
        a, b, adapted = model[0][0].a.weight, model[0][0].b.weight, model(x)
        merge_lora(model)
        assert list(model.state_dict()) == names
        after = [p.numpy() for p in model.parameters()]
        attention = nn.MultiHeadAttention(4, 2)
        add_lora(attention, ["q_proj", "v_proj"], 1, 1)
        attention(x[..., :4]).sum().backward()
        assert attention.v_proj.b.weight.grad.abs().max() > 0
        wide, doubles = nn.Sequential(nn.Linear(5, 2)), x.astype("float64")
        wide.to(dtype="float64")
        add_lora(wide, ["0"], 1, 1)
        unmerged = wide(doubles)
        merge_lora(wide)
        assert unmerged.dtype == paddle.float64 and wide(doubles).allclose(unmerged, atol=1e-6)
    """,
    "tensorflow": """
        import tensorflow as tf
        keras.utils.set_random_seed(0)
        def make():
            inner = keras.Sequential([layers.Dense(7)])
            return keras.Sequential([keras.Input([3, 5]), inner, layers.Dense(2)])
        model, plain, x = make(), make(), tf.random.normal([2, 3, 5])
        before, layer = model.get_weights(), model.layers[0].layers[0]
        add_lora(model, [layer], rank=3, alpha=12)
        model.compile(keras.optimizers.SGD(0.01), "mse", run_eagerly=True)
        for _ in range(2):
            model.train_on_batch(x, tf.zeros([2, 3, 2]))
        a, b, adapted = layer.lora_kernel_a.numpy(), layer.lora_kernel_b.numpy(), model(x)
        merge_lora(model, plain)
        after = plain.get_weights()
        add_lora(plain, plain.layers[0].layers, rank=3, alpha=12)  # resumed after loading
        with tf.GradientTape() as tape:
            total = tf.reduce_sum(plain(x))
        assert tape.gradient(total, plain.trainable_weights)[1].numpy().any()
    """,
}


def test_a_nested_layer_gains_the_scaled_product_and_nothing_else_moves(pasted):
    run = pasted(NESTED)
    update = 12 / 3 * run.a @ run.b
    assert np.abs(update).max() > 1e-3
    assert_same(run.after[0], run.before[0] + update, atol=1e-6)
    for after, before in zip(run.after[1:], run.before[1:], strict=True):
        assert_same(after, before, rtol=0)
    first, bias, second, last = run.after
    assert_same(run.adapted, (run.x @ first + bias) @ second + last, atol=1e-5)


# What the example leaves behind.
END = {
    "torch": """
        readapted = [model[0].a.weight.shape[0], model[0].scale]
        tracked = [value.requires_grad for value in (original, target, adapted)]
    """,
    "paddle": """
        readapted = [model[0].a.weight.shape[1], model[0].scale]
        tracked = [not value.stop_gradient for value in (original, target, adapted)]
    """,
    "tensorflow": """
        rank, of_last_bias = plain.layers[0].lora_rank, gradients(plain)[-1]
        tf32 = tf.config.experimental.tensor_float_32_execution_enabled()
    """,
}
# The example's model and its first factor, drawn again from the same seed.
START = {
    "torch": """
        torch.manual_seed(0)
        device = "cuda" if torch.cuda.is_available() else "cpu"
        model = nn.Sequential(nn.Linear(32, 64), nn.Linear(64, 8)).to(device)
        base, x = [p.t() for p in model.parameters()], torch.randn(64, 32, device=device)
        add_lora(model, ["0"], 2, 4)
        a = model[0].a.weight.T
    """,
    "paddle": """
        paddle.seed(0)
        model = nn.Sequential(nn.Linear(32, 64), nn.Linear(64, 8))
        base, x = model.parameters(), paddle.randn([64, 32])
        add_lora(model, ["0"], 2, 4)
        a = model[0].a.weight
    """,
    "tensorflow": """
        import tensorflow as tf
        keras.utils.set_random_seed(0)
        model = keras.Sequential([keras.Input([32]), layers.Dense(64), layers.Dense(8)])
        base, x = model.get_weights(), tf.random.normal([64, 32])
        add_lora(model, model.layers[:1], 2, 4)
        a = model.layers[0].lora_kernel_a.numpy()
    """,
}


def test_the_example_is_40_steps_of_adam_on_the_two_factors(run, pasted, framework, device):
    start = pasted(END[framework] + START[framework], whole=True)
    (first, bias, second, last), x = start.base, start.x.astype("float64")
    a, b = start.a.astype("float64"), np.zeros((2, 64))

    def forward(x):
        hidden = np.tanh(x @ (first + 4 / 2 * a @ b) + bias)
        return hidden, hidden @ second + last

    atol = 1e-3 if device == "cpu" else 0.05  # a GPU may use TF32
    target = forward(x + x[:, :1])[1]
    assert_same(run.original, forward(x)[1], dtype="float32", atol=atol)
    assert_same(run.target, target, dtype="float32", atol=atol)
    means, squares = [0, 0], [0, 0]
    for step in range(1, 41):
        hidden, y = forward(x)
        of_product = 4 / 2 * x.T @ (2 * (y - target) / y.size @ second.T * (1 - hidden**2))
        for i, (factor, gradient) in enumerate([(a, of_product @ b.T), (b, a.T @ of_product)]):
            means[i] = 0.9 * means[i] + 0.1 * gradient
            squares[i] = 0.999 * squares[i] + 0.001 * gradient**2
            root = (1 - 0.999**step) ** 0.5
            epsilon = 1e-7 / root if framework == "tensorflow" else 1e-8
            factor -= 0.02 * means[i] / (1 - 0.9**step) / (squares[i] ** 0.5 / root + epsilon)
    assert_same(run.adapted, forward(x)[1], dtype="float32", atol=atol)
    if framework == "tensorflow":
        assert start.rank == 2 and not start.tf32
        error = start.adapted - start.target  # the loss is the mean of its square
        assert_same(start.of_last_bias, 2 * error.sum(0) / error.size, atol=1e-5)
    else:  # the second adapter is like the first, and the outputs that are kept hold no graph
        assert start.readapted == [2, 4 / 2] and start.tracked == [False] * 3

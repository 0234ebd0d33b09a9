import numpy as np

from danfang.checks import assert_same

READER = {
    "torch": """
        torch.manual_seed(0)
        torch.set_default_device("cuda" if torch.cuda.is_available() else "cpu")
        cases = []
        for k, shape in (2, [3, 7, 6]), (1, [1, 1, 6]), (5, [4, 6]):
            layer = MixtureOfExperts([nn.Linear(6, 6, bias=False) for _ in range(5)], 6, k)
            x = torch.randn(shape)
            output, balance = layer(x)
            output.sum().backward()
            assert all(p.grad is not None for p in layer.parameters())
            cases.append((k, x, layer.router.weight.T, [e.weight.T for e in layer.experts], output, balance))
        assert layer.bfloat16()(x.bfloat16())[0].dtype == torch.bfloat16
        assert layer(x.bfloat16())[1].dtype == torch.float32
        for token in torch.randn(8, 1, 6).bfloat16():  # an even load, to the precision of float32
            assert abs(layer(token)[1].item() - 1) < 1e-5
        size = sum(p.numel() for p in layer.parameters())
    """,
    "tensorflow": """
        import keras
        keras.utils.set_random_seed(0)
        cases = []
        for k, shape in (2, [3, 7, 6]), (1, [1, 1, 6]), (5, [4, 6]):
            layer = MixtureOfExperts([layers.Dense(6, use_bias=False) for _ in range(5)], k)
            x = tf.random.normal(shape)
            output = layer(x)
            experts = [e.kernel.numpy() for e in layer.experts]
            cases.append((k, x, layer.router.kernel.numpy(), experts, output, sum(layer.losses) / 0.01))
        model = keras.Sequential([keras.Input([6]), layer])
        model.compile("sgd", "mse")
        assert abs(model.train_on_batch(x, output) - 0.01) < 1e-5
        keras.mixed_precision.set_global_policy("mixed_float16")
        layer = MixtureOfExperts([layers.Dense(6, use_bias=False) for _ in range(5)], 2)
        layer.build((3, 7, 6))
        size = sum(w.numpy().size for w in layer.weights)
        assert layer(x).dtype == tf.float16
    """,
    "paddle": """
        paddle.seed(0)
        cases = []
        for k, shape in (2, [3, 7, 6]), (1, [1, 1, 6]), (5, [4, 6]):
            layer = MixtureOfExperts([nn.Linear(6, 6, bias_attr=False) for _ in range(5)], 6, k)
            x = paddle.randn(shape)
            output, balance = layer(x)
            output.sum().backward()
            assert sum(e.weight.grad is not None for e in layer.experts) >= k
            cases.append((k, x, layer.router.weight, [e.weight for e in layer.experts], output, balance))
        size = sum(p.numpy().size for p in layer.parameters())
    """,
}


def test_a_renormalised_single_gate_has_no_gradient(run, framework):
    assert "has a gradient: True" in run.printed and "it has one: False" in run.printed
    assert np.abs(run.gate - 1).max() < 2e-7  # a vectorised softmax may miss 1 by a rounding
    assert np.abs(run.routed).max() > 1e-3
    assert run.gate.shape == (400, 1)
    if framework == "tensorflow":  # a gate of 1 leaves the input as it is
        assert_same(run.wrong_loss, np.mean(run.x**2), rtol=1e-4)


def test_the_balance_loss_spreads_a_collapsed_router(run):
    assert run.before[0] > 360 and run.after.sum() == 400
    assert run.after.min() >= 60 and run.after.max() <= 140


def test_the_spreading_is_thirty_steps_of_gradient_descent(run, framework):
    x, router = run.x.astype("float64"), np.eye(8, 4)
    router[:, 0] += 0.5
    assert run.before.tolist() == np.bincount((x @ router).argmax(1)).tolist()
    for _ in range(30):
        shares = np.exp(x @ router)
        shares /= shares.sum(1, keepdims=True)
        load = np.bincount(shares.argmax(1), minlength=4) / 400
        router -= 0.1 * 4 * x.T @ (shares * (load - shares @ load[:, None])) / 400
    # Rounding may send a token that is nearly tied to another expert.
    assert np.abs(run.after - np.bincount((x @ router).argmax(1))).max() <= 1
    if framework == "tensorflow":
        assert_same(run.kernel, router, dtype="float32", atol=1e-3)
    else:
        trained = run.layer[-1].T if framework == "torch" else run.layer[-1]
        assert_same(trained, router, dtype="float32", atol=1e-3)


# The demonstration's layer as it was made, before its router was overwritten.
AT_THE_START = {
    "torch": """
        torch.manual_seed(0)
        fresh = MixtureOfExperts([nn.Linear(8, 8) for _ in range(4)], 8, 1)
        experts = [(e.weight.T, e.bias) for e in fresh.experts]
        router, routed = fresh.router.weight.T, routed.T
    """,
    "tensorflow": """
        keras.utils.set_random_seed(0)
        fresh = MixtureOfExperts([layers.Dense(8) for _ in range(4)], 1)
        fresh(x)
        experts, [router] = [e.get_weights() for e in fresh.experts], fresh.router.get_weights()
    """,
    "paddle": """
        paddle.seed(0)
        fresh = MixtureOfExperts([nn.Linear(8, 8) for _ in range(4)], 8, 1)
        experts, router = [(e.weight, e.bias) for e in fresh.experts], fresh.router.weight
    """,
}


def test_the_task_reaches_the_router_through_the_raw_probability(pasted):
    run = pasted(AT_THE_START, whole=True)
    shares = np.exp(run.x @ run.router)
    shares /= shares.sum(1, keepdims=True)
    chosen = np.eye(4)[shares.argmax(1)]
    results = np.stack([run.x @ weight + bias for weight, bias in run.experts], 1)
    output = np.einsum("te,tei->ti", shares * chosen, results)
    slope = 2 * (output**2).mean(1, keepdims=True) / 400  # of the mean square, by the gate's log
    expected = run.x.T @ (slope * (chosen - shares))
    # Rounding may send a token that is nearly tied to another expert.
    assert_same(run.routed, expected, dtype="float32", atol=0.05 * np.abs(expected).max())


def test_routing_equals_running_every_expert(pasted):
    run = pasted(READER)
    assert run.size == 5 * 6 * 6 + 6 * 5  # the experts, and a router without a bias
    for k, x, router, experts, output, balance in run.cases:
        tokens = x.reshape(-1, 6)
        shares = np.exp(tokens @ router)
        shares /= shares.sum(1, keepdims=True)
        chosen = shares >= np.sort(shares)[:, [-k]]
        gates = shares * chosen
        if k > 1:
            gates /= gates.sum(1, keepdims=True)
        dense = np.einsum("te,ti,eio->to", gates, tokens, np.array(experts))
        assert_same(output, dense.reshape(x.shape), atol=1e-5)
        assert_same(balance, 5 * chosen.mean(0) / k @ shares.mean(0), dtype="float32")

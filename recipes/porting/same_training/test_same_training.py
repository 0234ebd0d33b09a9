import numpy as np
import pytest

from danfang.checks import assert_same


def assert_same_training(port, original, steps, atol=1e-8):
    for name in ("sgd_result", "adamw_result"):
        actual, expected = getattr(port, name), getattr(original, name)
        assert actual.keys() == expected.keys()
        assert len(actual) == 8 and len(actual["losses"]) == steps
        for key in expected:
            assert_same(actual[key], expected[key], dtype="float64", rtol=0, atol=atol)


def test_losses_weights_and_statistics_agree_with_pytorch(run, reference):
    assert_same_training(run, reference, steps=10)


@pytest.mark.only("tensorflow", "paddle")
def test_they_agree_far_within_the_bound_on_other_data_of_another_size(rerun):
    # The width is no longer the number of channels, nor the pool's area a power of two.
    port, original = rerun(seed=1, side=7), rerun(seed=1, side=7, framework="torch")
    assert_same_training(port, original, steps=10, atol=1e-10)


@pytest.mark.only("paddle")
def test_the_pools_gradient_is_rounded_to_float32(pasted):
    run = pasted("""
        gradients = []
        for pool in nn.AdaptiveAvgPool2D(1), nn.AvgPool2D(5), paddle.mean:
            x = paddle.to_tensor(np.ones((1, 1, 5, 5)), stop_gradient=False)
            pool(x).sum().backward()
            gradients.append(x.grad.max().item())
    """)
    assert run.gradients == [float(np.float32(1 / 25))] * 2 + [1 / 25]


EMBEDDING = """
        rng = np.random.default_rng(0)
        table, targets = np.float32(rng.normal(size=(2, 5, 2)))
        ids, trained = np.array([1, 3, 1, 0, 4]), []
"""
FITS = {
    "torch": """
        import torch

        for kind, options in [
            (torch.optim.SGD, {"weight_decay": 0.25}),
            (torch.optim.SGD, {"momentum": 0.5, "weight_decay": 0.25}),
            (torch.optim.AdamW, {"eps": 0.125, "weight_decay": 0.25}),
        ]:
            weight = torch.tensor(table, requires_grad=True)
            optimizer = kind([weight], 0.125, **options)
            for _ in range(3):
                optimizer.zero_grad()
                ((weight[ids] - torch.tensor(targets)) ** 2).mean().backward()
                optimizer.step()
            trained.append(weight)
    """,
    "tensorflow": """
        import keras

        for optimizer in [
            TorchSGD(0.125, l2=0.25),
            TorchSGD.from_config(TorchSGD(0.125, 0.5, 0.25).get_config()),
            TorchAdamW(0.125, epsilon=0.125, weight_decay=0.25),
        ]:
            model = keras.Sequential([layers.Embedding(5, 2, weights=[table])])
            model.compile(optimizer, "mse")
            model.fit(ids, targets, epochs=3, verbose=0)
            trained.append(model.get_weights()[0])
    """,
}


@pytest.mark.only("tensorflow")
def test_the_optimizers_fit_an_embedding_in_float32(pasted):
    original = pasted(EMBEDDING + FITS["torch"], framework="torch")
    assert_same(pasted(EMBEDDING + FITS["tensorflow"]).trained, original.trained, atol=1e-5)


def test_batchnorm_mistakes_show_only_in_the_statistics(run):
    mistakes = [gap for title, gap in run.naive.items() if "BatchNorm" in title]
    assert mistakes
    for gap in mistakes:
        assert max(gap["losses"], gap["weights"]) < 1e-12
        assert gap["statistics"] > 1e-2


def test_optimizer_mistakes_move_the_weights(run):
    mistakes = [gap for title, gap in run.naive.items() if "BatchNorm" not in title]
    assert mistakes
    for gap in mistakes:
        assert gap["weights"] > 1e-8
        assert gap["losses"] > 0 and gap["statistics"] > 0


def test_only_pytorch_keeps_a_momentum_in_float64(run, framework):
    assert 1e-8 < run.rounding < 1e-5 if framework == "torch" else run.rounding == 0


@pytest.mark.only("tensorflow", "paddle")
def test_the_stock_batchnorm_lacks_bessels_correction(run):
    # What the batches have added to the initial variance of 1; a channel has 8 * 4 * 4 values.
    added = run.sgd_result["bn.running_var"].max() - 0.9**run.steps
    assert run.naive["the stock BatchNorm"]["statistics"] == pytest.approx(added / 128, rel=1e-5)


@pytest.mark.only("paddle")
def test_clipping_differs_only_by_pytorchs_epsilon(run):
    assert max(run.naive["ClipGradByGlobalNorm"].values()) < 1e-6


def exact(value):
    return float(np.float32(value))


def sgd(decay=0.01, keras=False):
    def update(weight, gradient, state, step):
        rate, m = exact(0.1) / 2 ** (step // 3), exact(0.9) * state[0]
        if keras:  # the rate goes into the velocity, and the decay does not
            state[0] = m + rate * gradient
            return weight * (1 - rate * exact(decay)) - state[0]
        state[0] = m + gradient + exact(decay) * weight
        return weight - rate * state[0]

    return update


def adamw(decay=0.01, epsilon=1e-8, keras=False, clipnorm=np.inf):
    def update(weight, gradient, state, step):
        rate, a, b = exact(0.05) / 2 ** (step // 3), exact(0.9), exact(0.999)
        gradient = gradient * min(1, clipnorm / np.linalg.norm(gradient))
        m, v = state[:] = a * state[0] + (1 - a) * gradient, b * state[1] + (1 - b) * gradient**2
        bias = np.sqrt(1 - b ** (step + 1))  # Keras adds epsilon before it divides by this
        scale = np.sqrt(v) / bias + exact(epsilon) / (bias if keras else 1)
        return weight * (1 - rate * exact(decay)) - rate * m / (1 - a ** (step + 1)) / scale

    return update


def trained(run, update, max_norm=np.inf, slack=1e-6, keep=0.9, ddof=1):
    """The losses, weights and running statistics of the example, by hand."""
    weights = [*run.start.values(), np.zeros(3), np.ones(4), np.zeros(4)]
    losses, states, running = [], [[0, 0] for _ in weights], np.array([np.zeros(4), np.ones(4)])
    for step, (x, y) in enumerate(zip(run.images, run.labels, strict=True)):
        conv, fc, bias, gamma, beta = weights
        patches = np.lib.stride_tricks.sliding_window_view(x, (3, 3), axis=(2, 3))
        z = np.einsum("nihwyx,oiyx->nhwo", patches, conv).reshape(8 * 16, 4)
        running = exact(keep) * running + (1 - exact(keep)) * np.array(
            [z.mean(0), z.var(0, ddof=ddof)]
        )
        spread = np.sqrt(z.var(0) + exact(1e-5))
        unit = (z - z.mean(0)) / spread
        active = (gamma * unit + beta).clip(0)
        pooled = active.reshape(8, 16, 4).mean(1)
        p = np.exp(pooled @ fc.T + bias)
        p /= p.sum(1, keepdims=True)
        losses.append(-np.log(p[range(8), y]).mean())

        error = (p - np.eye(3)[y]) / 8
        back = (error @ fc).repeat(16, 0) / 16 * (active > 0)
        dz = gamma / spread * (back - back.mean(0) - unit * (back * unit).mean(0))
        dconv = np.einsum("nihwyx,nhwo->oiyx", patches, dz.reshape(8, 4, 4, 4))
        gradients = dconv, error.T @ pooled, error.sum(0), (back * unit).sum(0), back.sum(0)
        scale = min(1, max_norm / (np.sqrt(sum((g**2).sum() for g in gradients)) + slack))
        parts = zip(weights, gradients, states, strict=True)
        weights = [update(weight, scale * g, state, step) for weight, g, state in parts]
    return np.array(losses), np.concatenate(weights, axis=None), running


def test_each_row_of_the_table_is_what_its_formula_gives_in_numpy(run):
    plain, clipped = trained(run, sgd()), trained(run, adamw(), 0.5)
    assert_same(run.sgd_result["losses"], plain[0], rtol=0, atol=1e-8)
    assert_same(run.adamw_result["losses"], clipped[0], rtol=0, atol=1e-8)
    rows = {
        "BatchNorm momentum=0.9": (trained(run, sgd(), keep=0.1), plain),
        "BatchNorm momentum=0.1": (trained(run, sgd(), keep=0.1), plain),
        "BatchNorm's default momentum": (trained(run, sgd(), keep=0.99), plain),
        "the stock BatchNorm": (trained(run, sgd(), ddof=0), plain),
        "the stock SGD": (trained(run, sgd(keras=True)), plain),
        "the stock SGD, no decay in either": (
            trained(run, sgd(0, keras=True)),
            trained(run, sgd(0)),
        ),
        "Keras's default decay": (trained(run, adamw(0.004), 0.5), clipped),
        "AdamW's defaults and clipnorm": (trained(run, adamw(0.004, 1e-7, True, 0.5)), clipped),
        "the stock AdamW, all else equal": (trained(run, adamw(keras=True), 0.5), clipped),
        "ClipGradByGlobalNorm": (trained(run, adamw(), 0.5, slack=0), clipped),
    }
    for title, gap in run.naive.items():
        expected = [np.abs(a - b).max() for a, b in zip(*rows[title], strict=True)]
        assert_same(list(gap.values()), expected, rtol=1e-3, atol=1e-9)
        assert (
            f"{title:34}" + "".join(f"{shown(value):>13}" for value in gap.values()) in run.printed
        )
    assert f"moves the weights by {shown(run.rounding)}" in run.printed


def shown(gap):
    return f"{gap:.1e}" if gap >= 1e-8 else "< 1e-08"


def test_no_gap_above_the_bound_is_hidden_and_no_batch_is_skipped(pasted, framework):
    optimizer = "TorchSGD(*sgd)" if framework == "tensorflow" else "sgd"
    code = f"""
        texts = [shown(0.9e-8), shown(1.1e-8)]
        labels = labels[:0]
        try:
            train({optimizer})
        except ValueError as error:
            print(error)
    """
    run = pasted(code, before="sgd_result")
    assert run.texts == ["< 1e-08", "1.1e-08"]
    assert "argument 2 is shorter than argument 1" in run.printed

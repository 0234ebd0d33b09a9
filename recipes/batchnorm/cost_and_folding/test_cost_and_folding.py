import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_folded_convolution_gives_the_same_output(run, device):
    assert run.before.std() > 0.1
    # A GPU may convolve in TF32, which keeps about three digits of each factor.
    assert_same(run.after, run.before, dtype="float32", atol=2e-2 if device == "gpu" else 2e-5)


def test_one_of_the_timed_models_has_nine_batchnorms(run):
    # Which is faster is left unchecked: on a busy machine either may be.
    convolutions = 9 * (16 * 16 * 3 * 3 + 16)
    assert f"with Identity: {convolutions} parameters" in run.printed
    assert f": {convolutions + 9 * 2 * 16} parameters" in run.printed


def test_an_unpadded_3x3_convolution_to_8_channels_was_folded(run, framework):
    assert run.x.shape == (16, 16, 16, 16)
    assert run.after.shape == ((16, 14, 14, 8) if framework == "tensorflow" else (16, 8, 14, 14))


def test_the_times_are_in_milliseconds(run):
    assert 0.05 < min(run.plain, run.normalised) < 10_000
    assert f"ratio: {run.normalised / run.plain:.2f}" in run.printed
    assert np.shape(run.rounds) == (15, 2)
    assert_same([run.plain, run.normalised], 1000 * np.min(run.rounds, axis=0))  # the best of each


def test_the_statistics_were_far_from_their_defaults(run, framework):
    # Otherwise the BatchNorm would do next to nothing, and any folding would pass.
    last = {"torch": "tensor", "tensorflow": "weight", "paddle": "parameter"}[framework]
    variance = getattr(run, last)
    assert 0.1 <= variance.min() < variance.max() <= 1


def test_a_grouped_convolution_without_bias_gamma_or_beta(pasted, framework):
    run = pasted(
        {
            "torch": """
            import inspect
            timed, other = (inspect.getclosurevars(step).nonlocals["model"] for step in steps)
            kept, mean = other[0][1].running_mean, other[0][0](x).mean((0, 2, 3))
            y = timed(x)
            (gradient,) = torch.autograd.grad(y.mean(), timed[0][0].weight)
            stepped = steps[0]()

            x = torch.randn(3, 4, 9, device=device)
            pairs = []
            for conv, transpose in (
                (nn.Conv1d(4, 6, 3, stride=2, groups=2, bias=False), False),
                (nn.ConvTranspose1d(4, 6, 3), True),
            ):
                norm = nn.BatchNorm1d(6, momentum=1.0, affine=False, device=device)
                norm(conv.to(device)(x + 1))
                folded = nn.utils.fuse_conv_bn_eval(conv.eval(), norm.eval(), transpose=transpose)
                pairs.append((folded(x), norm(conv(x))))
        """,
            "paddle": """
            import inspect
            timed, other = (inspect.getclosurevars(step).nonlocals["model"] for step in steps)
            kept, mean = other[0][1]._mean, other[0][0](x).mean([0, 2, 3])
            stepped, y = steps[0](), timed(x)
            (gradient,) = paddle.grad(y.mean(), timed[0][0].weight, retain_graph=True)

            paddle.seed(0)
            x = paddle.randn([3, 4, 9])
            conv = nn.Conv1D(4, 6, 3, stride=2, groups=2, bias_attr=False)
            norm = nn.BatchNorm1D(6, momentum=0.0, weight_attr=False, bias_attr=False)
            norm(conv(x + 1))
            norm.eval()
            before = norm(conv(x))
            fold(conv, norm)
            pairs = [(conv(x), before)]
            try:
                fold(nn.Conv1DTranspose(6, 6, 3), norm)
            except TypeError as error:
                print(error)
        """,
            "tensorflow": """
            import inspect
            traced = [inspect.getclosurevars(step).nonlocals["gradients"] for step in steps]
            timed, other = (inspect.getclosurevars(f.python_function).nonlocals["model"] for f in traced)
            kept, mean = other.layers[1].get_weights()[2], tf.reduce_mean(other.layers[0](x), [0, 1, 2])
            with tf.GradientTape() as tape:
                y = timed(x)
                loss = tf.reduce_mean(y)
            gradient, stepped = tape.gradient(loss, timed.trainable_weights)[0], float(steps[0]().sum())

            keras.utils.set_random_seed(0)
            x = tf.random.normal([3, 9, 4])
            conv = layers.Conv1D(6, 3, strides=2, groups=2, use_bias=False)
            norm = layers.BatchNormalization(momentum=0.0, scale=False, center=False)
            norm(conv(x + 1), training=True)
            pairs = [(fold(conv, norm)(x), norm(conv(x)))]
            for other in layers.Conv1DTranspose(6, 3), layers.Conv1D(6, 3, activation="relu"):
                try:
                    fold(other, norm)
                except (TypeError, ValueError) as error:
                    print(error)
        """,
        },
        whole=True,
    )
    for folded, both in run.pairs:
        assert_same(folded, both, dtype="float32", atol=2e-5)
    assert framework == "torch" or "cannot fold into a Conv1DTranspose" in run.printed
    assert framework != "tensorflow" or "activation stands between" in run.printed
    # A timed step keeps the size, and goes back afresh to the first layer.
    assert run.y.shape == (16, 16, 16, 16)
    assert run.stepped == pytest.approx(run.gradient.sum(), rel=0.02)
    # Each round was one step in training mode, which moved the running mean towards the batch's.
    momentum = 0.99 if framework == "tensorflow" else 0.9
    assert run.kept @ run.mean / (run.mean @ run.mean) == pytest.approx(1 - momentum**15, rel=0.02)

import numpy as np

from danfang.checks import assert_same

READER = {
    "torch": """
        torch.manual_seed(0)
        torch.set_default_device("cuda" if torch.cuda.is_available() else "cpu")
        conv, x = causal_conv(2, 3, kernel=4, dilation=3), torch.randn(1, 2, 7)
        inputs, output = x[0].T, conv(x)[0].T
        kernel, bias = conv[1].weight.permute(2, 1, 0), conv[1].bias
        norms = nn.BatchNorm1d(3), nn.GroupNorm(1, 3), nn.BatchNorm1d(3).eval()
        seen = [steps_seen(nn.Sequential(conv, norm), x, 3) for norm in norms]
        opposed = steps_seen(lambda x: x[:, :1] - x[:, 1:], 0 * x, 3)
        tracked = x.requires_grad
    """,
    "tensorflow": """
        import keras
        from keras import layers
        keras.utils.set_random_seed(0)
        conv, x = layers.Conv1D(3, 4, dilation_rate=3, padding="causal"), tf.random.normal([1, 7, 2])
        inputs, output = x[0], conv(x)[0]
        kernel, bias = conv.get_weights()
        batch = layers.BatchNormalization()
        norms = lambda y: batch(y, training=True), layers.GroupNormalization(1), batch
        seen = [steps_seen(lambda x: norm(conv(x)), x, 3) for norm in norms]
        opposed = steps_seen(lambda x: x[..., :1] - x[..., 1:], 0 * x, 3)
    """,
    "paddle": """
        paddle.seed(0)
        conv, x = causal_conv(2, 3, kernel=4, dilation=3), paddle.randn([1, 2, 7])
        inputs, output = x[0].T, conv(x)[0].T
        kernel, bias = conv.weight.transpose([2, 1, 0]), conv.bias
        norms = nn.BatchNorm1D(3), nn.GroupNorm(1, 3), nn.BatchNorm1D(3)
        norms[2].eval()
        seen = [steps_seen(nn.Sequential(conv, norm), x, 3) for norm in norms]
        opposed = steps_seen(lambda x: x[:, :1] - x[:, 1:], 0 * x, 3)
        tracked = not x.stop_gradient
    """,
}


def test_what_each_output_sees(run, framework):
    assert run.x.shape == ((2, 16, 4) if framework == "tensorflow" else (2, 4, 16))
    assert "causal: step 10 sees [6, 8, 10]" in run.printed
    assert "same: step 10 sees [8, 10, 12]" in run.printed
    assert f"4: step 10 sees {list(range(11 - 8, 11))}" in run.printed


def test_every_layer_keeps_the_four_channels(run):
    for model, kernels in (run.causal, [3]), (run.centred, [3]), (run.stack, [2, 2, 2]):
        assert [weight.size for weight in model[::2]] == [4 * 4 * kernel for kernel in kernels]


def test_an_even_kernel_longer_than_the_input_and_norms_that_leak(pasted, framework):
    run = pasted(READER)
    padded = np.pad(run.inputs, [(9, 0), (0, 0)])
    expected = sum(padded[3 * tap : 3 * tap + 7] @ run.kernel[tap] for tap in range(4)) + run.bias
    assert_same(run.output, expected, atol=1e-5)
    assert run.seen == [list(range(7)), list(range(7)), [0, 3]]
    assert run.opposed == [3]  # though the output is zero, and the channels' gradients cancel
    assert framework == "tensorflow" or not run.tracked  # the caller's input is left as it was

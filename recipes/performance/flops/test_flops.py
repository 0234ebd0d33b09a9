import pytest

BY_HAND = {
    "linear": 2 * 64 * 32,
    "convolution": 2 * (14 * 14 * 8) * (3 * 3 * 3),
    "attention": 2 * (4 * 10 * 32 * 32 + 2 * 10 * 10 * 32),
    "lstm": 2 * 10 * 4 * 16 * (32 + 16),
}


def test_the_counts_are_those_made_by_hand(run):
    assert run.counts == BY_HAND and run.counts["linear"] == 2 * 2048
    for name, count in BY_HAND.items():
        assert f"{name}: {count}" in run.printed


@pytest.mark.only("torch")
def test_the_plain_counter_misses_fused_kernels(run):
    for name, count in BY_HAND.items():
        plain = count if name in ("linear", "convolution") else 0
        assert f"{name}: {count}, FlopCounterMode alone: {plain}\n" in run.printed + "\n"


@pytest.mark.only("tensorflow")
def test_the_profiler_adds_the_bias_and_misses_einsum_and_steps(run):
    assert run.profiled["linear"] == BY_HAND["linear"] + 32
    assert run.profiled["convolution"] == BY_HAND["convolution"] + 14 * 14 * 8
    assert run.profiled["attention"] < BY_HAND["attention"]
    assert run.profiled["lstm"] == pytest.approx(BY_HAND["lstm"] / 10, rel=0.1)


@pytest.mark.only("paddle")
def test_paddle_flops_raises(run):
    assert "paddle.flops: TypeError: only 0-dimensional arrays" in run.printed


def test_strides_depthwise_transposed_cross_attention_and_two_directions(pasted, framework):
    run = pasted(
        {
            "torch": """
            _, (state, _) = cases["lstm"][0](tokens)
            assert state.shape == (1, 1, 16)  # the demonstration's LSTM reads one sequence
            up = nn.ConvTranspose2d(4, 6, 3, 2)
            cnn = nn.Sequential(nn.Conv2d(4, 4, 3, 2, 1, groups=4), nn.Sequential(up))
            x, memory = torch.ones(2, 5, 8), torch.ones(2, 7, 8)
            attention = nn.MultiheadAttention(8, 2, batch_first=True).eval()
            counts = [
                count_flops(cnn, torch.ones(2, 4, 8, 8)),
                count_flops(attention, x, memory, memory),
                count_flops(nn.GRU(8, 3, bidirectional=True), x),
            ]
            block = nn.TransformerEncoderLayer(8, 2, 16, batch_first=True).eval()
            assert count_flops(block, x) == 2 * 10 * (4 * 64 + 2 * 5 * 8 + 2 * 8 * 16)
            assert torch.backends.mkldnn.enabled and torch.backends.mha.get_fastpath_enabled()
            torch.backends.mha.set_fastpath_enabled(False)
            count_flops(block, x)
            assert torch.backends.mkldnn.enabled and not torch.backends.mha.get_fastpath_enabled()
            """,
            "tensorflow": """
            import keras
            from keras import layers
            cnn = keras.Sequential([layers.DepthwiseConv2D(3, 2, "same"), layers.Conv2DTranspose(6, 3, 2)])
            x, memory = tf.ones([2, 5, 8]), tf.ones([2, 7, 8])
            counts = [
                count_flops(cnn, tf.ones([2, 8, 8, 4])),
                count_flops(layers.MultiHeadAttention(2, 4), x, memory),
                count_flops(layers.Bidirectional(layers.GRU(3, unroll=True)), x),
            ]
            assert count_flops(lambda a: tf.einsum("...qd,...kd->...qk", a, a), x) == 2 * 2 * 25 * 8
            kernel = tf.ones([5, 8, 3])
            assert count_flops(lambda a: tf.einsum("...ij,ijk->...k", a, kernel), x) == 2 * 6 * 40
            assert count_flops(lambda a: tf.einsum("bij->bji", a), x) == 0
            assert count_flops(lambda a: tf.matmul(a, a, transpose_a=True), x[0]) == 2 * 64 * 5
            assert count_flops(lambda a: tf.matmul(a, a, adjoint_a=True), x) == 2 * 2 * 64 * 5
            for layer in layers.GRU(3), layers.Conv1D(4, 3, groups=2):
                try:
                    counts.append(count_flops(layer, x))
                except ValueError as error:
                    assert "cannot count inside" in str(error)
            """,
            "paddle": """
            up = nn.Conv2DTranspose(4, 6, 3, 2)
            cnn = nn.Sequential(nn.Conv2D(4, 4, 3, 2, 1, groups=4), nn.Sequential(up))
            x, memory = paddle.ones([2, 5, 8]), paddle.ones([2, 7, 8])
            counts = [
                count_flops(cnn, paddle.ones([2, 4, 8, 8])),
                count_flops(nn.MultiHeadAttention(8, 2), x, memory, memory),
                count_flops(nn.GRU(8, 3, direction="bidirect"), x),
            ]
            block = nn.TransformerEncoderLayer(8, 2, 16)
            assert count_flops(block, x) == 2 * 10 * (4 * 64 + 2 * 5 * 8 + 2 * 8 * 16)
            assert not any(layer._forward_post_hooks for layer in block.sublayers())
            assert count_flops(block.self_attn, x, None, None) == 2 * 10 * (4 * 64 + 2 * 5 * 8)
            assert count_flops(block.self_attn, x, None, x) == count_flops(block.self_attn, x)
            """,
        },
        whole=framework == "torch",
    )
    per_sample = [
        4 * 4 * 4 * 9 + 4 * 4 * 4 * 6 * 9,
        2 * (5 + 7) * 8 * 8 + 2 * 5 * 7 * 8,
        2 * 5 * 3 * 3 * (8 + 3),
    ]
    assert run.counts == [2 * 2 * count for count in per_sample]

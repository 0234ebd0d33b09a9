import numpy as np

from danfang.checks import assert_same

TENSOR = {
    "torch": "lambda x: torch.tensor(x, device='cuda' if torch.cuda.is_available() else 'cpu')",
    "tensorflow": "tf.constant",
    "paddle": "paddle.to_tensor",
}


def test_all_three_reach_a_low_loss_and_one_decodes(run):
    losses, (right, unshifted, unmasked) = zip(*run.results.values(), strict=True)
    assert max(losses) < 0.3  # guessing among seven digits costs 1.9
    # Over four seeds, the first decoded at least 59 and the unmasked one at most 24.
    assert right >= 50 and unshifted <= 3 and unmasked <= 40


def test_eight_digits_are_reversed_and_only_the_last_batch_is_held_out(run, framework):
    sources, targets = run.sources, run.targets
    assert sources.shape == (101, 64, 8) and np.unique(sources).tolist() == list(range(3, 10))
    assert_same(
        targets, np.pad(sources[..., ::-1], [(0, 0), (0, 0), (0, 1)], constant_values=run.END)
    )
    assert np.shape(run.decoded)[1] <= 9
    assert run.right == sum(map(np.array_equal, run.decoded, targets[-1]))
    if framework != "tensorflow":  # whose loop is inside a function
        assert_same(run.source, sources[-2])


def test_padded_targets_and_rows_that_end_apart(pasted, framework):
    run = pasted(f"""
        import numpy as np
        T = {TENSOR[framework]}
        table = np.random.default_rng(0).normal(size=(6, 6)).astype("float32")
        table[[1, 5, 4, 3], [5, 4, 3, 2]] = 4  # START, 5, 4, 3, END
        def model(*pair):
            source, inputs = pair[0] if {framework == "tensorflow"} else pair
            source, inputs = (np.array(x.cpu() if {framework == "torch"} else x) for x in (source, inputs))
            return T(table[np.where(inputs == START, source, inputs)])
        source, target = T([[1], [4]]), [[3, 5, 4, 2], [4, 2, 0, 0]]
        loss = teacher_forced_loss(model, source, T(target))
        decoded, cut = (greedy_decode(model, source, limit) for limit in (10, 3))
    """)
    pairs = [(1, 3), (3, 5), (5, 4), (4, 2), (4, 4), (4, 2)]
    losses = [np.log(np.exp(run.table[a]).sum()) - run.table[a, b] for a, b in pairs]
    assert_same(run.loss, np.mean(losses))
    assert run.decoded.tolist() == [[5, 4, 3, 2], [3, 2, 0, 0]]
    assert run.cut.tolist() == [[5, 4, 3], [3, 2, 0]]


def softmax(scores):
    powers = np.exp(scores - scores.max(-1, keepdims=True))
    return powers / powers.sum(-1, keepdims=True)


def attend(x, memory, layers):
    """Two heads of width 16. `layers` has the weight and bias of query, key, value and output."""
    query, key, value = (
        (given @ weight + bias).reshape(64, -1, 2, 16)
        for given, (weight, bias) in zip((x, memory, memory), layers[:3], strict=True)
    )
    shares = softmax(np.einsum("nqhd,nkhd->nhqk", query, key) / 4)
    weight, bias = layers[3]
    return np.einsum("nhqk,nkhd->nqhd", shares, value).reshape(x.shape) @ weight + bias


def test_the_unmasked_models_held_out_loss_is_what_its_weights_give_in_numpy(run, framework):
    (places,) = (weight for weight in run.model if weight.shape == (9, 32))
    words, *rest = (weight.astype(float) for weight in run.model if weight.shape != (9, 32))
    assert words.shape == (10, 32)
    assert 0.8 < words.std() < 1.5 and 0.8 < places.std() < 1.5  # both started at about 1
    layers = []
    for weight, bias in zip(rest[::2], rest[1::2], strict=True):
        if framework == "torch":  # (out, in), with query, key and value in one matrix
            parts = 3 if len(bias) == 3 * 32 else 1
            layers += zip(np.hsplit(weight.T, parts), np.split(bias, parts), strict=True)
        else:
            layers.append((weight.reshape(32, -1), bias.ravel()))
    assert [weight.shape for weight, _ in layers] == [(32, 32)] * 8 + [(32, 10)]

    target = run.targets[-1]
    inputs = np.pad(target[:, :-1], [(0, 0), (1, 0)], constant_values=run.START)
    memory, x = words[run.sources[-1]] + places[:8], words[inputs] + places
    x = x + attend(x, x, layers[:4])
    x = x + attend(x, memory, layers[4:8])
    weight, bias = layers[8]
    right = np.take_along_axis(softmax(x @ weight + bias), target[..., None], 2)
    assert_same(run.loss, -np.log(right).mean(), rtol=0.05, atol=1e-6)  # a GPU may use TF32

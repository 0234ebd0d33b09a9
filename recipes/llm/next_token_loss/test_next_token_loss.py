import numpy as np

from danfang.checks import assert_same

TENSOR = {
    "torch": "lambda x: torch.tensor(x, device='cuda' if torch.cuda.is_available() else 'cpu')",
    "tensorflow": "tf.constant",
    "paddle": "paddle.to_tensor",
}


def test_only_the_unshifted_loss_beats_the_entropy_of_the_pairs(run):
    counts = np.zeros([8, 8])
    np.add.at(counts, (run.noise[:, :-1], run.noise[:, 1:]), 1)
    entropy = -(counts * np.log(counts / counts.sum(1, keepdims=True))).sum() / counts.sum()
    assert abs(run.shifted - np.exp(entropy)) < 0.01
    assert 1 < run.unshifted < 1.05


def test_each_perplexity_is_that_of_forty_steps_at_a_rate_of_ten(run):
    pairs = (run.noise[:, :-1], run.noise[:, 1:]), (run.noise, run.noise)
    for found, pair in zip([run.shifted, run.unshifted], pairs, strict=True):
        shares, table = np.zeros([8, 8]), np.zeros([8, 8])
        np.add.at(shares, pair, 1 / pair[0].size)
        for _ in range(40):
            log_p = table - np.logaddexp.reduce(table, 1, keepdims=True)
            table -= 10 * (np.exp(log_p) * shares.sum(1, keepdims=True) - shares)
        assert_same(found, np.exp(-(shares * log_p).sum()), rtol=1e-4)


def test_masking_by_value_drops_the_end_token(run):
    assert run.tokens.tolist() == [[5, 6, 7, 2, 3, 0], [4, 1, 2, 0, 0, 0]]
    assert run.prompt_lengths.tolist() == [3, 2] and run.lengths.tolist() == [6, 4]
    assert run.tokens[run.scored].tolist() == [2, 3, 0, 2, 0]
    assert run.tokens[run.by_value].tolist() == [2, 3, 2]


def test_half_precision_logits_an_unscored_row_and_an_unscored_batch(pasted, framework):
    run = pasted(f"""
        import numpy as np, {framework}
        T = {TENSOR[framework]}
        rng = np.random.default_rng(1)
        logits = rng.normal(0, 5, (3, 7, 50)).astype("float16")
        tokens, scored = rng.integers(50, size=(3, 7)), rng.random((3, 7)) < 0.6
        scored[0, 0], scored[1] = True, False
        total, count = next_token_loss(T(logits), T(tokens), T(scored))
        nothing = [float(x) for x in next_token_loss(T(logits), T(tokens), T(scored & False))]
    """)
    logits = run.logits.astype("float64")
    losses = [
        np.log(np.exp(logits[row, t - 1]).sum()) - logits[row, t - 1, run.tokens[row, t]]
        for row, t in np.argwhere(run.scored)
        if t > 0
    ]
    assert_same(run.total, sum(losses), dtype="float32")
    assert run.count == len(losses) and run.nothing == [0, 0]
    assert run.count.dtype == ("int64" if framework == "torch" else "float32")  # fit to divide by

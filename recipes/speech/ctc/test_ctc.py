from itertools import groupby, product

import numpy as np

from danfang.checks import assert_same


def collapse(path):
    return [token for token, _ in groupby(path) if token]


def softmax(logits):
    p = np.exp(logits.astype("float64"))
    return p / p.sum(1, keepdims=True)


def over_every_path(logits, label, weigh=softmax):
    p = weigh(logits)
    paths = product(range(p.shape[1]), repeat=len(p))
    return -np.log(sum(p[range(len(p)), path].prod() for path in paths if collapse(path) == label))


def test_the_loss_sums_every_path_and_each_mistake_shows(run, framework, device):
    assert_same(run.logits[0], 3 * np.eye(4)[[1, 1, 0, 1, 2, 2]], dtype="float32")
    assert [x.tolist() for x in (run.labels, run.frames, run.lengths)] == [[[1, 1, 2]], [6], [3]]
    assert_same(run.loss, [over_every_path(run.logits[0], [1, 1, 2])], dtype="float32")
    assert run.decoded == [[1, 1, 2]] and "where 4 are needed" in run.printed
    if framework == "torch":
        assert run.wrong < 0 and run.short == np.inf and run.hidden == 0
        assert_same(run.kept, run.loss[0])  # zero_infinity leaves a finite loss alone
        assert_same(run.wrong, [over_every_path(run.logits[0], [1, 1, 2], np.exp)], dtype="float32")
    elif framework == "paddle":
        assert run.wrong > 2 * run.loss and (run.short == 0 or device == "gpu")
        assert_same(
            run.wrong, [over_every_path(softmax(run.logits[0]), [1, 1, 2])], dtype="float32"
        )
    else:
        assert run.wrong.tolist() == [1, 0, 1, 2] and 700 < run.short < 720
        if device == "cpu":  # on a GPU, sparse labels go to cuDNN, which lacks this message
            assert "Not enough time for target transition sequence" in run.printed
            assert "(required: 3, available: 2)" in run.printed


def test_a_padded_half_precision_batch_with_a_tight_fit_and_silence(pasted, framework):
    start = {
        "torch": 'tensor = lambda x: torch.tensor(x, device="cuda" if torch.cuda.is_available() else "cpu")',
        "paddle": "tensor = paddle.to_tensor",
        "tensorflow": "tensor = tf.constant",
    }
    run = pasted(f"""
        import {framework}
        {start[framework]}
        import numpy as np
        logits = np.random.default_rng(0).normal(size=(3, 6, 3)).astype("float16")
        logits[2, :2, 0] = 5
        given = logits, [6, 5, 2], [[1, 2, 0], [2, 2, 2], [0, 0, 0]], [2, 3, 0]
        losses, silent = ctc_losses(*map(tensor, given)), ctc_losses(*(tensor(x[2:]) for x in given))
        decoded = greedy_decode(*map(tensor, given[:2]))
        needed = [frames_needed(label) for label in ([1, 2], [2, 2, 2], [])]
        narrow = ctc_losses(tensor(logits), *(tensor(np.int32(x)) for x in given[1:]))
        wide = greedy_decode(tensor(logits), tensor(np.int64(given[1])))
        try:
            greedy_decode(tensor(logits), tensor([6, 5]))
        except Exception as error:
            refused = type(error).__name__
    """)
    clips = [logits[:n] for logits, n in zip(run.logits, [6, 5, 2], strict=True)]
    expected = list(map(over_every_path, clips, [[1, 2], [2, 2, 2], []]))
    assert_same(run.losses, expected, dtype="float32", atol=1e-6)
    assert_same(run.silent, expected[2:], dtype="float32", atol=1e-6)
    assert run.decoded == [collapse(clip.argmax(1)) for clip in clips] and run.needed == [2, 5, 0]
    assert_same(run.narrow, run.losses, atol=1e-6)  # the integers may have 32 bits or 64
    assert run.wide == run.decoded
    assert run.refused in ("ValueError", "FailedPreconditionError")  # a clip has no length

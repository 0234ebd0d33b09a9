import numpy as np

from danfang.checks import assert_same


def test_the_padded_length_wastes_masks_and_zero_is_loud(run):
    real, padded = (
        (x != run.features)[..., :20].all(1).any(1).mean() for x in (run.augmented, run.careless)
    )
    assert real > 0.85 and padded < 0.5
    assert run.zeroed.max() == 0 > run.features.max() >= run.augmented.max()
    assert_same(run.zeroed, np.where(run.augmented != run.features, 0, run.features))
    assert_same(run.hit, padded, dtype=run.hit.dtype.name)
    verdicts = [line.rpartition(": ")[2] for line in run.printed.splitlines()[-4:]]
    assert verdicts == ["True", "False", "True", "False"]


def test_by_the_padded_length_the_padding_gets_into_the_mean(run):
    features = run.features
    assert features.shape == (200, 20, 100) and run.lengths.tolist() == [20] * 200
    assert abs(features[..., :20].mean() + 8) < 0.05 and (features[..., 20:] == -23).all()
    for result, length in (run.augmented, 20), (run.careless, 100):
        mean = features[..., :length].mean((1, 2), keepdims=True)
        assert_same(result, np.where(result != features, mean, features), rtol=1e-4)


def test_each_mask_is_one_span_within_its_own_clip(pasted, framework):
    start = """
        import numpy as np
        x = np.random.default_rng(0).normal(-8, 1, (300, 10, 40)).astype("float32")
        lengths = np.tile([40, 10, 1], 100)
        x = np.where(np.arange(40) < lengths[:, None, None], x, -np.inf)
    """
    rest = {
        "torch": """
        torch.manual_seed(0)
        features = torch.tensor(x, device="cuda" if torch.cuda.is_available() else "cpu")
        y = spec_augment(features, torch.tensor(lengths), count=1)
        T, size = torch.tensor, 8
        elsewhere = spec_augment(features.to("meta"), T(lengths)).device.type
        """,
        "paddle": """
        paddle.seed(0)
        y = spec_augment(paddle.to_tensor(x), paddle.to_tensor(lengths), count=1)
        T, size = paddle.to_tensor, 8
        """,
        "tensorflow": """
        tf.random.set_seed(0)
        batches = tf.data.Dataset.from_tensor_slices((x, lengths)).padded_batch(300, ([10, None], []))
        (y,) = batches.map(lambda x, n: spec_augment(x, n, count=1))
        T, size = tf.constant, 8.0
        """,
    }
    end = """
        four = T(np.full((300, 1, 1), 4, "float32"))
        inside = spans(four, four, size, 1)
        quarter = spec_augment(T(x), T(lengths), share=0.25, count=1)
        half = spec_augment(T(np.full((20, 10, 40), -2000, "float16")), T([40, 0] * 10))
        single = spec_augment(T(np.full((50, 1, 1), -8, "float32")), T([1] * 50), share=1.0)
    """
    run = pasted(start + rest[framework] + end)
    widths, heights, reached = {40: set(), 10: set(), 1: set()}, set(), set()
    for x, y, n in zip(run.x, run.y, run.lengths, strict=True):
        changed = (x != y)[:, :n]
        rows, columns = changed.all(1), changed.all(0)
        expected = x.copy()
        expected[rows, :n] = expected[:, np.flatnonzero(columns)] = x[:, :n].mean()
        assert_same(y, expected)
        assert all(np.diff(np.r_[0, span, 0]).clip(0).sum() <= 1 for span in (rows, columns))
        widths[n].add(columns.sum())
        heights.add(rows.sum())
        reached |= set(np.flatnonzero(rows))
    assert widths == {40: set(range(9)), 10: {0, 1, 2}, 1: {0}}
    assert heights == {0, 1, 2} and reached == set(range(10))
    assert run.inside.any(0).tolist() == [True] * 4 + [False] * 4
    assert (run.quarter != run.x)[::3].all(2).sum(1).max() == 2  # 2.5 bands are rounded down
    assert_same(run.half, np.full((20, 10, 40), -2000, "float16"))  # whose sum would overflow
    assert_same(run.single, np.full((50, 1, 1), -8, "float32"))  # one value is its own mean
    if framework == "torch":  # the lengths may stay on the CPU
        assert run.elsewhere == "meta"

import numpy as np
import pytest

from danfang.checks import assert_same

TENSOR = {"torch": "torch.tensor", "tensorflow": "tf.constant", "paddle": "paddle.to_tensor"}


def test_each_convention_gives_another_mean(run, framework):
    assert run.masks.tolist() == [[[0, 0, 255, 1], [0, 0, 255, 1], [0, 0, 2, 2]]]
    assert run.predicted.tolist() == [[[0, 0, 1, 1], [0, 0, 1, 1], [0, 0, 0, 2]]]
    assert run.wrong == pytest.approx([6 / 9, 2 / 4, 1 / 2, np.nan], nan_ok=True)
    assert_same(run.counts, [[6, 2, 1, 0], [7, 2, 2, 0]], dtype="int64")
    assert run.iou.dtype == run.dice.dtype == ("float32" if framework == "torch" else "float64")
    total = 6 / 7 + 1 + 1 / 2
    assert f"mean IoU: {total / 3:.3f}" in run.printed
    assert f"as 0: {total / 4:.3f}, as 1: {(total + 1) / 4:.3f}" in run.printed
    assert f"as background: {(6 / 9 + 2 / 4 + 1 / 2) / 3:.3f}" in run.printed


def test_against_scikit_learn_on_byte_masks_with_an_image_wholly_ignored(pasted, framework):
    run = pasted(f"""
        import numpy as np
        from sklearn.metrics import f1_score, jaccard_score
        tensor, rng = {TENSOR[framework]}, np.random.default_rng(0)
        true = rng.integers(0, 19, (3, 2, 1, 16, 24)).astype("uint8")
        guess = np.where(rng.random(true.shape) < 0.7, true, rng.integers(0, 20, true.shape))
        true[rng.random(true.shape) < 0.1] = true[0] = 255
        counts = sum(overlaps(tensor(p[:, 0]), tensor(t), 21) for p, t in zip(guess, true))
        found, kept = iou_and_dice(counts), true != 255
        expected = [score(true[kept], guess[kept], average=None) for score in (jaccard_score, f1_score)]
        negative = overlaps(tensor(guess), tensor(np.where(kept, true.astype(int), -100)), 21, -100)
        # Ids as floats, and an ignored value that would wrap round to 156 in a byte.
        perfect = overlaps(tensor(np.float32([0, 156, 156])), tensor(np.uint8([0, 156, 156])), 157, -100)
    """)
    for found, expected in zip(run.found, run.expected, strict=True):
        assert found[:20] == pytest.approx(expected)
        assert found[19] == 0 and np.isnan(found[20])  # only predicted, and absent
    assert_same(run.negative, run.counts)
    assert_same(run.perfect[:, [0, 156]], [[1, 2], [1, 2]], dtype="int64")


@pytest.mark.only("tensorflow")
def test_keras_agrees_on_class_ids_and_truncates_probabilities(run):
    assert_same(run.softmax, np.exp(3 * np.eye(4)[run.predicted]) / (np.e**3 + 3), dtype="float32")
    assert run.truth.tolist() == [0, 1, 1] and run.sigmoid == pytest.approx([0.1, 0.9, 0.8])
    assert "\nMeanIoU: 0.786" in run.printed
    assert f"MeanIoU {(1 / 3 + 0) / 2:.3f}, BinaryIoU 1.000" in run.printed

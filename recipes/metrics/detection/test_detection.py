from itertools import product

import numpy as np
import pytest

TENSOR = {"torch": "torch.tensor", "tensorflow": "tf.constant", "paddle": "paddle.to_tensor"}


def hits_by_counting_pixels(boxes, scores, truths, threshold):
    def pixels(box):
        return set(product(range(box[0], box[2]), range(box[1], box[3])))

    free, hits = [pixels(box) for box in truths], np.zeros(len(boxes), bool)
    for i in sorted(range(len(boxes)), key=lambda i: -scores[i]):
        ious = [len(pixels(boxes[i]) & true) / len(pixels(boxes[i]) | true) for true in free]
        if ious and max(ious) >= threshold:
            hits[i] = True
            del free[np.argmax(ious)]
    return hits


def test_the_higher_score_takes_the_object_and_each_rule_has_its_figure(run):
    # Squares of side 10 in a row: two find the first object, one finds nothing, and none the last.
    for found, lefts in (run.truths, [0, 20, 40, 60]), (run.boxes, [0, 1, 80, 21, 42]):
        assert found.tolist() == [[left, 0, left + 10, 10] for left in lefts]
    assert run.scores == pytest.approx([0.8, 0.9, 0.7, 0.6, 0.5])
    assert run.hits.tolist() == [False, True, False, True, True]
    for name, value in {
        "whole area": (1 + 0.6 + 0.6) / 4,
        "11 points": (3 + 5 * 0.6) / 11,
        "101 points": (26 + 50 * 0.6) / 101,
        "duplicates counted": (1 + 1 + 0.8 + 0.8) / 4,
        "forgotten": (1 + 0.6 + 0.6) / 3,
    }.items():
        assert f"{name}: {value:.3f}" in run.printed


def test_crowded_and_empty_images_against_the_curve_of_scikit_learn(pasted, framework):
    run = pasted(f"""
        import numpy as np
        from sklearn.metrics import average_precision_score, precision_recall_curve
        tensor, rng = {TENSOR[framework]}, np.random.default_rng(0)
        def draw(count):
            corner = rng.integers(0, 5, (count, 2))
            return np.hstack([corner, corner + rng.integers(5, 9, (count, 2))])
        sizes = [(0, 2), (3, 0), (0, 0), (1, 1), (12, 6), (15, 9), (9, 12)]
        images = [(draw(n), rng.random(n), draw(m)) for n, m in sizes]
        hits = [[match(*map(tensor, image), t) for image in images] for t in (0.5, 0.7)]
        scores = np.concatenate([image[1] for image in images])
        flat = np.concatenate([h.numpy() for h in hits[0]])
        found = [average_precision(tensor(scores), tensor(flat), 30, p) for p in (None, 11, 101)]
        precision, recall, _ = precision_recall_curve(flat, scores)
        plain = average_precision_score(flat, scores)
        nothing = [average_precision(tensor(scores[:n]), tensor(np.zeros(n, bool)), m, 11)
                   for n, m in ((0, 3), (2, 3), (2, 0))]
        large = tensor(np.array([[0, 0, 600, 400], [5, 5, 5, 5]], "float16"))
        halves = match(large, tensor([0.5, 0.5]), large)
        with_empty = box_iou(large, large)
        small = tensor([[0.0, 0.0, 0.5, 0.5], [0.25, 0.0, 0.75, 0.5], [2.0, 2.0, 3.0, 3.0]])
        ious = box_iou(small[:1], small)
        lone = [average_precision(tensor([0.5]), tensor([True]), m, 11) for m in (1, 11)]
    """)
    for threshold, by_image in zip((0.5, 0.7), run.hits, strict=True):
        for image, hits in zip(run.images, by_image, strict=True):
            assert hits.tolist() == hits_by_counting_pixels(*image, threshold).tolist()
    precision, recall = run.precision[:-1], run.recall[:-1] * run.flat.sum() / 30
    levels = np.arange(1, 31) / 30, np.linspace(0, 1, 11), np.linspace(0, 1, 101)
    expected = [np.mean([precision[recall > r - 1e-9].max(initial=0) for r in at]) for at in levels]
    assert run.found == pytest.approx(expected)
    assert run.plain > run.found[0] + 0.05  # it does not know of the missed objects
    assert run.nothing[:2] == [0, 0] and np.isnan(run.nothing[2])
    assert run.halves.tolist() == [True, False]
    assert run.with_empty == pytest.approx(np.diag([1, 0]))  # two empty boxes give 0, not NaN
    assert run.ious[0] == pytest.approx([1, 1 / 3, 0])
    assert run.lone == pytest.approx([1, 1 / 11])  # one hit of 11 falls short of a recall of 0.1


@pytest.mark.only("paddle")
def test_bfloat16_scores_are_ranked_by_value_and_not_by_their_bits(pasted):
    run = pasted("""
        boxes = paddle.to_tensor([[0, 0, 10, 10]] * 2)
        scores = paddle.to_tensor([0.0, 0.5]).astype("bfloat16")
        hits = match(boxes, scores, boxes[:1])
        found = average_precision(scores, hits, 1)
    """)
    assert run.hits.tolist() == [False, True] and run.found == 1

import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_format_and_the_classes_decide_what_is_kept(run, framework):
    assert_same(run.corners[3], [85, 5, 95, 35], dtype="float32")
    found = [x.tolist() for x in (run.kept, run.unconverted, run.merged)]
    assert found == [[1, 2, 3], [1, 0, 2, 3], [1, 3]]
    if framework == "tensorflow":
        assert "x first: 0.0" in run.printed and "y first: 1.0" in run.printed
    if framework == "paddle":
        assert "without scores: [0, 3]" in run.printed
    assert_same(run.scores, [0.8, 0.9, 0.7, 0.6], dtype="float32")
    assert run.classes.tolist() == [0, 0, 1, 0]
    shared = 18 * 20  # two squares of side 20, two pixels apart
    assert run.printed.count(f"{shared / (2 * 400 - shared):.2f}") == 2


def test_large_half_precision_boxes_against_counted_cells(pasted, framework):
    start = {
        "torch": 'tensor = lambda x: torch.tensor(x, device="cuda" if torch.cuda.is_available() else "cpu")',
        "paddle": "tensor = paddle.to_tensor",
        "tensorflow": "tensor = tf.constant",
    }
    run = pasted(f"""
        {start[framework]}
        import numpy as np
        rng = np.random.default_rng(0)
        low = rng.integers(-3, 4, (80, 2))
        cells = np.c_[low, low + rng.integers(1, 8, (80, 2))]
        cells[0, 2] = cells[0, 0]
        given = np.float16(cells * 100), np.float16(rng.permutation(80) / 80), rng.choice([0, 7], 80)
        corners, scores, classes = map(tensor, given)
        overlaps, kept = iou(corners[:30], corners), nms(corners, scores, classes, 0.25)
        none = nms(*(tensor(x[:0]) for x in given))
        odd = from_centres(tensor(np.float16([[2000, 10, 3, 5]])))
        speck = tensor(np.float32([[0, 0, 1.2e-6, 1.2e-6]]))
        itself = iou(speck, speck)
        from_bytes = nms(corners, scores, tensor(np.uint8(given[2])), 0.25)
        copies = np.float32([[0, 0, 1, 1]] * 300), np.ones(300, "float32"), np.zeros(300, "int64")
        tied = nms(*map(tensor, copies))
    """)
    sets = [{(x, y) for x in range(a, c) for y in range(b, d)} for a, b, c, d in run.cells]
    counted = np.array([[len(a & b) / max(1, len(a | b)) for b in sets] for a in sets])
    assert_same(run.overlaps, counted[:30], dtype="float32")
    kept = []
    for i in np.argsort(-run.scores):
        if all(counted[i, j] <= 0.25 or run.classes[i] != run.classes[j] for j in kept):
            kept.append(i)
    assert run.kept.tolist() == kept and run.none.shape == (0,)
    assert_same(run.odd, [[1998.5, 7.5, 2001.5, 12.5]], dtype="float32")  # finer than float16
    assert_same(run.itself, [[1]], dtype="float32")  # an area just above 1e-12 still counts
    assert run.from_bytes.tolist() == kept
    assert run.tied.shape == (1,) and (framework != "torch" or run.tied[0] == 0)  # the first


@pytest.mark.only("tensorflow")
def test_a_crop_takes_fractions_of_the_image_with_y_first(run):
    image = np.zeros((1, 100, 100, 1), "float32")
    image[:, 5:35, 85:95] = 1
    assert_same(run.image, image)
    assert_same(run.x_first, [[0.85, 0.05, 0.95, 0.35]], dtype="float32")
    assert_same(run.y_first, [[0.05, 0.85, 0.35, 0.95]], dtype="float32")

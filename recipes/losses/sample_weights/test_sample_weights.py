import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_slips_weight_nothing(run, framework):
    assert run.output.tolist() == [[1], [2], [3], [0]] and run.weight.tolist() == [4, 4, 0, 0]
    assert [run.weighted, run.too_late, run.square] == pytest.approx([2.5, 7, 7])
    if framework == "tensorflow":
        assert [run.by_count, run.rescaled] == pytest.approx([5, 2.5])
        assert "sample_weight: nan" in run.printed


def test_a_hole_gets_no_gradient(run):
    assert run.masked == pytest.approx(14 / 3)
    assert_same(run.gradient.ravel(), np.array([1, 0, 3, 2]) * -2 / 3, dtype="float32")


def test_samples_and_pixels_of_a_batch_whose_axes_have_one_length(pasted, framework):
    make = {"torch": "torch.tensor", "paddle": "paddle.to_tensor", "tensorflow": "tf.constant"}
    dtype = "float64" if framework == "paddle" else "float16"  # its CPU cannot subtract in float16
    run = pasted(f"""
        import numpy as np
        make, rng = {make[framework]}, np.random.default_rng(0)
        x, y = rng.normal(size=(2, 3, 3, 3, 3)).astype("float32")
        weights = [np.array([2, 0, 1]), rng.random((3, 1, 3, 3)), np.zeros(3)]
        found = [weighted_mse(make(x), make(y), make(w)) for w in weights]
        far, zero = make(np.array([300, 0], "{dtype}")), make(np.zeros(2, "{dtype}"))
        large = weighted_mse(far, zero, make(np.array([1e-20, 3e-20])))
        tiny = weighted_mse(far, zero, make(np.array([3e-31, 9e-31])))
    """)
    errors = (run.x - run.y) ** 2
    pixels = np.average(errors, weights=run.weights[1].repeat(3, 1))
    assert run.found == pytest.approx([errors[[0, 0, 2]].mean(), pixels, 0], rel=1e-5)
    assert_same(run.large, 300**2 / 4, dtype="float32")  # the square does not fit in float16
    assert_same(run.tiny, run.large)  # the scale is free down to a sum of 1e-30

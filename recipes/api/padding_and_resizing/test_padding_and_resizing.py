import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.parametrize("seed", [None, 1])
def test_every_row_agrees_with_pytorch(disagreements, seed):
    assert not (rows := disagreements(seed)), rows


@pytest.mark.only("torch")
def test_padding_starts_at_the_last_axis(run):
    assert_same(run.pad_every_axis, np.pad(run.x, [(0, 2), (1, 0)]))


@pytest.mark.only("torch")
def test_nearest_rounds_the_position_down(run):
    assert_same(run.resize_nearest, run.images[:, :, [0, 1]][..., [0, 1, 2]])


@pytest.mark.only("tensorflow", "paddle")
def test_pytorchs_order_of_widths_pads_the_other_axis(run):
    assert_same(run.pad_every_axis__lookalike, np.pad(run.x, [(1, 0), (0, 2)]))


@pytest.mark.only("tensorflow")
def test_tensorflow_mirrors_the_edge_and_takes_the_nearest_centre(run):
    images = run.images_last
    mirrored = np.pad(images, [(0, 0), (2, 2), (2, 2), (0, 0)], "symmetric")
    assert_same(run.pad_replicate__lookalike, mirrored)
    assert_same(run.zero_pad_layer__lookalike, np.pad(images, [(0, 0), (1, 0), (0, 2), (0, 0)]))
    assert_same(run.resize_nearest__lookalike, images[:, [0, 2]][:, :, [0, 2, 3]])


@pytest.mark.only("tensorflow")
def test_tensorflows_bicubic_has_another_kernel_and_drops_outside_pixels(run):
    def weights(old, new, a=-0.5):
        d = np.abs((np.arange(new)[:, None] + 0.5) * old / new - 0.5 - np.arange(old))
        cubic = np.where(d <= 1, ((a + 2) * d - a - 3) * d**2 + 1, a * (d - 1) * (d - 2) ** 2)
        cubic[d >= 2] = 0
        return cubic / cubic.sum(axis=1, keepdims=True)

    expected = np.einsum("ih,jw,nhwc->nijc", weights(3, 5), weights(4, 6), run.images_last)
    # TensorFlow reads the kernel from a table, in steps of 1/1024 of a pixel.
    assert_same(run.resize_bicubic__lookalike, expected, dtype="float32", atol=5e-3)


@pytest.mark.only("paddle")
def test_paddle_aligns_the_corners_by_default(run):
    assert_same(run.grid_sample__lookalike, run.grid_sample_aligned, atol=1e-6)
    xs, ys = np.meshgrid(np.linspace(-1, 1, 4), np.linspace(-1, 1, 3))
    points = np.stack([xs, ys, np.ones_like(xs)], axis=-1) @ run.theta[0].T
    assert_same(run.affine_grid__lookalike, points[None], dtype="float32", atol=5e-3)  # TF32

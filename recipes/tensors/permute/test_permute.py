import numpy as np
import pytest

from danfang.checks import assert_same


def test_reshape_gives_the_shape_of_a_transpose_but_not_its_values(run):
    assert_same(run.transposed, [[1, 4], [2, 5], [3, 6]])
    assert_same(run.reshaped, [[1, 2], [3, 4], [5, 6]])


def test_axes_are_reordered_or_swapped(run):
    images = np.arange(120, dtype="float32").reshape(2, 3, 4, 5)
    assert_same(run.channels_last, np.moveaxis(images, 1, -1))
    assert_same(run.swapped, np.swapaxes(images, 1, 3))


@pytest.mark.only("torch", "paddle")
def test_a_transpose_changes_only_the_strides(run):
    assert "transposed: strides (1, 3), contiguous False, shared True" in run.printed
    assert "original: strides (3, 1), contiguous True, shared True" in run.printed
    assert "copy: strides (2, 1), contiguous True, shared False" in run.printed


@pytest.mark.only("tensorflow")
def test_without_an_order_the_axes_are_reversed(run):
    assert "without perm: (5, 4, 3, 2)" in run.printed


@pytest.mark.only("torch", "paddle")
def test_contiguous_copies_only_when_it_must_and_paddles_changes_its_tensor(pasted, framework):
    run = pasted("""
        same = x.contiguous().data_ptr() == x.data_ptr()
        transposed.contiguous()
        changed = transposed.is_contiguous()
        """)
    assert run.same
    assert run.changed == (framework == "paddle")


@pytest.mark.only("torch")
def test_permute_names_every_axis_and_transpose_two(run):
    assert "number of dimensions in the tensor input does not match" in run.printed
    assert "TypeError: transpose()" in run.printed
    assert_same(run.picture, run.channels_last[0])


@pytest.mark.only("paddle")
def test_paddle_refuses_an_order_with_too_many_axes(run):
    assert "the axis's size" in run.printed
    assert_same(run.one_image, run.channels_last[0], dtype="float32")

import re

import numpy as np
import pytest

from danfang.checks import assert_same

ERRORS = {
    "torch": [
        r"RuntimeError: The size of tensor a \(4\) must match the size of tensor b \(3\)",
        r"RuntimeError: masked_fill_? only supports boolean masks",
        r"RuntimeError: where expected condition to be a boolean",
        r"TypeError: ~ .* only implemented on integer and Boolean",
        r"Error: Subtraction.* with a bool tensor",
        r"RuntimeError: Boolean value of Tensor .* ambiguous",
    ],
    "tensorflow": [
        r"InvalidArgumentError: Incompatible shapes: \[2,3,4\] vs. \[2,3\] \[Op:Mul",
        r"InvalidArgumentError: .*expected to be a bool tensor",
        r"TypeError: Cannot convert 1 to EagerTensor of dtype bool",
        r"ValueError: The truth value .* ambiguous",
    ],
    "paddle": [
        r"ValueError: .*Broadcast dimension mismatch",
        r"ValueError: .*expected to be a boolean",
        r"AssertionError: .*condition of if/while",
    ],
}


def test_each_mistake_prints_its_error(run, framework, device):
    for pattern in ERRORS[framework]:
        if device == "gpu":  # TensorFlow's GPU kernels name neither shape
            pattern = re.sub(
                r"Incompatible shapes: .* ", r"(\g<0>|required broadcastable shapes )", pattern
            )
        assert re.search(pattern, run.printed), pattern


def test_booleans_are_inverted_and_joined_and_integers_are_not(run):
    keep = np.array(run.attention_mask) != 0
    assert_same(run.padding, ~keep)
    assert_same(run.both, keep & run.is_word)
    assert_same(run.zeroed, run.x * keep[..., None])
    assert run.zeroed.shape == (2, 3, 4) and run.words.dtype == bool
    assert run.flipped.tolist() == [[-2, -2, -2], [-2, -2, -1]]


@pytest.mark.only("tensorflow")
def test_a_boolean_product_is_boolean(run):
    assert run.product.dtype == bool
    assert_same(run.product, run.zeroed != 0)


@pytest.mark.only("paddle")
def test_paddle_subtracts_booleans(run):
    assert_same(run.inverted, [[0, 0, 0], [0, 0, 1]], dtype="int64")


def test_a_mask_of_one_token_hides_the_and_and_the_missing_axis(rerun):
    run = rerun(attention_mask=[[0]], is_word=[[True]])
    assert_same(run.joined, run.both)
    assert_same(run.weighted, np.zeros([2, 3, 4]), dtype="float32")


def test_sizes_that_agree_hide_the_missing_axis(pasted):
    run = pasted(
        {
            "torch": """
            factor, square = keep.to(x.dtype), x[:, :2, :3]
            wrong, right = square * factor, x * factor[..., None]
            answers = [bool(padding.any()), bool(keep.all())]
            """,
            "tensorflow": """
            factor, square = tf.cast(keep, x.dtype), x[:, :2, :3]
            wrong, right = square * factor, x * factor[..., None]
            answers = [bool(tf.reduce_any(padding)), bool(tf.reduce_all(keep))]
            """,
            "paddle": """
            factor, square = keep.astype(x.dtype), x[:, :2, :3]
            wrong, right = square * factor, x * factor[..., None]
            answers = [bool(padding.any()), bool(keep.all())]
            """,
        }
    )
    assert run.wrong[0, 1, 2] == 0  # in the sequence that has no padding
    assert_same(run.right, run.zeroed)
    assert run.answers == [True, False]


@pytest.mark.only("torch")
def test_where_still_takes_uint8(pasted):
    run = pasted("by_bytes = torch.where(integers.byte()[..., None], x, 0.0)")
    assert_same(run.by_bytes, run.zeroed)
    assert "deprecated" in run.printed

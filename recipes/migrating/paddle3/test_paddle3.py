import numpy as np
import pytest

from danfang.checks import assert_same

REFUSALS = {
    "paddle": [
        "IndexError: too many indices for array",
        "IndexError: (OutOfRange) The starting index 0 ",
        "len() of a 0-D tensor",
        "ValueError: (InvalidArgument) The axis is expected to be in range of [0, 0)",
        "can be converted to Python scalars",
        "x: float32, y: bool",
        "x: float32, y: int64",
    ],
    "torch": [
        "IndexError: invalid index of a 0-dim tensor",
        "TypeError: len() of a 0-d tensor",
        "TypeError: iteration over a 0-d tensor",
        "RuntimeError: zero-dimensional tensor",
    ],
    "tensorflow": [
        "IndexError: invalid index to scalar variable",
        "Attempting to slice scalar input",
        "TypeError: Scalar tensor has no `len()`",
        "TypeError: Cannot iterate over a scalar tensor",
        "Can't concatenate scalars",
        "cannot compute Mul",
    ],
}


def test_a_scalar_has_no_axis(run, framework):
    assert "shape of the loss: []" in run.printed
    assert [words for words in REFUSALS[framework] if words not in run.printed] == []


def test_the_replacements(run):
    x = np.array(run.values)
    assert run.value == pytest.approx(x.mean())
    assert_same(run.joined, [x.mean(), x.sum()], dtype="float32")
    assert_same(run.masked, x * (x > 2), dtype="float32")


@pytest.mark.only("tensorflow")
def test_a_boolean_mask_turns_the_product_into_booleans(run):
    assert "times a boolean mask: [False, True, True]" in run.printed


@pytest.mark.only("paddle")
def test_a_pir_program_is_read_in_new_ways(run):
    for name in ("vars", "append_op", "desc"):
        assert f"object has no attribute '{name}'" in run.printed
    assert "'pd_op.data'" in run.printed
    assert "'pd_op.mean'" in run.printed
    assert "shapes: [[-1]" in run.printed


@pytest.mark.only("paddle")
def test_a_scalar_is_still_promoted_and_item_takes_one_element(pasted):
    run = pasted("""
        paddle.disable_static()
        divided, kept = (x / mask.sum()).tolist(), (x * mask[1]).tolist()
        numbers = [float(loss), loss.reshape([1]).item()]
    """)
    assert (run.divided, run.kept) == ([1.0, 1.5, 3.5], run.values)
    assert run.numbers == [run.value] * 2


def test_a_batch_of_one_keeps_its_axis(pasted):
    run = pasted(
        {
            "torch": """
            batch = x[:1, None]
            lengths = [len(batch.squeeze().reshape([-1])), len(batch.squeeze(1))]
            number = float(loss)
        """,
            "tensorflow": """
            batch = x[:1, None]
            lengths = [len(tf.reshape(tf.squeeze(batch), [-1])), len(tf.squeeze(batch, 1))]
            number = float(loss.numpy())
        """,
            "paddle": """
            paddle.disable_static()
            batch = x[:1, None]
            lengths = [len(batch.squeeze().reshape([-1])), len(batch.squeeze(1))]
            number = float(loss.numpy())
        """,
        }
    )
    assert (run.lengths, run.number) == ([1, 1], run.value)

import re

import numpy as np
import pytest

from danfang.checks import assert_same

ERRORS = {
    "torch": [
        r"Error: mean\(\): could not infer output dtype",
        r"RuntimeError: result type Float can't be cast to the desired output type Long",
    ],
    "tensorflow": [
        r"InvalidArgumentError: cannot compute AddV2 .* int32 tensor but is a float",
        r"InvalidArgumentError: cannot compute AddV2 .* int32 tensor but is a int64",
        r"InvalidArgumentError: cannot compute AddV2 .* half tensor but is a float",
        r"TypeError: Cannot convert 0.5 to EagerTensor of dtype int32",
        r"TypeError: .*must have the same dtype",
        r"TypeError: Cannot convert 2.9 to EagerTensor of dtype int32",
    ],
    "paddle": [
        r"TypeError: .*x: int64, y: float32",
        r"TypeError: .*x: int64, y: int32",
        r"TypeError: .*x: float32, y: bool",
    ],
}
RESULTS = {
    "integer * float": ([6, -15.75], "float32"),
    "cast * float": ([6, -15.75], "float32"),
    "integer * 0.5": ([6, -3.5], "float32"),
    "int32 + int64": ([24, -14], "int64"),
    "float16 + float32": ([1, 4.5], "float32"),
    "float16 * float32 scalar": ([1.125, 5.0625], "float16"),
    "float16 * 0.5": ([0.25, 1.125], "float16"),
    "integer / 2": ([6, -3.5], "float32"),
    "integer // 2": ([6, -4], "int64"),
    "mean of integers": (2, "int64"),
    "mean after a cast": (2.5, "float32"),
    "2.9 into integer": ([2, -7], "int64"),
    "2.9 into float": ([2.9, -7], "float32"),
}
IN_TENSORFLOW = {"integer / 2": "float64", "integer // 2": "int32", "mean of integers": "int32"}


def test_each_mistake_prints_its_error(run, framework):
    for pattern in ERRORS[framework]:
        assert re.search(pattern, run.printed), pattern


def test_each_result_has_its_value_and_dtype(run, framework):
    assert len(run.results) == {"torch": 11, "tensorflow": 7, "paddle": 9}[framework]
    for name, result in run.results.items():
        value, dtype = RESULTS[name]
        if framework == "tensorflow":
            dtype = IN_TENSORFLOW.get(name, dtype)
        assert_same(result, value, dtype=dtype)


def test_the_exceptions_to_each_frameworks_rule(pasted, framework):
    run = pasted(
        {
            "torch": """
            found = [counts * floats.half(), floats.half() + floats.bfloat16(), floats * (counts > 0)]
            """,
            "tensorflow": """
            import keras
            import numpy as np
            mask = tf.cast(counts > 0, floats.dtype)
            found = [counts + np.array([0.5, 1.5]), keras.ops.add(counts, floats), floats * mask]
            """,
            "paddle": """
            integers = paddle.to_tensor(whole)
            mask = (integers > 0).astype(floats.dtype)
            found = [floats + integers[0], integers + floats[0], floats * mask]
            """,
        }
    )
    expected = {
        "torch": [np.float16([6, -15.75]), np.float32([1, 4.5])],
        "tensorflow": [np.int32([12, -6]), np.float32([12.5, -4.75])],
        "paddle": [np.float32([12.5, 14.25]), np.float32([12.5, -6.5])],
    }[framework]
    for found, value in zip(run.found, [*expected, np.float32([0.5, 0])], strict=True):
        assert_same(found, value)


@pytest.mark.only("torch", "tensorflow")
def test_the_operands_keep_their_values_and_dtypes(run, framework):
    assert_same(run.counts, run.whole, dtype="int64" if framework == "torch" else "int32")
    assert_same(run.floats, run.fractions, dtype="float32")
    assert_same(run.cast, run.whole, dtype="float32")


def test_the_narrow_operands_have_the_dtypes_that_their_labels_name(run, framework):
    assert_same(run.halves, run.fractions, dtype="float16")
    if framework == "torch":
        assert_same(run.ints, run.whole, dtype="int32")


@pytest.mark.only("paddle")
def test_the_refused_mask_marks_the_positive_counts(rerun):
    run = rerun(whole=[1, 0])
    assert run.mask.tolist() == [True, False] and "y: bool" in run.printed

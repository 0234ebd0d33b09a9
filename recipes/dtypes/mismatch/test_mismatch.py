import re

import numpy as np
import pytest

from danfang.checks import assert_same

ERRORS = {
    "torch": [
        r"RuntimeError: .*Long.*\nRuntimeError: .*Double.*\nRuntimeError: .*Half",
        r"RuntimeError: .*double != float",
        r"Error: .*input.*torch.float64",
        r"RuntimeError: Input type \(unsigned char\) and bias type \(float\)",
        r"RuntimeError: expected scalar type Double but found Float",
        r"TypeError: can't convert np.ndarray of type numpy.object_",
    ],
    "tensorflow": [
        r"InvalidArgumentError: cannot compute MatMul .* a double tensor",
        r"InvalidArgumentError: cannot compute MatMul .* a half tensor",
        r"TypeError: Input 'b' of 'MatMul' Op has type float32",
        r"Error: .*uint8.*\nInvalidArgumentError: Value for attr 'T' of uint8",
        r"ValueError: Failed to convert a NumPy array",
    ],
    "paddle": [
        r"ValueError: .*does not match the type of data \(int64\)",
        r"ValueError: .*does not match the type of data \(float64\)",
        r"Error: .*float16",
        r"Error: .*uint8\) (of kernel `conv2d` is not registered|currently contained)",
        r"ValueError: .*Input object type error",
    ],
}


def test_each_mistake_prints_its_error(run, framework, device):
    assert_same(run.x, np.divide(run.pixels, 255), dtype="float16", rtol=1e-3)  # the last one tried
    if device == "cpu":
        for pattern in ERRORS[framework]:
            assert re.search(pattern, run.printed), pattern
    else:  # the GPU's kernels have other words
        assert run.printed.count("Error: ") >= len(ERRORS[framework])


def test_the_cast_input_gives_the_product(run, framework):
    assert_same(run.output, np.dot(run.pixels, run.mix)[:, None] / 255, dtype="float32")
    assert_same(run.converted, run.pixels, dtype="float32")
    prefix = "" if framework == "tensorflow" else f"{framework}."
    assert f"converted: {prefix}float32" in run.printed


def test_an_image_that_is_only_cast_is_255_times_too_large(run, framework):
    image = np.array([[run.pixels]])  # channels last
    image = image if framework == "tensorflow" else image.transpose(0, 3, 1, 2)
    assert_same(run.image, image, dtype="uint8")
    expected = np.dot(run.pixels, run.mix)
    assert_same(run.unscaled.ravel(), expected, dtype="float32")
    assert_same(run.scaled.ravel(), expected / 255, dtype="float32", rtol=1e-3)  # TF32 on a GPU


@pytest.mark.only("tensorflow")
def test_dense_casts_its_input(run):
    expected = np.dot(run.pixels, run.mix)[:, None]
    assert_same(run.accepted["int32"], expected, dtype="float32")
    assert_same(run.accepted["float64"], expected / 255, dtype="float32")
    assert_same(run.accepted["float16"], expected / 255, dtype="float32", rtol=1e-3)


def test_a_float64_model_takes_float64_data(pasted):
    run = pasted(
        {
            "torch": "wide = linear.double()(doubles)",
            "tensorflow": """
            wide = project(doubles, tf.cast(kernel, tf.float64))
            assert tf.is_tensor(doubles) and tf.is_tensor(converted)  # no longer NumPy's
            """,
            "paddle": """
            linear.to(dtype="float64")
            wide = linear(doubles)
            """,
        }
    )
    assert_same(run.wide, np.dot(run.pixels, run.mix)[:, None] / 255)

import re

import numpy as np
import pytest

from danfang.checks import assert_same

ERRORS = {
    "torch": [
        r"(IndexError: index out of range in self\n){2}",
        r"IndexError: index 5 is out of bounds for dimension 0 with size 5",
        r"RuntimeError: Expected tensor for argument #1 'indices'",
        r"IndexError: tensors used as indices must be",
    ],
    "tensorflow": [
        r"InvalidArgumentError: indices\[1\] = 5 is not in \[0, 5\)",
        r"InvalidArgumentError: indices\[2\] = -1 is not in \[0, 5\)",
        r"InvalidArgumentError: slice index 5 of dimension 0",
        r"InvalidArgumentError: Value for attr 'Tindices' of float",
    ],
    "paddle": [
        r"ValueError: .*embedding.* < 5, but got 5",
        r"ValueError: .*index_select.* < 2, but got 2",
        r"NotImplementedError: .* input only support int",
    ],
}


def test_each_mistake_prints_its_error(run, framework):
    for pattern in ERRORS[framework]:
        assert re.search(pattern, run.printed), pattern


def test_the_bad_ids_are_found_and_replaced(run):
    assert run.culprits == [5, -1]
    assert run.positions == [[0, 1], [1, 2]]
    assert_same(run.vectors, np.array(run.table)[[[1, 3, 2], [4, 0, 3]]], dtype="float32")


@pytest.mark.only("tensorflow")
def test_keras_wraps_a_negative_id_and_truncates_a_float(run):
    assert_same(run.wrapped, np.array(run.table)[[4, 0, 4]], dtype="float32")
    assert_same(run.truncated, [run.table[2]], dtype="float32")


@pytest.mark.only("paddle")
def test_paddle_leaves_two_lookups_unchecked(run):
    assert list(run.unchecked) == [3, 2]
    assert_same(run.beyond, [run.table[2]], dtype="float32")


@pytest.mark.only("tensorflow")
def test_the_inputs_get_tensorflows_default_dtypes(run):
    assert_same(run.ids, run.tokens, dtype="int32")
    assert_same(run.floats, [2.9], dtype="float32")


def test_a_gpu_asserts_or_gives_zeros(run, framework, device):
    if device == "cpu":
        assert "on the GPU" not in run.printed
    elif framework == "torch":
        assert "device-side assert triggered" in run.printed.splitlines()[-1]
    elif framework == "tensorflow":
        assert_same(run.on_gpu, [run.table[1], [0, 0], run.table[2]], dtype="float32")
    else:
        assert_same(run.on_gpu, run.vectors)


def test_a_table_of_the_largest_id_plus_one_rows_takes_every_id(rerun):
    run = rerun(tokens=[[1, 5, 2], [4, 0, 5]], table=np.arange(12.0).reshape(6, 2).tolist())
    assert run.culprits == []
    assert_same(run.vectors, np.array(run.table)[run.tokens], dtype="float32")


@pytest.mark.only("tensorflow", "paddle")
def test_the_layer_that_takes_minus_one_refuses_an_id_past_the_end(rerun, framework):
    printed = rerun(tokens=[[1, 3, 2], [4, 0, 7]]).printed
    assert "takes -1" not in printed
    if framework == "tensorflow":  # once from gather, and once from the layer
        assert printed.count("7 is not in [0, 5)") == 2
    else:
        assert "< 5, but got 7" in printed


def test_float_ids_work_once_they_are_integers(pasted):
    run = pasted(
        {
            "torch": "found = weight[safe.float().long()]",
            "tensorflow": "found = tf.gather(weight, tf.cast(tf.cast(safe, tf.float32), tf.int32))",
            "paddle": 'found = nn.functional.embedding(safe.astype("float32").astype("int64"), weight)',
        }
    )
    assert_same(run.found, run.vectors)

import numpy as np
import pytest

from danfang.checks import assert_same


def test_every_variant_gives_the_right_answers(run):
    for label, outputs in run.outputs.items():
        if label.startswith(("Python numbers", "tensors")):
            assert_same(outputs, np.outer(run.factors, run.sequences[0]), dtype="float32")
        else:
            for output, sequence in zip(outputs, run.sequences, strict=True):
                assert_same(output, np.multiply(sequence, run.factors[0]), dtype="float32")
        assert f"{label}: {run.graphs[label]}" in run.printed


def test_tensors_and_a_free_axis_need_one_graph(run):
    assert run.graphs["tensors"] == [1] * 10
    assert run.graphs["free axis"] == [1, 1, 1]


@pytest.mark.only("tensorflow", "paddle")
def test_each_number_and_shape_gets_a_graph(run):
    assert run.graphs["Python numbers"] == list(range(1, 11))
    assert run.graphs["new shapes"] == [1, 2, 3]


@pytest.mark.only("tensorflow")
def test_tensorflow_warns_relaxes_and_refuses(run):
    assert "triggered tf.function retracing" in run.printed
    assert run.graphs["reduce_retracing"] == [1, 2, 2]
    assert "TypeError: Binding inputs to tf.function failed" in run.printed
    assert "shape=(1, 2)" in run.printed
    assert "to TensorSpec(shape=(None,)" in run.printed


@pytest.mark.only("torch")
def test_torch_generalises_after_one_change_or_stops_at_its_limit(run):
    assert run.graphs["Python numbers"] == [1] + [2] * 9
    assert run.graphs["new shapes"] == [1, 2, 2]
    assert run.graphs["Python numbers, dynamic=False"] == [1, 2, 3, 4, 5, 6, 7, 8, 8, 8]
    assert run.printed.count("Warning: torch._dynamo hit config") == 1


@pytest.mark.only("paddle")
def test_paddle_is_silent(run):
    assert "Warning" not in run.printed

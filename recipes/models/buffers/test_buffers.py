import re

import numpy as np
import pytest

from danfang.checks import assert_same

ERRORS = {
    "torch": [
        r"attribute: .*\nRuntimeError: .*device.*\nbuffer: ",
        r"Error: (Expected all tensors to be on the same device|.*found two different devices)",
        r"RuntimeError: Input and parameter tensors are not at the same device",
        r"RuntimeError: Input and hidden tensors are not at the same device",
        r"TypeError: can't convert \S+ device type tensor to numpy",
        r"TypeError: cannot assign .* as parameter 'weight'",
    ],
    "tensorflow": [
        r"attribute: .*\nInvalidArgumentError: cannot compute Sub .* half tensor",
        r"AttributeError: .*kernel",
    ],
    "paddle": [r"TypeError: assignment to parameter 'weight'"],
}


def test_each_mistake_prints_its_error(run, framework):
    for pattern in ERRORS[framework]:
        assert re.search(pattern, run.printed), pattern


def test_only_a_registered_tensor_is_loaded(run):
    plain, registered = run.loaded.values()
    assert_same(plain, run.inputs, dtype="float32")
    assert_same(registered, np.subtract(run.inputs, run.mean), dtype="float32")


def test_a_parameter_takes_a_copy(run):
    assert run.weight == [run.mean]


@pytest.mark.only("torch")
def test_only_a_buffer_follows_the_model(run, device):
    target = "meta" if device == "cpu" else "cuda"
    assert run.followed == {"attribute": ["cpu", "float32"], "buffer": [target, "float16"]}
    assert run.ended_on == target
    assert run.printed.count("RuntimeError: Tensor on device") <= 1


@pytest.mark.only("tensorflow")
def test_a_weight_is_cast_but_not_trained(run):
    assert_same(run.mixed, np.subtract(run.inputs, run.mean), dtype="float16")
    assert "trainable weights: 0" in run.printed


@pytest.mark.only("tensorflow")
def test_an_assigned_bias_is_used_but_not_saved(run):
    assert_same(run.output, [np.dot(run.inputs, run.mean) + 4], dtype="float32")
    assert_same(run.saved, [0], dtype="float32")


@pytest.mark.only("paddle")
def test_to_changes_a_layer_but_not_a_tensor(run):
    assert run.followed == {"attribute": "float64", "buffer": "float64"}
    assert_same(run.x, run.inputs, dtype="float32")
    assert_same(run.converted, run.inputs, dtype="float64")

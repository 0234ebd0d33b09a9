import numpy as np
import pytest

from danfang.checks import assert_same


def test_every_cut_loses_the_gradient(run, framework):
    assert run.lost == list(run.cut)
    y = np.multiply(run.values, run.inputs)
    for name, result in run.cut.items():
        assert_same(
            result,
            {"argmax": y.argmax(), "leaving the tape": y.sum()}.get(name, y),
            dtype="float32",
        )


def test_what_each_framework_says(run, framework):
    messages = {
        "torch": [
            "does not require grad",
            "To copy construct",
            "requires_grad_(): None",
            "not a leaf Tensor",
            "not have been used in the graph",
        ],
        "tensorflow": ["No gradients provided for any variable", "Gradients do not exist"],
        "paddle": [
            "To copy construct",
            "and leaves: None",
            "does not appear in the backward graph",
        ],
    }
    for words in messages[framework]:
        assert words in run.printed


def test_inputs_and_intermediates_have_gradients_on_request(run):
    w, x = np.array(run.values), np.array(run.inputs)
    assert f"weight: {(2 * w * x**2).tolist()} input: None" in run.printed
    assert_same(run.of_input, 2 * w**2 * x, dtype="float32")
    assert_same(run.of_intermediate, 2 * w * x, dtype="float32")


def test_an_unused_tensor_has_none(run):
    assert_same(run.used, np.multiply(2, run.values), dtype="float32")
    assert run.unused is None


@pytest.mark.only("tensorflow")
def test_the_optimizer_updates_the_rest(run):
    assert_same(run.loss, np.square(run.values).sum(), dtype="float32")
    assert_same(run.w, np.multiply(0.98, run.values), dtype="float32")


@pytest.mark.only("paddle")
def test_an_integer_cast_passes_the_gradient(run):
    assert_same(run.through_cast, run.inputs, dtype="float32")


@pytest.mark.only("torch")
def test_only_floats_can_be_tracked(run):
    assert "dtype can require gradients" in run.printed
    assert_same(run.tracked, run.inputs, dtype="float32")
    assert "tracked: True" in run.printed


@pytest.mark.only("torch", "paddle")
def test_an_intermediate_drops_its_gradient_unless_asked(run):
    assert "input: None intermediate: None" in run.printed


@pytest.mark.only("torch")
def test_the_false_cure_is_tried_on_the_cut_loss(run):
    assert_same(run.loss, np.dot(run.values, run.inputs), dtype="float32")

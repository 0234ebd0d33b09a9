import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_a_plain_class_hides_its_parameters(run):
    assert run.results["PlainBlock"] == (2, 2, False)


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_a_subclass_is_found_saved_and_trained(run):
    assert run.results["LayerBlock"] == (4, 4, True)


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_the_head_takes_one_step_in_both_models(run):
    # The loss is the output itself, so the bias has a gradient of 1.
    assert_same(run.moved, -0.1)
    assert run.printed.count("its bias moved by -0.1") == 2
    assert np.shape(run.before) == (2, 2)


@pytest.mark.only("tensorflow", "fluid")
def test_the_loss_is_one_number(run, framework):
    assert run.loss.shape == ((1,) if framework == "fluid" else ())


@pytest.mark.only("tensorflow")
def test_the_block_takes_one_step_of_gradient_descent(run):
    # The input is all ones and the biases start at 0, so the head sees the kernel's column sums.
    kernel, _, head, _ = run.weights
    head_before = head.ravel() + 0.1 * np.sum(run.before, axis=0)
    assert_same(
        kernel, run.before - 0.1 * head_before, dtype="float32", atol=1e-3
    )  # a GPU may use TF32


@pytest.mark.only("torch", "paddle")
def test_the_base_class_must_be_initialised_first(run, framework):
    words = {
        "torch": "AttributeError: cannot assign module before",
        "paddle": "__init__() should be called first",
    }
    assert words[framework] in run.printed


@pytest.mark.only("torch")
def test_forward_must_be_spelt_right(run):
    assert "NotImplementedError: Module [Misspelt] is missing the required" in run.printed

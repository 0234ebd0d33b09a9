import numpy as np
import pytest

from danfang.checks import assert_same


def test_only_the_weight_has_a_gradient_unasked(run, framework):
    w, x = np.array(run.values), np.array(run.inputs)
    assert f"weight: {(2 * w * x**2).tolist()} input: None" in run.printed
    assert framework == "tensorflow" or "input: None intermediate: None" in run.printed


def test_inputs_and_intermediates_have_gradients_on_request(run, rerun, framework):
    for result in (run, rerun(inputs=[[1.0, 2.0, 3.0], [-4.0, 0.0, 6.0]])):
        w, x = np.array(result.values), np.array(result.inputs)
        assert_same(result.of_input, 2 * w**2 * x, dtype="float32")
        assert_same(result.of_intermediate, 2 * w * x, dtype="float32")
        if framework == "tensorflow":
            assert_same(result.loss, np.sum((w * x) ** 2), dtype="float32")


@pytest.mark.only("tensorflow")
def test_the_tape_that_does_not_watch_records_the_same_loss(run, pasted):
    first = pasted("first_loss = loss", before="of_weight, unwatched").first_loss
    assert_same(first, run.loss, dtype="float32")


@pytest.mark.only("torch")
def test_only_floats_can_be_tracked(run):
    assert "not a leaf Tensor" in run.printed
    assert "dtype can require gradients" in run.printed
    assert_same(run.tracked, run.inputs, dtype="float32")
    assert "tracked: True" in run.printed


@pytest.mark.only("torch")
def test_a_converted_tensor_is_no_leaf(pasted):
    run = pasted("leaves = [w.to(torch.float64).is_leaf, w.to(device).is_leaf]")
    assert run.leaves == [False, True]

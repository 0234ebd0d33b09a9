import numpy as np

from danfang.checks import assert_same


def test_the_inner_activation_and_its_gradient_are_captured(run):
    assert_same(
        run.seen["activation"], np.maximum(np.dot(run.samples, run.first), 0), dtype="float32"
    )
    assert_same(run.seen["gradient"], np.transpose(run.last), dtype="float32")


def test_the_change_reaches_the_first_layer_and_can_be_undone(run, framework):
    active = np.dot(run.samples, run.first) > 0
    expected = np.transpose(run.samples) @ (np.transpose(run.last) * active)
    if framework == "torch":
        expected = expected.T
    assert_same(run.scaled, run.factor * expected, dtype="float32")
    assert_same(run.plain, expected, dtype="float32")


def test_the_usual_error_is_shown(run, framework):
    assert (
        "has never been called" if framework == "tensorflow" else "hook on a tensor"
    ) in run.printed


def test_the_gradients_of_a_batch_add_up(rerun, framework):
    run = rerun(samples=[[2.0, -3.0], [-1.5, 4.0]])
    active = np.dot(run.samples, run.first) > 0
    expected = np.transpose(run.samples) @ (np.transpose(run.last) * active)
    if framework == "torch":
        expected = expected.T
    assert_same(run.scaled, run.factor * expected, dtype="float32")
    assert_same(run.plain, expected, dtype="float32")

import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_gradient_of_a_summed_linear_layer_is_the_sum_of_its_inputs(rerun, framework):
    run = rerun(batches=[[[1.0, -2.0], [3.0, 5.0]], [[0.5, 7.0], [-4.0, 1.0]]])
    shape = (1, 2) if framework == "torch" else (2, 1)
    assert_same(run.first, np.reshape([4, 3], shape), dtype="float32")
    assert_same(run.accumulated, np.reshape([0.5, 11], shape), dtype="float32")


def test_the_unused_layer_gets_none(run):
    assert [name[:6] for name in run.unreached] == ["unused", "unused"]


@pytest.mark.only("torch", "paddle")
def test_none_before_backward_and_after_clearing(run):
    assert "before backward: None" in run.printed
    assert run.cleared is None


@pytest.mark.only("paddle")
def test_paddle_clears_to_zeros_by_default(run):
    assert_same(run.zeroed, [[0], [0]], dtype="float32")


@pytest.mark.only("tensorflow")
def test_a_tape_neither_accumulates_nor_answers_twice(run):
    assert_same(run.second, [[10], [20]], dtype="float32")
    assert_same([run.x1, run.x2], run.batches, dtype="float32")
    assert run.loss.shape == ()
    assert "RuntimeError: A non-persistent GradientTape can only be used" in run.printed


def test_the_other_ways_to_end_with_zeros_or_to_ask_twice(pasted):
    run = pasted(
        {
            "torch": """
            (0 * model["used"](x1)).sum().backward()
            times_zero = weight.grad.clone()
            model["used"](x1).sum().backward()
            model.zero_grad(set_to_none=False)
            other = weight.grad
        """,
            "paddle": """
            (0 * model["used"](x1)).sum().backward()
            times_zero = weight.grad.clone()
            model["used"](x1).sum().backward()
            model.clear_gradients()
            model["unused"](x1).sum().backward()
            other = weight.grad
        """,
            "tensorflow": """
            with tf.GradientTape(persistent=True) as tape:
                y = used(x1)
                nothing = 0 * y
            times_zero = tape.gradient(nothing, used.kernel)
            other = tape.gradient(y, used.kernel) - first
        """,
        }
    )
    assert_same([run.times_zero.ravel(), run.other.ravel()], np.zeros([2, 2]), dtype="float32")


@pytest.mark.only("torch", "paddle")
def test_a_copy_of_the_gradient_does_not_follow_later_passes(pasted):
    code = 'model["used"](x1).sum().backward(); latest = weight.grad'
    run = pasted(code, before="unreached = ")
    assert_same(
        [run.accumulated.ravel(), run.latest.ravel()], [[11, 22], [12, 24]], dtype="float32"
    )


@pytest.mark.only("tensorflow")
def test_the_first_loss_is_one_number_too(pasted):
    assert pasted("", before="as tape:").loss.shape == ()

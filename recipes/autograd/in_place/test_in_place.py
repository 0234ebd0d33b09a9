import numpy as np
import pytest

from danfang.checks import assert_same

CRITIC = np.array([2.0, -4.0, 6.0])


def test_out_of_place_addition_has_the_right_gradient(run):
    x = np.array(run.values)
    assert_same(run.fixed, 2 * (x + run.shortcut) * (x > 0), dtype="float32")


@pytest.mark.only("torch", "paddle")
def test_only_a_kept_tensor_may_not_be_overwritten(run, framework):
    assert run.printed.count("modified by an inplace operation") == (
        2 if framework == "torch" else 1
    )
    assert_same(run.harmless, 6 * (3 * np.array(run.values) + run.shortcut), dtype="float32")


@pytest.mark.only("torch")
def test_data_lets_a_gradient_through_a_closed_relu(run):
    assert_same(run.hidden, 2 * (np.maximum(run.values, 0) + run.shortcut), dtype="float32")


def test_a_new_forward_pass_sees_the_new_critic(run):
    assert_same(run.fresh, 0.75 * CRITIC, dtype="float32")


@pytest.mark.only("tensorflow", "paddle")
def test_which_critic_the_old_loss_is_differentiated_with(run, framework):
    assert_same(run.stale, CRITIC if framework == "tensorflow" else 0.75 * CRITIC, dtype="float32")
    assert_same(
        run.generator_loss,
        run.values @ (0.75 * CRITIC if framework == "tensorflow" else CRITIC),
        dtype="float32",
    )


def test_a_leaf_changes_only_in_the_proper_way(run, framework):
    errors = {
        "torch": ["RuntimeError: a leaf Variable", "RuntimeError: a view of a leaf Variable"],
        "tensorflow": ["assign_add(value)"],
        "paddle": ["can't use inplace strategy"],
    }
    assert all(words in run.printed for words in errors[framework])
    writes = 2 if framework == "paddle" else 1
    assert_same(run.x, np.add(run.values, writes * run.shortcut), dtype="float32")


@pytest.mark.only("paddle")
def test_the_refused_write_has_happened(run):
    assert_same(run.refused, np.add(run.values, run.shortcut))

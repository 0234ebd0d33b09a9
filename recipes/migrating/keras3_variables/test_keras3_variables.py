import numpy as np
import pytest


def test_only_the_tracked_weight_trains_and_is_saved(run):
    assert run.untracked == 2
    assert run.tracked == pytest.approx(2 - 0.1 * 2 * np.mean(run.values))
    assert "trainable: 1, saved: 1" in run.printed


@pytest.mark.only("tensorflow")
def test_a_module_does_not_find_keras_weights(run):
    assert "a tf.Module finds 0" in run.printed
    assert "a keras.Model finds 1" in run.printed


@pytest.mark.only("tensorflow")
def test_add_weight_takes_its_name_by_keyword(run):
    assert "Error: " in run.printed
    assert "add_weight" in run.printed
    assert "by keyword: (3, 2)" in run.printed


@pytest.mark.only("torch", "paddle")
def test_the_untracked_tensor_still_gets_a_gradient(run):
    assert f"the untracked gradient: {2 * np.mean(run.values):.2f}" in run.printed


@pytest.mark.only("torch")
def test_an_optimizer_refuses_no_parameters(run):
    assert "ValueError: optimizer got an empty parameter list" in run.printed


@pytest.mark.only("paddle")
def test_the_tensor_is_a_buffer(run):
    assert "buffers: ['untracked']" in run.printed


@pytest.mark.only("tensorflow")
def test_the_tape_gives_one_gradient_of_the_mean(run):
    assert run.loss.item() == pytest.approx(2 * 2 * np.mean(run.values))
    assert [gradient.item() for gradient in run.gradients] == pytest.approx(
        [2 * np.mean(run.values)]
    )

import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_a_sound_test_neither_drops_nor_trains(run):
    assert run.sound == [4.0] * 3


@pytest.mark.only("tensorflow", "paddle", "fluid")
def test_the_training_graph_trains_on_the_test_data(run):
    # Each step multiplies the weight by about 0.6, and so the loss by about 0.36.
    first, second, third = run.leaky
    assert 7 < first < 9
    assert 0.25 < second / first < 0.5
    assert 0.25 < third / second < 0.5
    assert run.damaged == [round(run.damaged[0], 2)] * 3
    assert 0.12 < run.damaged[0] < 0.28  # about 4 * 0.36**3
    assert run.leaky == [round(loss, 2) for loss in run.leaky]


@pytest.mark.only("fluid")
def test_the_clone_may_come_anywhere_after_the_forward_pass(run):
    assert run.late == [4.0] * 3
    assert "before the forward pass: 0" in run.printed


@pytest.mark.only("paddle")
def test_for_test_works_only_under_the_flag(run):
    default, flagged = run.printed.split("Again, with FLAGS_enable_pir_api=0:")
    assert "TypeError: clone(): incompatible function arguments" in default
    assert "for_test=True: [4.0, 4.0, 4.0]" in flagged
    assert "sum(): argument (position 1) must be Value" in flagged


@pytest.mark.only("torch")
def test_eval_after_tracing_leaves_dropout_on(run):
    assert all(7 < loss < 9 for loss in run.noisy)  # half of the outputs are 4, and half 0
    assert run.noisy == [round(loss, 2) for loss in run.noisy]


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_there_are_enough_samples_for_those_margins(run, framework):
    data = run.test_data["x"] if framework in ("paddle", "fluid") else run.test_data
    assert_same(data, np.ones((1000, 1)), dtype="float32")


@pytest.mark.only("tensorflow", "paddle", "fluid")
def test_the_damage_is_three_steps_of_gradient_descent(run):
    # Whatever was dropped, the loss is a multiple of weight**2, so its gradient is 2 * loss / weight.
    weight = 2.0
    for loss in run.leaky:
        weight -= 0.1 * 2 * loss / weight
    assert_same(run.damaged[0], weight**2, atol=0.01)  # the losses have two decimals

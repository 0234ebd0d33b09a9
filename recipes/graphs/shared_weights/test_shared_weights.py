import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_only_the_shared_copy_has_the_trained_weight(run):
    # Each of the ten steps halves the error.
    assert (run.separate, run.shared) == (0, round(run.target * (1 - 0.5**10), 4))


def test_it_follows_another_target(rerun):
    assert rerun(target=-3.0).shared == round(-3 * (1 - 0.5**10), 4)


@pytest.mark.only("paddle", "fluid")
def test_automatic_names_advance(run, framework):
    words = {"paddle": "Cannot find linear_1.w_0", "fluid": "(fc_1.w_0) has not been initialized"}
    assert words[framework] in run.printed


@pytest.mark.only("paddle", "fluid")
def test_the_test_startup_wipes_the_weight(run):
    assert run.wiped == 0


@pytest.mark.only("paddle", "fluid")
def test_a_test_net_in_the_training_program_trains_or_raises(run, framework):
    first, second, third = (run.target - value for value in run.drifting)
    assert first == run.target / 2
    assert_same([second, third], [first / 2, first / 4])  # each step halves the error
    words = {"paddle": "Duplicate parameter linear_0.w_0", "fluid": "has been created before"}
    assert words[framework] in run.printed


@pytest.mark.only("paddle")
def test_the_guard_does_not_restart_the_names_of_fc(run):
    assert run.fc_names == ["fc_0.w_0", "fc_1.w_0"]


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_the_input_is_a_single_one(run, framework):
    x = run.feed["x"] if framework in ("paddle", "fluid") else run.x
    assert_same(x, [[1]], dtype="float32")


@pytest.mark.only("fluid")
def test_the_clash_names_both_shapes(run):
    assert "the previous shape is (1, 1); the new shape is (1, 2)" in run.printed

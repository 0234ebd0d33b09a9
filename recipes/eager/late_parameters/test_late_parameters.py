import pytest


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_the_late_head_is_detected_and_does_not_train(run, framework):
    keras = framework == "tensorflow"
    head = ["head/kernel", "head/bias"] if keras else ["head.weight", "head.bias"]
    missing, _, moved = run.early
    assert (missing, moved) == (head, 0)


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_a_forward_pass_first_mends_it(run):
    missing, _, moved = run.late
    assert (missing, moved) == ([], pytest.approx(-0.1, rel=1e-5))  # the bias has a gradient of 1


@pytest.mark.only("tensorflow")
def test_keras_refuses_variables_that_come_later(run):
    assert "only be called for the variables it was originally built with" in run.printed


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_the_head_takes_its_width_from_the_body(run, framework):
    assert run.early[1] == run.late[1] == ([1, 3] if framework == "torch" else [3, 1])

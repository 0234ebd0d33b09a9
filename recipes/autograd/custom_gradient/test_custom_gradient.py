import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_custom_gradient_is_right_where_the_automatic_one_fails(run):
    z = run.sharpness * np.array(run.values)
    slope = run.sharpness / (1 + np.exp(-z))
    assert_same(run.y, np.logaddexp(0, z))
    assert_same(run.custom, slope)
    assert_same(run.naive, [*slope[:2], np.nan], nan_ok=True)
    assert run.agrees


def test_the_estimator_rounds_and_passes_the_gradient(run):
    assert_same(run.rounded, np.round(run.values))
    assert_same(run.blocked, np.zeros(3))
    assert_same(run.passed, 2 * np.round(run.values))


def test_a_wrong_number_of_gradients_is_refused(run, framework):
    words = {
        "torch": "incorrect number of gradients",
        "tensorflow": "expected to return 2 gradients",
        "paddle": "The number of outputs of `PyLayer.backward`",
    }
    assert words[framework] in run.printed


@pytest.mark.only("tensorflow")
def test_the_two_losses_differ_only_in_their_gradients(run):
    assert_same(run.plain, np.round(run.values) ** 2)
    assert_same(run.straight, run.plain)

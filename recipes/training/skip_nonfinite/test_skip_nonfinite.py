import numpy as np
import pytest

from danfang.checks import assert_same


def test_clipping_turns_infinity_into_nan(run, framework):
    both = framework == "tensorflow"
    assert f"[inf, 1.0] clips to [nan, {'nan' if both else '0.0'}]" in run.printed
    assert np.isnan(run.ruined).tolist() == [True, both]


def test_the_bad_step_leaves_no_trace(run):
    first, last = np.array([3, 4]) / 5, np.array([0.6, -0.8])
    assert_same(run.saved, -0.1 * (first + (0.9 * first + last)), dtype="float32")
    assert run.printed.count("skipped") == run.printed.count("skipped step 1:") == 1


@pytest.mark.only("torch", "paddle")
def test_the_other_weight_coasts_through_the_bad_step(run):
    velocities = [0.8, 0.9 * 0.8, 0.9**2 * 0.8 - 0.8]
    assert_same(run.ruined[1], -0.1 * sum(velocities), dtype="float32")

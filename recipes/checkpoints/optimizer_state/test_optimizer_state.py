import re

import numpy as np
import pytest

from danfang.checks import assert_same


def test_moments_appear_at_the_first_step(run, framework):
    before, after = run.printed.split("after a step:")
    name = {"torch": "exp_avg_sq", "tensorflow": "velocity|Adam/v/", "paddle": "moment2"}[framework]
    assert re.search(name, after) and not re.search(name, before)


def test_loading_overwrites_the_new_rate(run):
    assert_same(run.loaded_rate, run.old_rate)


def test_the_second_step_has_the_new_rate_and_the_old_moments(run):
    # Under a constant gradient, each Adam step moves a weight by the rate.
    moved = -(run.old_rate + run.new_rate) * np.sign(run.gradient)
    assert_same(run.weight, moved, dtype="float32", rtol=1e-4)  # float32 rounds 1 - 0.999
    assert_same(run.moment, (1 - 0.9**2) * np.array(run.gradient), dtype="float32")


@pytest.mark.only("paddle")
def test_a_plain_rate_is_not_saved(run):
    assert "with a plain rate: {}" in run.printed


@pytest.mark.only("torch")
def test_other_parameters_are_refused_but_can_be_added_afterwards(run):
    assert re.search("ValueError: .*doesn't match the size of optimizer's group", run.printed)
    assert re.search("ValueError: .*different number of parameter groups", run.printed)
    assert run.rates == [run.old_rate, run.new_rate]

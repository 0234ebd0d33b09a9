import random

import numpy as np
import pytest

from danfang.checks import assert_same


def test_only_a_generator_of_your_own_escapes_the_seeds(run):
    assert run.fully == ["default_rng"]


def test_the_frameworks_seed_is_not_enough(run, framework):
    missed = {"torch": [], "tensorflow": ["weights", "dropout"], "paddle": ["shuffle"]}[framework]
    assert run.partly == [*missed, "python", "numpy", "default_rng"]


def test_one_more_layer_shifts_the_model_but_not_the_data(run):
    assert {"weights", "dropout"} <= set(run.edited)
    assert not {"shuffle", "numpy"} & set(run.edited)


def test_the_draws_are_random_and_follow_the_seed(run, rerun):
    assert_same(np.sort(np.ravel(run.drawn["shuffle"])), np.arange(20))
    assert set(run.drawn["dropout"]) == {0, 2}
    other = rerun(seed=8).drawn
    assert all(other[name] != value for name, value in run.drawn.items())


@pytest.mark.only("torch")
def test_deterministic_kernels_are_on(run):
    assert "deterministic kernels: True" in run.printed


@pytest.mark.only("tensorflow")
def test_determinism_demands_a_seed(run):
    assert "RuntimeError: Random ops require a seed" in run.printed


def test_each_source_draws_what_its_seed_gives(run, framework):
    assert np.size(run.drawn["weights"]) == 3 * 2
    assert len(run.drawn["dropout"]) == 64
    if framework != "tensorflow":  # Keras takes its layers' seeds from this one
        assert run.drawn["python"] == random.Random(run.seed).random()
    if framework != "paddle":  # Paddle shuffles with this one
        assert run.drawn["numpy"] == np.random.RandomState(run.seed).rand()

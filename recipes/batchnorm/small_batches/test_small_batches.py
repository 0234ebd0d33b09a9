import numpy as np
import pytest

ONE_CLASS = "32, one class"


def means(run, batching):
    return {name: np.mean(row[batching]) for name, row in run.accuracy.items()}


@pytest.mark.only("torch")
def test_a_batch_of_two_hurts_only_batchnorm(run):
    at = means(run, "2")
    for name in "none", "LayerNorm", "GroupNorm", "weight norm":
        assert at[name] > at["BatchNorm"] + 0.1
    assert at["frozen halfway"] > at["BatchNorm"] + 0.05


@pytest.mark.only("torch")
def test_the_harm_is_gone_at_four(run):
    at = means(run, "4")
    assert at["BatchNorm"] > at["none"] - 0.03 > 0.7


@pytest.mark.only("torch")
def test_one_class_batches_leave_only_batchnorm_at_chance(run):
    at = means(run, ONE_CLASS)
    assert at.pop("BatchNorm") < 0.25
    assert min(at.values()) > 0.6


@pytest.mark.only("torch")
def test_with_fair_batches_it_learns_sooner(run):
    plain, normalised = run.convergence["none"], run.convergence["BatchNorm"]
    lead = {step: np.mean(normalised[step]) - np.mean(plain[step]) for step in plain}
    assert lead[50] > 0.1
    assert abs(lead[run.steps]) < 0.07


@pytest.mark.only("torch")
def test_four_times_the_batch_halves_the_noise(run):
    for size in 2, 8, 32:
        assert 1.5 < run.noise[size] / run.noise[4 * size] < 2.6


@pytest.mark.only("tensorflow", "paddle")
def test_one_run_shows_the_harm_and_the_remedy(run):
    assert min(run.accuracy["none"], run.accuracy["LayerNorm"]) > run.accuracy["BatchNorm"] + 0.05
    assert run.accuracy["LayerNorm"] > 0.75


def test_the_digits_are_split_and_scaled(run):
    assert (run.x_train.shape, run.x_test.shape) == ((1257, 64), (540, 64))
    assert (run.x_train.min(), run.x_train.max()) == (0, 1)


@pytest.mark.only("torch")
def test_the_curves_and_the_noise_cover_their_ranges(run):
    assert list(run.convergence) == ["none", "BatchNorm"]
    assert list(run.convergence["none"]) == list(range(25, run.steps + 1, 25))
    assert run.convergence["none"][run.steps] == run.accuracy["none"]["32"]
    assert list(run.noise) == [2, 4, 8, 32, 128]
    assert run.rows.shape == (200, 128) and not run.rows[:, 0].any()
    assert run.noise[128] == pytest.approx(np.std(run.outputs, axis=0, ddof=1).mean(), rel=1e-4)


@pytest.mark.only("paddle")
def test_a_batch_is_two_samples(run):
    assert len(run.rows) == 2

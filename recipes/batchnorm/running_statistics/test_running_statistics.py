import numpy as np
import pytest

from danfang.checks import assert_same

# The new batch's share under the default momenta of 0.1, 0.99 and 0.9.
SHARE = {"torch": 0.1, "tensorflow": 0.01, "paddle": 0.1}


def moving_averages(batches, share, ddof=0):
    state, history = np.array([0.0, 1.0]), []
    for batch in batches:
        state = state + share * ([np.mean(batch), np.var(batch, ddof=ddof)] - state)
        history.append(state)
    return np.array(history)


def kept_ddof(run, framework, device):
    """Paddle's GPU kernel chooses between cuDNN's unbiased variance and its own biased one."""
    if (framework, device) != ("paddle", "gpu"):
        return int(framework == "torch")
    first = [moving_averages(run.batches, SHARE[framework], ddof)[0, 1] for ddof in (0, 1)]
    return int(np.abs(np.subtract(first, run.history[0][1])).argmin())


def test_the_variance_after_one_batch(run, framework, device):
    unbiased = kept_ddof(run, framework, device)
    expected = {"torch": 1.066667, "tensorflow": 1.0025, "paddle": 1.066667 if unbiased else 1.025}
    assert_same(run.history[0][1], expected[framework])


def test_the_statistics_are_a_moving_average(run, rerun, framework, device):
    for each in run, rerun(batches=[[0.0, 4.0], [-7.0, 1.0], [5.0, 6.0]]):
        expected = moving_averages(
            each.batches, SHARE[framework], kept_ddof(run, framework, device)
        )
        assert_same(each.history, expected, atol=1e-6)


def normalised(run, share, ddof):
    mean, variance = moving_averages(run.batches, share, ddof)[-1]
    return (run.batches[0] - mean) / np.sqrt(variance + 1e-5)


def test_evaluation_uses_the_frameworks_own_statistics(run, framework, device):
    expected = normalised(run, SHARE[framework], kept_ddof(run, framework, device))
    assert_same(run.evaluated, expected, dtype="float32")


@pytest.mark.only("tensorflow", "paddle")
def test_copied_statistics_give_pytorchs_output(run):
    assert_same(run.matched, normalised(run, SHARE["torch"], ddof=1), dtype="float32")


def test_momentum_has_opposite_meanings(run, framework):
    for momentum in 0.1, 0.9:
        share = momentum if framework == "torch" else 1 - momentum
        assert_same(run.means[momentum], moving_averages(run.batches, share)[-1, 0])


def test_only_gamma_and_beta_are_learned(run, framework):
    names = ["gamma", "beta"] if framework == "tensorflow" else ["weight", "bias"]
    assert f"learned: {names}" in run.printed.replace(":0", "")  # Keras 2 adds that


@pytest.mark.only("torch")
def test_no_momentum_is_a_plain_average(run):
    assert_same(run.means[None], np.mean(run.batches))


@pytest.mark.only("torch")
def test_the_stored_mean_is_not_the_last_batchs(run):
    assert_same([np.mean(run.batches[-1]), run.history[-1][0]], [25, 2.725])


@pytest.mark.only("paddle")
def test_eval_mode_silences_the_warning(pasted):
    run = pasted("""
        import warnings
        counts = []
        for switch in norm.train, norm.eval:
            switch()
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always")
                norm(x)
            counts.append(len(caught))
    """)
    assert run.counts == [1, 0]


@pytest.mark.only("tensorflow", "paddle")
def test_a_copied_variance_of_zero_leaves_pytorchs_epsilon(rerun):
    run = rerun(from_pytorch={"mean": 0.5, "variance": 0.0})
    assert_same(
        run.matched, (np.array([1, 2, 3, 4]) - 0.5) / np.sqrt(1e-5), dtype="float32", rtol=1e-4
    )

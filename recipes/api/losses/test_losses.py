import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.parametrize("seed", [None, 1])
def test_every_row_agrees_with_pytorch(disagreements, seed):
    assert not (rows := disagreements(seed)), rows


@pytest.mark.only("torch")
def test_cross_entropy_is_the_mean_negative_log_likelihood(run):
    log_p = run.logits - np.log(np.exp(run.logits).sum(axis=1, keepdims=True))
    assert_same(run.cross_entropy, -log_p[np.arange(4), run.labels].mean())


@pytest.mark.only("torch")
def test_smooth_l1_follows_its_formula(run):
    error = np.abs(run.x - run.y)
    assert_same(run.smooth_l1, np.where(error < 0.5, error**2, error - 0.25).mean())


def test_the_ranking_loss_sees_both_orders(run):
    assert_same(run.signs, [1, -1, -1, 1], dtype="float32")
    hinge = np.maximum(0.5 - run.signs * (run.x[:, 0] - run.y[:, 0]), 0)
    assert_same(run.margin_ranking, hinge.mean())


@pytest.mark.only("tensorflow", "paddle")
def test_the_smooth_l1_lookalike_is_huber(run):
    assert_same(run.smooth_l1__lookalike, run.huber)


@pytest.mark.only("tensorflow")
def test_tensorflows_lookalikes_divide_by_something_else(run):
    each = run.cross_entropy_per_sample
    expected = {
        "cross_entropy_ignoring_padding": (each * (run.padded_labels >= 0)).mean(),
        "cross_entropy_class_weights": (each * run.class_weights[run.labels]).mean(),
        "binary_cross_entropy_per_element": run.binary_cross_entropy_per_element.mean(axis=1),
        "squared_error_summed": np.square(run.x - run.y).mean(axis=1).sum(),
        "absolute_error_per_element": np.abs(run.x - run.y).mean(axis=1),
        "ctc": run.ctc_per_sample.mean(),
    }
    for name, value in expected.items():
        assert_same(getattr(run, f"{name}__lookalike"), value, dtype="float32")


@pytest.mark.only("tensorflow")
def test_keras_clips_what_it_takes_for_probabilities(run):
    def clip(values):
        return values.clip(np.float32(1e-7), np.float32(1 - 1e-7))

    shares = clip(run.logits) / clip(run.logits).sum(axis=1, keepdims=True)
    assert_same(run.cross_entropy__lookalike, -np.log(shares[np.arange(4), run.labels]).mean())
    soft = run.soft_labels  # every log-probability is negative, and so becomes 1e-7
    assert_same(run.kl_divergence__lookalike, (soft * np.log(soft / 1e-7)).sum(axis=1).mean())
    p, q = run.probabilities, clip(run.flags)
    swapped = -(p * np.log(q) + (1 - p) * np.log(1 - q)).mean()
    assert_same(run.binary_cross_entropy__lookalike, swapped, rtol=0.05)  # Keras 2 adds 1e-7 more


@pytest.mark.only("tensorflow", "paddle")
def test_keras_ignores_the_focal_alpha_and_paddle_sums(run, framework):
    right = 1 / (1 + np.exp(np.where(run.flags == 1, -run.logits, run.logits)))
    each = -((1 - right) ** 2) * np.log(right)
    alpha = np.where(run.flags == 1, 0.25, 0.75)
    expected = each.mean() if framework == "tensorflow" else (alpha * each).sum()
    assert_same(run.sigmoid_focal_loss__lookalike, expected, dtype="float32")

import pytest

from danfang.checks import assert_same


def assert_same_training(port, original, steps):
    for name in ("sgd_result", "adamw_result"):
        actual, expected = getattr(port, name), getattr(original, name)
        assert actual.keys() == expected.keys()
        assert len(actual) == 8 and len(actual["losses"]) == steps
        for key in expected:
            assert_same(actual[key], expected[key], dtype="float64", rtol=0, atol=1e-8)


def test_losses_weights_and_statistics_agree_with_pytorch(run, reference):
    assert_same_training(run, reference, steps=10)


@pytest.mark.only("tensorflow", "paddle")
def test_they_agree_on_other_data_and_weights(rerun):
    assert_same_training(rerun(seed=1), rerun(seed=1, framework="torch"), steps=10)


@pytest.mark.only("tensorflow")
def test_channels_last_agrees_when_the_width_is_not_the_number_of_channels(rerun):
    assert_same_training(rerun(side=7), rerun(side=7, framework="torch"), steps=10)


def test_batchnorm_mistakes_show_only_in_the_statistics(run):
    mistakes = [gap for title, gap in run.naive.items() if "BatchNorm" in title]
    assert mistakes
    for gap in mistakes:
        assert max(gap["losses"], gap["weights"]) < 1e-12
        assert gap["statistics"] > 1e-2


def test_optimizer_mistakes_move_the_weights(run):
    mistakes = [gap for title, gap in run.naive.items() if "BatchNorm" not in title]
    assert mistakes
    for gap in mistakes:
        assert gap["weights"] > 1e-8
        assert gap["losses"] > 0 and gap["statistics"] > 0


def test_only_pytorch_keeps_a_momentum_in_float64(run, framework):
    assert 1e-8 < run.rounding < 1e-5 if framework == "torch" else run.rounding == 0


@pytest.mark.only("tensorflow", "paddle")
def test_the_stock_batchnorm_lacks_bessels_correction(run):
    # What the batches have added to the initial variance of 1; a channel has 8 * 4 * 4 values.
    added = run.sgd_result["bn.running_var"].max() - 0.9**run.steps
    assert run.naive["the stock BatchNorm"]["statistics"] == pytest.approx(added / 128, rel=1e-5)


@pytest.mark.only("paddle")
def test_clipping_differs_only_by_pytorchs_epsilon(run):
    assert max(run.naive["ClipGradByGlobalNorm"].values()) < 1e-6

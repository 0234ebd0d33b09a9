import numpy as np
import pytest

from danfang.checks import assert_same

WEIGHTS = 4 - 3.5 * 0.8 ** np.arange(1, 101)  # after each epoch
LOSSES = 1.25 * (WEIGHTS - 2.3) ** 2


def assert_stopped(run, epochs, best):
    assert_same(run.losses, LOSSES[:epochs], rtol=1e-4)
    assert run.best_epoch == best
    assert_same(run.weight, WEIGHTS[best])


def test_it_stops_two_epochs_after_the_best_and_goes_back(run):
    assert_stopped(run, epochs=5, best=2)


def test_a_gain_below_min_delta_does_not_count(rerun):
    assert_stopped(rerun(min_delta=0.5, patience=4), epochs=6, best=1)


@pytest.mark.only("torch", "paddle")
def test_if_no_epoch_is_better_the_starting_weight_comes_back(rerun):
    run = rerun(min_delta=float("inf"))  # as with a NaN loss, every comparison is false
    assert_same(run.losses, LOSSES[:2], rtol=1e-4)
    assert run.weight == 0.5


def test_the_best_weight_also_comes_back_when_the_epochs_run_out(rerun):
    assert_stopped(rerun(patience=1000), epochs=100, best=2)


@pytest.mark.only("tensorflow")
def test_a_missing_metric_draws_a_warning(run):
    assert "Early stopping conditioned on metric `val_loss`" in run.printed


@pytest.mark.only("torch", "paddle")
def test_statistics_come_back_after_a_relapse_and_a_nan(pasted, framework):
    setup = {
        "torch": """
        import torch
        model = nn.Sequential(nn.BatchNorm1d(1)).to("cuda" if torch.cuda.is_available() else "cpu")
        mean = model[0].running_mean
        def train(epoch):
            mean.fill_(epoch)""",
        "paddle": """
        import paddle
        model = nn.Sequential(nn.BatchNorm1D(1))
        mean = model[0]._mean
        def train(epoch):
            mean.set_value(paddle.full([1], float(epoch)))""",
    }
    run = pasted(f"""{setup[framework]}
        stopper, verdicts = EarlyStopping(model, patience=2), []
        for epoch, loss in enumerate([3.0, 4.0, 2.0, float("nan"), float("nan")]):
            train(epoch)
            verdicts.append(stopper.should_stop(loss))
        stopper.restore()
    """)
    assert run.verdicts == [False] * 4 + [True]
    assert run.mean.tolist() == [2]

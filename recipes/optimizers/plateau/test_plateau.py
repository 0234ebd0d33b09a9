import re

import pytest

from danfang.checks import assert_same

ERRORS = {
    "torch": ["TypeError: .*'metrics'", "(TypeError|Warning): .*verbose"],
    "tensorflow": [
        "ValueError: .*maximized or minimized",
        "`val_loss` which is not available",
        "TypeError: .*not settable",
    ],
    "paddle": ["TypeError: .*'metrics'", "RuntimeError: .*can't be LRScheduler"],
}


def test_the_third_bad_epoch_halves_the_rate(run):
    assert_same(run.stalled, [0.4, 0.4, 0.4, 0.4, 0.2, 0.2, 0.2, 0.1])


def test_a_rising_accuracy_keeps_the_rate_in_max_mode(run):
    assert_same(run.right_way, [0.4] * 8)


@pytest.mark.only("torch", "paddle")
def test_the_default_mode_punishes_progress(run):
    assert_same(run.wrong_way, [0.4, 0.4, 0.4, 0.2, 0.2, 0.2, 0.1, 0.1])


@pytest.mark.only("tensorflow")
def test_keras_cuts_one_epoch_sooner_and_never_without_its_metric(run):
    assert_same(run.hasty, [0.4, 0.4, 0.4, 0.2, 0.2, 0.1, 0.1, 0.05])
    assert_same(run.unwatched, [0.4] * 8)


def test_each_mistake_is_reported(run, framework):
    for error in ERRORS[framework]:
        assert re.search(error, run.printed)

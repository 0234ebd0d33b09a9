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
    assert_same(run.right_way, 0.4)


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


def test_max_mode_cuts_the_rate_when_the_accuracy_stalls(rerun, framework):
    bad_epochs = 2 if framework == "tensorflow" else 3  # the cut comes in the last one
    assert_same(rerun(accuracies=[0.5, 0.9] + [0.8] * bad_epochs).right_way, 0.2)


@pytest.mark.only("torch", "paddle")
def test_how_to_change_the_rate_by_hand(pasted):
    run = pasted(
        {
            "torch": """
            optimizer.param_groups[0]["lr"] = 0.03
            scheduler.step(0.99)
            changed = scheduler.get_last_lr()
            trainable = weight.requires_grad
        """,
            "paddle": """
            optimizer.set_lr_scheduler(ReduceOnPlateau(0.03))
            plain = paddle.optimizer.SGD(rate, parameters=[weight])
            plain.set_lr(0.03)
            changed = [optimizer.get_lr(), plain.get_lr()]
            trainable = not weight.stop_gradient
        """,
        }
    )
    assert set(run.changed) == {0.03}
    assert run.weight.shape == (3,) and run.trainable


@pytest.mark.only("tensorflow")
def test_in_fit_the_direction_of_a_compiled_metric_is_known(pasted):
    run = pasted("""
        import numpy as np
        x, y = np.zeros((1, 3)), np.zeros((1, 2))  # nothing to learn, so the metric stalls
        model.compile(keras.optimizers.SGD(rate), "mse", metrics=["mae"])
        callback = ReduceLROnPlateau("val_mae", factor=0.5, patience=patience)
        model.fit(x, y, validation_data=(x, y), epochs=3, callbacks=[callback], verbose=0)
        cut, lower_is_better = float(model.optimizer.learning_rate), bool(callback.monitor_op(0, 1))
        halfway = float(schedule(50))
    """)
    assert_same(run.cut, 0.2)
    assert run.lower_is_better
    assert_same(run.halfway, 0.2)  # the schedule that refused the callback goes its own way

import numpy as np
import pytest

from danfang.checks import assert_same

EPOCHS = np.arange(5)


def schedule(run, counts):
    return run.rate * run.gamma ** (counts // run.step_size)


def test_the_weight_moves_by_the_scheduled_rate(run, rerun, framework):
    for each in run, rerun(rate=1.0, step_size=3, gamma=0.25):
        assert_same(each.used, schedule(each, EPOCHS))
        read_after = each.step_size if framework == "torch" else each.epochs
        assert_same(each.current, schedule(each, read_after))


def test_the_distance_is_reported_to_five_places(rerun):
    assert rerun(rate=1 / 3).used == [0.33333, 0.33333, 0.03333, 0.03333, 0.00333]


@pytest.mark.only("torch", "paddle")
def test_the_wrong_order_is_one_epoch_early(run, framework):
    assert_same(run.early, schedule(run, EPOCHS + 1))
    assert ("UserWarning" in run.printed) == (framework == "torch")


@pytest.mark.only("tensorflow")
def test_a_period_in_epochs_decays_too_fast(run):
    assert_same(run.hasty, schedule(run, EPOCHS * run.batches_per_epoch))


@pytest.mark.only("torch")
def test_get_lr_decays_twice(run):
    assert_same(run.misread, 0.005)


@pytest.mark.only("paddle")
def test_a_schedulers_get_lr_is_right_for_steps_but_not_for_a_cosine(pasted):
    run = pasted("""
        cosine = paddle.optimizer.lr.CosineAnnealingDecay(0.4, 12)
        for _ in range(4):
            cosine.step()
        true, misread = paddle.optimizer.SGD(cosine, parameters=[weight]).get_lr(), cosine.get_lr()
        scheduled = scheduler.get_lr()
    """)
    assert_same(run.scheduled, run.current)
    assert_same(run.true, 0.3)
    assert run.misread < 0.27


@pytest.mark.only("tensorflow")
def test_the_callback_counts_epochs(pasted):
    run = pasted("""
        model = keras.Sequential([keras.Input([1]), keras.layers.Dense(1)])
        model.compile("sgd", lambda _, output: output)
        by_epoch = keras.callbacks.LearningRateScheduler(lambda epoch, _: rate * gamma ** (epoch // step_size))
        model.fit(tf.zeros([3, 1]), tf.zeros([3, 1]), batch_size=1, epochs=5, callbacks=[by_epoch], verbose=0)
        bias = model.get_weights()[1].item()
    """)
    assert_same(run.bias, -3 * schedule(run, EPOCHS).sum())


def test_the_weight_starts_at_zero_and_takes_every_step(run, framework):
    if framework == "tensorflow":
        moved = run.batches_per_epoch * sum(run.used + run.hasty)
    else:  # PyTorch's script trains on, up to the first decay
        moved = sum(run.used + run.early) + (framework == "torch") * run.step_size * run.rate
    assert_same(run.weight, -moved, dtype="float32")

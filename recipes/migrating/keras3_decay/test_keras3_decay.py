import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_schedule_decays_by_inverse_time(run):
    assert_same(list(run.rates), run.rate / (1 + run.decay * np.arange(3)))


@pytest.mark.only("torch", "paddle")
def test_the_steps_use_the_rates_that_are_reported(run):
    assert f"the bias fell by their sum: {sum(run.rates):.2f}" in run.printed


@pytest.mark.only("torch", "paddle")
def test_the_fourth_step_moves_the_weight_by_the_decayed_rate(pasted):
    run = pasted(
        {
            "torch": """
            weight = optimizer.param_groups[0]["params"][0]
            before = weight.detach().clone()
            weight.sum().backward()
            optimizer.step()
            """,
            "paddle": """
            weight = model.weight
            before = weight.numpy().copy()
            weight.sum().backward()
            optimizer.step()
            """,
        }
    )
    assert_same(run.before - run.weight, [[run.rate / (1 + run.decay * 3)]], dtype="float32")
    assert "before `optimizer.step()`" not in run.printed  # PyTorch's warning of the wrong order


@pytest.mark.only("tensorflow")
def test_decay_is_ignored_with_a_warning(run):
    assert "UserWarning: Argument `decay` is no longer supported" in run.printed
    assert_same(run.ignored, [run.rate] * 3)


@pytest.mark.only("tensorflow")
def test_fit_advances_the_schedule_with_each_batch(pasted):
    run = pasted("""
        model = tf.keras.Sequential([tf.keras.Input([1]), tf.keras.layers.Dense(1)])
        model.compile(optimizers.Adam(schedule), "mse")
        model.fit(np.ones((8, 1)), np.ones((8, 1)), batch_size=2, epochs=2, verbose=0)
        last = float(model.optimizer.learning_rate)
    """)
    assert_same(run.last, run.rate / (1 + run.decay * 8))

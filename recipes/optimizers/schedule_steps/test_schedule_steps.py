import numpy as np
import pytest

from danfang.checks import assert_same

STEPS = np.arange(12)
ROUNDING = 5.1e-4


def cosine(count, length):
    return 0.4 * (1 + np.cos(np.pi * count / length)) / 2


def test_matching_units_give_one_descent(run):
    assert run.right == [round(rate, 3) for rate in run.right]
    assert_same(run.right, cosine(STEPS, 12), atol=ROUNDING)


def test_a_length_in_epochs_ends_early_and_only_keras_stays_down(run, framework):
    count = np.minimum(STEPS, 3) if framework == "tensorflow" else STEPS
    assert_same(run.hasty, cosine(count, 3), atol=ROUNDING)


def test_a_step_per_epoch_barely_decays(run):
    assert_same(run.slow, cosine(STEPS // 4, 12), atol=ROUNDING)


@pytest.mark.only("torch", "paddle")
def test_one_cycle_refuses_to_go_on(run):
    assert "ValueError: Tried to step 5 times" in run.printed


@pytest.mark.only("torch")
def test_the_optimizer_steps_before_the_scheduler(run):
    assert "`lr_scheduler.step()` before `optimizer.step()`" not in run.printed
    assert_same(run.weight, [0, 0], dtype="float32")  # it has no gradient, so no step moves it


@pytest.mark.only("torch", "paddle")
def test_one_cycle_of_the_whole_length_reaches_the_end(pasted):
    run = pasted(
        {
            "torch": "cycle = train(OneCycleLR(torch.optim.SGD([weight], lr=rate), rate, total_steps=total))",
            "paddle": "cycle = train(OneCycleLR(rate, total_steps=total))",
        }
    )
    assert len(run.cycle) == 12 and run.cycle[-1] < max(run.cycle) / 100


@pytest.mark.only("paddle")
def test_paddle_does_not_step_by_itself(run):
    assert_same(run.stuck, [0.4] * 12)
    assert run.weight.shape == (2,)


@pytest.mark.only("tensorflow")
def test_fit_asks_the_callback_for_a_rate_once_an_epoch(pasted):
    run = pasted("""
        x, y = tf.zeros([batches, 3]), tf.zeros([batches, 2])
        model.compile(SGD(), "mse")
        model.fit(x, y, batch_size=1, epochs=epochs, callbacks=[callback], verbose=0)
        last = float(model.optimizer.learning_rate)
    """)
    assert_same(run.last, cosine(2, 12))
    assert_same(run.weight, [2, 3], dtype="float32")  # its gradients were zeros


@pytest.mark.only("torch", "paddle")
def test_a_gradient_of_one_moves_the_weight_by_the_sum_of_the_rates(pasted, framework):
    schedule = {
        "torch": "CosineAnnealingLR(torch.optim.SGD([weight], lr=rate), total)",
        "paddle": "CosineAnnealingDecay(rate, total)",
    }
    run = pasted(f"""
        start = weight.detach().clone()
        weight.sum().backward()
        train({schedule[framework]})
    """)
    assert_same(run.weight, run.start - cosine(STEPS, 12).sum(), dtype="float32")

import numpy as np
import pytest

from danfang.checks import assert_same

ROUNDING = 5.1e-4


def cosine(length):
    return 0.4 * (1 + np.cos(np.pi * np.arange(length) / length)) / 2


def test_the_descent_goes_on_where_it_stopped(run, rerun):
    assert_same(run.resumed, cosine(12)[4:], atol=ROUNDING)
    assert_same(rerun(total_steps=20, done=13).resumed, cosine(20)[13:], atol=ROUNDING)
    assert f"before the stop: {cosine(12)[:4].round(3).tolist()}" in run.printed
    assert "`lr_scheduler.step()` before `optimizer.step()`" not in run.printed


@pytest.mark.only("torch")
def test_neither_last_epoch_nor_the_schedulers_state_alone_is_enough(pasted):
    run = pasted("""
        alone = CosineAnnealingLR(torch.optim.SGD([weight], lr=rate), total_steps)
        alone.load_state_dict(saved["scheduler"])
        too_high = train(alone, total_steps - done)
        trainable = weight.requires_grad
    """)
    assert "KeyError" in run.printed and "'initial_lr' is not specified" in run.printed
    assert (np.array(run.too_high) > run.resumed).all()
    assert_same(run.weight, [0, 0], dtype="float32")  # it has no gradient, so no step moves it
    assert run.trainable  # it stands for a model's parameter


@pytest.mark.only("paddle")
def test_last_epoch_goes_on_from_the_initial_rate(run):
    assert_same(run.too_high, cosine(12)[4:] * 0.4 / cosine(12)[3], atol=ROUNDING)


@pytest.mark.only("tensorflow")
def test_a_new_optimizer_starts_over_and_a_loaded_model_does_not(pasted):
    run = pasted("""
        import tempfile
        import keras
        model = keras.Sequential([keras.Input([1]), keras.layers.Dense(1)])
        model.compile(SGD(CosineDecay(rate, total_steps)), "mse")
        model.fit(tf.zeros([done, 1]), tf.zeros([done, 1]), batch_size=1, verbose=0)
        with tempfile.TemporaryDirectory() as folder:
            model.save(f"{folder}/model.keras")
            count = int(keras.models.load_model(f"{folder}/model.keras").optimizer.iterations.numpy())
    """)
    assert_same(run.restarted, cosine(12)[:8], atol=ROUNDING)
    assert run.count == 4
    # The gradient is 1, so the weight has gone down by every rate of the three runs.
    assert_same(run.weight, -cosine(12).sum() - cosine(12)[:8].sum(), dtype="float32")

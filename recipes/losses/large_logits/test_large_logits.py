import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_right_loss_is_the_gap(run, rerun, framework):
    name = "with logsumexp" if framework == "paddle" else "from logits"
    for each, gap in (run, 120), (rerun(scores=[[-400.0, 600.0]]), 1000):
        assert_same(each.loss, gap, dtype="float32")
        assert_same(each.gradients[name], [[-1, 1]], dtype="float32")


@pytest.mark.only("torch", "tensorflow")
def test_the_log_of_a_softmax_is_infinite(run):
    assert run.two_steps == np.inf
    assert np.isnan(run.gradients["log of softmax"]).all()


@pytest.mark.only("tensorflow")
def test_keras_clips_probabilities_that_are_not_its_own(pasted):
    run = pasted("""
        import keras
        own = SparseCategoricalCrossentropy()(labels, keras.activations.softmax(tf.constant(scores)))
    """)
    assert_same(run.clipped, -np.log(1e-7), dtype="float32")
    assert not run.gradients["from probabilities"].any()
    assert run.own == 120


@pytest.mark.only("tensorflow")
def test_the_three_spellings_agree_on_a_small_gap(rerun):
    run = rerun(scores=[[1.0, 3.0]])
    for loss in run.two_steps, run.clipped, run.loss:
        assert_same(loss, np.log(1 + np.exp(2)), dtype="float32")


@pytest.mark.only("paddle")
def test_paddle_stops_at_64_and_keeps_the_gradient(run, rerun):
    assert run.capped == rerun(scores=[[-400.0, 600.0]]).capped == 64
    assert_same(run.gradients["built in"], [[-1, 1]], dtype="float32")
    assert "F.log_softmax([0.0, 100.0]): [-64.0, 0.0]" in run.printed
    assert "\nlog_softmax([0.0, 100.0]): [-100.0, 0.0]" in run.printed


@pytest.mark.only("paddle")
def test_the_function_on_padded_sequences_with_a_masked_class(pasted):
    run = pasted("""
        import paddle.nn.functional as F
        paddle.set_device("cpu")
        logits = 90 * paddle.arange(24, dtype="float64").sin().reshape([2, 3, 4])
        logits[..., 3] = -float("inf")
        labels = paddle.to_tensor([2, 1, 0, 0, -100, -100])
        ours, built_in = log_softmax(logits), F.log_softmax(logits)
        channels_first = log_softmax(logits.transpose([0, 2, 1]), axis=1)
        loss = cross_entropy(logits, labels.reshape([2, 3]))
        rows = paddle.to_tensor([[0.0, 120.0], [float("nan")] * 2])
        one, none = (cross_entropy(rows, paddle.to_tensor([label, -100])) for label in (0, -100))
        huge = log_softmax(paddle.to_tensor([3e38, 3e38]))
        certain = cross_entropy(paddle.ones([2, 1]), paddle.to_tensor([0, -100]))
    """)
    expected = run.logits - np.logaddexp.reduce(run.logits, -1, keepdims=True)
    assert_same(run.ours, expected, dtype="float64", atol=1e-12)
    assert_same(run.channels_first, expected.swapaxes(1, 2), dtype="float64", atol=1e-12)
    assert_same(run.loss, -expected.reshape(6, 4)[range(4), run.labels[:4]].mean(), dtype="float64")
    assert_same(run.built_in[..., 3], np.full((2, 3), -64), dtype="float64", rtol=1e-2)
    assert (run.one, run.none) == (120, 0)  # whatever the padding holds
    assert run.certain == 0  # padding needs no second class
    assert_same(run.huge, np.log([0.5, 0.5]), dtype="float32")

import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_the_test_graph_sees_the_trained_weights(run):
    assert 0.55 < run.before[0] < 0.95  # guessing gives ln 2
    assert 0.2 < run.before[1] < 0.8
    assert 0.03 < run.after[0] < 0.2
    assert 0.9 < run.after[1] <= 1


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_testing_neither_trains_nor_drops(run):
    assert_same(run.again, run.after)


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_the_network_has_32_hidden_units(run):
    assert [weight.size for weight in run.trained] == [2 * 32, 32, 32 * 2, 2]
    assert "parameters: 162" in run.printed


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_every_held_out_point_counts_once_even_in_the_short_batch(run, framework, device):
    x, y = run.points[500:], run.labels[500:].ravel()
    kept = 0.9 if framework == "fluid" else 1  # Fluid's dropout scales at test time
    slack = 1e-5 if device == "cpu" else 2e-3  # a GPU may use TF32
    for weights, (loss, accuracy) in (run.initial, run.before), (run.trained, run.after):
        body, body_bias, head, head_bias = (w.T if framework == "torch" else w for w in weights)
        logits = kept * np.maximum(x @ body + body_bias, 0) @ head + head_bias
        margin = np.where(y, 1, -1) * (logits[:, 1] - logits[:, 0])
        assert_same(loss, np.logaddexp(0, -margin).mean(), atol=slack)
        assert np.mean(margin > 10 * slack) <= accuracy <= np.mean(margin > -10 * slack)


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_one_step_of_adam_moves_a_weight_by_the_rate(rerun):
    run = rerun(batch_size=500, epochs=1)
    for initial, trained in zip(run.initial, run.trained, strict=True):
        # Epsilon shortens the step a little.
        assert_same(np.abs(trained - initial).max(), 0.02, dtype="float32", rtol=0.01)


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_the_label_says_whether_the_signs_agree(run):
    assert_same(run.points, np.random.RandomState(0).uniform(-1, 1, (700, 2)), dtype="float32")
    assert_same(run.labels.ravel(), (run.points[:, 0] > 0) == (run.points[:, 1] > 0), dtype="int64")


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_accuracy_is_a_count_out_of_200(run):
    hits = 200 * np.array([run.before[1], run.after[1]])
    assert_same(hits, hits.round())

import numpy as np
import pytest

from danfang.checks import assert_same

TENSOR = {"torch": "torch.tensor", "tensorflow": "tf.constant", "paddle": "paddle.to_tensor"}


def f1(predicted, true):
    return 2 * (predicted & true).sum(0) / (predicted.sum(0) + true.sum(0))


def test_the_probabilities_are_calibrated_for_rare_labels(run):
    rates = np.array([0.1, 0.03, 0.01])
    assert run.truth.shape == (2, 5000, 3)
    assert_same(run.truth.mean((0, 1)), rates, rtol=0.4)
    assert_same([run.validation_labels, run.test_labels], run.truth)
    assert_same([run.validation, run.test], run.odds / (1 + run.odds), dtype="float32")
    # By Bayes' rule, these are the odds of a score of unit variance whose mean is 2 for a positive.
    noise = np.log(run.odds * (1 - rates) / rates) / 2 + 1 - 2 * run.truth
    assert_same(noise.mean((0, 1)), np.zeros(3), atol=0.05)  # five standard errors
    assert abs(noise.std() - 1) < 0.03 and abs(noise[run.truth].mean()) < 0.15


def test_accuracy_hides_what_f1_shows(run):
    true, scores = run.test_labels, {}
    for name, threshold in {"nothing": 2, "0.5": 0.5, "tuned": run.thresholds}.items():
        predicted = run.test >= threshold
        accuracy, scores[name] = (predicted == true).mean(), f1(predicted, true).mean()
        assert f"{name}: accuracy {accuracy:.3f}, macro F1 {scores[name]:.3f}" in run.printed
        assert accuracy > 0.95
    assert scores["tuned"] > scores["0.5"] + 0.05 and scores["nothing"] == 0
    assert (run.thresholds < 0.5).all()


def test_no_threshold_does_better_in_scikit_learn(pasted, framework):
    run = pasted(f"""
        import numpy as np
        from sklearn.metrics import f1_score
        tensor, rng = {TENSOR[framework]}, np.random.default_rng(1)
        y = (rng.random((60, 40)) < np.linspace(0, 1, 40)).astype("float32")  # from none to all
        p = (0.7 * rng.random(y.shape) + 0.3 * y).round(1).astype("float32")  # many ties
        thresholds = best_thresholds(tensor(p), tensor(y))
        found = f1_by_label(tensor(p) >= thresholds, tensor(y))
        best = np.max([f1_score(y, p >= t, average=None, zero_division=0) for t in np.unique(p)], 0)
        single = best_thresholds(tensor(p[:1]), tensor(y[:1]))
        empty = f1_by_label(tensor(p) > 2, tensor(0 * y))
        ramp = np.arange(5000, dtype="float32")[:, None] / 5000
        parted = best_thresholds(tensor(ramp), tensor((ramp >= ramp[999]).astype("float16")))
    """)
    assert run.found == pytest.approx(run.best)
    assert run.thresholds[0] == 0.5 and not run.empty.any()
    assert_same(run.single, np.where(run.y[0], run.p[0], 0.5), dtype="float32")
    assert_same(run.parted, run.ramp[999])  # float16 itself cannot count 4001 positives


@pytest.mark.only("tensorflow")
def test_keras_takes_the_largest_column(run):
    p, true = run.test, run.test_labels
    assert run.logs["accuracy"] == pytest.approx((p.argmax(1) == true.argmax(1)).mean())
    assert run.logs["binary_accuracy"] == pytest.approx(((p > 0.5) == true).mean(), rel=1e-4)
    for name, predicted in ("without_threshold", p == p.max(1)[:, None]), ("at_half", p > 0.5):
        assert run.logs[f"f1_{name}"] == pytest.approx(f1(predicted, true).mean(), rel=1e-5)


@pytest.mark.only("paddle")
def test_paddle_keeps_one_label_of_each_row(run):
    expected = (run.test.argmax(1) == run.test_labels.argmax(1)).mean()
    assert f"paddle.metric.Accuracy: {expected:.3f}" in run.printed

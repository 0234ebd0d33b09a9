import numpy as np
import pytest

from danfang.checks import assert_same

TENSOR = {"torch": "torch.tensor", "tensorflow": "tf.constant", "paddle": "paddle.to_tensor"}


def test_the_rare_class_pulls_down_only_the_macro_average(run):
    assert run.labels.tolist() == [0] * 6 + [1] * 3 + [2]
    assert run.logits.tolist() == [[2, 0, -1]] * 5 + [[0, 2, -1]] * 3 + [[2, 0, 1]] * 2
    assert_same(run.matrix, [[5, 1, 0], [1, 2, 0], [1, 0, 0]], dtype="int64")
    assert "macro F1: 0.479\nmicro F1: 0.7" in run.printed


def test_against_scikit_learn_with_empty_classes_and_a_column_of_bytes(pasted, framework):
    run = pasted(f"""
        import numpy as np
        from sklearn import metrics as sk
        tensor, rng = {TENSOR[framework]}, np.random.default_rng(0)
        true = rng.integers(1, 18, 501).astype("uint8")  # 0 is only predicted, 18 and 19 never occur
        guess = np.where(rng.random(501) < 0.6, true, rng.integers(0, 17, 501))
        guess[guess == 17] = 1  # never predicted
        matrix = sum(
            confusion_matrix(tensor(guess[part]), tensor(true[part, None]), 20)
            for part in (slice(500), slice(500, None))
        )
        found = list(report(matrix).values())
        counts = sk.confusion_matrix(true, guess, labels=range(20))
        expected = sk.precision_recall_fscore_support(true, guess, labels=range(20), zero_division=0)
        expected = [*expected[:3], *(sk.f1_score(true, guess, average=a) for a in ("macro", "micro"))]
        accuracy = sk.accuracy_score(true, guess)
        few = report(confusion_matrix(tensor(np.uint8([[0, 1], [1, 2]])), tensor([[0, 1], [1, 1]]), 4))
        rounded = confusion_matrix(tensor([0.0, 1.0, 1.0]), tensor([0.0, 0.0, 1.0]), 2)
    """)
    assert_same(run.matrix, run.counts)
    for found, expected in zip(run.found, run.expected, strict=True):
        assert found == pytest.approx(expected, rel=1e-5)
    assert run.found[-1] == pytest.approx(run.accuracy)
    # Class 0 occurs once, and class 2 is predicted once.
    assert run.few["precision"] == pytest.approx([1, 1, 0, 0])
    assert run.few["recall"] == pytest.approx([1, 2 / 3, 0, 0])
    assert run.few["macro F1"] == pytest.approx((1 + 0.8 + 0) / 3)
    assert_same(run.rounded, [[1, 1], [0, 1]], dtype="int64")  # ids may come as floats
    assert run.few["F1"].dtype == ("float32" if framework == "torch" else "float64")


@pytest.mark.only("tensorflow")
def test_what_keras_metrics_expect(run, pasted):
    powers = np.exp(run.logits)
    assert_same(run.probabilities, powers / powers.sum(1, keepdims=True))
    assert_same(run.one_hot, np.eye(3)[run.labels], dtype="float32")
    for line in (
        "Accuracy on probabilities: 0.000",
        "SparseCategoricalAccuracy: 0.700",
        "ValueError: FBetaScore expects 2D inputs",
        "F1Score on one-hot labels: 0.479",
        f"threshold=None: {2 * 3 / (3 + 10):.3f}",  # all 10 called positive
        "threshold=0.5: 0.667",
    ):
        assert line in run.printed
    perfect = pasted("""
        import keras
        rows = tf.one_hot([0, 1], 4)
        f1 = float(keras.metrics.F1Score("macro")(rows, rows))
    """)
    assert perfect.f1 == pytest.approx(0.5)


@pytest.mark.only("paddle")
def test_paddle_takes_confident_logits_for_negatives(run):
    assert run.logit.tolist() == [-2] * 5 + [2] * 3 + [-2] * 2
    assert_same(run.is_one, run.labels == 1, dtype="int64")
    assert "on logits: Precision 0.000, Recall 0.000" in run.printed
    assert "on probabilities: Precision 0.667, Recall 0.667" in run.printed

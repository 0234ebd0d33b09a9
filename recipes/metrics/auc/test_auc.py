import numpy as np
import pytest

from danfang.checks import assert_same

TENSOR = {"torch": "torch.tensor", "tensorflow": "tf.constant", "paddle": "paddle.to_tensor"}


def ordered_pairs(scores, labels):
    return (np.sign(scores[labels == 1, None] - scores[labels == 0]).mean() + 1) / 2


def test_the_area_is_the_share_of_pairs_in_the_right_order(run):
    assert run.labels.tolist() == [1, 0, 1, 0, 1, 0, 0, 0]
    assert run.logits.tolist() == [4, 3, 1, 1, -1, -2, -3, -4]
    assert_same(run.predictions, [1] * 4 + [0] * 4, dtype="float32")
    assert (run.confident - run.logits).tolist() == [25] * 8
    assert run.roc == pytest.approx(ordered_pairs(run.logits, run.labels))
    assert run.decided == pytest.approx(ordered_pairs(1.0 * (run.logits > 0), run.labels))
    assert "ROC AUC 0.767, average precision 0.700\nfrom 0/1 predictions: 0.633" in run.printed
    assert "large logits: 0.767, after sigmoid: 0.500" in run.printed


def test_against_scikit_learn_with_ties_half_precision_and_one_class(pasted, framework):
    run = pasted(f"""
        import numpy as np
        from sklearn.metrics import average_precision_score, roc_auc_score
        tensor, rng = {TENSOR[framework]}, np.random.default_rng(0)
        y = rng.random(5000) < 0.05
        x = rng.normal(size=5000) + y
        found, expected = [], []
        for scores in x, x.round(), x.astype("float16"), 0.5 + x * 1e-9, np.zeros(5000):
            found.append(exact_areas(tensor(scores[:, None]), tensor(y)))
            expected.append([roc_auc_score(y, scores), average_precision_score(y, scores)])
        one_class = [exact_areas(tensor(x[:n]), tensor([n % 2] * n))[0] for n in (1, 4)]
        column = exact_areas(tensor(x), tensor(y[:, None]))
    """)
    assert np.array(run.found) == pytest.approx(np.array(run.expected), rel=1e-9)
    assert run.found[-1][1] == pytest.approx(run.y.mean())
    assert np.isnan(run.one_class).all()
    assert run.column == pytest.approx(run.found[0])


@pytest.mark.only("tensorflow")
def test_keras_buckets_and_takes_logits_for_probabilities(run, pasted):
    assert_same(run.tiny, 1 / (1 + np.exp(15 - run.logits)), dtype="float32", atol=2e-7)
    assert "tiny probabilities: 0.500" in run.printed
    assert "AUC on logits: 0.633\nwith from_logits=True: 0.767" in run.printed
    assert abs(float(run.printed.split()[-1]) - run.average_precision) > 0.01
    assert pasted("import keras\ncount = keras.metrics.AUC().num_thresholds").count == 200


@pytest.mark.only("paddle")
def test_paddle_buckets_and_ignores_the_curve(run, pasted):
    assert_same(run.tiny, 1 / (1 + np.exp(15 - run.logits)), dtype="float32", atol=2e-7)
    assert "tiny probabilities: 0.500" in run.printed
    assert "spread probabilities: 0.767\nwith curve='PR': 0.767" in run.printed
    inside = pasted(
        """
        from unittest.mock import patch
        count = paddle.metric.Auc()._num_thresholds
        with patch.object(paddle.metric.Auc, "update") as update:
            built_in(paddle.to_tensor([0.25, 1.0]))
        columns = update.call_args.args[0]
    """,
        whole=True,
    )
    assert inside.count == 4095
    assert inside.columns.tolist() == [[0.75, 0.25], [0, 1]]  # a probability for each class

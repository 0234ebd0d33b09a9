import numpy as np

from danfang.checks import assert_same


def test_only_a_reused_model_seems_to_predict_random_labels(run):
    assert len(run.scores) == len(run.leaked) == 5
    assert 0.25 < np.mean(run.scores) < 0.7
    assert np.mean(run.leaked[1:]) > 0.85


def test_folds_partition_the_samples_and_share_out_each_class(pasted):
    run = pasted("""
        names = np.array(["cat"] * 17 + ["dog"] * 7 + ["owl"] * 2)
        folds, again, other = (stratified_folds(names, 3, seed) for seed in (0, 0, 1))
        counts = [[int((names[held] == n).sum()) for _, held in folds] for n in np.unique(names)]
        refused = []
        extremes = [len(stratified_folds(names, k)) for k in (2, 26)]
        for k in 1, 27:
            try:
                stratified_folds(names, k)
            except ValueError:
                refused.append(k)
    """)
    held = [rows.tolist() for _, rows in run.folds]
    assert sorted(row for rows in held for row in rows) == list(range(26))
    assert sorted(map(len, held)) == [8, 9, 9]
    assert all(sorted([*train, *rest]) == list(range(26)) for train, rest in run.folds)
    assert [sorted(counts) for counts in run.counts] == [[5, 6, 6], [2, 2, 3], [0, 1, 1]]
    assert held == [rows.tolist() for _, rows in run.again]
    assert held != [rows.tolist() for _, rows in run.other]
    assert run.refused == [1, 27]
    assert run.extremes == [2, 26]


def test_each_fold_is_scored_on_eight_samples_of_each_class(run):
    assert run.features.shape == (80, 300) and run.features.dtype == "float32"
    assert [np.bincount(run.labels[held]).tolist() for _, held in run.folds] == [[8, 8]] * 5
    assert all((16 * score).is_integer() and score <= 1 for score in run.scores + run.leaked)
    assert run.leaked[0] < 0.85  # nothing has leaked yet


FROM_ZEROS = {
    "torch": """
        model, modes = new_model().eval(), []
        for weight in model.parameters():
            nn.init.zeros_(weight)
        model.register_forward_pre_hook(lambda layer, _: modes.append(layer.training))
        fit_and_score(model, *folds[0])
    """,
    "paddle": """
        model, modes = new_model(), []
        model.eval()
        model.weight.set_value(paddle.zeros_like(model.weight))
        model.register_forward_pre_hook(lambda layer, _: modes.append(layer.training))
        fit_and_score(model, *folds[0])
    """,
    "tensorflow": """
        model = new_model()
        model.set_weights([0 * weight for weight in model.get_weights()])
        fit_and_score(model, *folds[0])
        eager = model.run_eagerly
    """,
}


def test_a_fold_is_ten_steps_of_descent_on_its_training_rows(pasted, framework, device):
    run = pasted(FROM_ZEROS, whole=True)
    train, _ = run.folds[0]
    x, y = np.c_[run.features[train], np.ones(64)], np.eye(2)[run.labels[train]]
    weights = np.zeros((301, 2))  # the last row is the bias
    for _ in range(10):
        odds = np.exp(x @ weights)
        weights -= 0.5 * x.T @ (odds / odds.sum(1, keepdims=True) - y) / 64
    kernel, bias = run.model
    found = np.vstack([kernel.T if framework == "torch" else kernel, bias])
    assert_same(found, weights, dtype="float32", atol=1e-2 if device == "gpu" else 1e-4)
    assert run.eager if framework == "tensorflow" else run.modes == [True] * 10 + [False]

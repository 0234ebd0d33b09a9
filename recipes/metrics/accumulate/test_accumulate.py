import numpy as np
import pytest


def test_only_the_counts_ignore_the_batch_size(run):
    assert run.labels.ravel().tolist() == [1, 1, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0]
    assert run.logits.ravel().tolist() == [2, 1, 3, -1, -2, -1, -1, -3, 1, 2, 1, -2]
    whole = f"from counts {2 * 5 / (6 + 6):.3f}"
    assert f"of 4: mean of batch F1s {(1 + 0 + 4 / 5) / 3:.3f}, {whole}" in run.printed
    assert f"of 6: mean of batch F1s {(1 + 4 / 6) / 2:.3f}, {whole}" in run.printed
    assert f"left in: {2 * 11 / 24:.3f}" in run.printed


def test_against_scikit_learn_with_a_column_of_logits_and_a_last_batch_of_one(pasted, framework):
    start = """
        import numpy as np
        from sklearn.metrics import f1_score
        rng = np.random.default_rng(0)
        y = (rng.random(65) < 0.2).astype("int64")
        x = (rng.normal(size=65) + 2 * y - 1).astype("float32")[:, None]
        expected, f1 = [0, f1_score(y, x > 0)], BinaryF1()
    """
    rest = {
        "torch": """
        found = [f1.result()]
        for batch in zip(torch.tensor(x).half().split(16), torch.tensor(y).split(16)):
            f1.update(*batch)
        found.append(f1.result())
        f1.reset()
        f1.update(torch.tensor(x[:, 0]), torch.tensor(y[:, None]))
        found.append(f1.result())
        expected.append(expected[1])
        """,
        "tensorflow": """
        import tempfile
        found = [float(f1.result())]
        model = keras.Sequential([keras.Input([1]), keras.layers.Dense(1, kernel_initializer="ones")])
        model.compile(keras.optimizers.SGD(0.0), "mse", metrics=[f1], run_eagerly=True)
        history = model.fit(x, 1 - y, batch_size=64, validation_data=(x, y), verbose=0).history
        found += history["val_f1"]
        weight = rng.random(65)
        with tempfile.TemporaryDirectory() as folder:
            model.save(f"{folder}/model.keras")
            loaded = keras.saving.load_model(f"{folder}/model.keras")
        found.append(loaded.test_on_batch(x, y)[1])
        f1.reset_state()
        f1(y[:9], x[:9], sample_weight=weight[:9])
        found.append(float(f1(y[9:], x[9:], sample_weight=weight[9:])))
        expected += [expected[1], f1_score(y, x > 0, sample_weight=weight)]
        f1.reset_state()
        f1(y[:30, None], x[:30])  # without weights, each sample counts once
        found.append(float(f1(y[30:], x[30:], sample_weight=weight[30:, None])))
        expected.append(f1_score(y, x > 0, sample_weight=[*[1] * 30, *weight[30:]]))
        """,
        "paddle": """
        found = [f1.accumulate()]
        model = paddle.Model(paddle.nn.Identity())
        model.prepare(metrics=f1)
        f1.update(x, 1 - y)  # left over from an earlier pass
        samples = paddle.io.TensorDataset([paddle.to_tensor(x), paddle.to_tensor(y[:, None])])
        stale, fresh = (model.evaluate(samples, batch_size=16, verbose=0)["f1"] for _ in "ab")
        found += [fresh, stale]
        expected.append(f1_score([*(1 - y), *y], np.vstack([x, x]) > 0))
        accuracy = paddle.metric.Accuracy()
        accuracy.update(np.ones([3, 1]))
        found += [accuracy.update(np.zeros([1, 1])), accuracy.accumulate()]
        expected += [0, 0.75]
        """,
    }
    run = pasted(start + rest[framework])
    assert run.found == pytest.approx(run.expected)


@pytest.mark.only("tensorflow")
def test_the_loss_reads_logits_and_a_batch_without_positives_scores_zero(pasted):
    code = """
        loss = model.evaluate(logits, labels, verbose=0)[0]
        nothing = batch_f1(tf.zeros([4, 1]), -tf.ones([4, 1]))
    """
    run = pasted(code, whole=True)
    entropy = np.logaddexp(0, run.logits) - run.logits * run.labels
    assert run.loss == pytest.approx(entropy.mean(), rel=1e-4)
    assert run.nothing == 0

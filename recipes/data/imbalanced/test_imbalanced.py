import numpy as np
import pytest


def test_sampling_balances_and_weights_then_overshoot(run):
    assert len(run.drawn) == 5000 and run.drawn.mean() == pytest.approx(0.5, abs=0.03)
    assert np.average(run.drawn, weights=run.twice) == pytest.approx(0.9, abs=0.02)
    assert np.bincount(run.labels).tolist() == [4500, 500]
    assert run.class_weights == pytest.approx([1 / 4500, 1 / 500])


def test_three_classes_with_gaps_in_a_column(pasted, framework):
    start = """
        import numpy as np
        size = len(next(iter(loader))[1])
        labels = np.random.default_rng(0).permutation([7] * 2900 + [-1] * 99 + [3])[:, None]
    """
    rest = {
        "torch": """
        torch.manual_seed(0)
        sampler = balanced_sampler(labels)
        rows, weights = list(sampler), sampler.weights
        """,
        "paddle": """
        np.random.seed(0)
        sampler = balanced_sampler(labels)
        rows, weights = list(sampler), sampler.weights
        assert len(sampler) == 3000
        """,
        "tensorflow": """
        assert [int(next(iter(part))) for part in by_class] == [0, 1]
        names, drawn = next(iter(balanced([str(i) for i in range(3000)], labels, 0).batch(3000)))
        rows = [int(name) for name in names.numpy()]
        assert (drawn.numpy() == labels[rows]).all()
        """,
    }
    run = pasted(start + rest[framework], whole=True)
    assert run.size == 100  # of the demonstration's batches
    classes, counts = np.unique(run.labels[run.rows], return_counts=True)
    assert classes.tolist() == [-1, 3, 7] and counts == pytest.approx([1000] * 3, abs=120)
    assert len(set(run.rows)) > 800
    if framework == "tensorflow":
        common = [row for row in run.rows if run.labels[row, 0] == 7]
        assert common != sorted(common)  # each class is shuffled
    else:
        totals = [run.weights[run.labels[:, 0] == label].sum() for label in classes]
        assert totals == pytest.approx([1, 1, 1], rel=1e-12)


@pytest.mark.only("torch", "paddle")
def test_a_weight_per_class_draws_two_rows(run):
    assert set(run.per_class) == {0, 1}
    assert run.printed.count("Error: ") == 1


@pytest.mark.only("paddle")
def test_a_list_of_weights_leaves_the_loader_without_a_length(pasted):
    run = pasted("""
        from paddle.io import BatchSampler, DataLoader
        batches = BatchSampler(sampler=WeightedRandomSampler([0.1, 0.9], 2))
        try:
            len(DataLoader([0, 1], batch_sampler=batches))
        except AttributeError as error:
            message = str(error)
    """)
    assert run.message == "'list' object has no attribute 'shape'"


@pytest.mark.only("tensorflow")
def test_the_rare_class_runs_out_and_what_class_weight_misses(run, pasted):
    assert run.shares[0] > 0.4 and run.shares[2:] == [0, 0, 0]
    assert 1000 * sum(run.shares) == pytest.approx(500)  # each rare sample comes once
    result = pasted("""
        import keras
        model = keras.Sequential([keras.Input([1]), keras.layers.Dense(3, kernel_initializer="zeros")])
        model.compile(keras.optimizers.SGD(0.0), "mae")
        x, y = np.ones([2, 1]), np.array([[3.0, 0, 3], [0, 3, 0]])  # losses of 2 and 1
        history = model.fit(x, y, class_weight={0: 10, 2: 100}, validation_data=(x, y), verbose=0).history
    """)
    assert result.history == {"loss": [(10 * 2 + 1 * 1) / 2], "val_loss": [(2 + 1) / 2]}

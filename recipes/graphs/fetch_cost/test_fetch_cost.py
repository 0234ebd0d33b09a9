import pytest

from danfang.checks import assert_same

# The table as it started, drawn again from the same seed.
UNTRAINED = {
    "torch": """
        torch.manual_seed(0)
        untrained = torch.nn.Embedding(vocabulary, width, device=device).weight[:64]
    """,
    "tensorflow": """
        tf.random.set_seed(0)
        untrained = tf.random.uniform([vocabulary, width])[:64]
    """,
}
SPARSE = {
    "torch": """
        sparse = embedding.weight.grad.is_sparse
    """,
    "fluid": """
        gradient = fluid.default_main_program().global_block().var("table@GRAD")
        sparse = gradient.type == fluid.core.VarDesc.VarType.SELECTED_ROWS
    """,
}


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_what_is_copied_out(run):
    floats = {"loss": 1, "rows": 1 + 64 * run.width, "table": 1 + run.vocabulary * run.width}
    for name, count in floats.items():
        assert_same(run.cost[name][0], 4 * count / 1e6)


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_the_table_costs_more_than_the_rows(run, framework):
    # Paddle 3's step is itself about as slow as the copy; elsewhere the ratio is in the tens.
    factor = 1 if framework == "paddle" else 3
    assert run.cost["table"][1] > factor * min(run.cost["loss"][1], run.cost["rows"][1])


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_a_batch_is_64_different_words_and_times_are_in_milliseconds(run, framework):
    ids = run.feed["ids"] if framework in ("paddle", "fluid") else run.ids
    assert ids.tolist() == list(range(64))
    assert 0.5 < run.cost["table"][1] < 5000  # 51 MB, at between 100 GB and 10 MB a second


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_every_fetch_comes_with_a_step_that_trains_only_the_rows_looked_up(pasted, framework):
    run = pasted(
        UNTRAINED.get(framework, "")
        + SPARSE.get(framework, "")
        + """
        start = np.asarray(trained).copy()
        with_loss()
        rows = with_rows()[1]
        end = np.asarray(with_table()[1])
        changed = np.flatnonzero((start != end).any(axis=1))
        start, end = start[:64], end[:64]
        tracked = [getattr(value, "requires_grad", False) for value in with_rows()]
    """
    )
    # The gradient of the mean square is 2 * rows / size.
    per_step = 1 - 0.1 * 2 / (64 * run.width)
    assert run.changed.tolist() == list(range(64))
    assert_same(run.rows, run.start * per_step, dtype="float32", rtol=1e-6)
    assert_same(run.end, run.start * per_step**3, dtype="float32", rtol=1e-6)
    assert run.tracked == [False, False]
    if framework in SPARSE:
        assert run.sparse
    if framework in UNTRAINED:  # each of three fetches took a step to warm up, and nine timed ones
        assert_same(run.start, run.untrained * per_step**30, dtype="float32")

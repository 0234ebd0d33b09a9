import pytest

ERRORS = {
    "torch": [
        "KeyError: Caught KeyError in DataLoader worker process 0",
        "is killed by signal: Killed",
        "Can't pickle <function <lambda>",
        "An attempt has been made to start a new process",
        "exited unexpectedly",
        "[(3, \"KeyError('Dog')\")]",
    ],
    "paddle": ["Blocking queue is killed", "[(3, \"KeyError('Dog')\")]"],
    "tensorflow": [
        "UnknownError",
        "KeyError: b'Dog'",
        "the samples that fail: [3]",
        "with ignore_errors: [0, 1, 0]",
    ],
}


def test_each_failure_is_shown_and_the_sample_is_named(run, framework):
    for words in ERRORS[framework]:
        assert words in run.printed


@pytest.mark.only("torch", "paddle")
def test_an_index_error_does_not_end_the_search(pasted, framework):
    code = """
        class Rows:
            rows = ["1,2", "3", "4,x", "5,6"]
            def __len__(self):
                return 4
            def __getitem__(self, index):
                return int(self.rows[index].split(",")[1])
        found = [(index, type(error).__name__) for index, error in failures(Rows())]
        clean = list(failures([1, 2]))
        labels = [Labels(["cat", "dog", "cat"])[index] for index in range(3)]
    """
    if framework == "paddle":
        code += "    sizes = loader.num_workers, loader.batch_size, len(dataset)"
        run = pasted(code, whole=True)
        assert run.sizes == (1, 4, 4)  # one worker reads every sample as one batch
    else:
        run = pasted(code, before="UNGUARDED = ")
    assert run.labels == [0, 1, 0]  # the samples before the misspelt one
    assert run.found == [(1, "IndexError"), (2, "ValueError")] and run.clean == []


@pytest.mark.only("torch")
def test_under_spawn_a_guard_and_a_partial_work_and_a_lambda_does_not(pasted):
    run = pasted("""
        import pickle
        from functools import partial
        from torch.utils.data import DataLoader
        def scaled(batch, by):
            return [by * sample for sample in batch]
        if __name__ == "__main__":
            spawned = partial(DataLoader, range(4), 2, num_workers=1, multiprocessing_context="spawn", timeout=90)
            try:
                list(DataLoader({1: 0}, num_workers=0))
            except KeyError as error:
                plain = repr(error)
            batches = list(spawned(collate_fn=partial(scaled, by=10)))
            try:
                list(spawned(collate_fn=lambda batch: batch))
            except pickle.PicklingError as error:
                message = str(error)
    """)
    assert run.batches == [[0, 10], [20, 30]] and run.plain == "KeyError(0)"
    assert "Can't pickle <function <lambda>" in run.message


@pytest.mark.only("tensorflow")
def test_pairs_and_the_errors_of_operations(pasted):
    run = pasted("""
        pairs = tf.data.Dataset.from_tensor_slices((["1", "x", "3", ""], [0, 1, 0, 1]))
        found = [(i, str(error)) for i, error in failures(pairs, lambda text, y: (tf.strings.to_number(text), y))]
        rows = tf.data.Dataset.range(3).map(lambda n: {"ids": tf.range(n)})
        short = [i for i, _ in failures(rows, lambda row: row["ids"][1])]
        eager = [i for i, _ in failures(rows, lambda row: row["ids"].numpy())]
    """)
    assert [index for index, _ in run.found] == [1, 3] and run.short == [0, 1]
    assert "could not correctly convert string: x" in run.found[0][1]
    assert run.eager == [0, 1, 2]  # as in `map`, a traced tensor has no value

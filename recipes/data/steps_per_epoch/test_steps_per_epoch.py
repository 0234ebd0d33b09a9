import numpy as np
import pytest


def flat(batches):
    return [sample for batch in batches for sample in batch]


@pytest.mark.only("torch", "paddle")
def test_each_pass_is_whole_and_newly_shuffled(run, framework):
    first, second = flat(run.endless[:3]), flat(run.endless[3:])
    assert sorted(first) == sorted(second) == list(range(10)) and first != second
    assert run.cycled[:3] == run.cycled[3:]
    start = flat(run.restarted[:2])
    assert len(set(start)) < len(start)
    assert "steps in one pass: 3" in run.printed
    assert list(map(len, run.endless)) == list(map(len, run.cycled)) == [4, 4, 2] * 2
    assert np.shape(run.restarted) == (
        {"torch": 6, "paddle": 2}[framework],
        4,
    )  # never the short one


@pytest.mark.only("torch", "paddle")
def test_two_loaders_of_different_lengths_and_one_that_is_empty(pasted, framework):
    module = {"torch": "torch.utils.data", "paddle": "paddle.io"}[framework]
    run = pasted(f"""
        from {module} import DataLoader
        long, short = DataLoader(range(5), batch_size=1), DataLoader(range(2), batch_size=1)
        pairs = [(a.item(), b.item()) for a, b in zip(long, forever(short))]
        refused = 0
        for loader in DataLoader(range(3), batch_size=4, drop_last=True), iter([1, 2]):
            try:
                list(forever(loader))
            except ValueError:
                refused += 1
    """)
    assert run.pairs == [(0, 0), (1, 1), (2, 0), (3, 1), (4, 0)]
    assert run.refused == 2


@pytest.mark.only("tensorflow")
def test_every_second_epoch_is_empty_without_repeat(run):
    assert run.skipping == [3, 0, 3]
    assert run.repeated == run.left_out == [3, 3, 3]
    assert "Your input ran out of data" in run.printed.split("without repeat()")[0]
    assert "Warning" not in run.printed.split("without repeat()")[1]
    assert (run.partial, run.whole) == (3.5, 4.5)  # the means of 0 to 7 and 0 to 9
    assert "Epoch 1/3" not in run.printed  # no progress bar buries the warning


@pytest.mark.only("tensorflow")
def test_a_known_length_and_the_steps_of_validation_and_predict(pasted):
    run = pasted("""
        def steps_taken(data, **more):
            model.fit(data, **options, **more)
            return counter.by_epoch
        known = tf.data.Dataset.from_tensor_slices((x, x)).batch(2)
        cut, resized = steps_taken(known, steps_per_epoch=3), steps_taken(known, batch_size=10)
        steps_taken(dataset, steps_per_epoch=3, validation_data=known.repeat(), validation_steps=2)
        history = model.history.history
        predicted = model.predict(known, steps=2, verbose=0)
        rows = len(predicted)
    """)
    assert run.cut == [3, 2, 3] and run.resized == [5, 5, 5] and run.rows == 4
    assert run.history == {"loss": [4.5, 0, 4.5], "val_loss": [1.5] * 3}
    assert run.predicted.tolist() == [[0]] * 4


@pytest.mark.only("paddle")
def test_restarting_never_gets_past_the_first_of_three_batches(pasted):
    run = pasted("one_pass = [batch.tolist() for batch in in_order]", whole=True)
    assert run.one_pass == [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9]]
    assert run.restarted == [run.one_pass[0]] * 2

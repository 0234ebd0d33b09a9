import numpy as np
import pytest


def test_only_a_seed_set_once_gives_a_new_order(run):
    assert run.restarted[0] == run.restarted[1] != list(range(8))
    assert run.epochs[0] != run.epochs[1]
    assert [sorted(epoch) for epoch in run.epochs] == [list(range(8))] * 2
    assert [sorted(epoch) for epoch in run.restarted] == [list(range(8))] * 2


def test_a_small_buffer_leaves_the_classes_apart(run):
    assert run.unmixed[10] >= 45 and run.unmixed[1000] == 0


@pytest.mark.only("torch", "paddle")
def test_the_buffer_loses_nothing_is_lazy_and_is_fair(pasted, run):
    result = pasted(
        """
        import itertools
        random.seed(0)
        orders = {size: list(buffered(iter(range(100)), size)) for size in (1, 7, 100, 500)}
        empty, endless = list(buffered([], 3)), list(islice(buffered(itertools.count(), 5), 9))
        firsts = [next(buffered(range(50), 4)) for _ in range(4000)]
        stream, batch_size = list(iter(Labels(1))), loader.batch_size
    """,
        whole=True,
    )
    for size, order in result.orders.items():
        assert sorted(order) == list(range(100)) and (order == sorted(order)) == (size == 1)
        assert all(item < place + size for place, item in enumerate(order))
    assert result.empty == [] and len(set(result.endless)) == 9
    assert np.bincount(result.firsts).tolist() == pytest.approx([1000] * 4, abs=150)
    assert "ValueError" in run.printed
    assert result.stream == [0] * 500 + [1] * 500
    assert result.batch_size == 8  # so one batch shows an epoch's order


@pytest.mark.only("tensorflow")
def test_the_order_of_the_steps(run):
    assert sorted(run.batched_first) == [[0, 1, 2, 3]] * 2 + [[4, 5, 6, 7]] * 2
    assert len(set(run.repeated_first[0])) < 8
    assert run.seen[2] == run.seen[3] == list(range(8)) and run.seen[4] != run.seen[5]
    assert "`shuffle=True` was passed, but will be ignored" in run.printed
    assert np.shape(run.repeated_first) == (2, 8)
    assert np.bincount(np.ravel(run.repeated_first)).tolist() == [2] * 8
    assert [sorted(epoch) for epoch in run.seen] == [list(range(8))] * 6  # three fits of two epochs
    assert run.seen[0] != list(range(8))  # an array is shuffled
    assert "Warning" not in run.printed.split("fit on an unshuffled dataset")[1]


@pytest.mark.only("tensorflow")
def test_what_fit_shuffles(pasted):
    run = pasted("""
        import numpy as np
        keras.utils.set_random_seed(0)
        version = keras.__version__
        class Spy(keras.Model):
            def call(self, x):
                return x
            def train_step(self, data):
                log.append(data[0].numpy().ravel().astype(int).tolist())
                return {}
        class Batches(keras.utils.PyDataset):
            order = np.arange(12)
            def __len__(self):
                return 3
            def __getitem__(self, i):
                return (x[self.order[4 * i : 4 * i + 4]],) * 2
        class Permuted(Batches):
            def on_epoch_end(self):
                self.order = np.random.permutation(12)
        def seen(*data, **options):
            log.clear()
            spy = Spy()
            spy.compile(run_eagerly=True)
            spy.fit(*data, epochs=2, verbose=0, **options)
            return list(log)
        log, x = [], np.arange(12, dtype="float32")[:, None]
        pairs = tf.data.Dataset.from_tensor_slices((x, x))
        ignored = seen(pairs.batch(4), shuffle=True)
        print("and from here")
        fixed = seen(Batches())
        arrays = seen(x, x, batch_size=4)
        keras.utils.set_random_seed(1)
        reseeded = seen(x, x, batch_size=4)
        mixed = seen(Permuted()), seen(pairs.shuffle(12).batch(4), shuffle=False)
    """)
    in_order = np.arange(12).reshape(3, 4).tolist() * 2
    assert run.ignored == in_order
    assert sorted(run.fixed) == sorted(in_order) and run.fixed != in_order
    assert run.arrays != in_order
    if run.version.startswith("3.16."):
        assert run.arrays[:3] == run.arrays[3:] and run.arrays == run.reseeded
    for batches in run.mixed:
        assert len(set(map(frozenset, batches))) > 3
        assert sorted(np.ravel(batches[3:])) == list(range(12))
    assert "Warning" not in run.printed.split("and from here")[1]


@pytest.mark.only("tensorflow")
def test_the_fifty_batches_hold_both_classes_equally(run):
    assert np.shape(run.batches) == (50, 20)
    assert np.bincount(np.ravel(run.batches)).tolist() == [500, 500]


@pytest.mark.only("torch", "paddle")
def test_the_stream_makes_fifty_batches(pasted):
    assert pasted("lengths = [len(batch) for batch in batches]", whole=True).lengths == [20] * 50

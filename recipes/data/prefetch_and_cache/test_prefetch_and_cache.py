from statistics import median

import numpy as np
import pytest

from danfang.checks import assert_same


def test_loading_ahead_removes_the_wait(run):
    assert len(run.plain) == len(run.ahead) == 9
    assert median(run.ahead) < 0.025 < median(run.plain)
    assert run.ahead[0] > 0.025
    assert min(run.plain) < 0.09  # a step is kept waiting for about 50 ms


def test_a_cache_freezes_what_comes_before_it(run, framework):
    assert run.frozen[0] == run.frozen[1]
    assert not set(run.fresh[0]) & set(run.fresh[1])
    values = np.array(run.frozen + run.fresh)  # two epochs of each, with one batch of three
    assert values.shape == (4, 3) and values.min() >= 0 and values.max() < 1002
    if framework == "paddle":  # three draws for the cache, then three for each epoch
        draws = np.random.RandomState(0).randint(1000, size=(3, 3))
        assert_same(values[1:], draws + np.arange(3))


def test_the_waits_leave_out_the_steps_and_what_the_stand_ins_do(pasted, framework):
    clock = """
        from types import SimpleNamespace
        now, stepped, slept = 0, [], []
        def spend(seconds):
            global now
            now += seconds
            return seconds
        time = SimpleNamespace(perf_counter=lambda: now, sleep=slept.append)
        found = waits(map(spend, [5, 0, 2]), lambda batch: stepped.append((batch, spend(100))))
    """
    stand_ins = """
        step(slow_read([0]))
        shifts = [int(augment(0)) for _ in range(20_000)]
    """
    if framework == "tensorflow":
        stand_ins = """
        step(next(slow_read()))
        zeros = tf.data.Dataset.from_tensors(tf.constant(0, tf.int64))
        (shifts,) = augment(zeros.repeat(20_000)).batch(20_000)
        alone = augment(zeros.repeat(3)).batch(3)
        draws = [batch for _ in range(22) for batch in alone][2:]  # two epochs have passed
        orders = [(next(iter(dataset)) - draw).numpy().tolist() for draw in draws]
        injected = slow.options().experimental_optimization.inject_prefetch
    """
    run = pasted(clock + stand_ins, whole=True)
    assert run.found == [5, 0, 2] == [batch for batch, _ in run.stepped]
    read_and_step = {"torch": [0.05, 0.05], "tensorflow": [0.05, 0.06], "paddle": [0.1, 0.05]}
    assert run.slept == read_and_step[framework]
    assert (min(run.shifts), max(run.shifts)) == (0, 999)
    if framework == "tensorflow":  # a shuffle after the cache gives new orders too
        assert all(sorted(order) == [0, 1, 2] for order in run.orders)
        assert len(set(map(tuple, run.orders))) > 1 and run.injected is False


@pytest.mark.only("torch", "paddle")
def test_samples_are_read_once_and_survive_augmentation_in_place(pasted, framework):
    module = {"torch": "torch.utils.data", "paddle": "paddle.io"}[framework]
    run = pasted(f"""
        import numpy as np
        from {module} import DataLoader
        reads = []
        class Files:
            def __len__(self):
                return 2
            def __getitem__(self, index):
                reads.append(index)
                return np.zeros(2), index
        def brighten(sample):
            sample[0][:] += 1
            return sample
        dataset = Cached(Files(), brighten)
        epochs = [
            [x.tolist(), y.tolist()]
            for workers in (0, 0, 1)
            for x, y in DataLoader(dataset, batch_size=2, num_workers=workers)
        ]
    """)
    assert run.reads == [0, 1]
    assert run.epochs == [[[[1, 1], [1, 1]], [0, 1]]] * 3


@pytest.mark.only("tensorflow")
def test_a_cache_saves_reads_and_its_file_outlives_the_data(pasted):
    run = pasted("""
        import tempfile
        from pathlib import Path
        import tensorflow as tf
        reads = []
        def read():
            reads.append(1)
            yield 0
        cached = tf.data.Dataset.from_generator(read, output_signature=tf.TensorSpec([], tf.int64)).cache()
        list(cached), list(cached)
        with tempfile.TemporaryDirectory() as folder:
            def through_file(start):
                return [int(x) for x in tf.data.Dataset.range(start, start + 2).cache(f"{folder}/cache")]
            found = [through_file(0), through_file(5)]
            for path in Path(folder).glob("cache*"):
                path.unlink()
            found.append(through_file(5))
    """)
    assert run.reads == [1] and run.found == [[0, 1], [0, 1], [5, 6]]

import numpy as np
import pytest


def test_the_mistake_repeats_the_first_draws_of_the_generator(run, framework):
    first, second = np.random.default_rng(0).integers(1000, size=2).tolist()
    epoch = [first] * 4 if framework == "tensorflow" else [first, second] * 2
    assert run.repeated == [epoch, epoch]
    assert len(set(np.ravel(run.fresh))) == 8


@pytest.mark.only("torch", "paddle")
def test_subsets_other_worker_counts_and_the_global_generators(pasted, run, framework):
    start = {
        "torch": """
        from torch.utils.data import DataLoader, Subset, get_worker_info
        set_seed, own = torch.manual_seed, lambda: torch.randint(2**30, [1]).item()
        persistent = True
        """,
        "paddle": """
        import paddle
        from paddle.io import DataLoader, Subset, get_worker_info
        set_seed, own = np.random.seed, lambda: paddle.randint(0, 2**30, [1]).item()
        persistent = False  # Paddle's persistent workers leave files in shared memory
        """,
    }
    result = pasted(
        start[framework]
        + """
        import random
        class Draws:
            setting = 0
            def __len__(self):
                return 9
            def __getitem__(self, index):
                info = get_worker_info()
                draws = sample_rng().integers(2**30), np.random.randint(2**30), random.getrandbits(30), own()
                return np.array([*draws, index, self.setting, info.seed if info else 0])
        def epochs(**options):
            set_seed(1)
            dataset = Draws()
            loader = DataLoader(Subset(dataset, range(2, 9)), batch_size=2, **options)
            found = []
            for dataset.setting in range(2):
                found.append(np.concatenate([batch.numpy() for batch in loader]))
            return np.array(found)
        alone, parallel, again = epochs(), epochs(num_workers=2), epochs(num_workers=2)
        kept = epochs(num_workers=2, persistent_workers=persistent)

        class Workers(Fresh):
            def __getitem__(self, index):
                return get_worker_info().num_workers
        workers = two_epochs(Workers())
        dataset[0]  # this read is in the main process, so it counts
        reads = dataset.reads
        set_seed(2)
        samples = [Fresh()[0] for _ in range(20)]
        set_seed(2)
        draws = [sample_rng().integers(1000) for _ in range(20)]
        """,
        whole=True,
    )
    for found in result.alone, result.parallel, result.kept:
        assert [len(np.unique(found[..., column])) for column in range(4)] == [14] * 4
        assert found[..., 4].tolist() == [list(range(2, 9))] * 2
    assert (result.parallel == result.again).all()
    assert result.parallel[1, :, 5].all() and result.kept[1, :, 5].any() != result.persistent
    assert len(set(result.parallel[0, :, 6])) == {"torch": 2, "paddle": 1}[framework]
    assert "reads counted in the main process: 0" in run.printed
    assert result.reads == 1 and result.workers == [[2] * 4] * 2
    assert result.samples == result.draws


@pytest.mark.only("tensorflow")
def test_a_global_seed_restarts_the_stateful_operations_at_each_pass(run):
    assert run.restarted[0] == run.restarted[1] and len(set(run.restarted[0])) == 4


@pytest.mark.only("tensorflow")
def test_labelled_images_keep_their_order_and_a_seed_repeats_the_run(pasted):
    code = """
        import numpy as np
        def augment(sample, seed):
            assert seed.shape.as_list() == [2]  # known while tracing
            image, label = sample
            first, second = tf.unstack(tf.random.split(seed))
            image = tf.image.stateless_random_flip_left_right(image, first)
            return image + tf.random.stateless_normal(tf.shape(image), second), label
        data = tf.data.Dataset.from_tensor_slices((tf.zeros([30, 2, 2, 1]), tf.range(30)))
        def epochs(seed):
            return list(map_random(data, augment, seed).batch(30).repeat(2))
        first, again, other = epochs(1), epochs(1), epochs(2)
        (draws,) = map_random(tf.data.Dataset.range(20_000), draw, 0).batch(20_000)
    """
    run = pasted(code, whole=True)
    assert (run.draws.min(), run.draws.max()) == (0, 999)
    assert [labels.tolist() for _, labels in run.first] == [list(range(30))] * 2
    first, again, other = (
        np.concatenate([x for x, _ in e]) for e in (run.first, run.again, run.other)
    )
    assert len(np.unique(first, axis=0)) == 60
    assert (first == again).all() and (first != other).all()

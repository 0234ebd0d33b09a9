import pytest

FULL = [[0, 1, 2, 3], [4, 5, 6, 7]]


@pytest.mark.only("torch", "tensorflow", "paddle", "tf1")
def test_the_remainder_is_kept_or_dropped(run):
    assert run.kept == [*FULL, [8, 9]]
    assert run.dropped == FULL


def test_the_generator_keeps_it(run):
    assert run.generated == [*FULL, [8, 9]]


def test_shuffling_mixes_samples_across_batches_and_loses_none(run):
    assert sorted(sample for batch in run.shuffled for sample in batch) == run.samples
    assert sorted(map(sorted, run.shuffled)) != run.kept


def test_an_exact_fit_leaves_no_empty_batch(rerun):
    run = rerun(samples=[7, 5, 3, 1], batch_size=2)
    assert run.kept == run.dropped == run.generated == [[7, 5], [3, 1]]


@pytest.mark.only("tf1")
def test_the_queue_blocks_without_runners_and_a_dataset_needs_none(run):
    assert "without runners: DeadlineExceededError" in run.printed
    assert run.from_dataset == [*FULL, [8, 9]]


@pytest.mark.only("tf1")
def test_the_threads_are_stopped_and_waited_for(pasted):
    run = pasted("""
        coordinator = tf.train.Coordinator()
        tf.train.Coordinator = lambda: coordinator
        with tf.Graph().as_default():
            drain(queued_batch())
        stopped, joined = coordinator.should_stop(), coordinator.joined
    """)
    assert run.stopped and run.joined


@pytest.mark.only("tensorflow")
def test_queues_are_refused_in_eager_mode(run):
    assert "Input pipelines based on Queues are not supported" in run.printed


@pytest.mark.only("tensorflow")
def test_fit_needs_as_many_labels_as_samples(run):
    assert "ValueError: Data cardinality is ambiguous" in run.printed
    assert "sizes: 10" in run.printed and "sizes: 9" in run.printed
    assert [weight.shape for weight in run.model] == [(1, 1), (1,)]  # one output for each label


@pytest.mark.only("tensorflow")
def test_only_a_repeated_dataset_outlasts_its_batches(run):
    assert run.taken == 4
    repeated, once = run.printed.split("without it:")
    assert "ran out of data" in once and "Warning" not in repeated.split("cardinality")[1]
    assert once.count("Warning") == 1


def test_inputs_stay_with_their_labels_and_each_epoch_is_shuffled_anew(pasted):
    start = """
        import numpy as np
        labels = np.arange(20)
        images = np.ones([20, 3, 2], "float32") * labels[:, None, None]
    """
    loader = {
        "torch": """
        loader = DataLoader(TensorDataset(torch.tensor(images), torch.tensor(labels)), 8, shuffle=True)
        """,
        "paddle": """
        dataset = TensorDataset([paddle.to_tensor(images), paddle.to_tensor(labels)])
        loader = DataLoader(dataset, batch_size=8, shuffle=True)
        """,
        "tensorflow": """
        loader = tf.data.Dataset.from_tensor_slices((images, labels)).shuffle(20).batch(8)
        """,
    }
    end = """
        epochs = [[(x.numpy(), y.numpy()) for x, y in loader] for _ in range(2)]
    """
    run = pasted({framework: start + code + end for framework, code in loader.items()})
    first, second = ([label for _, y in epoch for label in y] for epoch in run.epochs)
    assert sorted(first) == sorted(second) == list(range(20)) and first != second
    assert all((x[:, 0, 0] == y).all() for x, y in run.epochs[0])


@pytest.mark.only("paddle")
def test_shuffling_follows_numpys_seed_and_not_paddles(pasted):
    run = pasted("""
        orders = []
        for seed in paddle.seed, paddle.seed, np.random.seed, np.random.seed:
            seed(1)
            orders.append([x.tolist() for (x,) in loader])
    """)
    assert run.orders[0] != run.orders[1] and run.orders[2] == run.orders[3]


@pytest.mark.only("tensorflow")
def test_stacked_samples_and_no_steps_per_epoch(pasted):
    run = pasted("""
        import numpy as np
        print("fixed")
        before = int(model.optimizer.iterations)
        model.fit(np.stack(list(x.numpy())), x.numpy(), batch_size=batch_size, verbose=0)
        model.fit(pairs, shuffle=False, verbose=0)
        more = int(model.optimizer.iterations) - before
    """)
    assert run.more == 6 and run.printed.endswith("fixed")

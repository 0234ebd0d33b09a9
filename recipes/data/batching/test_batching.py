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


@pytest.mark.only("tensorflow")
def test_queues_are_refused_in_eager_mode(run):
    assert "Input pipelines based on Queues are not supported" in run.printed


@pytest.mark.only("tensorflow")
def test_fit_needs_as_many_labels_as_samples(run):
    assert "ValueError: Data cardinality is ambiguous" in run.printed
    assert "sizes: 10" in run.printed and "sizes: 9" in run.printed


@pytest.mark.only("tensorflow")
def test_only_a_repeated_dataset_outlasts_its_batches(run):
    assert run.taken == 4
    repeated, once = run.printed.split("without it:")
    assert "ran out of data" in once and "Warning" not in repeated.split("cardinality")[1]

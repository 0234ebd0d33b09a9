from collections import Counter

import numpy as np
import pytest

from danfang.checks import assert_same


def test_classes_keep_their_shares_and_groups_stay_whole(run):
    assert sorted([*run.train, *run.valid]) == sorted([*run.seen, *run.unseen]) == list(range(100))
    assert np.bincount(run.y[run.valid]).tolist() == [16, 4]
    assert len(run.unseen) == 20
    assert not set(run.patients[run.seen]) & set(run.patients[run.unseen])
    assert np.bincount(run.y).tolist() == [80, 20]
    assert run.patients.tolist() == np.repeat(range(20), 5).tolist()


def test_the_scale_comes_from_the_training_rows(run, framework):
    rows = run.x[run.train].astype("float64")
    assert_same(run.scaled, (run.x - rows.mean(0)) / rows.std(0), dtype="float32", atol=1e-4)
    centre, spread = (5 + run.y[:, None], 0.1) if framework == "tensorflow" else (5, 1)
    assert run.x.shape == (100, 3) and run.x.dtype == "float32"
    assert np.std(run.x - centre) == pytest.approx(spread, rel=0.3)
    assert np.mean(run.x - centre) == pytest.approx(0, abs=0.4)


def test_named_classes_a_class_of_one_and_uneven_groups(pasted):
    run = pasted("""
        names = ["cat"] * 50 + ["dog"] * 11 + ["emu"]
        speakers = [f"s{n}" for n in range(1, 11) for _ in range(n)]
        first, again, other = (split_by_class(names, 0.6, seed) for seed in (1, 1, 2))
        column = split_by_class(np.array(names)[:, None], 0.6, 1)
        greedy = split_by_class([0, 0, 1, 1, 1], 0.99)
        grouped, pair = split_by_group(speakers, 0.3), split_by_group([4, 4, 9], 0.1)
    """)
    train, valid = run.first
    assert Counter(run.names[i] for i in valid) == {"cat": 30, "dog": 7}
    assert sorted([*train, *valid]) == list(range(62)) and list(train) != sorted(train)
    assert list(valid) == list(run.again[1]) == list(run.column[1])
    assert set(valid) != set(run.other[1])
    seen, unseen = ({run.speakers[i] for i in part} for part in run.grouped)
    assert (len(seen), len(unseen)) == (7, 3) and not seen & unseen
    assert sorted(map(len, run.pair)) == [1, 2]
    assert list(map(len, run.greedy)) == [2, 3]  # one of each class stays for training
    assert list(run.grouped[0]) != sorted(run.grouped[0])


@pytest.mark.only("torch", "paddle")
def test_random_split_shares_its_dataset_and_its_patients(run, pasted):
    assert pasted("augmented = first.dataset.augment", before="second.dataset.augment").augmented
    assert "training is still augmented: False" in run.printed
    assert len(run.leaked) > 5


@pytest.mark.only("torch", "paddle")
def test_only_the_training_set_gets_noise(pasted, framework):
    seed, draw = {
        "torch": ("torch.manual_seed(1)", "torch.randn(3)"),
        "paddle": ("np.random.seed(1)", "np.random.normal(size=3)"),
    }[framework]
    code = f"""
        {seed}
        noise = {draw}
        {seed}
        (noisy, _), (clean, label) = training[0], validation[0]
    """
    run = pasted(code, whole=True)
    assert_same(run.noisy, run.scaled[run.train[0]] + run.noise, dtype="float32", atol=1e-6)
    assert_same(run.clean, run.scaled[run.valid[0]])
    assert run.label == run.y[run.valid[0]]


@pytest.mark.only("tensorflow")
def test_a_fifth_is_held_out_and_a_classifier_of_two_classes_is_trained(pasted):
    code = """
        sizes, epochs = [len(list(part)) for part in (first, second)], len(log.epoch)
        model = classifier()
        model.train_on_batch(scaled, y)
    """
    run = pasted(code, whole=True)
    assert run.sizes == [80, 20] and run.epochs == 5
    # From even odds, the bias moves by the rate of 0.5 times each class's surplus.
    assert_same(run.model[1], 0.5 * (np.array([0.8, 0.2]) - 0.5), dtype="float32", rtol=1e-4)


@pytest.mark.only("tensorflow")
def test_validation_split_holds_out_a_whole_class(run):
    assert run.tail == [1, 0]
    assert run.stratified == [1, 1]
    assert len(run.overlap) > 5
    assert len(run.overlap) <= 20


@pytest.mark.only("tensorflow")
def test_the_fixes_for_datasets_and_image_folders(pasted):
    run = pasted("""
        import tempfile
        from pathlib import Path
        import keras
        import tensorflow as tf
        fixed = tf.data.Dataset.range(100).shuffle(100, reshuffle_each_iteration=False)
        parts = [int(i) for part in (fixed.take(20), fixed.skip(20)) for i in part]
        with tempfile.TemporaryDirectory() as folder:
            for i in range(40):
                path = Path(folder, "ab"[i % 2], f"{i}.png")
                path.parent.mkdir(exist_ok=True)
                path.write_bytes(tf.io.encode_png(tf.zeros([2, 2, 3], tf.uint8)).numpy())
            def load(subset, seed=0, **options):
                return keras.utils.image_dataset_from_directory(
                    folder, validation_split=0.25, subset=subset, seed=seed, **options
                )
            train = load("training")
            pairs = (train, load("validation", 1)), (train, load("validation", shuffle=False)), load("both")
            shared = [len(set(a.file_paths) & set(b.file_paths)) for a, b in pairs]
    """)
    assert sorted(run.parts) == list(range(100))
    assert run.shared[0] > 0 and run.shared[1] > 0 and run.shared[2] == 0


@pytest.mark.only("torch")
def test_lengths_must_add_up_and_fractions_do(run):
    assert "ValueError: Sum of input lengths does not equal" in run.printed
    assert run.lengths == [80, 20]
    assert run.sizes == [81, 20]

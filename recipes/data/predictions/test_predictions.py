import numpy as np
import pytest

from danfang.checks import assert_same


def test_a_perfect_model_scores_by_chance_unless_read_in_one_pass(run):
    assert np.mean(run.guesses == run.second_pass) < 0.45 and np.mean(run.guesses == run.y) < 0.45
    assert_same(run.outputs.argmax(1), run.labels)
    assert sorted(run.labels) == sorted(run.y)
    assert np.bincount(run.y).tolist() == np.bincount(run.guesses).tolist() == [25] * 4
    softmax = np.exp(np.eye(4)) / (np.e + 3)
    assert_same(run.outputs, softmax[run.labels], dtype="float32")
    assert "in one pass: 1.00" in run.printed


def test_ids_bring_back_the_order_with_dropout_and_a_last_batch_of_one(pasted, framework):
    batches = "dataset" if framework == "tensorflow" else "loader"
    start = f"""
        import numpy as np
        sizes = [len(labels) for _, labels in {batches}]
        x = np.random.default_rng(0).normal(size=(9, 3)).astype("float32")
    """
    rest = {
        "torch": """
        from torch.utils.data import DataLoader
        device = "cuda" if torch.cuda.is_available() else "cpu"
        model = nn.Sequential(nn.Dropout(), nn.Linear(3, 1)).to(device)
        outputs, ids = predict(model, DataLoader(list(zip(x, range(9))), 4, shuffle=True), device)
        weight, bias = model[1].weight.T, model[1].bias
        assert not outputs.requires_grad
        """,
        "paddle": """
        model = nn.Sequential(nn.Dropout(), nn.Linear(3, 1))
        loader = paddle.io.DataLoader(list(zip(x, range(9))), batch_size=4, shuffle=True)
        outputs, ids = predict(model, loader)
        weight, bias = model[1].weight, model[1].bias
        """,
        "tensorflow": """
        model = keras.Sequential([keras.Input([3]), keras.layers.Dropout(0.5), keras.layers.Dense(1)])
        outputs, ids = predict(model, tf.data.Dataset.from_tensor_slices((x, np.arange(9))).shuffle(9).batch(4))
        weight, bias = model.get_weights()
        """,
    }
    run = pasted(start + rest[framework], whole=True)
    assert run.sizes == [32, 32, 32, 4]  # the demonstration ends on a short batch too
    assert_same(run.outputs[run.ids.argsort()], run.x @ run.weight + run.bias, atol=1e-5)


@pytest.mark.only("tensorflow")
def test_folders_and_file_lists_shuffle_unasked(pasted, run):
    result = pasted("""
        import tempfile
        from pathlib import Path
        keras.utils.set_random_seed(0)
        model = keras.Sequential([keras.Input([1, 1, 3]), keras.layers.Flatten()])
        with tempfile.TemporaryDirectory() as folder:
            for i in range(12):
                Path(folder, f"{i}.png").write_bytes(tf.io.encode_png(np.full([1, 1, 3], i, "uint8")).numpy())
            aligned = []
            for options in {}, {"shuffle": False}:
                images = keras.utils.image_dataset_from_directory(folder, None, image_size=(1, 1), **options)
                names = [int(Path(path).stem) for path in images.file_paths]
                aligned.append(model.predict(images, verbose=0)[:, 0].tolist() == names)
            files = tf.data.Dataset.list_files(f"{folder}/*")
            first, second = (list(files.as_numpy_iterator()) for _ in range(2))
            reordered = first != second
    """)
    assert result.aligned == [False, True] and result.reordered
    assert "evaluate: 1.00" in run.printed

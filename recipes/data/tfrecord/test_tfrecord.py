import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.only("tensorflow")
def test_records_come_back_but_floats_are_rounded(run):
    assert run.samples == [{"tokens": t, "id": 16777217, "x": 16777216} for t in ([5, 6], [7])]
    for words in "DataLossError: corrupted record", "Can't parse", "Data types don't match":
        assert words in run.printed
    assert "is required but could not be found" in run.printed


@pytest.mark.only("tensorflow")
def test_matrices_text_bytes_and_empty_lists_over_two_files(pasted):
    run = pasted("""
        import tempfile
        x = np.random.default_rng(0).normal(size=(2, 2, 3))
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, name) for name in "ab"]
            for i, path in enumerate(paths):
                write_records(path, [{"x": x[i], "text": "丹方", "raw": b"a\\0", "ids": np.arange(i), "flag": i > 0}])
            fixed, ragged = tf.io.FixedLenFeature, tf.io.RaggedFeature(tf.int64)
            schema = {"x": fixed([2, 3], tf.float32), "text": fixed([], tf.string), "raw": fixed([], tf.string)}
            schema |= {"ids": ragged, "typo": ragged, "flag": fixed([], tf.int64)}
            found = list(read_records(paths, schema).as_numpy_iterator())
        texts = [(sample.pop("text").decode(), list(sample.pop("raw"))) for sample in found]
    """)
    assert_same([sample["x"] for sample in run.found], run.x.astype("float32"), rtol=0)
    assert run.texts == [("丹方", [97, 0])] * 2
    assert [(s["ids"].tolist(), s["typo"].size, s["flag"]) for s in run.found] == [
        ([], 0, 0),
        ([0], 0, 1),
    ]


@pytest.mark.only("torch", "paddle")
def test_rows_come_back_and_a_raw_map_reads_the_header(run, framework):
    assert_same(run.x, np.arange(3).repeat(256).reshape(3, 256), dtype="float32")
    assert_same(run.y, [0, 1, 0], dtype="int64")
    assert run.raw > 1000
    if framework == "torch":
        assert run.sizes[0] > 1000 * 256 * 4 > 1000 * run.sizes[1]
    assert f"finds {1000 + 128 // 8} labels of 1000" in run.printed  # a header of 128 bytes


@pytest.mark.only("torch", "paddle")
def test_images_shuffled_by_workers_and_rows_that_do_not_fit(pasted, framework):
    module = {"torch": "torch.utils.data", "paddle": "paddle.io"}[framework]
    run = pasted(f"""
        import tempfile
        from {module} import DataLoader
        images = np.random.default_rng(0).integers(256, size=(7, 2, 2, 3), dtype="uint8")
        with tempfile.TemporaryDirectory() as folder:
            paths = Path(folder, "x.npy"), Path(folder, "i.npy")
            write_rows(paths[0], iter(images), images.shape, "uint8")
            np.save(paths[1], np.arange(7))
            batches = list(DataLoader(Rows(*paths), batch_size=4, shuffle=True, num_workers=2))
            alone = len(Rows(paths[0]))
            flushed, flush = [], np.memmap.flush
            np.memmap.flush = lambda array: (flushed.append(array.tolist()), flush(array))
            write_rows(Path(folder, "small.npy"), [5, 6], (2,), "int64")
            np.memmap.flush = flush
            refused = 0
            for rows in [[1, 2]], [[1, 2]] * 3, [[1, 2], [3]]:
                try:
                    write_rows(Path(folder, "bad.npy"), rows, (2, 2), "int64")
                except ValueError:
                    refused += 1
    """)
    x, order = map(np.concatenate, zip(*run.batches, strict=True))
    assert_same(x[order.argsort()], run.images)
    assert run.refused == 3
    assert run.alone == 7  # a single file will do
    assert run.flushed[-1:] == [[5, 6]]  # every row is on the disk when write_rows returns


def test_no_file_is_overwritten_or_left_half_written(pasted, framework):
    write = {"tensorflow": "write_records(path, ({'x': 1 / n} for n in numbers))"}.get(
        framework, "write_rows(path, (1 / n for n in numbers), (2,), 'float32')"
    )
    run = pasted(f"""
        import tempfile
        errors = []
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "old").write_text("mine")
            for path, numbers in (Path(folder, "old"), [1, 2]), (Path(folder, "new"), [1, 0]):
                try:
                    {write}
                except Exception as error:
                    errors.append(type(error).__name__)
            left = {{path.name: path.read_text() for path in Path(folder).iterdir()}}
    """)
    assert run.errors == ["FileExistsError", "ZeroDivisionError"] and run.left == {"old": "mine"}


@pytest.mark.only("tensorflow")
def test_the_fixed_length_fits_the_first_sample_only(pasted):
    run = pasted('fixed = mistakes["a fixed length"].element_spec["tokens"].shape', whole=True)
    assert [run.fixed == [len(sample["tokens"])] for sample in run.samples] == [True, False]

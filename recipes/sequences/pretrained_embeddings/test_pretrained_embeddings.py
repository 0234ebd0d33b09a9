import numpy as np

from danfang.checks import assert_same


def test_ids_give_the_files_vectors_and_a_frozen_table_stays(run):
    assert_same(run.vectors, [[[1, 0.5, -2], [0.25, 0, 1], [0, 0, 0]]], dtype="float32")
    assert run.missing == ["<unk>", "Dog"] and run.matrix[[1, 4]].all()
    assert not run.moved.any()
    assert_same(run.matrix[[0, 2, 3]], [[0, 0, 0], [0.25, 0, 1], [1, 0.5, -2]], dtype="float32")
    assert run.ids.tolist() == [[3, 2, 0]] and run.moved.shape == (5,)


def test_an_unfrozen_table_trains_the_rows_of_real_words(rerun, framework):
    run = rerun(frozen=False)
    assert np.flatnonzero(run.moved).tolist() == [2, 3]
    table, weight, [bias] = run.model
    weight, total = weight.reshape(3), run.matrix[2] + run.matrix[3]
    # One step at a rate of 0.1. `start` is the head's weight before it.
    if framework == "tensorflow":  # the squared error of the two words' mean, against 1
        start = weight - bias * total / 2
        assert_same(bias, -0.1 * 2 * (total / 2 @ start - 1), dtype="float32", atol=1e-3)
        step = bias * start / 2
    else:  # the sum of the outputs
        start = weight + 0.1 * total
        step = -0.1 * start
    assert_same((table - run.matrix)[2:4], [step, step], dtype="float32", atol=1e-3)


def test_no_header_odd_words_and_a_wrong_width(pasted):
    run = pasted(r"""
        import tempfile
        words = {"猫": 1, ". . .": 2, "a\u00a0b": 3, "2": 5}
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "vectors.txt")
            path.write_bytes("猫 1 2 \r\n. . . 3 4\n\na\u00a0b 5 6\n2 7 8\n".encode())
            matrix, missing = read_vectors(path, words, 2)
            refused = 0
            for width in (1, 3):
                try:
                    read_vectors(path, words, width)
                except ValueError:
                    refused += 1
    """)
    assert_same(run.matrix[[1, 2, 3, 5]], np.arange(1, 9).reshape(4, 2), dtype="float32")
    assert run.missing == [] and run.refused == 2

import numpy as np
import pytest

from danfang.checks import assert_same

ROWS = """
        train = [
            {"price": price, "fixed (kg)": "0.1", "void": "", "城市": city, "size": size}
            for price, city, size in [("1.5", "北京", "S"), (" ", "上海", ""), ("-4", "北京", "L"), ("7e2", "北京", "S")]
        ]
        new = [{"price": "nan", "fixed (kg)": "1.1", "void": "2", "城市": "广州", "size": "L"}]
        names = ["price", "fixed (kg)", "void"], ["城市", "size"]
"""
KNOWN = np.array([1.5, -4, 700])
PRICES = np.insert((KNOWN - KNOWN.mean()) / KNOWN.std(), 1, 0)


@pytest.mark.only("torch", "paddle")
def test_the_saved_columns_encode_new_rows(run):
    assert_same(run.numbers, [[(50 - 30) / 10, 0], [0, 1]], dtype="float32")
    assert_same(run.ids, [[3], [0]], dtype="int64")
    assert run.refitted[1].tolist() == [[2], [1]] and run.refitted[0][0, 0] == 0
    assert "left in: nan" in run.printed
    assert "the model's input: [2, 6]" in run.printed  # a number, its flag and an embedding of 4
    (table,) = run.model
    assert table.any(1).tolist() == [False, True, True, True]  # zeros for unseen, then three cities


@pytest.mark.only("torch", "paddle")
def test_constant_and_empty_columns_one_row_and_one_kind_of_column(pasted):
    run = pasted(
        ROWS
        + """
        columns = describe(train, *names)
        (numbers, ids), single = encode(train, columns), encode(new, columns)
        shapes = [
            [list(part.shape) for part in encode(train, describe(train, *some))]
            for some in (([], ["size"]), (["price"], []))
        ]
        """
    )
    assert_same(run.numbers[:, 0], PRICES, dtype="float32")
    assert_same(run.numbers[:, 1:], [[0, 0, i == 1, 0, 1] for i in range(4)], dtype="float32")
    assert run.ids.tolist() == [[2, 3], [1, 1], [2, 2], [2, 3]]
    assert_same(run.single[0], [[0, 1, 2, 1, 0, 0]], dtype="float32")
    assert run.single[1].tolist() == [[0, 2]]
    assert run.shapes == [[[4, 0], [4, 1]], [[4, 2], [4, 0]]] and run.printed == ""


@pytest.mark.only("tensorflow")
def test_the_saved_encoder_encodes_new_rows(run):
    assert_same(
        run.features, [[(50 - 30) / 10, 0, 0, 0, 0, 1], [0, 1, 1, 0, 0, 0]], dtype="float32"
    )
    assert run.refitted.tolist() == [[0, 0, 0, 0, 1], [0, 1, 0, 1, 0]]
    assert "left in: nan" in run.printed


@pytest.mark.only("tensorflow")
def test_awkward_columns_in_a_model_that_is_trained_and_saved(pasted):
    run = pasted(
        ROWS
        + """
        import tempfile
        train, new = read_columns(train, *names), read_columns(new, *names)
        encoder = make_encoder(train)
        features, single = encoder(train), encoder(new)
        model = keras.Model(encoder.input, layers.Dense(1)(encoder.output))
        model.compile("sgd", "mse")
        model.fit(train, tf.ones([4, 1]), verbose=0)
        with tempfile.TemporaryDirectory() as folder:
            model.save(f"{folder}/model.keras")
            before, after = model(train), keras.models.load_model(f"{folder}/model.keras")(train)
        """
    )
    assert_same(run.features[:, 0], PRICES, dtype="float32")
    assert_same(run.features[:, 6:9], np.eye(3)[[2, 1, 2, 2]], dtype="float32")
    assert_same(run.features[:, 9:], np.eye(4)[[3, 1, 2, 3]], dtype="float32")
    assert_same(run.single, [[0, 1, 1, 0, 2, 0, 1, 0, 0, 0, 0, 1, 0]], dtype="float32")
    assert_same(run.after, run.before)
    assert run.printed == ""

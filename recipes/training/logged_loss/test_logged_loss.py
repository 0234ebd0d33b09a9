import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.parametrize("sizes", [[4, 4, 2], [9, 1]])
def test_the_log_is_a_weighted_mean_of_older_losses(rerun, framework, sizes):
    run = rerun(batch_size=sizes[0])
    assert_same([run.x, run.y], [[[1]] * 10, [[2]] * 10], dtype="float32")
    *losses, final = 4 * 0.64 ** np.arange(len(sizes) + 1)  # a step leaves 0.8 of the error
    assert_same(float(run.logged), np.average(losses, weights=sizes))
    assert_same(run.evaluated, final)
    assert (run.dropped, run.whole) == (4, 0)
    if framework == "tensorflow":
        assert_same(run.means, np.cumsum(np.multiply(losses, sizes)) / np.cumsum(sizes))
        assert_same(run.history["val_loss"], [final])


@pytest.mark.only("tensorflow")
def test_validation_includes_the_regularizer(pasted):
    run = pasted("""
        dense = keras.layers.Dense(1, kernel_initializer="ones", kernel_regularizer=keras.regularizers.L2(3.0))
        model = keras.Sequential([keras.Input([1]), dense])
        model.compile(keras.optimizers.SGD(0.0), "mse", run_eagerly=True)
        both = model.fit(x, x, validation_data=(x, x), verbose=0).history, model.evaluate(x, x, verbose=0)
    """)
    assert list(run.both) == [{"loss": [3], "val_loss": [3]}, 3]


@pytest.mark.only("torch", "paddle")
def test_dropout_makes_each_prediction_miss_by_two_either_way(pasted):
    run = pasted("perfect.train()\npredicted = perfect(x.tile([20, 1]))")
    assert np.unique(run.predicted).tolist() == [0, 4]


@pytest.mark.only("torch", "paddle")
def test_the_model_is_evaluated_in_evaluation_mode(pasted):
    assert not pasted("training = model.training", before="perfect = ").training

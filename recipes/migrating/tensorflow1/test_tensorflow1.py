import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_new_names_compute_the_mean_of_logs(run):
    assert_same(run.result, np.log(run.rows).mean(axis=1, keepdims=True), dtype="float32")


@pytest.mark.only("tensorflow")
def test_every_old_name_is_refused(run):
    for name in run.removed.split():
        last = name.rpartition(".")[2]
        words = f"`{last}` is not available" if "compat" in name else f"no attribute '{last}'"
        assert words in run.printed
    for keyword in ("keep_prob", "reduction_indices", "keep_dims"):
        assert f"unexpected keyword argument '{keyword}'" in run.printed
    assert "No module named 'tensorflow.contrib'" in run.printed
    assert "No module named 'tensorflow.examples" in run.printed
    assert "'int' object has no attribute 'value'" in run.printed
    assert "should be a function when eager execution is enabled" in run.printed


@pytest.mark.only("tensorflow")
def test_the_new_program_trains_and_restores(run):
    assert_same(run.loss, np.mean(run.rows @ run.start), dtype="float32")
    # Adam's first step is the learning rate, up to its epsilon and float32's rounding of 1 - beta.
    assert_same(run.moved, [-0.1] * 3, dtype="float32", rtol=1e-4)
    assert "saved: True" in run.printed
    assert "logger: tensorflow" in run.printed
    assert "nodes in an empty GraphDef: 0" in run.printed


@pytest.mark.only("torch")
def test_the_habits_of_early_pytorch(run):
    assert "UserWarning: volatile was removed" in run.printed
    assert "volatile builds a graph: True" in run.printed
    assert "no_grad builds a graph: False" in run.printed
    assert "UserWarning: size_average and reduce args" in run.printed
    assert_same([run.old, run.new], [4 * np.square(run.rows).sum()] * 2, dtype="float32")
    assert "only supports boolean masks" in run.printed
    assert "with a boolean mask: [[1.0, 2.0, 3.0], [4.0, 0.0, 0.0]]" in run.printed
    assert "RuntimeError: Legacy autograd function" in run.printed


@pytest.mark.only("paddle")
def test_the_names_of_fluid_are_refused(run):
    for name in ("reduce_mean", "elementwise_mul", "fill_constant"):
        assert f"has no attribute '{name}'" in run.printed
    assert "keep_dim" in run.printed
    assert_same(run.halved, np.multiply(run.rows, 0.5), dtype="float32")

import numpy as np
import pytest

from danfang.checks import assert_same


def test_each_entry_of_the_index_reads_one_element(run, rerun):
    square = rerun(
        scores=[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]],
        positions=[[2, 0, 1], [1, 1, 0], [0, 2, 2]],
        classes=[1, 2, 0],
    )
    for result in (run, square):
        x, index = np.float32(result.scores), np.array(result.positions)
        assert_same(result.gathered, np.take_along_axis(x, index, 1))
        assert_same(result.down, np.take_along_axis(x, index, 0))
        assert_same(result.picked, x[np.arange(len(x)), result.classes][:, None])


@pytest.mark.only("torch")
def test_an_index_with_fewer_axes_is_refused(run):
    assert "RuntimeError: Index tensor must have the same number of dimensions" in run.printed


@pytest.mark.only("tensorflow", "paddle")
def test_the_lookalike_takes_whole_columns(run):
    assert_same(run.whole_columns, np.float32(run.scores)[:, run.classes])


@pytest.mark.only("torch", "paddle")
def test_a_smaller_index_is_not_stretched(rerun):
    run = rerun(positions=[[1]], classes=[2])
    assert_same(run.gathered, [[11]], dtype="float32")
    assert_same(run.down, [[20]], dtype="float32")
    assert_same(run.picked, [[12]], dtype="float32")


@pytest.mark.only("tensorflow")
def test_the_inputs_get_tensorflows_default_dtypes(run):
    assert_same(run.x, run.scores, dtype="float32")
    assert_same(run.index, run.positions, dtype="int32")
    assert_same(run.labels, run.classes, dtype="int32")


@pytest.mark.only("paddle")
def test_the_axis_before_the_index_means_pytorchs_gather(run):
    assert_same(run.as_in_torch, run.picked)


def test_each_token_of_a_batch_gets_its_labels_score(pasted):
    run = pasted(
        {
            "torch": """
            x, labels = torch.arange(24.0).reshape(2, 3, 4), torch.tensor([[3, 0, 1], [2, 2, 0]])
            picked = x.gather(-1, labels.unsqueeze(-1))
            """,
            "tensorflow": """
            x, labels = tf.reshape(tf.range(24.0), [2, 3, 4]), tf.constant([[3, 0, 1], [2, 2, 0]])
            picked = tf.gather(x, labels[..., tf.newaxis], batch_dims=labels.shape.rank)
            """,
            "paddle": """
            x = paddle.arange(24, dtype="float32").reshape([2, 3, 4])
            labels = paddle.to_tensor([[3, 0, 1], [2, 2, 0]])
            picked = paddle.take_along_axis(x, labels.unsqueeze(-1), axis=-1, broadcast=False)
            """,
        }
    )
    assert_same(run.picked, np.take_along_axis(run.x, run.labels[..., None], -1))


@pytest.mark.only("tensorflow", "paddle")
def test_take_along_axis_stretches_a_smaller_index(pasted):
    run = pasted(
        {
            "tensorflow": """
            stretched = tf.experimental.numpy.take_along_axis(x, index[:1, :1], axis=1)
            """,
            "paddle": "stretched = paddle.take_along_axis(x, index[:1, :1], axis=1)",
        }
    )
    assert_same(run.stretched, [[11], [21]], dtype="float32")


@pytest.mark.only("torch")
def test_a_float_index_is_refused_until_it_is_cast(run):
    assert "RuntimeError: gather(): Expected dtype int" in run.printed
    assert_same(run.cast, run.picked)

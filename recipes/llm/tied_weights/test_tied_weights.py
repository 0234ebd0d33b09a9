import numpy as np
import pytest

from danfang.checks import assert_same

READER = {
    "torch": """
        torch.set_default_device("cuda" if torch.cuda.is_available() else "cpu")
        model = TiedModel(nn.Identity(), 50, 16)
        table, logits = model.embedding.weight, model(torch.tensor([[7, 7, 3], [0, 49, 3]]))
        logits.square().sum().backward()
        gradient = table.grad
        other = TiedModel(nn.ReLU(), 5, 16)
        other_table, rectified = other.embedding.weight, other(torch.tensor([[4]]))
    """,
    "tensorflow": """
        import tensorflow as tf
        model = tied_model(layers.Identity(), 50, 16)
        with tf.GradientTape() as tape:
            logits = model(tf.constant([[7, 7, 3], [0, 49, 3]]))
            loss = tf.reduce_sum(logits**2)
        (table,) = model.get_weights()
        gradient = tf.convert_to_tensor(tape.gradient(loss, model.weights)[0])
        other = tied_model(layers.ReLU(), 5, 16)
        other_table, rectified = other.get_weights()[0], other(tf.constant([[4]]))
    """,
    "paddle": """
        model = TiedModel(nn.Identity(), 50, 16)
        table, logits = model.embedding.weight, model(paddle.to_tensor([[7, 7, 3], [0, 49, 3]]))
        logits.square().sum().backward()
        gradient = table.grad
        other = TiedModel(nn.ReLU(), 5, 16)
        other_table, rectified = other.embedding.weight, other(paddle.to_tensor([[4]]))
        head = nn.Linear(16, 50, bias_attr=False)
        head.weight = table
        try:
            head(paddle.ones([2, 16]))
        except ValueError:
            pass
        else:
            raise AssertionError("Linear took the untransposed table")
    """,
}


def test_one_table_is_loaded(run):
    assert run.tokens.tolist() == [[1, 2, 3]]
    assert "weights after loading: [(10, 4)]\nsame logits: True" in run.printed


def test_the_other_ways_come_apart(run, framework):
    if framework == "torch":
        assert "RuntimeError: Some tensors share memory" in run.printed
        assert "load_model: True" in run.printed and "assign=True: False" in run.printed
    else:
        assert "equal after one step: False" in run.printed


@pytest.mark.only("tensorflow")
def test_a_copy_and_its_table_each_take_their_own_step(run):
    table, head = run.weights[0], run.weights[1].T
    assert table.shape == head.shape == (10, 4)
    # Token 0 is not in the input, so only the head's row for it has moved.
    start = head + (table[0] - head[0])
    assert_same(head, start - 0.1 * start[1:4].sum(0), atol=1e-4)
    assert_same(table[1:4], start[1:4] - 0.1 * start.sum(0), atol=1e-4)
    assert_same(run.loss, (start[1:4] @ start.T).sum(), atol=1e-4)


def test_the_table_gets_the_gradient_of_both_uses(pasted):
    run, tokens = pasted(READER), [[7, 7, 3], [0, 49, 3]]
    hidden = run.table[tokens]
    assert_same(run.logits, hidden @ run.table.T, atol=1e-7)
    expected = np.einsum("btv,btw->vw", 2 * run.logits, hidden)
    np.add.at(expected, np.array(tokens), 2 * run.logits @ run.table)
    assert_same(run.gradient, expected, atol=1e-8)
    assert 0.015 < run.table.std() < 0.025
    through_body = np.maximum(run.other_table[4], 0) @ run.other_table.T
    assert_same(run.rectified[0, 0], through_body, atol=1e-5)


@pytest.mark.only("paddle")
def test_paddles_copy_and_its_table_each_take_their_own_step(run):
    (table,), (head,) = run.embedding, run.head
    assert table.shape == head.T.shape == (10, 4)
    start = head.T + (table[0] - head.T[0])  # token 0 is not in the input
    assert_same(head.T, start - 0.1 * start[1:4].sum(0), atol=2e-3)
    assert_same(table[1:4], start[1:4] - 0.1 * start.sum(0), atol=2e-3)


@pytest.mark.only("torch")
def test_assigning_leaves_two_equal_tables_that_fit_their_layers(pasted):
    run = pasted("declared = assigned[1].out_features, assigned[1].in_features", whole=True)
    table, head = run.assigned
    assert table.shape == run.declared == (10, 4)
    assert_same(head, table)
    assert_same([table], run.saved)  # load_model brought the one table of the saved model

import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_batch_with_the_bad_id_is_found(run, framework):
    assert run.number == 2
    assert [(x.tolist(), y.tolist()) for x, y in run.batches] == [(row, [0, 1]) for row in run.ids]
    tensorflow = framework == "tensorflow"
    assert ("raised: InvalidArgumentError" if tensorflow else "in: embedding") in run.printed
    linear = (2, 4) if framework == "torch" else (4, 2)
    assert [weight.shape for weight in run.model] == [(5, 4), linear, (2,)]  # 5 ids, 2 classes


def test_good_batches_pass(rerun):
    assert rerun(ids=[[0, 1], [2, 4]]).number is None


def test_a_bad_label_is_found_too(pasted, framework):
    run = pasted(
        {
            "torch": """
            from unittest.mock import Mock
            batches = [(torch.ones(1, 3), torch.tensor([y])) for y in (1, 2, 7)]
            model = nn.Linear(3, 2)
            model.cpu = Mock(wraps=model.cpu)  # without a GPU, only the call can show the move
            number, _ = first_failure(model, nn.CrossEntropyLoss(), batches)
            moved = model.cpu.called
            """,
            "tensorflow": """
            batches = [(tf.ones([1, 3]), tf.constant([y])) for y in (1, 2, 7)]
            loss_of = tf.keras.losses.SparseCategoricalCrossentropy(from_logits=True)
            number, _ = first_failure(tf.keras.layers.Dense(2), loss_of, batches)
            assert not tf.config.functions_run_eagerly()
            """,
            "paddle": """
            batches = [(paddle.ones([1, 3]), paddle.to_tensor([y])) for y in (1, 2, 7)]
            number, _ = first_failure(nn.Linear(3, 2), nn.CrossEntropyLoss(), batches)
            """,
        }
    )
    assert run.number == 1
    assert framework != "torch" or run.moved


@pytest.mark.only("tensorflow")
def test_xla_takes_the_bad_id(run):
    assert run.unchecked.shape == (2, 2) and np.isfinite(run.unchecked).all()
    table, kernel, bias = run.model  # the good id beside it is looked up as usual
    assert_same(run.unchecked[1], table[run.ids[-1][1]] @ kernel + bias, atol=1e-6)


@pytest.mark.only("tensorflow")
def test_the_loss_takes_logits(pasted):
    run = pasted("loss = loss_of(tf.constant([0]), tf.constant([[1.0, 3.0]]))", whole=True)
    assert_same(run.loss, np.logaddexp(1, 3) - 1, dtype="float32")

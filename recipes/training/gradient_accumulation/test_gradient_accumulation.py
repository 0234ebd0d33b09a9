import numpy as np
import pytest

from danfang.checks import ScriptFailed, assert_same


def mean_loss(table, tokens, labels):
    """The loss and the gradient of a table of logits."""
    real = np.array(labels) != -100
    rows, wanted = np.array(tokens)[real], np.eye(4)[np.array(labels)[real]]
    p = np.exp(table[rows]) / np.exp(table[rows]).sum(1, keepdims=True)
    return -(wanted * np.log(p)).sum(1).mean(), np.eye(4)[rows].T @ (p - wanted) / len(rows)


def test_a_fixed_divisor_is_wrong_and_the_function_right(run):
    assert (run.x.tolist(), run.y.tolist()) == (run.tokens, run.labels)
    big, first, second = (
        mean_loss(np.zeros((4, 4)), run.tokens[rows], run.labels[rows])[1]
        for rows in (slice(4), slice(2), slice(2, 4))
    )
    assert_same(run.big, big, dtype="float32", atol=1e-7)
    error = np.linalg.norm((first + second) / 2 - big) / np.linalg.norm(big)
    assert error > 0.5 and f"off by {error:.0%}" in run.printed
    assert "equals the big batch: True" in run.printed
    assert_same(run.divided, (first + second) / 2, dtype="float32", atol=1e-7)


def test_the_short_last_group_gets_its_step_after_the_first(run):
    _, gradient = mean_loss(np.zeros((4, 4)), run.tokens[:4], run.labels[:4])
    loss, last = mean_loss(-gradient, run.tokens[4:], run.labels[4:])
    assert_same(run.loss, loss)
    assert_same(run.model[0], -gradient - last, dtype="float32", atol=1e-6)
    assert run.printed.count("a step on") == 2
    assert f"a step on 2 of the batches: loss {np.log(4):.4f}" in run.printed
    assert "a step on 1 of the batches" in run.printed


def test_steps_on_one_target_each_and_a_surprise_that_is_clipped(rerun):
    wanted, table, norms = [0, 0, 1, 0], np.zeros((4, 4)), []
    labels = [row for label in wanted for row in ([label, -100], [-100, -100])]
    run = rerun(tokens=[[0, 0]] * 8, labels=labels, group_size=1)
    for label in wanted:
        loss, gradient = mean_loss(table, [0], [label])
        norms.append(np.linalg.norm(gradient))
        table -= gradient / max(1, norms[-1])
    assert norms[2] > 1.1
    assert_same(run.loss, loss)


# Three batches of unequal size and length. The second is nothing but padding.
DATA = """
            import numpy as np
            random = np.random.default_rng(0)
            x, y = random.integers(9, size=(2, 7, 6))
            y[np.arange(6) >= np.array([[6], [5], [2], [0], [1], [3], [1]])] = -100
            parts = [(x[:3], y[:3]), (x[3:4, :2], y[3:4, :2]), (x[4:, :3], y[4:, :3])]
"""
NESTED = {
    "torch": """
            import torch
            torch.manual_seed(0)
            block = nn.Sequential(nn.Linear(8, 8), nn.LayerNorm(8), nn.Tanh())
            model = nn.Sequential(nn.Embedding(9, 8), block, nn.Linear(8, 9))
            model[2].weight = model[0].weight
            block[0].bias.requires_grad_(False)
            model.to("cuda" if torch.cuda.is_available() else "cpu")
            trained = [p for p in model.parameters() if p.requires_grad]
            whole = [torch.tensor(part, device=trained[0].device) for part in (x, y)]
            mean = nn.functional.cross_entropy(model(whole[0]).mT, whole[1])
            mean.backward()
            big = [p.grad.clone() for p in trained]
            batches = [[torch.tensor(part) for part in pair] for pair in parts]
            empty = accumulate(model, batches[1:2], token_loss)
            loss = accumulate(model, iter(batches), token_loss)
            gradients = [p.grad for p in trained]
    """,
    "tensorflow": """
            keras.utils.set_random_seed(0)
            dense = keras.layers.Dense(8, "tanh", kernel_regularizer="l2")
            block = keras.Sequential([dense, keras.layers.LayerNormalization()])
            model = keras.Sequential([keras.Input([None]), keras.layers.Embedding(9, 8), block, keras.layers.Dense(9)])
            with tf.GradientTape() as tape:
                mean = keras.losses.SparseCategoricalCrossentropy(True, ignore_class=-100)(y, model(x))
                mean += sum(model.losses)
            big = [tf.convert_to_tensor(g) for g in tape.gradient(mean, model.trainable_variables)]
            def regularized(model, batch):
                loss, count = token_loss(model, batch)
                return loss + count * sum(model.losses), count
            batches = [[tf.constant(part) for part in pair] for pair in parts]
            empty, _ = accumulate(model, batches[1:2], token_loss)
            loss, gradients = accumulate(model, iter(batches), regularized)
            modes = []
            token_loss(lambda x, training: modes.append(training) or model(x), batches[0])
    """,
    "paddle": """
            import paddle
            paddle.seed(0)
            block = nn.Sequential(nn.Linear(8, 8), nn.LayerNorm(8), nn.Tanh())
            model = nn.Sequential(nn.Embedding(9, 8), block, block, nn.Linear(8, 9))
            block[0].bias.stop_gradient = True
            trained = [p for p in model.parameters() if not p.stop_gradient]
            logits = model(paddle.to_tensor(x))[paddle.to_tensor(y != -100)]
            mean = nn.functional.cross_entropy(logits, paddle.to_tensor(y[y != -100]))
            mean.backward()
            big = [p.grad.numpy().copy() for p in trained]
            batches = [[paddle.to_tensor(part) for part in pair] for pair in parts]
            empty = accumulate(model, batches[1:2], token_loss)
            loss = accumulate(model, iter(batches), token_loss)
            gradients = [p.grad for p in trained]
    """,
}


def test_a_nested_model_on_padded_batches_of_unequal_shape(pasted, framework):
    run = pasted(DATA + NESTED[framework])
    assert run.empty == 0
    assert_same(run.loss, float(run.mean))
    assert len(run.big) >= 5
    for accumulated, big in zip(run.gradients, run.big, strict=True):
        assert np.linalg.norm(accumulated - big) < 1e-5 * np.linalg.norm(big)
    if framework == "tensorflow":
        assert run.modes == [True]


@pytest.mark.only("tensorflow")
def test_keras_own_option_weights_batches_alike_and_carries_a_group_over(pasted):
    run = pasted("""
        model = keras.Sequential([keras.Input([1]), keras.layers.Dense(1, kernel_initializer="zeros")])
        model.compile(keras.optimizers.SGD(1.0, gradient_accumulation_steps=3), lambda _, output: output)
        x = tf.constant([[1.0], [1.0], [7.0]])  # the batches' gradients are 1 and 7
        kernels = []
        for _ in range(2):
            model.fit(x, x, batch_size=2, shuffle=False, verbose=0)
            kernels.append(model.get_weights()[0].item())
    """)
    assert_same(run.kernels, [0.0, -(1 + 7 + 1) / 3])


@pytest.mark.only("torch")
def test_a_batch_without_labels_is_not_dropped_silently(run, rerun):
    with pytest.raises(ScriptFailed, match="argument 2 is shorter"):
        rerun(labels=run.labels[:4])


@pytest.mark.only("torch")
def test_a_batch_is_moved_to_the_models_device(pasted):
    run = pasted("""
        import torch
        def stop(layer, inputs):
            raise LookupError(inputs[0].device.type)
        model = nn.Linear(1, 1, device="meta")  # a second device that every machine has
        model.register_forward_pre_hook(stop)
        try:
            token_loss(model, (torch.zeros(1, 1), torch.tensor([0])))
        except LookupError as error:
            arrived_on = str(error)
    """)
    assert run.arrived_on == "meta"

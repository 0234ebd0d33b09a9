import numpy as np
import pytest

from danfang.checks import assert_same

READER = {
    "torch": """
        import torch
        torch.manual_seed(0)
        torch.set_default_device("cuda" if torch.cuda.is_available() else "cpu")
        rnn, x = nn.GRU(2, 5, num_layers=2, batch_first=True), torch.randn(1, 7, 2)
        chunks = [c.clone().requires_grad_() for c in x.split([3, 1, 3], dim=1)]
        whole, outputs = rnn(x)[0], list(run_stream(rnn, chunks))
        outputs[1].sum().backward()
        reached = [c.grad is not None for c in chunks]
        for layer in rnn, nn.LSTM(2, 5, batch_first=True):
            for output in run_stream(layer, chunks):
                output.sum().backward()
                torch.optim.SGD(layer.parameters(), 0.1).step()
    """,
    "tensorflow": """
        keras.utils.set_random_seed(0)
        rnn, x = keras.layers.GRU(5, return_sequences=True, stateful=True), tf.random.normal([1, 7, 2])
        chunks, (whole,) = tf.split(x, [3, 1, 3], axis=1), run_stream(rnn, [x])
        with tf.GradientTape() as tape:
            tape.watch(chunks)
            outputs = list(run_stream(rnn, chunks))
        reached = [g is not None for g in tape.gradient(outputs[1], chunks)]
    """,
    "paddle": """
        import paddle
        paddle.seed(0)
        rnn, x = nn.GRU(2, 5, num_layers=2), paddle.randn([1, 7, 2])
        chunks = [paddle.to_tensor(c.numpy(), stop_gradient=False) for c in x.split([3, 1, 3], 1)]
        whole, outputs = rnn(x)[0], list(run_stream(rnn, chunks))
        outputs[1].sum().backward()
        reached = [c.grad is not None for c in chunks]
        for layer in rnn, nn.LSTM(2, 5):
            for output in run_stream(layer, chunks):
                output.sum().backward()
                paddle.optimizer.SGD(0.1, layer.parameters()).step()
    """,
}


def test_only_the_carried_state_equals_one_pass(run):
    carried, *wrong = run.results.values()
    assert_same(carried, run.whole, atol=1e-6)
    assert all(np.abs(result - run.whole).max() > 0.01 for result in wrong)
    assert_same(run.forgetful[:, :4], run.whole[:, :4], atol=1e-6)


def test_twelve_steps_are_fed_in_three_chunks(run):
    assert run.x.shape == (2, 12, 3)
    assert_same(run.chunks, np.split(run.x, 3, axis=1))
    assert {result.shape for result in run.results.values()} == {(2, 12, 8)}


def test_a_shuffled_stream_starts_with_the_second_chunk_and_a_wrong_state_fades(run):
    assert_same(run.second, run.forgetful[:, 4:8], atol=1e-6)
    for name, start in ("chunks shuffled", 0), ("state not carried", 4):
        gaps = np.abs(run.results[name] - run.whole).mean((0, 2))
        assert gaps[start + 3] < gaps[start]


def lstm(weights, x, framework):
    """The layer's outputs from a state of zeros, in NumPy."""
    if framework == "tensorflow":
        kernel, recurrent, bias = weights[:3]
    else:
        kernel, recurrent, bias = weights[0].T, weights[1].T, weights[2] + weights[3]
    hidden, cell, outputs = np.zeros((2, 8)), 0, []
    for step in x.swapaxes(0, 1):
        gates = np.array(np.split(step @ kernel + hidden @ recurrent + bias, 4, axis=1))
        admit, keep, _, emit = 1 / (1 + np.exp(-gates))
        cell = keep * cell + admit * np.tanh(gates[2])
        hidden = emit * np.tanh(cell)
        outputs.append(hidden)
    return np.stack(outputs, axis=1)


def test_each_mistake_computes_another_sequence(run, framework):
    swapped = np.r_[4:8, 0:4, 8:12]
    expected = {
        "chunks shuffled": lstm(run.rnn, run.x[:, swapped], framework)[:, swapped],
        "state left from another stream": lstm(run.rnn, np.hstack([run.x] * 2), framework)[:, 12:],
    }
    for name, outputs in expected.items():
        assert_same(run.results[name], outputs, dtype="float32", atol=3e-3)


def test_a_gru_in_uneven_chunks_whose_gradients_stay_apart(pasted):
    run = pasted(READER)
    assert_same(np.concatenate(run.outputs, 1), run.whole, atol=1e-6)
    assert run.reached == [False, True, False]


@pytest.mark.only("tensorflow")
def test_fit_needs_the_order_and_a_reset(pasted):
    run = pasted("""
        keras.utils.set_random_seed(0)
        rnn = keras.layers.SimpleRNN(2, stateful=True, unroll=True)
        model = keras.Sequential([keras.Input([1, 1], batch_size=1), rnn])
        model.compile(keras.optimizers.SGD(0.0), "mse", run_eagerly=True)
        x, states = tf.random.normal([5, 1, 1], stddev=0.3).numpy(), []
        *_, expected = run_stream(rnn, x[:, None])
        reset = [keras.callbacks.LambdaCallback(on_epoch_begin=lambda *_: rnn.reset_state())]
        for options in dict(shuffle=False, callbacks=reset), dict(callbacks=reset), dict(shuffle=False):
            rnn.reset_state()
            model.fit(x, x[:, 0].repeat(2, 1), batch_size=1, epochs=2, verbose=0, **options)
            states.append(rnn.states[0].numpy())
    """)
    assert [np.allclose(s, run.expected, atol=1e-5) for s in run.states] == [True, False, False]

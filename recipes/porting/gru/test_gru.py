import numpy as np
import pytest

from danfang.checks import assert_same


def gru(sequences, state, reset_after=True):
    w, u, b_in, b_hidden = (np.split(value, 3) for value in state.values())
    h, outputs = np.zeros((sequences.shape[1], len(u[0]))), []
    for x in sequences:
        reset, update = (
            1 / (1 + np.exp(-(x @ w[i].T + b_in[i] + h @ u[i].T + b_hidden[i]))) for i in (0, 1)
        )
        before, after = (1, reset) if reset_after else (reset, 1)
        recurrent = after * ((before * h) @ u[2].T + b_hidden[2])
        h = update * h + (1 - update) * np.tanh(x @ w[2].T + b_in[2] + recurrent)
        outputs.append(h)
    return np.array(outputs)


def with_one_bias(state):
    bias = state["bias_ih_l0"] + state["bias_hh_l0"]
    return state | {"bias_ih_l0": bias, "bias_hh_l0": 0 * bias}


def test_every_framework_starts_from_the_same_numbers(run):
    rng = np.random.default_rng(run.seed)
    assert_same(run.sequences, rng.normal(size=(5, 2, 3)).astype("float32"))
    for value, shape in zip(run.state.values(), [(12, 3), (12, 4), 12, 12], strict=True):
        assert_same(value, rng.uniform(-1, 1, shape).astype("float32"))


def test_the_output_follows_pytorchs_formula(run, rerun):
    for each in (run, rerun(seed=1, hidden=3)):
        assert_same(each.output, gru(each.sequences, each.state), dtype="float32", atol=1e-6)


@pytest.mark.only("torch", "tensorflow")
def test_the_loop_is_the_gru_that_resets_first(run):
    expected = gru(run.sequences, run.state, reset_after=False)
    assert_same(run.reset_before, expected, dtype="float32", atol=1e-6)


@pytest.mark.only("torch")
def test_the_built_in_layer_is_not(run):
    expected = gru(run.sequences, with_one_bias(run.state))
    assert_same(run.built_in, expected, dtype="float32", atol=1e-6)
    assert np.abs(run.built_in - run.reset_before).max() > 0.05


@pytest.mark.only("tensorflow")
def test_each_mistake_loads_and_is_wrong(run):
    assert len(run.wrong) == 3
    swapped = np.arange(12).reshape(3, 4)[[1, 0, 2]].ravel()
    expected = {
        "gates not swapped": gru(run.sequences, {n: v[swapped] for n, v in run.state.items()}),
        "biases summed": gru(run.sequences, with_one_bias(run.state)),
        "reset_after=False": gru(run.sequences, run.state, reset_after=False),
    }
    for mistake, result in run.wrong.items():
        assert_same(result, expected[mistake], dtype="float32", atol=1e-6)
        assert np.abs(result - run.output).max() > 0.05


@pytest.mark.only("paddle")
def test_the_default_layout_runs_along_the_batch(run):
    expected = gru(run.sequences.swapaxes(0, 1), run.state).swapaxes(0, 1)
    assert_same(run.along_the_batch, expected, dtype="float32", atol=1e-6)
    assert np.abs(run.along_the_batch - run.output).max() > 0.05


@pytest.mark.only("torch")
def test_unswapped_gates_load_and_are_wrong(run):
    swapped = np.arange(12).reshape(3, 4)[[1, 0, 2]].ravel()
    expected = gru(run.sequences, {name: value[swapped] for name, value in run.state.items()})
    assert_same(run.not_swapped, expected, dtype="float32", atol=1e-6)
    assert np.abs(run.not_swapped - run.output).max() > 0.05


BOTH_WAYS = """
        rng = np.random.default_rng(1)
        shapes = {"weight_ih": (9, 2), "weight_hh": (9, 3), "bias_ih": 9, "bias_hh": 9}
        halves = {
            part: {f"{name}_{part}": np.float32(rng.uniform(-1, 1, x)) for name, x in shapes.items()}
            for part in ("l0", "l0_reverse")
        }
        state, x = halves["l0"] | halves["l0_reverse"], np.float32(rng.normal(size=(1, 5, 2)))
"""
PADDED = {
    "torch": """
        from torch import nn

        layer, loaded = nn.GRU(2, 3, bidirectional=True), {}
        for part, half in halves.items():
            w, u, *biases = (swap_gates(value).T for value in half.values())
            loaded |= from_keras([w, u, np.stack(biases)], part)
        layer.load_state_dict(loaded)
        output = layer(nn.utils.rnn.pack_padded_sequence(torch.tensor(x), [3], True))[0].data[None]
        try:
            from_keras([w, u, biases[0]])
        except ValueError as error:
            print(error)
    """,
    "tensorflow": """
        import keras

        layer = keras.layers.Bidirectional(keras.layers.GRU(3, return_sequences=True))
        layer.build(x.shape)
        layer.set_weights(keras_weights(state) + keras_weights(state, "l0_reverse"))
        output = layer(x, mask=keras.ops.arange(5)[None] < 3)
    """,
    "paddle": """
        layer = nn.GRU(2, 3, direction="bidirect")
        for name, parameter in layer.named_parameters():
            parameter.set_value(state[name])
        output, _ = layer(paddle.to_tensor(x), sequence_length=paddle.to_tensor([3]))
    """,
}


def test_two_directions_on_a_padded_sequence(pasted, framework):
    run = pasted(BOTH_WAYS + PADDED[framework])
    real = run.x[0, :3, None]
    forwards, backwards = gru(real, run.halves["l0"]), gru(real[::-1], run.halves["l0_reverse"])
    expected = np.hstack([forwards[:, 0], backwards[::-1, 0]])
    assert_same(run.output[0, :3], expected, dtype="float32", atol=1e-6)
    assert ("has reset_after=False" in run.printed) == (framework == "torch")


@pytest.mark.only("tensorflow")
def test_the_comparison_is_made_without_tf32(pasted):
    run = pasted("tf32 = tf.config.experimental.tensor_float_32_execution_enabled()", whole=True)
    assert not run.tf32

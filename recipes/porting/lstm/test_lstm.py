import numpy as np
import pytest

from danfang.checks import assert_same


def one_direction(state, part, sequence):
    h = c = np.zeros(state[f"weight_hh_{part}"].shape[1])
    outputs = []
    for x in sequence:
        gates = state[f"weight_ih_{part}"] @ x + state[f"weight_hh_{part}"] @ h
        gates = (gates + state[f"bias_ih_{part}"] + state[f"bias_hh_{part}"]).reshape(4, -1)
        enter, keep, _, leave = 1 / (1 + np.exp(-gates))
        c = keep * c + enter * np.tanh(gates[2])
        h = leave * np.tanh(c)
        outputs.append(h)
    return np.array(outputs)


def stack(state, sequences, lengths, names=("l0", "l1")):
    """Each sequence alone, then padded with zeros."""
    outputs = []
    for sequence, length in zip(sequences, lengths, strict=True):
        x = sequence[:length]
        for layer in names:
            backwards = one_direction(state, f"{layer}_reverse", x[::-1])[::-1]
            x = np.hstack([one_direction(state, layer, x), backwards])
        outputs.append(np.pad(x, [(0, len(sequence) - length), (0, 0)]))
    return np.array(outputs)


def test_outputs_and_final_states_agree_with_pytorch(run, reference):
    assert {value.dtype.name for value in run.state.values()} == {"float32"}
    for name in ("output", "final_h", "final_c"):
        assert_same(getattr(run, name), getattr(reference, name), atol=1e-6)


def test_each_sequence_comes_out_as_if_it_were_alone(rerun):
    run = rerun(seed=1, lengths=[4, 1], hidden=3)
    expected = stack(run.state, run.sequences, run.lengths)
    assert expected.shape == (2, 5, 6)
    assert_same(run.output, expected, dtype="float32", atol=1e-6)


def test_each_mistake_changes_the_real_steps(run):
    assert len(run.wrong) == 2
    state, x, lengths = run.state, run.sequences, run.lengths

    def biases_times(**factors):
        return {name: value * factors.get(name[:7], 1) for name, value in state.items()}

    expected = {
        "not packed": stack(state, x, [5, 5]),
        "no sequence_length": stack(state, x, [5, 5]),
        "time_major=True as well": stack(state, x.swapaxes(0, 1), [2] * 5).swapaxes(0, 1),
        "Keras's bias in both": stack(biases_times(bias_ih=2, bias_hh=2), x, lengths),
        "bias_hh left out": stack(biases_times(bias_hh=0), x, lengths),
        "only a Masking layer": stack(state, stack(state, x, lengths, ["l0"]), [5, 5], ["l1"]),
    }
    for mistake, result in run.wrong.items():
        assert_same(result, expected[mistake], dtype="float32", atol=2e-6)
        assert np.abs(result - run.output)[run.real].max() > 0.05


@pytest.mark.only("torch")
def test_one_bias_is_enough(run):
    assert_same(run.restored, run.output, atol=1e-6)


@pytest.mark.only("torch")
def test_the_weights_for_keras_outlast_a_change_to_the_model(pasted):
    code = "for parameter in lstm.parameters(): nn.init.zeros_(parameter)"
    run = pasted(code, before="load_keras(lstm, keras_weights)")
    assert_same(run.keras_weights[0], run.state["weight_ih_l0"].T)
    assert_same(run.keras_weights[1], run.state["weight_hh_l0"].T)


@pytest.mark.only("torch")
def test_a_one_way_layer_loads_and_two_free_biases_train_twice_as_fast(pasted):
    run = pasted("""
        rng = np.random.default_rng(0)
        weights = [rng.uniform(-1, 1, shape).astype("float32") for shape in [(2, 12), (3, 12), 12]]
        weights[2][:3] = 0  # as Keras starts a bias
        x, steps = torch.tensor(rng.normal(size=(1, 4, 2))).float(), []
        for thaw in False, True:
            lstm = nn.LSTM(2, 3)
            load_keras(lstm, weights)
            if thaw:
                lstm.requires_grad_()
            output, _ = run_padded(lstm, x, [3])
            output.sum().backward()
            torch.optim.SGD(lstm.parameters(), lr=0.1).step()
            steps.append(lstm.bias_ih_l0 + lstm.bias_hh_l0 - torch.tensor(weights[2]))
            if not thaw:
                frozen = lstm.bias_hh_l0
        refused = []
        for too_many in weights + weights[:1], weights + weights:
            try:
                load_keras(nn.LSTM(2, 3), too_many)
            except ValueError:
                refused.append(len(too_many))
        try:
            load_keras(nn.LSTM(2, 3, bias=False), weights)
        except ValueError:
            print("needs biases")
    """)
    kernel, recurrent, bias = run.weights
    state = {"weight_ih_": kernel.T, "weight_hh_": recurrent.T, "bias_ih_": bias, "bias_hh_": 0}
    expected = one_direction(state, "", run.x[0, :3])
    assert_same(run.output[0, :3], expected, dtype="float32", atol=1e-6)
    assert np.abs(run.steps[0]).max() > 0.01
    assert_same(run.steps[1], 2 * run.steps[0], atol=1e-6)
    assert not run.frozen.any() and run.refused == [4, 6]
    assert "needs biases" in run.printed


@pytest.mark.only("tensorflow")
def test_a_one_way_layer_gives_zeros_at_the_padding_only_when_asked(pasted):
    run = pasted("""
        import tensorflow as tf

        rng = np.random.default_rng(0)
        shapes = {"weight_ih": (12, 2), "weight_hh": (12, 3), "bias_ih": 12, "bias_hh": 12}
        state = {f"{name}_l0": rng.uniform(-1, 1, shape) for name, shape in shapes.items()}
        x, mask = rng.normal(size=(1, 4, 2)).astype("float32"), tf.sequence_mask([3], 4)
        output = from_pytorch(state, 0)(x, mask=mask)[0]
        plain = layers.LSTM(3, return_sequences=True)(x, mask=mask)
    """)
    expected = np.pad(one_direction(run.state, "l0", run.x[0, :3]), [(0, 1), (0, 0)])
    assert_same(run.output[0], expected, dtype="float32", atol=1e-6)
    assert run.plain[0, 3].any()


@pytest.mark.only("paddle")
def test_without_the_cell_keys_its_state_dict_is_pytorchs(pasted):
    run = pasted("back = {name: x for name, x in lstm.state_dict().items() if 'cell' not in name}")
    assert run.back.keys() == run.state.keys()
    for name, value in run.state.items():
        assert_same(run.back[name], value, rtol=0)


@pytest.mark.only("tensorflow")
def test_a_dropped_mask_spares_the_unpadded_sequence(run):
    assert_same(run.wrong["only a Masking layer"][1], run.output[1], atol=1e-6)
    assert "destroy the mask information" in run.printed


@pytest.mark.only("paddle")
def test_the_missing_keys_are_aliases(run):
    assert len(run.missing) == 16
    assert all("cell" in key for key in run.missing)
    assert run.unloaded == run.unexpected == []


@pytest.mark.only("tensorflow")
def test_the_comparison_is_made_without_tf32(pasted):
    run = pasted("tf32 = tf.config.experimental.tensor_float_32_execution_enabled()", whole=True)
    assert not run.tf32

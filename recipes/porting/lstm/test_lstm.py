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
def test_one_bias_is_enough_and_two_train_twice_as_fast(run):
    assert_same(run.restored, run.output, atol=1e-6)

    def total(nudge):
        state = run.state | {"bias_ih_l0": run.state["bias_ih_l0"] + nudge}
        return stack(state, run.sequences, run.lengths).sum()

    gradient = [(total(nudge) - total(-nudge)) / 2e-4 for nudge in 1e-4 * np.eye(16)]
    assert run.steps[True] == pytest.approx(0.1 * np.linalg.norm(gradient), rel=1e-3)
    assert_same(run.steps[False], 2 * run.steps[True], rtol=1e-4)


@pytest.mark.only("tensorflow")
def test_a_dropped_mask_spares_the_unpadded_sequence(run):
    assert_same(run.wrong["only a Masking layer"][1], run.output[1], atol=1e-6)
    assert "destroy the mask information" in run.printed


@pytest.mark.only("paddle")
def test_the_missing_keys_are_aliases(run):
    assert len(run.missing) == 16
    assert all("cell" in key for key in run.missing)
    assert run.unloaded == run.unexpected == []

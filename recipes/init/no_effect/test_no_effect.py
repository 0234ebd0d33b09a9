import numpy as np
import pytest

from danfang.checks import assert_same


def test_only_the_weight_itself_or_a_new_layer_is_initialised(run):
    assert run.weights == [[run.value] * 3] * 2
    assert len(run.took_effect) >= 3
    for name, took_effect in run.took_effect.items():
        assert took_effect == (name in ("the weight itself", "global, on a new layer")), name


def test_the_cut_is_at_two_deviations(run):
    assert run.cut.shape == (10_000,)
    assert_same([run.cut.min(), run.cut.max()], [-0.04, 0.04], dtype="float32", rtol=0.01)
    assert ": 0% beyond two deviations" in run.printed


@pytest.mark.only("torch", "paddle")
def test_the_default_bounds_cut_nothing(run):
    assert run.default.shape == (10_000,)
    beyond = np.mean(abs(run.default) > 2 * run.deviation)
    assert_same(beyond, 0.0455, atol=0.008)  # a normal's two tails, within four standard errors
    assert f"default bounds: {beyond:.0%}" in run.printed


@pytest.mark.only("torch")
def test_deterministic_mode_exposes_empty_memory(run):
    assert_same(run.forgotten, [np.nan] * 3, dtype="float32", nan_ok=True)


def test_the_copy_takes_the_values_instead(run, framework):
    shape = (2, 2) if framework == "torch" else (2, 3)
    assert_same(run.copy, np.full(shape, run.value), dtype="float32")


@pytest.mark.only("torch")
def test_the_copy_starts_as_the_first_and_last_rows(pasted):
    run = pasted("matrix = layer.weight", before="nn.init.constant_(copy")
    assert_same(run.copy, run.matrix[[0, -1]])


@pytest.mark.only("torch")
def test_the_empty_tensor_would_train_and_deterministic_mode_ends(pasted):
    run = pasted("found = forgotten.requires_grad, torch.are_deterministic_algorithms_enabled()")
    assert run.found == (True, False)


@pytest.mark.only("tensorflow")
def test_the_late_setting_would_have_given_the_value(pasted):
    run = pasted("drawn = layer.kernel_initializer([2, 3])")
    assert_same(run.drawn, np.full((2, 3), run.value), dtype="float32")


@pytest.mark.only("paddle")
def test_the_global_initialiser_is_switched_off_again(pasted):
    assert len(np.unique(pasted("drawn = nn.Linear(2, 3).weight").drawn)) == 6

import re

import pytest


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_a_fixed_batch_fits_only_itself_and_an_open_one_fits_any(run, framework):
    complaint = {
        "torch": r"Guard failed: .*\[0\] == 32|to be equal to 32, but got 5",
        "tensorflow": r"TypeError: Binding inputs .*shape=\(5, 4\).*shape=\(32, 4\)",
        "paddle": r"UserWarning: The fed .* shape = \[32, 4\], but received fed shape \[5, 4\]",
        "fluid": r"ValueError: The fed .* shape = \(32, 4\), but received fed shape \[5, 4\]",
    }
    assert len(re.findall(complaint[framework], run.printed)) == 1
    assert (list(run.full), list(run.short)) == ([32, 2], [5, 2])


@pytest.mark.only("fluid")
def test_layers_data_adds_an_axis_and_fails_in_the_layer(run):
    assert "[32, 4] is declared as (-1, 32, 4)" in run.printed
    assert "X's shape = [32, 4]" in run.printed
    assert "Y's shape = [128, 2]" in run.printed
    assert run.printed.count("[32, 4] is declared as (32, 4)") == 2
    assert "[4] is declared as (-1, 4); feeding 5 rows" in run.printed
    assert run.per_sample == (5, 2)


@pytest.mark.only("paddle")
def test_static_data_adds_no_axis(run):
    assert run.printed.count("[32, 4] is declared as [32, 4]") == 2
    assert "[None, 4] is declared as [-1, 4]" in run.printed


@pytest.mark.only("tensorflow")
def test_keras_input_adds_an_axis(run):
    assert re.search(r"xpected shape.\(None, 32, 4\), .* shape.\(32, 4\)", run.printed)
    assert "keras.Input([4]) is declared as (None, 4)" in run.printed
    assert "batch_shape=[32, 4] is declared as (32, 4)" in run.printed

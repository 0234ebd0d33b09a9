import re

import pytest


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_one_width_serves_every_batch(run):
    assert run.width == 4 * 6 * 6 == 144
    assert run.outputs == [[size, 10] for size in run.batch_sizes]


def test_the_width_follows_the_image(rerun):
    run = rerun(image_size=[5, 12], batch_sizes=[7])
    assert (run.width, run.outputs) == (4 * 3 * 10, [[7, 10]])


@pytest.mark.only("torch", "paddle", "fluid")
def test_a_missing_or_guessed_width_fails(run, framework):
    words = {
        "torch": r"shapes cannot be multiplied \(1x144 and 64x10\)",
        "paddle": r"ValueError: \(InvalidArgument\) .*\b144\b.*\b64\b",
        "fluid": "missing 1 required positional argument: 'input_dim'",
    }
    assert re.search(words[framework], run.printed)


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_the_weight_has_that_width(run, framework):
    weight = [10, 144] if framework == "torch" else [144, 10]
    assert run.printed.count(f"weight {weight}") == len(run.batch_sizes)


@pytest.mark.only("torch", "paddle")
def test_the_dry_run_needs_only_one_image(run):
    assert run.dummy.shape == (1, 1, *run.image_size)


@pytest.mark.only("torch")
def test_the_lazy_layer_becomes_an_ordinary_one(run):
    assert "is now Linear(in_features=144, out_features=10," in run.printed

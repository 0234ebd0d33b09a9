import re

import pytest

CONVOLUTION, NORM, STATISTICS, LINEAR = 4 * 9 + 4, 2 * 4, 2 * 4, 144 * 10 + 10
TRAINABLE = CONVOLUTION + NORM + LINEAR


def test_only_torch_leaves_the_statistics_out_of_the_total(run, framework):
    assert run.total == (TRAINABLE if framework == "torch" else TRAINABLE + STATISTICS)


@pytest.mark.only("torch")
def test_the_hooks_see_each_leaf_once(rerun):
    run = rerun(input_shape=(3, 1, 8, 8))
    maps = {name: [3, 4, 6, 6] for name in ("0.0", "0.1", "0.2")}
    assert run.shapes == {**maps, "1": [3, 144], "2": [3, 10]}
    assert "<bound method Module.state_dict of" in run.printed
    sizes = re.findall(r"^\d.*\] +(\d+)$", run.printed, re.MULTILINE)
    assert list(map(int, sizes)) == [CONVOLUTION, NORM, 0, 0, LINEAR]
    assert "without the hooks: [3, 10]" in run.printed
    assert "BatchNorm has counted: 0" in run.printed


@pytest.mark.only("tensorflow")
def test_keras_knows_the_shapes_once_built(run):
    shapes = [tuple(shape) for shape in run.shapes.values()]
    assert shapes == [(None, 6, 6, 4)] * 3 + [(None, 144), (None, 10)]


@pytest.mark.only("paddle")
def test_a_program_has_no_summary_but_can_be_walked(run):
    assert "object has no attribute 'sublayers'" in run.printed
    assert ("pd_op.conv2d", [1, 4, 6, 6]) in run.shapes
    assert run.shapes[-1][1] == [1, 10]
    assert "When training" not in run.printed  # BatchNorm's warning, outside eval mode
    assert run.static_total == TRAINABLE + STATISTICS


@pytest.mark.only("fluid")
def test_fluids_summary_drops_the_biases(run):
    assert run.trainable == TRAINABLE
    assert f"Total PARAMs: {TRAINABLE - 4 - 10 + 1}" in run.printed


@pytest.mark.only("tensorflow", "paddle")
def test_the_summary_tells_the_statistics_apart(run):
    assert f"Trainable params: {TRAINABLE}" in run.printed.replace(",", "")
    assert f"Non-trainable params: {STATISTICS}" in run.printed

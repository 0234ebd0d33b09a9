import re

import pytest

CONVOLUTION, NORM, STATISTICS, LINEAR = 4 * 9 + 4, 2 * 4, 2 * 4, 144 * 10 + 10
TRAINABLE = CONVOLUTION + NORM + LINEAR


def test_only_torch_leaves_the_statistics_out_of_the_total(run, framework):
    assert run.total == (TRAINABLE if framework == "torch" else TRAINABLE + STATISTICS)


@pytest.mark.only("torch")
def test_the_hooks_see_each_leaf_once(rerun):
    run = rerun(input_shape=(3, 1, 8, 8))
    names, _, shapes, sizes = zip(*run.rows, strict=True)
    assert names == ("0.0", "0.1", "0.2", "1", "2")
    assert list(shapes) == [[3, 4, 6, 6]] * 3 + [[3, 144], [3, 10]]
    assert sizes == (CONVOLUTION, NORM, 0, 0, LINEAR)
    assert "<bound method Module.state_dict of" in run.printed


@pytest.mark.only("torch")
def test_recurrent_and_attention_layers_are_listed_and_nothing_is_changed(pasted):
    run = pasted("""
        class Model(nn.Module):
            def __init__(self):
                super().__init__()
                self.attend, self.lstm = nn.MultiheadAttention(4, 2), nn.LSTM(3, 4)
                self.norm, self.drop = nn.BatchNorm1d(2), nn.Dropout().eval()
            def forward(self, x, memory):
                x = self.drop(self.norm(self.lstm(x)[0]))
                return self.attend(x, memory, memory)
        device = "cuda" if torch.cuda.is_available() else "cpu"
        model = Model().to(device)
        inputs = torch.ones(5, 2, 3, device=device), torch.ones(7, 2, 4, device=device)
        rows = layer_table(model, *inputs)
        counted, modes = model.norm.num_batches_tracked.item(), [m.training for m in model.children()]
        model(*inputs)  # a hook left behind would add rows
    """)
    assert run.rows == [
        ("lstm", "LSTM", [5, 2, 4], 4 * 4 * (3 + 4 + 2)),
        ("norm", "BatchNorm1d", [5, 2, 4], 4),
        ("drop", "Dropout", [5, 2, 4], 0),
        ("attend", "MultiheadAttention", [5, 2, 4], 4 * (4 * 4 + 4)),
    ]
    assert (run.counted, run.modes) == (0, [True, True, True, False])


@pytest.mark.only("paddle")
def test_the_summary_undoes_one_layers_eval(pasted):
    run = pasted("""
        paddle.disable_static()
        model = nn.Sequential(nn.Linear(2, 2), nn.BatchNorm1D(2))
        model[1].eval()
        paddle.summary(model, (3, 2))
        training = model[1].training
    """)
    assert run.training is True


@pytest.mark.only("tensorflow")
def test_keras_knows_the_shapes_once_built(run):
    shapes = [tuple(shape) for shape in run.shapes.values()]
    assert shapes == [(None, 6, 6, 4)] * 3 + [(None, 144), (None, 10)]
    rules = re.findall(r"^(?:=+|└.*┘)$", run.printed, re.MULTILINE)
    assert {len(rule) for rule in rules} == {72}  # the summary's line_length


@pytest.mark.only("paddle")
def test_a_program_has_no_summary_but_can_be_walked(run):
    assert "object has no attribute 'sublayers'" in run.printed
    assert ("pd_op.conv2d", [1, 4, 6, 6]) in run.shapes
    assert run.shapes[-1][1] == [1, 10]
    assert all(name.startswith("pd_op.") for name, _ in run.shapes)  # parameters are left out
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

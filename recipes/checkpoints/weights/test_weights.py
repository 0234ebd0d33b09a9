import re

import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_restored_model_predicts_what_the_saved_one_did(run):
    assert_same(run.predicted, run.expected, rtol=0)


def test_training_mode_spoils_the_prediction(run):
    assert np.abs(run.in_training - run.expected).max() > 0.1


def test_every_epoch_leaves_a_file(run):
    assert re.findall(r"'epoch(\d+)", run.printed) == [str(n + 1) for n in range(run.epochs)]


def test_adam_triples_the_file(run):
    assert 2.8 < run.ratio < 3.2


def test_the_data_and_the_prediction_agree_in_shape(run):
    assert (run.x.shape, run.y.shape, run.predicted.shape) == ((16, 256), (16, 1), (16, 1))


@pytest.mark.only("torch", "paddle")
def test_the_prediction_is_that_of_the_saved_weights(run, framework):
    first, bias, second, last = run.full["model"].values()
    if framework == "torch":
        first, second = first.T, second.T
    expected = (run.x @ first + bias) @ second + last
    assert_same(run.predicted, expected, atol=2e-2)  # a GPU may use TF32
    assert run.full["epoch"] == run.epochs
    assert np.ptp(run.in_training) > 0  # dropout left some units


@pytest.mark.only("torch", "paddle")
def test_the_loaded_weights_are_not_a_model(run):
    assert re.search("AttributeError: .*[dD]ict' object has no attribute 'eval'", run.printed)


@pytest.mark.only("torch")
def test_they_cannot_be_called_and_a_path_cannot_replace_them(run):
    assert "TypeError: 'collections.OrderedDict' object is not callable" in run.printed
    assert "TypeError: Expected state_dict to be dict-like" in run.printed


@pytest.mark.only("tensorflow")
def test_loading_weights_does_not_compile(run):
    assert re.search("Error: You must (call `)?compile", run.printed)


def test_the_named_fixes_and_warnings(pasted, framework):
    run = pasted(
        {
            "torch": """
            with tempfile.TemporaryDirectory() as folder:
                torch.save(model, f"{folder}/whole.pth")
                other = build().eval()
                other.load_state_dict(torch.load(f"{folder}/whole.pth", weights_only=False).state_dict())
            works = torch.equal(other(x), expected)
            torch.manual_seed(0)
            torch.randn(16, 256, device=device), torch.randn(16, 1, device=device)  # the data's draws
            twin = build()
            adam = torch.optim.Adam(twin.parameters())
            for _ in range(epochs):
                (twin(x) - y).square().mean().backward()
                adam.step(), adam.zero_grad()
            retrained = twin.eval()(x)
        """,
            "tensorflow": """
            restored.compile(optimizer="adam", loss="mse")
            widths = [[layer.units for layer in m.layers if hasattr(layer, "units")] for m in (model, unbuilt)]
            steps = int(model.optimizer.iterations)
            works = bool(np.isclose(restored.evaluate(x, y, verbose=0), np.mean((expected - y) ** 2), rtol=1e-2))
        """,
            "paddle": """
            works = restored.set_state_dict(state | {"extra": x}) == ([], ["extra"])
            paddle.seed(0)
            paddle.randn([16, 256]), paddle.randn([16, 1])  # the data's draws
            twin = build()
            adam = paddle.optimizer.Adam(parameters=twin.parameters())
            for _ in range(epochs):
                (twin(x) - y).square().mean().backward()
                adam.step(), adam.clear_grad()
            twin.eval()
            retrained = twin(x)
        """,
        }
    )
    assert run.works
    if framework == "tensorflow":  # the unbuilt model lacks only its input; an epoch is one batch
        assert run.widths == [[256, 1]] * 2 and run.steps == run.epochs
    else:  # each epoch is one step of Adam on its own gradient of the mean squared error
        assert_same(run.retrained, run.expected, atol=5e-3)
    assert framework != "paddle" or "Warning" not in run.printed


@pytest.mark.only("torch")
def test_a_full_checkpoint_is_not_the_weights(run):
    assert 'Unexpected key(s) in state_dict: "model", "optimizer", "epoch"' in run.printed
    assert "All keys matched" in run.loaded


@pytest.mark.only("tensorflow")
def test_weights_are_no_model_and_need_a_built_one(run):
    assert "ValueError: No model config found in the file" in run.printed
    assert run.printed.count("Error: ") == 3

import pytest

from danfang.checks import assert_same


def test_the_alias_follows_the_step_and_the_snapshot_does_not(rerun, framework):
    run = rerun(learning_rate=0.25)
    key = 0 if framework == "tensorflow" else "weight"
    assert_same(run.alias[key].ravel(), [0.75, 0.75], dtype="float32")
    assert_same(run.snapshot[key].ravel(), [1, 1], dtype="float32")
    if framework == "tensorflow":
        assert_same(run.loss, 2, dtype="float32")


def test_the_snapshot_outlives_the_model(run):
    assert "model" not in run
    assert len(run.snapshot) == 1
    assert "Warning" not in run.printed  # as Paddle gives for a weight that it cannot load
    assert_same(run.restored.ravel(), [1, 1], dtype="float32")


@pytest.mark.only("torch")
def test_numpy_aliases_a_cpu_parameter(run, device):
    assert_same(run.array, [[0.5, 0.5]] if device == "cpu" else [[1, 1]], dtype="float32")


@pytest.mark.only("paddle")
def test_detach_aliases_but_numpy_copies(run):
    assert_same(run.detached, [[0.5], [0.5]], dtype="float32")
    assert_same(run.array, [[1], [1]], dtype="float32")


@pytest.mark.only("torch")
def test_deepcopy_needs_a_kept_output_detached(run):
    assert "RuntimeError: Only Tensors created explicitly by the user" in run.printed
    assert_same(run.kept, [[2]], dtype="float32")


def test_batchnorms_statistics_are_restored_too(pasted, framework):
    run = pasted(
        {
            "torch": """
            class Counted(nn.BatchNorm1d):
                def get_extra_state(self):
                    return self.seen
                def set_extra_state(self, state):
                    self.seen = state
            device = "cuda" if torch.cuda.is_available() else "cpu"
            norm, x = Counted(1, device=device), torch.tensor([[9.0], [11.0]], device=device)
            model, norm.seen = nn.Sequential(nn.Sequential(norm)), []
            snapshot = take_snapshot(model)
            model.last_output = model(x)
            norm.seen.append(1)
            moved = norm.running_mean.item()
            copies = [copy.deepcopy(model.state_dict()), copy.deepcopy(model.last_output.detach().clone())]
            model.load_state_dict(snapshot)
            mean, seen, copied = norm.running_mean.item(), norm.seen, copies[0]["0.0.running_mean"].item()
        """,
            "paddle": """
            tracked = [not t.stop_gradient for t in (alias["weight"], detached, snapshot["weight"])]
            norm = nn.BatchNorm1D(1)
            model = nn.Sequential(nn.Sequential(norm))
            snapshot = {name: t.detach().clone() for name, t in model.state_dict().items()}
            model(paddle.to_tensor([[9.0], [11.0]]))
            moved = norm._mean.item()
            model.set_state_dict(snapshot)
            mean = norm._mean.item()
        """,
            "tensorflow": """
            norm = keras.layers.BatchNormalization(momentum=0.9)
            model = keras.Sequential([keras.Input([1]), keras.Sequential([norm])])
            snapshot = model.get_weights()
            model(tf.constant([[9.0], [11.0]]), training=True)
            moved = norm.moving_mean.numpy().item()
            model.set_weights(snapshot)
            mean = norm.moving_mean.numpy().item()
        """,
        }
    )
    assert (run.moved, run.mean) == (pytest.approx(1), 0)
    assert framework != "torch" or (run.seen, run.copied) == ([], run.moved)
    assert framework != "paddle" or run.tracked == [True, False, False]  # copies take no gradients

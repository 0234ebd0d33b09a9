import re

import numpy as np
import pytest

from danfang.checks import assert_same


def test_half_the_size_and_float16_is_the_closer(run):
    exact = np.maximum(run.data @ run.up, 0) @ run.down
    errors = {k: np.linalg.norm(v - exact) / np.linalg.norm(exact) for k, v in run.outputs.items()}
    assert errors["float32"] < 1e-5 < errors["float16"] < 1e-3 < errors["bfloat16"] < 2e-2
    count = run.up.size + run.down.size
    assert run.data.dtype == run.up.dtype == "float32"
    assert re.findall(r"(\d+) bytes", run.printed) == [str(count * n) for n in (4, 2, 2)]
    assert {(v.shape, v.dtype.name) for v in run.outputs.values()} == {((32, 10), "float32")}
    printed = [float(figure) / 100 for figure in re.findall(r"error ([\d.]+)%", run.printed)]
    assert printed == pytest.approx(list(errors.values()), abs=1e-4)


def test_only_float16_overflows_and_in_the_hidden_layer(run, framework):
    hidden = np.maximum(run.large @ run.up, 0)
    assert max(np.abs(run.large).max(), np.abs(hidden @ run.down).max()) < 65504 < hidden.max()
    assert re.findall(r"large inputs: (\w+)", run.printed) == ["True", "False", "True"]
    last = {
        "torch": "float16: ['0', '1']",
        "tensorflow": "float16: ['hidden']",
        "paddle": " float16) of kernel `matmul` is not registered",
    }
    assert last[framework] in run.printed
    assert_same(run.large, run.data * 5000)
    assert np.sqrt(np.mean(run.down**2)) == pytest.approx(0.01, rel=0.1)  # scales the answers back


@pytest.mark.only("torch", "paddle")
def test_a_nested_text_model_keeps_its_original(pasted, framework):
    start = """
        inner = nn.Sequential(nn.Linear(8, 8), nn.LayerNorm(8), nn.Dropout())
        model = nn.Sequential(nn.Embedding(9, 8), inner)
    """
    own = {
        "torch": """
        device = "cuda" if torch.cuda.is_available() else "cpu"
        ids = torch.tensor([[1, 5, 8]], device=device)
        output = cast(model.to(device), torch.float16)(ids).float()
        assert beyond_float16(model.eval(), ids) == []
        passing = nn.Sequential(nn.Identity())
        found = beyond_float16(passing, torch.tensor([1.0, -7e4]))
        passing(torch.tensor([7e4]))  # no longer watched
        assert found == ["0"]
        """,
        "paddle": """
        ids = paddle.to_tensor([[1, 5, 8]])
        output = simulate(model, "float16")(ids)
        alone = simulate(inner[0], "float16")(paddle.rand([4, 8])).numpy()  # it has no sublayers
        assert (alone == alone.astype("float16")).all()
        assert simulate(nn.Sequential(nn.Identity(), model), "float16")(ids).shape == [1, 3, 8]
        model.eval()
        """,
    }
    run = pasted(start + own[framework] + "\n        expected, kept = model(ids), inner[0].weight")
    assert_same(run.output, run.expected, atol=2e-2)
    assert_same(run.output, run.output.astype("float16").astype("float32"), rtol=0)
    assert run.kept.dtype == np.float32 and (run.kept != run.kept.astype("float16")).any()


@pytest.mark.only("tensorflow")
def test_nested_and_wrapped_layers_are_cast(pasted):
    run = pasted("""
        from keras import layers
        keras.utils.set_random_seed(0)
        inner = keras.Sequential([keras.Input([3, 8]), layers.Bidirectional(layers.GRU(4, unroll=True))])
        ids = keras.Input([3], dtype="int32")
        model = keras.Model(ids, layers.Dense(2)(inner(layers.Embedding(5000, 8)(ids))))
        half, x = cast(model, "float16"), np.array([[1, 4097, 4999]], "int32")
        dtypes, output, expected = sorted({w.dtype for w in half.weights}), half(x), model(x)
        found = beyond_float16(model, x)
        mixed = cast(inner, "mixed_float16").weights[0].dtype
        passing = keras.Sequential([keras.Input([2]), layers.Activation("linear", name="same")])
        negative = beyond_float16(passing, np.float32([[1, -7e4]]))
    """)
    assert run.dtypes == ["float16"] and run.mixed == "float32" and run.found == []
    assert run.negative == ["same"]
    assert_same(run.output, run.expected, dtype="float16", atol=5e-4)


@pytest.mark.only("torch")
def test_the_original_is_watched_in_eval_mode_and_frozen(pasted):
    run = pasted("training, tracked = model.training, model(x).requires_grad", whole=True)
    assert not run.training and not run.tracked

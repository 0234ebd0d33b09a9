import numpy as np
import pytest

from danfang.checks import assert_same


def test_under_a_third_of_the_size_and_close(run):
    assert run.after < run.before / 3
    error = np.linalg.norm(run.output - run.expected) / np.linalg.norm(run.expected)
    assert 1e-4 < error < 0.03
    assert_same(run.reloaded, run.output, rtol=0)
    assert run.output.shape == (100, 10) and f"error {error:.1%}" in run.printed


@pytest.mark.only("tensorflow", "paddle")
def test_the_original_stays_a_float_network_of_two_layers(run):
    first, shift, second, bias = run.model
    assert (first.shape, second.shape) == ((256, 256), (256, 10))
    assert_same(run.expected, (run.x @ first + shift).clip(0) @ second + bias, atol=0.01)


@pytest.mark.only("torch")
def test_loading_needs_assign(run):
    assert "has no attribute 'tensor_data_names'" in run.printed
    assert "a weight: Int8Tensor torch.float32" in run.printed


@pytest.mark.only("paddle")
def test_ptq_saves_nothing(run):
    assert run.simulated >= run.before


def test_a_nested_layer_has_a_scale_per_output_and_a_convolution_stays_float(pasted, framework):
    start = """
        import numpy as np
        rng = np.random.default_rng(0)
        kernel = (rng.normal(size=(32, 4)) * [100, 1, 0.01, 0]).astype("float32")
        x = rng.normal(size=(1, 5, 32)).astype("float32")
    """
    own = {
        "torch": """
        import torch
        model = nn.Sequential(nn.Conv1d(5, 5, 1), nn.Sequential(nn.Linear(32, 4, bias=False)))
        model[1][0].weight.data = torch.tensor(kernel.T).contiguous()
        device = "cuda" if torch.cuda.is_available() else "cpu"
        small = quantise(model.to(device))
        output, integers = small[1](torch.tensor(x, device=device)), small[1][0].weight.qdata
        convolution, kept = small[0].weight, model[1][0].weight.T
        assert type(convolution) is nn.Parameter
        assert model.training and not small.training
        """,
        "tensorflow": """
        inner = keras.Sequential([keras.Input([5, 32]), keras.layers.Dense(4, use_bias=False)])
        inner.set_weights([kernel])
        small = quantise(keras.Sequential([keras.Input([5, 3]), keras.layers.Conv1D(32, 1), inner]))
        output, integers = small.layers[1](x), small.layers[1].get_weights()[0]
        convolution, kept = small.get_weights()[0], inner.get_weights()[0]
        """,
        "paddle": """
        assert not model.training  # the demonstration's, which PTQ was given
        model = nn.Sequential(nn.Conv1D(5, 5, 1), nn.Sequential(nn.Linear(32, 4, bias_attr=False)))
        model[1][0].weight.set_value(kernel)
        small = quantise(model)
        output, integers = small[1](paddle.to_tensor(x)), small[1][0].integers
        scale = small[1][0].scale
        assert scale.stop_gradient
        convolution, kept = small[0].weight, model[1][0].weight
        assert model.training and not small.training
        """,
    }
    run = pasted(start + own[framework], whole=framework == "paddle")
    assert run.integers.dtype == np.int8 and run.convolution.dtype == np.float32
    assert ("were skipped" in run.printed) == (framework == "tensorflow")
    assert_same(run.kept, run.kernel, rtol=0)
    spread = np.array([100, 1, 0.01, 1e-3], "float32")
    assert_same(run.output / spread, run.x @ run.kernel / spread, atol=0.3)
    if framework == "paddle":
        assert_same(run.scale[3], 1e-12 / 127, dtype="float32")  # zeros are not divided by zero
        # Rounded to the nearest of 127 steps up to each output's largest weight.
        steps = 127 * run.kernel[:, :3] / np.abs(run.kernel[:, :3]).max(0)
        assert np.abs(run.integers[:, :3] - steps).max() < 0.501 and not run.integers[:, 3].any()

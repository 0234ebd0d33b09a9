import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_features_are_what_the_old_head_saw(run, framework):
    assert_same(run.features @ run.kernel + run.bias, run.original, atol=1e-5)
    assert run.logits.shape == run.swapped.shape == (2, 3)
    assert "ReLU" not in run.printed
    assert run.kernel.shape == (8, 10)
    assert run.x.shape == ((2, 6, 6, 3) if framework == "tensorflow" else (2, 3, 6, 6))
    if framework == "tensorflow":
        assert "after layers.pop(): [2, 10]" in run.printed
    else:
        assert run.rebuilt.shape == (2, 8, 4, 4)
        assert_same(run.features, run.rebuilt.mean((2, 3)), atol=1e-6)


def test_the_last_head_is_made_for_the_wider_backbone(run, framework):
    shapes = {
        "torch": [(16, 3, 5, 5), (16,), (3, 16), (3,)],
        "tensorflow": [(5, 5, 3, 16), (16,), (16, 3), (3,)],
        "paddle": [(16, 3, 5, 5), (16,), (16, 3), (3,)],
    }
    model = run.wider if framework == "tensorflow" else run.model
    assert [weight.shape for weight in model] == shapes[framework]
    if framework == "tensorflow":  # the earlier models share the pretrained convolution
        assert run.pretrained[0].shape == (3, 3, 3, 8)
        assert_same(run.smooth[0], run.pretrained[0], rtol=0)


# One ReLU is used twice in a nested block, and another after it.
NESTED = """
relu, linear = nn.ReLU(), nn.Linear(2, 2)
model = nn.Sequential(nn.Sequential(relu, linear, relu), nn.ReLU(), nn.Dropout(0.5))
model.eval()
replace_all(model, nn.ReLU, lambda old: nn.Tanh())
replace_all(model, nn.Dropout, lambda old: nn.Dropout(0.9))
shared, bias = model[0][0] is model[0][2], linear.bias
learning, idle = nn.Sequential(nn.ReLU()), nn.Tanh()
idle.eval()
replace_all(learning, nn.ReLU, lambda old: idle)
modes = [model[2].training, learning[0].training]
"""
CODE = {
    "torch": NESTED + "kernel, y = linear.weight.T, model(torch.tensor([[-1.0, 2.0]]))",
    "paddle": NESTED + "kernel, y = linear.weight, model(paddle.to_tensor([[-1.0, 2.0]]))",
    "tensorflow": """
relu, linear, inner, outer = layers.ReLU(), layers.Dense(2), keras.Input([2]), keras.Input([2])
block = keras.Model(inner, relu(linear(relu(inner))))
old = keras.Model(outer, keras.Sequential([keras.Input([2]), layers.ReLU()])(block(outer)))
model = replace_all(old, layers.ReLU, lambda old: layers.Activation("tanh"))
shared = model.trainable_weights[0] is linear.kernel
(kernel, bias), y = linear.get_weights(), model(tensorflow.constant([[-1.0, 2.0]]))
a, b = keras.Input([1]), keras.Input([1])
pair = keras.Model([a, b], layers.Dense(3)(layers.Subtract(name="gap")([a, b])))
gap = cut_at(pair, "gap")([tensorflow.constant([[5.0]]), tensorflow.constant([[2.0]])])
""",
}


def test_nested_and_repeated_layers_are_replaced(pasted, framework):
    run = pasted(f"import {framework}" + CODE[framework])
    expected = np.tanh(np.tanh(np.tanh([[-1, 2]]) @ run.kernel + run.bias))
    assert_same(run.y, expected, dtype="float32", atol=1e-6)
    assert run.shared
    if framework == "tensorflow":  # a model with two inputs keeps both when it is cut
        assert_same(run.gap, [[3]], dtype="float32")
    else:  # a new layer takes the mode of the old one
        assert run.modes == [False, True]


@pytest.mark.only("torch", "paddle")
def test_a_wrong_name_or_a_new_label_changes_nothing(pasted, framework):
    run = pasted(f"""
        import {framework}
        model = nn.TransformerEncoderLayer(4, 2, 8)
        model.eval()
        model.fc = nn.Linear(4, 9)
        model.linear2.out_features = 9
        y = model({framework}.ones([1, 1, 4]))
    """)
    assert run.y.shape == (1, 1, 4)

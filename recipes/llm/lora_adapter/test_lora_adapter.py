import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_loaded_model_adds_the_scaled_product(run, framework):
    a, b = run.weights.values()
    assert (run.x.shape, a.shape, b.shape) == ((4, 32), (32, 2), (2, 64))
    assert a.all() and b.all()  # with a factor of zeros, loading nothing would do as well
    assert_same(run.found, run.original + 4 / 2 * run.x @ a @ b, atol=1e-4)
    assert_same(run.found, run.expected)
    assert framework != "torch" or "still the base: True" in run.printed
    assert framework != "torch" or run.ignored == ["0.a", "0.b"]


@pytest.mark.only("torch", "paddle")
def test_a_new_adapter_changes_nothing(pasted):
    start = {
        "torch": "fresh, x = copy.deepcopy(base).double(), x.double()  # it follows the base's dtype",
        "paddle": "fresh = copy.deepcopy(base)",
    }
    end = "\nbefore = fresh(x)\nadd_lora(fresh, **settings)\nafter = fresh(x)"
    run = pasted({framework: code + end for framework, code in start.items()}, whole=True)
    assert_same(run.after, run.before, atol=1e-6)


NESTED = """
import copy
base = nn.Sequential(nn.Sequential(nn.Linear(4, 5)), nn.Tanh(), nn.Linear(5, 3))
tuned, loaded, other = (copy.deepcopy(base) for _ in range(3))
x, settings = {0}.ones([2, 4]), dict(names=["0.0", "2"], rank=3, alpha=1.5)
add_lora(tuned, **settings)
tuned(x).sum().backward()
{1}.step()
save_adapter(tuned, path, settings)
load_adapter(loaded, path, add_lora)
loaded(x).sum().backward()
gradient = loaded[2].a.weight.grad
merge_lora(loaded)
original, expected, found = base(x), tuned(x), loaded(x)
try:
    load_adapter(other, path, lambda model, **_: add_lora(model, ["2"], 3, 1.5))
except ValueError:
    refused = True
def with_the_head(model, **settings):
    add_lora(model, **settings)
    model.head = nn.Linear(3, 1)
try:
    load_adapter(copy.deepcopy(base), path, with_the_head)
except ValueError as error:
    lacking = str(error)
"""
PLAIN_DATA = """
import fractions, pickle
assert not any(w.requires_grad for w in torch.load(path, weights_only=True)["weights"].values())
save_adapter(tuned, path, dict(settings, alpha=fractions.Fraction(3, 2)))
try:
    load_adapter(copy.deepcopy(base), path, add_lora)
except pickle.UnpicklingError:
    only_plain_data = True
"""
CODE = {
    "torch": NESTED.format("torch", "torch.optim.SGD(tuned.parameters(), 1)") + PLAIN_DATA,
    "paddle": NESTED.format("paddle", "paddle.optimizer.SGD(1.0, tuned.parameters())"),
    "tensorflow": """
tf, keras = tensorflow, tensorflow.keras
tuned, loaded, merged = (keras.Sequential([keras.Input([4]), layers.Dense(5, "tanh"), layers.Dense(3)]) for _ in range(3))
loaded.set_weights(tuned.get_weights())
x = tf.ones([2, 4])
original = tuned(x)
add_lora(tuned, tuned.layers, 3, 1.5)
for layer in tuned.layers:
    layer.lora_kernel_b.assign_add(tf.ones(layer.lora_kernel_b.shape))
save_adapter(tuned.layers, path)
load_adapter(loaded.layers, path)
with tf.GradientTape() as tape:
    y = loaded(x)
gradient = tape.gradient(y, loaded.layers[1].lora_kernel_a)
merge_lora(loaded, merged)
expected, found = tuned(x), merged(x)
try:
    load_adapter(merged.layers[:1], path)
except ValueError:
    refused = True
""",
}


def test_two_adapters_of_the_lora_recipe_load_learn_and_merge(
    pasted, framework, save_snippet, tmp_path
):
    save_snippet("llm/lora", tmp_path)
    start = f"""
import sys, {framework}
sys.path.insert(0, sys.argv[1])
lora = __import__("lora_{framework}")
add_lora, merge_lora = lora.add_lora, lora.merge_lora
path = sys.argv[1] + "/adapter.npz"
"""
    run = pasted(start + CODE[framework], tmp_path)
    assert_same(run.found, run.expected, atol=1e-5)
    assert not np.allclose(run.found, run.original, atol=1e-3)
    assert run.gradient.any() and run.refused
    assert framework == "tensorflow" or "['head.bias', 'head.weight']" in run.lacking
    assert framework != "torch" or run.only_plain_data

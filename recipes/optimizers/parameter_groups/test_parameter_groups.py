import re

import numpy as np
import pytest

from danfang.checks import assert_same

RATES = {"backbone": 0.01, "norm": 0.1, "head": 0.1}


def test_each_part_has_its_rate_and_only_matrices_decay(run):
    assert list(run.after) == list(RATES)
    for name, values in run.after.items():  # Adam's first step is the rate itself
        rate, decay = RATES[name], 0 if name == "norm" else 0.25
        assert values == [round(2 * (1 - rate * decay) - rate, 5), round(2 - rate, 5)]


def test_another_decay_shrinks_the_weight_and_leaves_the_bias(rerun, framework):
    digits = 5 if framework == "paddle" else 4
    assert rerun(decay=4 / 9).after["head"] == [round(2 * (1 - 0.1 * 4 / 9) - 0.1, digits), 1.9]


def test_the_backbone_is_the_first_of_three_layers(run, framework):
    backbone, rest = [(4, 3), (3,)], [(3,), (3,), (3, 2), (2,)]
    if framework == "torch":
        groups = [[p.T.shape for p in group["params"]] for group in run.overlapping]
        assert groups == [backbone + rest, backbone]
    elif framework == "tensorflow":
        assert [[g.shape for g in group] for group in run.gradients] == [backbone, rest]
    else:
        assert [p.shape for p in run.copied_rate[0]["params"]] == backbone
        assert [p.shape for p in run.model] == backbone + rest


@pytest.mark.only("torch", "paddle")
def test_overlapping_groups_are_refused(run):
    assert re.search("ValueError: .*more than one parameter group", run.printed)


@pytest.mark.only("paddle")
def test_a_groups_rate_is_a_factor_that_stays_on_the_parameters(run, pasted):
    assert_same(run.copied, [2 - 0.1 * 0.01] * 2)
    later = pasted("""
        model = nn.Linear(2, 2)
        build_optimizer(model, 0.1, 0.0, {model: 0.01})
        model.bias.sum().backward()
        paddle.optimizer.SGD(1.0, parameters=model.parameters()).step()
        bias = model.bias
    """)
    assert_same(later.bias, [-0.1, -0.1], dtype="float32")


@pytest.mark.only("paddle")
def test_the_second_step_does_not_inherit_the_first_gradients(pasted):
    # The weights cannot show this: Adam's first step is the same for a gradient of 1 or 2.
    run = pasted("gradients = [p.grad.mean().item() for p in model.parameters()]", whole=True)
    assert run.gradients == pytest.approx([1] * 6)


@pytest.mark.only("torch", "paddle")
def test_nested_parts_and_a_tied_weight(pasted, framework):
    start = {
        "torch": """
        for p in model.to("cuda" if torch.cuda.is_available() else "cpu").parameters():
            nn.init.constant_(p, 2.0)""",
        "paddle": """
        for p in model.parameters():
            p.set_value(paddle.full_like(p, 2.0))""",
    }
    run = pasted(f"""
        encoder = nn.Sequential(nn.Linear(3, 3), nn.Linear(3, 3))
        model = nn.Sequential(encoder, nn.Linear(3, 3))
        model[1].weight = encoder[0].weight{start[framework]}
        optimizer = build_optimizer(model, 0.1, 0.5, {{encoder: 0.01, encoder[1]: 0.04}})
        sum(p.sum() for p in model.parameters()).backward()
        optimizer.step()
        moved = [2 - p.mean().item() for p in model.parameters()]
    """)
    assert_same(run.moved, [0.02, 0.01, 0.08, 0.04, 0.1], atol=1e-6)


@pytest.mark.only("tensorflow")
def test_an_optimizer_is_fixed_by_its_first_step(run):
    assert re.search("Error: .*(Unknown|cannot recognize) variable", run.printed)
    assert re.search("ValueError: .*before the optimizer is built", run.printed)


@pytest.mark.only("tensorflow")
def test_the_biases_of_attention_are_spared_though_they_are_matrices(pasted):
    run = pasted("""
        import tensorflow as tf
        x = keras.Input([5, 4])
        attention = layers.MultiHeadAttention(2, 3)
        model = keras.Model(x, layers.Dense(2)(attention(x, x)))
        model.set_weights([0 * w + 2 for w in model.get_weights()])
        for optimizer, variables in build_optimizers(model, 0.1, 0.5, {attention: 0.01}):
            optimizer.apply_gradients([(tf.ones_like(v), v) for v in variables])
        weights = model.get_weights()

        both = keras.optimizers.SGD(1.0)
        first, second = tf.Variable(0.0), tf.Variable(0.0)
        both.build([first, second])
        for variable in first, second:
            both.apply_gradients([(tf.constant(1.0), variable)])
    """)
    assert run.weights[1].ndim == 2
    moved = [2 - float(weight.mean()) for weight in run.weights]
    assert_same(moved, [0.02, 0.01] * 4 + [0.2, 0.1], atol=1e-5)
    assert run.first == run.second == -1


@pytest.mark.only("tensorflow")
def test_fit_takes_a_multi_optimizer(pasted):
    run = pasted("""
        import numpy as np
        model = keras.Sequential([keras.Input([1]), layers.Dense(1, name="backbone"), layers.Dense(1)])
        model.set_weights([0 * w + 2 for w in model.get_weights()])
        slow, fast = keras.optimizers.Adam(0.01), keras.optimizers.Adam(0.1)
        model.compile(keras.optimizers.MultiOptimizer(lambda v: slow if "backbone" in v.path else fast), "mse")
        model.fit(np.ones((1, 1)), np.zeros((1, 1)), verbose=0)
        weights = [w.item() for w in model.get_weights()]
    """)
    assert_same(run.weights, 2 - np.array([0.01, 0.01, 0.1, 0.1]))

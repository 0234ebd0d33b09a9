import math
import re

import pytest

OPERATORS = {
    "torch": ["aten::mm", "aten::add", "aten::tanh"],
    "tensorflow": ["MatMul", "AddV2", "Tanh"],
    "paddle": ["matmul", "add", "tanh"],
}


def test_each_operator_is_seen_once_a_step_and_the_warm_up_is_not(run, framework):
    assert [run.calls[name] for name in OPERATORS[framework]] == [3] * 3


def test_the_product_costs_most(run, framework, device):
    if device != "cpu" and framework != "torch":
        pytest.skip("these scripts read the host's times, which leave out a GPU's work")
    product = OPERATORS[framework][0]
    assert run.spent[product] > 0.5 * sum(run.spent.values())
    assert f"costliest: {product}" in run.printed


def test_the_inputs_keep_tanh_from_saturating(pasted):
    run = pasted("output = model(x[:1])", whole=True)
    assert (run.x[0] @ run.weight[:, 0] + run.bias[0]) == pytest.approx(0.96 - 0.3, abs=1e-3)
    assert run.output[0, 0] == pytest.approx(math.tanh(0.96 - 0.3), abs=1e-2)


def test_the_table_shows_each_share(run):
    rows = [line.split() for line in run.printed.splitlines()]
    for name, spent in run.spent.items():
        share = spent / sum(run.spent.values())
        assert [name, str(run.calls[name]), "calls", f"{share:.1%}"] in rows


def test_a_training_step_adds_up_by_name_in_microseconds(pasted, framework):
    start = {
        "torch": """
        import torch
        device = "cuda" if torch.cuda.is_available() else "cpu"
        model = torch.nn.Sequential(torch.nn.Conv2d(3, 8, 3), torch.nn.Tanh()).to(device)
        x = torch.ones(8, 3, 64, 64, device=device)
        def work(): model(x).sum().backward()
        """,
        "paddle": """
        import paddle
        model = paddle.nn.Sequential(paddle.nn.Conv2D(3, 8, 3), paddle.nn.Tanh())
        x = paddle.ones([8, 3, 64, 64])
        def work(): model(x).sum().backward()
        """,
        "tensorflow": """
        kernel, x = tf.Variable(tf.ones([3, 3, 3, 8])), tf.ones([8, 64, 64, 3])
        def work():
            with tf.GradientTape() as tape:
                loss = tf.reduce_sum(tf.tanh(tf.nn.conv2d(x, kernel, 1, "VALID")))
            tape.gradient(loss, kernel)
        import time
        _, asleep = profile_operators(lambda: tf.py_function(lambda: time.sleep(0.1), [], []), 1)
        longest = max(asleep.values())
        """,
    }
    end = """
        import time
        began = time.perf_counter()
        calls, spent = map(dict, profile_operators(work, steps=2))
        elapsed = 1e6 * (time.perf_counter() - began)
        runs = []
        profile_operators(lambda: runs.append(work()), steps=1)
    """
    run = pasted(start[framework] + end)
    backward = [name for name in run.calls if re.search("(?i)tanh_?(backward|grad)", name)]
    assert [run.calls[name] for name in backward] == [2]
    assert 10 < sum(run.spent.values()) < run.elapsed
    assert len(run.runs) == 2  # the warm-up and the step
    assert framework != "tensorflow" or run.longest >= 100_000

import numpy as np
import pytest

from danfang.checks import assert_same

RATES = np.array([0.1, 0.1, 0.1, 0.01, 0.01])
AGE = np.subtract.outer(np.arange(5), np.arange(5))
GRADIENTS = np.tril(2.0 * 0.9**AGE)  # what is left at each step of each earlier gradient


def test_pytorch_scales_the_whole_velocity_by_the_current_rate(run):
    assert_same(run.like_torch, (RATES * GRADIENTS.sum(1)).round(5))


def test_keras_scales_each_gradient_by_the_rate_of_its_time(run):
    assert_same(run.like_keras, (GRADIENTS @ RATES).round(5))


@pytest.mark.only("paddle")
def test_sgd_has_no_momentum(run):
    assert "TypeError" in run.printed and "keyword argument 'momentum'" in run.printed


def test_a_warm_up_with_nesterov_on_several_parameters(pasted, framework):
    run = pasted(
        {
            "torch": """
            model = torch.nn.Linear(3, 2, device="cuda" if torch.cuda.is_available() else "cpu")
            weights = [torch.nn.init.zeros_(p) for p in model.parameters()]
            optimizer = torch.optim.SGD([{"params": [p]} for p in weights], 1.0, 0.9, nesterov=True)
            for rate in 0.01, 0.04, 0.1:
                set_rate_as_keras(optimizer, rate)
                optimizer.zero_grad()
                sum(p.sum() for p in weights).backward()
                optimizer.step()
        """,
            "tensorflow": """
            import tensorflow as tf
            weights = [tf.Variable(tf.zeros([3, 2])), tf.Variable(tf.zeros(2))]
            optimizer = keras.optimizers.SGD(1.0, 0.9, nesterov=True)
            for rate in 0.01, 0.04, 0.1:
                set_rate_as_torch(optimizer, rate)
                optimizer.apply_gradients([(tf.ones_like(v), v) for v in weights])
        """,
            "paddle": """
            import paddle
            weights = paddle.nn.Linear(3, 2, paddle.nn.initializer.Constant(0.0)).parameters()
            optimizer = Momentum(1.0, 0.9, weights, use_nesterov=True)
            for rate in 0.01, 0.04, 0.1:
                set_rate_as_keras(optimizer, rate)
                optimizer.clear_grad()
                sum(p.sum() for p in weights).backward()
                optimizer.step()
        """,
        }
    )
    rates, left = np.array([0.01, 0.04, 0.1]), GRADIENTS[:3, :3] / 2
    velocities = rates * left.sum(1) if framework == "tensorflow" else left @ rates
    for weight in run.weights:
        assert_same(
            weight, np.full(weight.shape, -(rates + 0.9 * velocities).sum()), dtype="float32"
        )


# Notes the weight in place of changing the rate. A Keras optimizer first meets it in a step.
LOOK = {
    "torch": "starts.append(optimizer.param_groups[0]['params'][0].item())",
    "paddle": "starts.append(optimizer._parameter_list[0].item())",
    "tensorflow": "optimizer.apply_gradients = lambda pairs: starts.append(float(pairs[0][1]))",
}


def test_a_run_starts_from_zero_and_at_the_first_rate(pasted, framework):
    run = pasted(
        f"""
        rates, starts = [0.3, 0.1], []
        unchanged = step_sizes(lambda optimizer, rate: None)
        def look(optimizer, rate):
            {LOOK[framework]}
        step_sizes(look)
    """,
        whole=True,
    )
    assert_same(run.unchanged, 0.3 * GRADIENTS[:2].sum(1))
    assert run.starts[0] == 0

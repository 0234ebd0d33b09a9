import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.only("fluid", "paddle", "tensorflow", "torch")
def test_every_version_follows_gradient_descent(run):
    x = np.column_stack([run.rows, np.ones(2)])
    weights, expected = np.array([[0.5], [0.5], [0.5], [0.0]]), []
    for _ in range(3):
        error = x @ weights - run.targets
        expected.append(np.mean(error**2))
        weights -= 0.01 * 2 * x.T @ error / len(x)
    # The later errors are small differences of float32 numbers near 5.
    assert_same(run.losses, expected, atol=1e-6)


@pytest.mark.only("paddle")
def test_neither_fluid_nor_base_has_the_old_api(run):
    assert "ModuleNotFoundError: No module named 'paddle.fluid'" in run.printed
    for name in ("fluid", "data", "fc", "optimizer", "to_variable"):
        assert f"has no attribute '{name}'" in run.printed
    assert "'data()' is only supported in static graph mode" in run.printed


@pytest.mark.only("tensorflow")
def test_a_placeholder_needs_a_graph(run):
    assert "RuntimeError: tf.placeholder() is not compatible with eager" in run.printed


@pytest.mark.only("fluid")
def test_the_old_fc_flattens(pasted):
    run = pasted("""
        shape = list(fluid.layers.fc(fluid.layers.data("images", [3, 4]), 2, act="relu").shape)
        declared = [list(each.shape) for each in (x, y, output)]
    """)
    assert run.shape == [-1, 2]
    assert run.declared == [[-1, 3], [-1, 1], [-1, 1]]  # Fluid adds the batch axis


@pytest.mark.only("paddle")
def test_fc_flattens_and_linear_does_not_and_the_dynamic_port_agrees(pasted):
    run = pasted("""
        nn = paddle.nn
        program = static.Program()
        with static.program_guard(program, static.Program()):
            declared = [list(each.shape) for each in (old_spellings[-1](), y, output)]
            images = static.data("images", [None, 3, 4])
            shapes = [
                list(static.nn.fc(images, 2, activation="relu").shape),
                list(nn.Linear(12, 2)(nn.Flatten()(images)).shape),
                list(nn.Linear(4, 2)(images).shape),
            ]
        paddle.disable_static()
        model = nn.Linear(3, 1, weight_attr=nn.initializer.Constant(0.5))
        optimizer, dynamic = paddle.optimizer.SGD(0.01, parameters=model.parameters()), []
        for _ in range(3):
            loss = nn.functional.mse_loss(model(paddle.to_tensor(rows)), paddle.to_tensor(targets))
            loss.backward()
            optimizer.step()
            optimizer.clear_grad()
            dynamic.append(loss.item())
    """)
    assert run.shapes == [[-1, 2], [-1, 2], [-1, 3, 2]]
    assert run.declared == [[-1, 3], [-1, 1], [-1, 1]]  # the refused call works in static mode
    assert_same(run.dynamic, run.losses, atol=1e-6)


@pytest.mark.only("tensorflow")
def test_a_placeholder_works_with_eager_execution_off(pasted):
    run = pasted("""
        tf.disable_eager_execution()
        number = tf.placeholder(tf.float32)
        with tf.Session() as session:
            doubled = float(session.run(2 * number, {number: 4}))
    """)
    assert run.doubled == 8


@pytest.mark.only("tensorflow")
def test_the_graph_is_a_linear_layer_whose_bias_is_added(pasted):
    run = pasted("""
        with output.graph.as_default(), tf.Session() as session:
            weight, bias = tf.trainable_variables()
            session.run([weight.initializer, bias.assign(10.0)])
            predicted = session.run(output, {x: rows})
    """)
    assert_same(run.predicted, [[13], [18]], dtype="float32")

import numpy as np
import pytest

from danfang.checks import assert_same


def test_clipping_turns_infinity_into_nan(run, framework):
    both = framework == "tensorflow"
    assert f"[inf, 1.0] clips to [nan, {'nan' if both else '0.0'}]" in run.printed
    assert np.isnan(run.ruined).tolist() == [True, both]
    assert "[3.0, 4.0] clips to [0.6, 0.8]" in run.printed
    assert "[0.6, -0.8] clips to [0.6, -0.8]" in run.printed


def test_the_bad_step_leaves_no_trace(run):
    first, last = np.array([3, 4]) / 5, np.array([0.6, -0.8])
    assert_same(run.saved, -0.1 * (first + (0.9 * first + last)), dtype="float32")
    assert run.printed.count("skipped") == run.printed.count("skipped step 1\n") == 1


@pytest.mark.only("torch", "paddle")
def test_the_other_weight_coasts_through_the_bad_step(run):
    velocities = [0.8, 0.9 * 0.8, 0.9**2 * 0.8 - 0.8]
    assert_same(run.ruined[1], -0.1 * sum(velocities), dtype="float32")


def test_adam_on_a_model_with_nan_and_huge_inputs(pasted):
    run = pasted(
        {
            "torch": """
            model = torch.nn.Linear(1, 2, device="cuda" if torch.cuda.is_available() else "cpu")
            weight = torch.nn.init.zeros_(model.weight)
            optimizer, stepped = torch.optim.Adam(model.parameters(), 0.1), []
            for value in float("nan"), 1.0, 1e20, 1.0:
                model(weight.new_tensor([value])).sum().backward()
                stepped.append(step_if_finite(optimizer, model.parameters(), 1.0))
        """,
            "tensorflow": """
            model = keras.Sequential([keras.Input([1]), keras.layers.Dense(2, kernel_initializer="zeros")])
            variables, optimizer = model.trainable_variables, keras.optimizers.Adam(0.1, epsilon=1e-9)
            optimizer.build(variables)
            @tf.function
            def step(x):
                with tf.GradientTape() as tape:
                    loss = tf.reduce_sum(model(x))
                return step_if_finite(optimizer, tape.gradient(loss, variables), variables, 1.0)
            stepped = [bool(step(tf.constant([[value]]))) for value in (float("nan"), 1.0, 1e20, 1.0)]
            weight = variables[0]
        """,
            "paddle": """
            model = paddle.nn.Linear(1, 2, paddle.nn.initializer.Constant(0.0))
            optimizer, stepped = paddle.optimizer.Adam(0.1, parameters=model.parameters()), []
            for value in float("nan"), 1.0, 1e20, 1.0:
                model(paddle.to_tensor([[value]])).sum().backward()
                stepped.append(step_if_finite(optimizer, iter(model.parameters()), 1.0))
            weight = model.weight
        """,
        }
    )
    assert run.stepped == [False, True, False, True]
    # float32 holds the 1 - 0.999 of Adam's bias correction only to about 3e-5.
    assert_same(run.weight.ravel(), [-0.2, -0.2], dtype="float32", rtol=3e-5)


@pytest.mark.only("torch")
def test_clipping_can_raise_instead(pasted):
    run = pasted("""
        weight = torch.zeros(1, device="cuda" if torch.cuda.is_available() else "cpu", requires_grad=True)
        (1 / weight).backward()
        try:
            torch.nn.utils.clip_grad_norm_([weight], 1.0, error_if_nonfinite=True)
        except RuntimeError as error:
            refusal = str(error)
    """)
    assert "non-finite" in run.refusal


@pytest.mark.only("torch", "tensorflow")
def test_the_careless_run_is_set_up_like_the_careful_one(pasted, framework):
    code = {
        "torch": """
        setups = [(o.defaults, w.requires_grad) for o, w in [(careless, ruined), (optimizer, saved)]]
        """,
        "tensorflow": """
        setups = [(float(o.learning_rate.numpy()), o.momentum) for o in (careless, optimizer)]
        steps = int(careless.iterations.numpy())
        try:
            step_if_finite(optimizer, [tf.ones(2)] * 2, [saved], 1.0)
        except ValueError:
            print("more gradients than variables")
        """,
    }
    run = pasted(code, whole=True)
    assert run.setups[0] == run.setups[1]
    if framework == "tensorflow":
        assert run.steps == 3 and "more gradients than variables" in run.printed


@pytest.mark.only("tensorflow")
def test_the_ruined_weights_began_at_zero(pasted):
    run = pasted("start = ruined.numpy()", before="for gradient in gradients:")
    assert_same(run.start, [0, 0], dtype="float32")

import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_a_new_head_each_call_cannot_learn(run):
    count, repeatable, loss = run.results["MadeInForward"]
    assert (count, repeatable) == (2, False)
    assert 1.5 < loss < 4.5  # always answering 0 would give 8/3


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_a_head_made_once_learns(run):
    count, repeatable, loss = run.results["MadeOnce"]
    assert (count, repeatable) == (4, True)
    assert loss < 0.01


@pytest.mark.only("tensorflow", "paddle")
def test_where_it_is_refused(run, framework):
    words = {
        "tensorflow": "tf.function only supports singleton tf.Variables",
        "paddle": "'fc()' is only supported in static graph mode",
    }
    assert words[framework] in run.printed


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_the_final_loss_is_the_mean_of_the_last_20_of_100_steps(run):
    assert_same(run.x, [[-1], [0], [1]], dtype="float32")
    assert len(run.losses) == 100
    assert_same(run.results["MadeOnce"][2], np.mean(run.losses[-20:]))


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_the_loss_starts_at_the_squared_error_of_the_untrained_output(run):
    assert run.output.shape == (3, 1)
    assert run.losses[0] == pytest.approx(np.mean((run.output - 2 * run.x) ** 2), rel=1e-3)


@pytest.mark.only("fluid")
def test_the_new_heads_follow_the_seed(run, rerun):
    again = rerun()
    assert (again.results, again.losses) == (run.results, run.losses)  # to the last bit


@pytest.mark.only("tensorflow")
def test_the_trained_weights_double_their_input(run):
    assert [weight.shape for weight in run.weights] == [(1, 4), (4,), (4, 1), (1,)]
    body, body_bias, head, head_bias = run.weights
    assert_same((run.x @ body + body_bias) @ head + head_bias, 2 * run.x, atol=0.01)


@pytest.mark.only("tensorflow")
def test_the_loss_falls_as_fast_as_the_rate_allows(run):
    # Near the minimum, each step leaves 1 - rate * curvature of the error along each direction.
    body, body_bias, head, _ = run.weights
    hidden, ones = run.x @ body + body_bias, np.ones_like(run.x)
    jacobian = np.hstack([run.x @ head.T, ones @ head.T, hidden, ones])
    curvatures = np.linalg.eigvalsh(2 * jacobian @ jacobian.T / len(run.x))[1:]
    step = next(i for i, loss in enumerate(run.losses) if loss < 1e-3)
    kept = np.sqrt(run.losses[step + 1] / run.losses[step])
    slowest, fastest = 1 - 0.05 * curvatures
    assert fastest - 0.05 < kept < slowest + 0.05


@pytest.mark.only("torch", "paddle", "fluid")
def test_near_the_minimum_each_step_leaves_about_two_thirds_of_the_error(run):
    # The slope's curvature is 4/3 of the weights' squared norm. A slope of 2 needs a squared norm
    # of at least 4, and a small start ends below 7.5. A step leaves 1 - 0.05 * curvature.
    step = next(i for i, loss in enumerate(run.losses) if loss < 1e-3)
    assert 0.5 < np.sqrt(run.losses[step + 1] / run.losses[step]) < 0.85


@pytest.mark.only("tensorflow")
def test_fit_refuses_a_new_layer_and_takes_one_made_once(pasted):
    run = pasted("""
        class Inside(MadeOnce):
            def call(self, x):
                return keras.layers.Dense(1)(self.body(x))
        refused = []
        for model in Inside(), MadeOnce():
            model.compile("sgd", "mse")
            try:
                model.fit(tf.ones([4, 5, 3]), tf.ones([4, 5, 1]), verbose=0)
            except ValueError as error:
                refused.append((type(model).__name__, "singleton" in str(error)))
    """)
    assert run.refused == [("Inside", True)]


@pytest.mark.only("torch")
def test_there_is_no_warning(run):
    assert "Warning" not in run.printed


@pytest.mark.only("tensorflow", "paddle", "fluid")
def test_the_faulty_model_has_the_same_body_and_one_output(pasted):
    code = """
        faulty = MadeInForward()
        shape = faulty({}).shape
        sizes = [weight.numpy().size for weight in faulty.{}]
    """
    programs = {
        "tensorflow": code.format("x", "weights"),
        "paddle": code.format("x", "parameters()"),
        "fluid": "with fluid.dygraph.guard():"
        + code.format("fluid.dygraph.to_variable(x.numpy())", "parameters()"),
    }
    run = pasted(programs, whole=True)
    assert (list(run.shape), run.sizes) == ([3, 1], [4, 4])

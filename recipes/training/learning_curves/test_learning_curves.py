import numpy as np
import pytest

from danfang.checks import assert_same


def entropy(logits, labels):
    return np.mean(np.logaddexp(0, logits) - logits * labels)


def test_a_dead_model_stops_at_the_entropy_of_the_labels(run):
    assert run.healthy < 0.005
    assert run.arbitrary.mean() == 0.75
    assert [weight.size for weight in run.model] == [20 * 32, 32, 32, 1]
    assert (run.model[1] == -100).all()  # the bias that kills the ReLUs
    assert run.dead == pytest.approx(-0.75 * np.log(0.75) - 0.25 * np.log(0.25), abs=1e-3)


@pytest.mark.only("torch", "paddle")
def test_the_healthy_figure_is_the_last_loss_of_a_trial_that_can_be_repeated(pasted):
    code = "again = overfit_batch(model, entropy, x[:8], arbitrary, steps=200, rate=0.03)"
    run = pasted(code, before="-100")
    assert run.healthy == pytest.approx(run.again[-1], rel=1e-3)


def test_validation_loss_and_accuracy_rise_together(run):
    train, valid, accuracy = (np.ravel(list(curve.values())) for curve in run.curves.values())
    assert (np.diff(train) < 0).all()
    assert (np.diff(valid) > 0).all()
    assert accuracy[-1] > accuracy[0] + 0.03
    by_hand = entropy(run.logits, run.y[60:])
    assert valid[-1] == pytest.approx(by_hand, rel=1e-4)
    assert run.softened < valid[-1] / 2


def test_the_label_needs_a_feature_that_was_made_faint(run):
    assert run.x.shape == (1060, 20)
    assert_same(run.x.std(0), [1, 0.3] + [1] * 18, dtype="float32", rtol=0.15)
    assert_same(run.y, run.x[:, :1] + run.x[:, 1:2] / 0.3 > 0, dtype="float32")


def descend(x, y, slip):
    """The three figures at five epochs of descent on 60 rows. `slip` shifts the first slopes."""
    weight = np.zeros((20, 1))
    for epoch in range(1, 201):
        train = x[:60] @ weight
        slopes = 1 / (1 + np.exp(-train)) - y[:60] - slip * (epoch == 1)
        weight = weight - 2 * x[:60].T @ slopes / 60
        if epoch in (5, 20, 50, 100, 200):
            valid = x[60:] @ weight
            yield entropy(train, y[:60]), entropy(valid, y[60:]), np.mean((valid > 0) == y[60:])


def test_the_curves_are_those_of_gradient_descent(run, framework):
    assert run.epoch == 200
    assert all(list(curve) == [5, 20, 50, 100, 200] for curve in run.curves.values())
    found = np.hstack([list(curve.values()) for curve in run.curves.values()])
    # Some versions of Paddle get the slope at a logit of zero wrong, as the last check shows.
    slips = [0, 1] if framework == "paddle" else [0]
    expected = [np.array(list(descend(run.x, run.y, slip))) for slip in slips]
    assert_same(found, min(expected, key=lambda each: np.abs(each - found).max()), rtol=5e-3)
    assert_same(run.softened, float(entropy(run.logits / 10, run.y[60:])), rtol=1e-4)


REGRESSION = {
    "torch": "model, loss, x = nn.Linear(3, 2), nn.MSELoss(), torch.eye(3)",
    "paddle": "model, loss, x = nn.Linear(3, 2), nn.MSELoss(), paddle.eye(3)",
    "tensorflow": "model, loss, x = keras.Sequential([keras.layers.Dense(2)]), 'mse', np.eye(3)",
}


def test_a_regression_is_memorised_and_the_model_is_left_as_it_was(pasted, framework):
    run = pasted(f"""
        {REGRESSION[framework]}
        before = model(x)
        modes = []
        if {framework != "tensorflow"}:
            model.eval()
            model.register_forward_pre_hook(lambda layer, _: modes.append(layer.training))
        losses = overfit_batch(model, loss, x, x[:, :2], 100, 0.1)
        after = model(x)
    """)
    assert run.losses[0] == pytest.approx(np.mean((run.before - run.x[:, :2]) ** 2), rel=1e-4)
    assert run.losses[-1] < 1e-3
    assert_same(run.after, run.before)
    assert len(run.losses) == 100
    if framework != "tensorflow":  # the copy trains, and the original stays in evaluation mode
        assert run.modes == [True] * 100 + [False]


@pytest.mark.only("paddle")
def test_the_gradient_at_a_logit_of_zero(pasted):
    run = pasted("""
        logits, labels = paddle.to_tensor([0.0, 0.0], stop_gradient=False), paddle.to_tensor([0.0, 1.0])
        nn.functional.binary_cross_entropy_with_logits(logits, labels, reduction="sum").backward()
        gradient, version = logits.grad, paddle.__version__
    """)
    assert_same(run.gradient, 0.5 - run.labels - (run.version == "3.3.1"), dtype="float32")

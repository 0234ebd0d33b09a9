import numpy as np
import pytest

from danfang.checks import assert_same


def assert_is_gradient_descent(run):
    x, y = np.c_[run.xs, np.ones(len(run.xs))], np.ravel(run.ys)
    weights = np.zeros(2)
    for _ in range(run.epochs):
        for batch in slice(0, 2), slice(2, 4):
            weights -= 0.02 * x[batch].T @ (x[batch] @ weights - y[batch])
    assert_same(run.predictions, x @ weights)
    assert_same(run.loss, np.mean((x @ weights - y) ** 2))


@pytest.mark.only("torch", "tensorflow", "paddle", "tf1")
def test_every_form_reaches_the_same_line(run):
    assert_is_gradient_descent(run)


def test_other_labels_and_epochs(rerun):
    assert_is_gradient_descent(rerun(ys=[[4.0], [1.0], [2.0], [9.0]], epochs=2))


@pytest.mark.only("torch")
def test_it_evaluates_in_eval_mode_as_an_estimator_would(pasted):
    assert not pasted("training = model.training").training


@pytest.mark.only("tensorflow")
def test_estimator_is_gone_from_compat_v1_too(run):
    assert run.printed.count("has no attribute 'estimator'") == 2
    assert "shuffle" not in run.printed  # fit warns when asked to shuffle a dataset


@pytest.mark.only("tensorflow")
def test_an_endless_dataset_needs_steps_per_epoch(pasted):
    run = pasted("""
        model.set_weights([0 * weight for weight in model.get_weights()])
        model.fit(dataset.repeat(), steps_per_epoch=2, epochs=epochs, shuffle=False, verbose=0)
        loss = model.evaluate(dataset, verbose=0)
        predictions = model.predict(dataset, verbose=0).ravel().tolist()
    """)
    assert_is_gradient_descent(run)


@pytest.mark.only("paddle")
def test_evaluate_reports_the_last_batch_and_a_clone_gives_no_warning(pasted):
    run = pasted("""
        last = float(model.evaluate(dataset, batch_size=2, verbose=0)["loss"][0])
        print("cloning")
        copy = x.clone().detach()
    """)
    assert_same(
        run.last, np.mean(np.subtract(run.predictions, np.ravel(run.ys))[2:] ** 2), rtol=1e-4
    )
    assert run.printed.endswith("cloning") and run.copy.tolist() == run.xs

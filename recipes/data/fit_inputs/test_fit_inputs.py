import pytest


@pytest.mark.only("tensorflow")
def test_both_ways_train_and_validate_on_the_same_samples(run):
    assert run.from_arrays == run.from_dataset == {"loss": [1.5], "val_loss": [3.0]}


@pytest.mark.only("tensorflow")
def test_each_mixture_is_refused(run):
    assert len(run.refused) == 7
    assert "`validation_split` is only supported for" in run.printed
    assert "shape (2,)" in run.printed or "received: (2,)" in run.printed
    assert "with an unsupported type" in run.printed
    assert "Dataset' object is not subscriptable" in run.printed


@pytest.mark.only("paddle")
def test_a_dataset_is_taken_and_two_tensors_are_not(run):
    assert run.loss == 2.25 and run.refused


@pytest.mark.only("paddle")
def test_evaluate_makes_batches_of_four_and_reports_the_last(rerun):
    run = rerun(rows=[[1.0, 1.0]] * 6, targets=[[1.0], [2.0], [3.0], [4.0], [6.0], [10.0]])
    assert run.loss == pytest.approx((6 + 10) / 2)


@pytest.mark.only("tensorflow", "paddle")
def test_the_model_has_one_output_and_stays_at_zero(pasted, framework):
    run = pasted(
        {
            "tensorflow": "weights = model.get_weights()",
            "paddle": "weights, gradient = network.parameters(), network.weight.grad",
        }
    )
    assert [weight.tolist() for weight in run.weights] == [[[0], [0]], [0]]
    assert framework != "paddle" or run.gradient is not None  # though fit ran a backward pass

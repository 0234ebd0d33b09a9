import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow", "paddle", "tf1")
def test_the_product_is_right_and_gpus_are_listed_only_when_visible(run, device):
    assert_same(run.product, [[7, 10], [15, 22]], dtype="float32")
    assert bool(run.gpus) == (device == "gpu")


def test_it_says_where_it_computed(run, device):
    assert ("cpu" in run.place.lower()) == (device == "cpu")


@pytest.mark.only("torch", "paddle")
def test_insisting_on_a_gpu_raises_only_without_one(run, device):
    assert ("Error: " in run.printed) == (device == "cpu")

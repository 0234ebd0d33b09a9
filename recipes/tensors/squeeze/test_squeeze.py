import pytest


def test_axes_are_removed_and_added(run):
    assert run.shapes["all"] == [3, 2]
    assert run.shapes["axis 0"] == [3, 1, 2, 1]
    assert run.shapes["axes 0 and 2"] == [3, 2, 1]
    assert run.shapes["new first axis"] == [1, 3, 2]
    assert run.shapes["new last axis"] == [3, 2, 1]


def test_only_tensorflow_refuses_a_longer_axis(run, framework):
    if framework == "tensorflow":
        assert "InvalidArgumentError: Can not squeeze dim[1]" in run.printed
    else:
        assert run.shapes["axis 1, of length 3"] == [1, 3, 1, 2, 1]


def test_a_bare_squeeze_drops_a_batch_of_one(run):
    assert "batch of 4: bare (4, 10), named (4, 10)" in run.printed
    assert run.bare.shape == (10,)
    assert run.named.shape == (1, 10)


@pytest.mark.only("tensorflow")
def test_an_index_removes_a_longer_axis(pasted):
    run = pasted("picked = x[:, 0]")
    assert run.picked.shape == (1, 1, 2, 1)

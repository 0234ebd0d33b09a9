import re

import pytest

from danfang.checks import assert_same

RATES = {"backbone": 0.01, "norm": 0.1, "head": 0.1}
ERRORS = {
    "torch": [
        "ValueError: .*empty parameter list",
        "ValueError: .*more than one parameter group",
        "TypeError: .*should be an iterable",
        "ValueError: .*non-leaf",
    ],
    "tensorflow": [
        "Error: .*(Unknown|cannot recognize) variable",
        "ValueError: .*before the optimizer is built",
        "AttributeError: .*_unique_id",
        "ValueError: not enough values",
    ],
    "paddle": [
        "IndexError: list index",
        "ValueError: .*more than one parameter group",
        "TypeError: .*should be an iterable",
        "AttributeError: .*should not be None",
    ],
}


def assert_stepped(after, factor):
    """Adam's first step is the rate itself, and only matrices decay."""
    assert list(after) == list(RATES)
    for name, values in after.items():
        rate, decay = RATES[name] * factor, 0 if name == "norm" else 0.25
        assert values == [round(2 * (1 - rate * decay) - rate, 5), round(2 - rate, 5)]


def test_each_part_has_its_rate_and_only_matrices_decay(run):
    assert_stepped(run.after, factor=1)


def test_each_mistake_raises(run, framework):
    for error in ERRORS[framework]:
        assert re.search(error, run.printed)


@pytest.mark.only("torch")
def test_counting_used_up_the_generator(run):
    assert run.count == (4 * 3 + 3) + (3 + 3) + (3 * 2 + 2)


@pytest.mark.only("paddle")
def test_a_groups_rate_is_a_multiplier_and_a_copy_stays_put(run):
    assert_stepped(run.copied, factor=0.1)
    assert_same(run.cast, [1.9, 1.9])


@pytest.mark.only("tensorflow")
def test_every_gradient_is_one(run):
    flat = [gradient for part in run.gradients.values() for gradient in part]
    assert [gradient.shape for gradient in flat] == [(4, 3), (3,), (3,), (3,), (3, 2), (2,)]
    assert all((gradient == 1).all() for gradient in flat)

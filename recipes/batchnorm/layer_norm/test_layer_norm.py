import re

import numpy as np

from danfang.checks import assert_same

ERRORS = {
    "torch": [
        r"RuntimeError: Given normalized_shape=\[4\]",
        r"ValueError: num_channels (\(4\) )?must be divisible by num_groups",
        r"RuntimeError: Expected weight to be a vector .* shape \[6\]",
        r"ValueError: Expected more than 1 spatial element .*\[2, 4, 1, 1\]",
    ],
    "tensorflow": [r"ValueError: Number of groups \(32\)", r"ValueError: Number of groups \(3\)"],
    "paddle": [
        r"ValueError: Given normalized_shape is \[4\]",
        r"ValueError: .*divisible by num_groups.* is 4 and num_groups is 3",
        r"ValueError: .*group_norm.* size is \[6\]",
    ],
}


def standardised(x, axis, epsilon=1e-5):
    x = np.asarray(x, "float64")
    return (x - x.mean(axis, keepdims=True)) / np.sqrt(x.var(axis, keepdims=True) + epsilon)


def test_each_mistake_prints_its_error(run, framework):
    for pattern in ERRORS[framework]:
        assert re.search(pattern, run.printed), pattern


def test_each_layer_covers_its_axes(run):
    x = run.images
    assert x.shape == (2, 4, 3, 5)  # no two axes alike
    expected = {
        "over the width, by accident": standardised(x[..., :4], 3),
        "over the channels": standardised(x, 1),
        "one group": standardised(x, (1, 2, 3)),
        "two groups": standardised(x.reshape(2, 2, -1), 2).reshape(x.shape),
        "instance": standardised(x, (2, 3)),
    }
    for name, value in expected.items():
        assert_same(run.results[name], value, dtype="float32", atol=1e-5)
        assert f"{name}: {value[0, :, 0, 0].round(2)}" in run.printed


def test_the_default_epsilon_differs(run, framework):
    own, other = (1e-3, 1e-5) if framework == "tensorflow" else (1e-5, 1e-3)
    for result, epsilon in ((run.default, own), (run.ported, other)):
        expected = standardised([run.small], 1, epsilon)
        assert_same(result, expected, dtype="float32")
        assert f"epsilon: {expected.round(2)}" in run.printed

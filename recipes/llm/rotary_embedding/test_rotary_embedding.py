import re

import numpy as np

from danfang.checks import assert_same

TENSOR = {
    "torch": "lambda x: torch.tensor(x, device='cuda' if torch.cuda.is_available() else 'cpu')",
    "tensorflow": "tf.constant",
    "paddle": "paddle.to_tensor",
}


def test_scores_follow_the_distance_and_the_pairing(run):
    near, moved, far = map(float, re.findall(r"score at .*: (.*)", run.printed))
    assert near == moved != far
    assert abs(run.converted - run.interleaved) < 1e-5 and abs(near - run.interleaved) > 0.1
    assert "in bfloat16: 513" in run.printed


def test_each_score_is_that_of_turned_complex_numbers(run):
    assert_same([run.query, run.key], run.vectors, dtype="float32")
    frequencies = np.array([1, 0.1, 0.01, 0.001])  # a base of 10,000 over four pairs
    halves = run.vectors[:, :4] + 1j * run.vectors[:, 4:]
    for positions in [3, 1], [103, 101], [7, 1]:
        score = np.vdot(*halves * np.exp(1j * np.outer(positions, frequencies))).real
        assert f"score at {positions}: {score:.2f}" in run.printed
    neighbours = run.vectors[:, ::2] + 1j * run.vectors[:, 1::2]
    assert_same(run.turned, neighbours * np.exp(1j * np.outer([3, 1], frequencies)), rtol=1e-9)


def test_half_precision_far_positions_by_row_and_a_converted_layer(pasted, framework):
    transpose = ".T" if framework == "torch" else ""
    default = "torch.set_default_dtype(torch.bfloat16)" if framework == "torch" else ""
    run = pasted(
        f"""
        import numpy as np
        T = {TENSOR[framework]}
        rng = np.random.default_rng(1)
        x = rng.normal(size=(2, 3, 4, 6)).astype("float16")
        positions = np.array([[0, 1, 2], [4097, 4098, 4099]])
        {default}
        rotated = rotate(T(x), T(positions), base=500_000)
        weight = rng.normal(size=(5, 12)).astype("float32")
        converted = to_half_split(T(weight{transpose}), heads=2){transpose}
        counted = rounded.shape[0]
        {default.replace("bfloat16", "float32")}
    """,
        whole=True,
    )
    assert run.counted == 1024  # the positions of which 513 stay distinct
    x = run.x.astype("float64")
    angles = run.positions[..., None, None] / 500_000 ** (np.arange(0, 6, 2) / 6)
    turned = (x[..., :3] + 1j * x[..., 3:]) * np.exp(1j * angles)
    expected = np.concatenate([turned.real, turned.imag], -1)
    assert_same(run.rotated, expected, dtype="float16", atol=2e-3)  # float16 has three digits
    assert_same(run.converted, run.weight[:, [0, 2, 4, 1, 3, 5, 6, 8, 10, 7, 9, 11]])

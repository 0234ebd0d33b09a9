import numpy as np

from danfang.checks import assert_same


def test_the_rate_rises_in_a_line_and_falls_along_a_cosine(run, rerun):
    for each, rising, falling in (run, 4, 10), (rerun(warm_up_steps=2, total_steps=9), 2, 7):
        rise = np.linspace(0.02, 0.1, rising, endpoint=False)
        fall = 0.01 + 0.09 * (1 + np.cos(np.pi * np.arange(falling) / falling)) / 2
        used = [rate for (rate,) in each.curve["rate"].values()]
        assert_same(used, np.concatenate([rise, fall]), atol=5.1e-5)
        assert used == [round(rate, 4) for rate in used]
        assert_same(each.weight, -rise.sum() - fall.sum(), dtype="float32")

import numpy as np
import pytest


def test_the_warm_up_is_left_out_of_the_median(run):
    assert len(run.times) == run.warm_up + run.repeats
    assert run.steady == run.times[run.warm_up :]
    assert run.median == np.median(run.steady) > 0


def test_the_report_shows_those_times(run):
    assert f"first call: {run.times[0]:.3f} ms" in run.printed
    spread = f"from {min(run.steady):.3f} to {max(run.steady):.3f}"
    assert f"median {run.median:.3f} ms, {spread}" in run.printed
    throughput = f"{1000 * run.rows / run.median:.0f} samples a second"
    assert f"{throughput}, output {[run.rows, run.width]}" in run.printed


def test_the_stopwatch_reads_milliseconds(run, rerun):
    # A sleep never ends early, but a busy machine can be slow to wake from it.
    assert 50 <= run.pause < 1000
    assert run.pause < 100 or any(rerun().pause < 100 for _ in range(5))


@pytest.mark.only("tensorflow")
def test_the_first_call_pays_for_tracing(run):
    assert run.times[0] > 3 * min(run.steady)

import numpy as np
import pytest

# Something on the device, which a run on a GPU must use.
ONES = {
    "torch": 'torch.ones(1, device="cuda" if torch.cuda.is_available() else "cpu")',
    "tensorflow": "tf.ones(2) + 1",
    "paddle": "paddle.ones([1])",
}


def test_the_report_shows_the_times(run):
    assert len(run.times) == 15 and run.median == np.median(run.times) > 0
    assert f"first call: {run.first:.3f} ms" in run.printed
    spread = f"from {min(run.times):.3f} to {max(run.times):.3f}"
    assert f"median {run.median:.3f} ms, {spread}" in run.printed
    assert f"{1000 * run.rows / run.median:.0f} samples a second" in run.printed


def test_it_reads_milliseconds_and_leaves_out_the_warm_up(pasted, framework):
    run = pasted(f"""
        {ONES[framework]}
        pauses = [0, 0] + [0.05] * 5
        times = benchmark(lambda: time.sleep(pauses.pop(0)), warm_up=2, repeats=5)
        now = [100.0]  # a clock that moves only with the work, by half a second a call
        time.perf_counter = lambda: now[-1]
        exact = benchmark(lambda: now.append(now[-1] + 0.5))
    """)
    # A sleep never ends early, but a busy machine can be slow to wake from it.
    assert run.pauses == [] and len(run.times) == 5 and 50 <= min(run.times) < 100
    assert run.exact == [500] * 15 and len(run.now) == 1 + 3 + 15


def test_the_model_is_timed_as_it_is_served(pasted, framework):
    if framework == "tensorflow":
        assert pasted("traces = predict.experimental_get_tracing_count()", whole=True).traces > 0
    else:
        assert not pasted("training = model.training", whole=True).training


@pytest.mark.only("tensorflow")
def test_the_first_call_pays_for_tracing(run):
    assert run.first > 3 * min(run.times)


@pytest.mark.only("torch")
def test_the_timer_warms_up_and_uses_one_thread_unless_told(pasted):
    run = pasted(f"""
        from torch.utils.benchmark import Timer
        {ONES["torch"]}
        torch.set_num_threads(2)
        default, told = [], []
        for seen, options in (default, {{}}), (told, {{"num_threads": 2}}):
            Timer("seen.append(torch.get_num_threads())", globals=globals(), **options).timeit(1)
    """)
    assert set(run.default) == {1} and set(run.told) == {2} and len(run.default) > 1


@pytest.mark.only("paddle")
def test_synchronize_raises_on_the_cpu(pasted, device):
    run = pasted("""
        paddle.ones([1])
        try:
            paddle.device.synchronize()
        except (TypeError, ValueError):
            print("raised")
    """)
    assert ("raised" in run.printed) == (device == "cpu")

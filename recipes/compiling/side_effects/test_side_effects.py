import numpy as np
import pytest


def test_tracing_freezes_the_counter_the_factor_and_the_noise(run, framework):
    calls = 0 if framework == "paddle" else 1
    before, line, _ = run.printed.partition(
        f"traced: calls {calls}, results 30.0 30.0, new noise False"
    )
    assert line
    assert before.count("print ran") == 1


def test_the_fix_runs_everything_on_each_call(run):
    assert "fixed: calls 2, results 30.0 300.0, new noise True" in run.printed
    assert run.printed.partition("fixed:")[0].count("print ran") == 3


@pytest.mark.only("tensorflow")
def test_the_leaked_tensor_is_out_of_scope(run):
    assert "object has no attribute 'numpy'" in run.printed
    assert "TypeError: <tf.Tensor" in run.printed
    assert "is out of scope" in run.printed
    assert 0 < run.first[1] - run.value < 1


@pytest.mark.only("torch")
def test_fullgraph_refuses_print_and_export_leaks_a_fake_tensor(run):
    assert "Unsupported: " in run.printed
    assert "RuntimeError: .numpy() is not supported for tensor subclasses" in run.printed


@pytest.mark.only("paddle")
def test_the_leaked_tensor_has_no_value(run):
    assert "AssertionError: 'numpy' only can be called" in run.printed
    assert "TypeError: float(Tensor) is not supported in static graph mode" in run.printed
    assert run.history == [run.value] * 2


@pytest.mark.only("torch")
def test_jit_trace_freezes_them_too(pasted):
    run = pasted("""
        factor, calls, has_trace = 10.0, 0, hasattr(torch.jit, "trace")
        if has_trace:
            call_twice("torch.jit.trace", torch.jit.trace(step, x, check_trace=False))
    """)
    if run.has_trace:
        assert "torch.jit.trace: calls 1, results 30.0 30.0, new noise False" in run.printed


@pytest.mark.only("torch")
def test_the_frozen_noise_is_numpys_first_draw(run):
    assert run.noise == pytest.approx([np.random.RandomState(0).rand()] * 2, abs=1e-6)


@pytest.mark.only("torch", "paddle")
def test_arguments_and_the_frameworks_noise_survive_tracing(run):
    assert "passed in: results 30.0 300.0, new noise True" in run.printed


@pytest.mark.only("tensorflow")
def test_a_mapped_function_is_traced_too_and_a_variable_keeps_a_tensor(pasted):
    run = pasted("""
        zeros = tf.data.Dataset.from_tensors(0.0).repeat(3)
        draws = lambda: rng.random(), lambda: tf.random.uniform([])
        distinct = [len({float(y) for y in zeros.map(lambda x: x + draw())}) for draw in draws]
        kept = tf.Variable(0.0)
        tf.function(lambda x: kept.assign(2 * x))(x)
        doubled = float(kept)
        frozen = [float(step(x)[1] - x) for _ in range(2)]
    """)
    assert run.distinct == [1, 3] and run.doubled == 2 * run.value
    assert run.frozen == pytest.approx([np.random.default_rng(0).random()] * 2, abs=1e-6)


def test_the_frameworks_noise_adds_less_than_one(run):
    assert all(0 < noisy - run.value < 1 for _, noisy in (run.first, run.second))


@pytest.mark.only("paddle")
def test_eager_noise_is_numpys_next_draw_and_a_tensor_factor_needs_one_trace(pasted):
    run = pasted("""
        np.random.seed(1)
        noise = [float(step(x)[1] - x) for _ in range(2)]
        traces = pure.get_traced_count()
    """)
    assert run.noise == pytest.approx(np.random.RandomState(1).rand(2), abs=1e-6)
    assert run.traces == 1

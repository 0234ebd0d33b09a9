import pytest

from danfang.checks import assert_same


def recurrence(run, whole_history):
    state, slope, found = 0.0, 0.0, []
    for batch in run.batches:
        slope = state + batch + (run.weight * slope if whole_history else 0)
        state = run.weight * (state + batch)
        found.append(2 * state * slope)
    return found


def test_the_second_pass_is_refused(run, framework):
    words, times = {
        "torch": ("a second time", 2),
        "tensorflow": ("non-persistent", 1),
        "paddle": ("backward twice", 2),
    }[framework]
    assert sum(words in line for line in run.printed.splitlines()) == times


def test_one_pass_gives_the_sum_of_both_gradients(run):
    apart = [6 * run.weight**2, 6 * run.weight**5]
    assert_same(run.apart, apart, dtype="float32")
    assert_same(run.summed, sum(apart), dtype="float32")


def test_a_detached_state_is_a_constant(run):
    assert_same(run.truncated, recurrence(run, whole_history=False))


@pytest.mark.only("torch", "paddle")
def test_a_retained_graph_reaches_the_first_batch(run):
    assert_same(run.retained, recurrence(run, whole_history=True))

import re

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
    if framework == "paddle":  # it names the operation whose kept values are gone
        assert re.findall(r"of (\w+)GradNode", run.printed) == ["Pow", "Multiply"]


@pytest.mark.only("torch", "paddle")
def test_a_carried_state_gets_through_one_batch_and_fails_on_the_second(pasted):
    run = pasted("added = w.grad - summed", before="state, truncated = ")
    first, second, _ = run.batches
    assert run.batch == second
    assert_same(run.state, run.weight * (run.weight * first + second), dtype="float32")
    assert_same(run.added, recurrence(run, whole_history=True)[0], dtype="float32")


def test_a_detached_state_is_a_constant(run):
    assert_same(run.truncated, recurrence(run, whole_history=False))
    last = sum(batch * run.weight**age for age, batch in enumerate(run.batches[::-1], 1))
    assert_same(run.state, last, dtype="float32")  # its value still holds every batch


def test_one_pass_gives_the_sum_of_both_gradients(run):
    assert_same(run.summed, 6 * run.weight**2 + 6 * run.weight**5, dtype="float32")


@pytest.mark.only("tensorflow")
def test_a_persistent_tape_gives_them_apart(run):
    assert_same(run.apart, [6 * run.weight**2, 6 * run.weight**5], dtype="float32")


@pytest.mark.only("torch", "paddle")
def test_a_retained_graph_gives_them_apart_and_reaches_the_first_batch(pasted):
    run = pasted(
        {
            "torch": """
            first, second = two_losses()
            apart = [*torch.autograd.grad(first, w, retain_graph=True), *torch.autograd.grad(second, w)]
            state, retained = 0.0, []
            for batch in batches:
                state = w * (state + batch)
                retained.append(torch.autograd.grad(state.square(), w, retain_graph=True)[0].item())
            """,
            "paddle": """
            first, second = two_losses()
            apart = [*paddle.grad(first, w, retain_graph=True), *paddle.grad(second, w)]
            state, retained = 0.0, []
            for batch in batches:
                state = w * (state + batch)
                retained.append(paddle.grad(state.square(), w, retain_graph=True)[0].item())
            """,
        }
    )
    assert_same(run.apart, [6 * run.weight**2, 6 * run.weight**5], dtype="float32")
    assert_same(run.retained, recurrence(run, whole_history=True))


@pytest.mark.only("torch")
def test_an_lstm_needs_both_halves_detached_and_a_sum_keeps_nothing(pasted):
    run = pasted("""
        def train(carry, retain_graph=False):
            lstm, state = torch.nn.LSTM(2, 3), None
            optimizer = torch.optim.SGD(lstm.parameters(), lr=0.1)
            try:
                for _ in range(2):
                    output, state = lstm(torch.ones(4, 1, 2), state)
                    output.sum().backward(retain_graph=retain_graph)
                    optimizer.step()
                    state = carry(*state)
            except RuntimeError as error:
                return str(error)
        both = train(lambda h, c: (h.detach(), c.detach()))
        one = train(lambda h, c: (h.detach(), c))
        retained = train(lambda h, c: (h, c), retain_graph=True)
        w.grad, loss = None, (w + 1).sum()
        loss.backward()
        loss.backward()
        doubled = w.grad.item()
        """)
    assert run.both is None
    assert "a second time" in run.one
    assert "modified by an inplace operation" in run.retained
    assert run.doubled == 2

import numpy as np
import pytest

from danfang.checks import assert_same


def shortened(vector, limit):
    return np.array(vector) * min(1, limit / np.linalg.norm(vector))


def test_the_norm_is_returned_unclipped_and_undivided(run):
    assert_same(run.norm, 10, dtype="float32")
    assert round(run.norm.item() / np.sqrt(2), 2) == 7.07  # what the myth would give
    assert_same(run.together, [3, 4], dtype="float32")
    assert_same(run.apart, [5, 5], dtype="float32")


@pytest.mark.parametrize("limit", [3.5, 20.0])
def test_the_three_kinds_of_clipping(rerun, limit):
    run = rerun(gradients=[[3.0, -4.0], [12.0], [1.0, 0.5]], max_norm=limit)
    flat = np.concatenate(run.gradients)
    each = np.concatenate([shortened(gradient, limit) for gradient in run.gradients])
    assert_same(run.together, shortened(flat, limit), dtype="float32")
    assert_same(run.apart, each, dtype="float32")
    assert_same(run.clamped, flat.clip(-limit, limit), dtype="float32")


@pytest.mark.only("tensorflow", "paddle")
def test_the_function_agrees_with_the_optimizer(run, framework):
    assert_same(run.clipped, [[3], [4]], dtype="float32")
    if framework == "tensorflow":  # it returns new tensors
        assert_same(run.tensors, [[6], [8]], dtype="float32")


@pytest.mark.only("torch")
def test_only_clipping_between_backward_and_step_limits_the_step(pasted):
    run = pasted("""
        steps = []
        for position in range(3):
            weight = torch.zeros(2, device=device, requires_grad=True)
            calls = [(weight @ torch.cat(slopes)).backward, torch.optim.SGD([weight], lr=1.0).step]
            calls.insert(position, lambda: clip_grad_norm_([weight], max_norm))
            for call in calls:
                call()
            steps.append(-weight)
        stepped = torch.cat(optimizer.param_groups[0]["params"])
    """)
    assert_same(run.steps, [[6, 8], [3, 4], [6, 8]], dtype="float32")
    assert "UserWarning: `parameters` is an empty generator" in run.printed
    assert_same(run.stepped, [-3, -4], dtype="float32")  # the script's own step


@pytest.mark.only("torch", "paddle")
def test_a_generator_is_not_clipped(run):
    assert_same(run.unclipped, [6, 8], dtype="float32")


@pytest.mark.only("paddle")
def test_the_call_uses_up_a_fresh_generator_before_it_clips(pasted):
    assert pasted("left = len(list(once))").left == 0


@pytest.mark.only("torch")
def test_a_recurrent_gradient_grows_exponentially(pasted):
    run = pasted("""
        growth = []
        for length in 10, 100:
            weight, state = torch.tensor(1.1, device=device, requires_grad=True), 1.0
            for _ in range(length):
                state = torch.relu(weight * state)
            state.backward()
            growth.append(weight.grad.item())
    """)
    assert_same(run.growth, [10 * 1.1**9, 100 * 1.1**99])
    assert run.growth[1] / run.growth[0] > 50_000

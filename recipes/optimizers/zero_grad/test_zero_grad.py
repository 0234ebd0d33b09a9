import pytest


@pytest.mark.parametrize("steps", [3, 5])
def test_each_call_misses_what_it_does_not_hold(rerun, steps):
    run = rerun(steps=steps)
    assert run.by_model == {"backbone": 1, "head": 1, "temperature": steps}
    assert run.by_optimizer == {"backbone": steps, "head": 1, "temperature": 1}
    assert run.frozen == {"head": 1, "temperature": 1}


def test_a_stale_gradient_counts_in_the_clip(pasted, framework):
    freeze = (
        "backbone.requires_grad_(True)"
        if framework == "torch"
        else "backbone.stop_gradient = False"
    )
    clear = "zero_grad" if framework == "torch" else "clear_grad"
    run = pasted(f"""
        {freeze}
        before = head.item()
        gradients_after(optimizer.{clear})
        moved = before - head.item()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        clipped = head.grad.item()
        again = gradients_after(model.{"zero_grad" if framework == "torch" else "clear_gradients"})
    """)
    assert run.clipped == pytest.approx(10**-0.5, rel=1e-4)
    assert run.moved == pytest.approx(3 * 0.1, rel=1e-4)  # three steps on a gradient of 1
    assert run.again == run.by_model  # each trial starts clean


@pytest.mark.only("paddle")
def test_the_optimizers_own_clip_ignores_the_backbone(pasted):
    run = pasted("""
        backbone.stop_gradient, before = False, head.item()
        (100 * backbone + 0 * head).backward()
        head.clear_gradient()
        (2 * head).backward()
        paddle.optimizer.SGD(1.0, [head], grad_clip=nn.ClipGradByGlobalNorm(1.0)).step()
        moved = before - head.item()
    """)
    assert run.moved == pytest.approx(1, rel=1e-4)

import pytest


def test_the_right_order_takes_clipped_steps(run):
    assert run.moved["right, with clipping"] == pytest.approx(0.5 * run.limit * run.steps, rel=1e-5)


@pytest.mark.only("torch", "paddle")
def test_gradients_that_are_never_cleared_add_up(run):
    assert run.moved["never cleared"] == 0.5 * run.slope * (1 + 2 + 3)


@pytest.mark.only("torch", "paddle")
def test_two_slips_leave_the_weight_where_it_was(run):
    assert run.moved["cleared too late"] == run.moved["never stepped"] == 0


def test_clipping_in_the_wrong_place_clips_nothing(run, framework):
    slips = ["clipped too late", "clipped too early"]
    for slip in ["clipped in vain"] if framework == "tensorflow" else slips:
        assert run.moved[slip] == 0.5 * run.slope * run.steps


@pytest.mark.only("torch")
def test_clipping_a_scaled_gradient_shrinks_the_step_by_the_scale(run):
    right = run.moved["right, with clipping"]
    assert run.moved["clipped while scaled"] == pytest.approx(right / 1024, rel=1e-5)
    assert run.moved["unscaled, then clipped"] == pytest.approx(right)


@pytest.mark.only("torch", "paddle")
def test_under_the_limit_each_step_uses_one_whole_gradient(rerun, framework):
    run = rerun(limit=1e6)
    scaled = ["clipped while scaled", "unscaled, then clipped"] if framework == "torch" else []
    for label in "right, with clipping", *scaled:
        assert run.moved[label] == pytest.approx(0.5 * run.slope * run.steps, rel=1e-5)


@pytest.mark.only("torch", "paddle")
@pytest.mark.parametrize(
    ("slip", "left"), [("never stepped", "slope"), ("clipped too late", "limit")]
)
def test_the_gradient_looks_right_after_the_slip(pasted, slip, left):
    run = pasted("gradient = weight.grad.item()", before=f'report("{slip}")')
    assert run.gradient == pytest.approx(getattr(run, left), rel=1e-5)

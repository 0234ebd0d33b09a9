import pytest

from danfang.checks import assert_same


def test_the_allocator_refuses_an_impossible_request(run, framework, device):
    size = 4 * run.length**2
    words = {
        "torch": f"you tried to allocate {size} bytes",
        "tensorflow": f"OOM when allocating tensor with shape[{run.length},{run.length}]",
        "paddle": f"Fail to alloc memory of {size} size",
    }
    expected = words[framework] if device == "cpu" else "Error: "
    assert expected in run.printed.splitlines()[0]


def test_the_mistake_holds_every_batch_and_the_fixes_one_or_none(run, framework):
    ways = {"total += loss": run.batches, "total += loss.item()": 1, "under no_grad": 0}
    if framework == "tensorflow":
        ways = {
            "the losses, with no tape": 0,
            "one tape around the loop": run.batches,
            "a tape for each batch": 1,
        }
    one = run.rows * run.width * 4 / 1e6
    assert one == 2.0
    # Paddle's counter also sees the model's output, one number a row.
    slack = 0.02 if framework == "paddle" else 0
    for way, count in ways.items():
        assert_same(run.held[way], count * one, atol=slack)
        assert f"{way}: {count * one:.1f} MB" in run.printed


def test_each_batch_gives_one_number_and_they_add_up(run, framework):
    assert run.loss.size == 1
    total = sum(run.losses) if framework == "tensorflow" else run.total
    assert float(total) == pytest.approx(run.batches * run.loss.item(), rel=1e-4)


@pytest.mark.only("torch", "paddle")
@pytest.mark.parametrize("way", ["total += loss", "total += loss.item()"])
def test_the_ways_that_hold_memory_add_up_the_same_losses(pasted, way):
    run = pasted("", before=f'held["{way}"]')
    assert run.loss.size == 1
    assert float(run.total) == pytest.approx(run.batches * run.loss.item(), rel=1e-4)


def test_training_with_adam_takes_16_bytes_a_parameter(run):
    count = (run.features + 1) * run.width + run.width + 1
    assert run.needed == {"weights": 4 * count, "gradients": 4 * count, "Adam": 8 * count}
    assert f"bytes for {count} parameters" in run.printed
    # The gradients are those of the mean, which moves one for one with the last bias.
    assert_same(run.parts["gradients"][-1], [1], dtype="float32", rtol=1e-4)


def test_half_the_batch_holds_half_and_eval_mode_does_not_help(pasted, framework):
    hold = {
        "torch": """
        model.eval()
        loss = model(loader[0][:250]).mean()
        half = megabytes_held()
        """,
        "paddle": """
        model.eval()
        x = loader[0][:250].clone()
        before = allocated()
        loss = model(x).mean()
        half = (allocated() - before) / 1e6
        """,
        "tensorflow": """
        with tf.GradientTape() as tape:
            loss = batch_loss(loader[0][:250])
        half = megabytes_held()
        """,
    }
    assert_same(pasted(hold).half, 1.0, atol=0.02 if framework == "paddle" else 0)

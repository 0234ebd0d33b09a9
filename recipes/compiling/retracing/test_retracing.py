import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_mistake_and_the_fix_give_the_right_answers(run):
    assert_same(run.by_number, np.outer(run.factors, run.sequences[0]), dtype="float32")
    expected = [np.multiply(x, factor) for x in run.sequences for factor in run.factors]
    for output, product in zip(run.outputs, expected, strict=True):
        assert_same(output, product, dtype="float32")
    assert all(f"graphs for {label}: {count}" in run.printed for label, count in run.graphs.items())


def test_tensors_and_a_free_axis_need_one_graph(run):
    assert run.graphs["tensors and a free axis"] == 1


@pytest.mark.only("tensorflow", "paddle")
def test_each_number_and_shape_gets_a_graph(run):
    assert (run.graphs["Python numbers"], run.graphs["new shapes"]) == (10, 3)


@pytest.mark.only("tensorflow")
def test_tensorflow_warns_relaxes_and_refuses(run):
    assert "triggered tf.function retracing" in run.printed
    assert run.graphs["reduce_retracing"] == 2
    assert "TypeError: Binding inputs to tf.function failed" in run.printed
    assert "shape=(1, 2)" in run.printed
    assert "to TensorSpec(shape=(None,)" in run.printed


@pytest.mark.only("torch")
def test_torch_generalises_after_one_change_or_stops_at_its_limit(run):
    assert run.graphs["Python numbers"] == run.graphs["new shapes"] == 2
    assert run.graphs["Python numbers with dynamic=False"] == 8
    assert run.printed.count("Warning: torch._dynamo hit config") == 1


@pytest.mark.only("torch")
def test_an_integer_attribute_and_a_size_of_one_compile_again_and_the_log_says_why(pasted):
    code = """
        fixed(xs[0], torch.tensor(12, device=device))  # a new factor needs no new graph
        report("another tensor")
        class Counting(torch.nn.Module):
            def forward(self, x):
                self.step += 1
                return x * self.step
        with_number, with_buffer = Counting(), Counting()
        with_number.step = 2
        with_buffer.register_buffer("step", torch.tensor(2, device=device))
        for label, model in ("attribute", with_number), ("buffer", with_buffer):
            model.compile(backend=counting)
            for _ in range(4):
                model(xs[0])
            report(label)
        torch._logging.set_logs(recompiles=True)  # what TORCH_LOGS=recompiles sets
        logging.getLogger("torch._dynamo.guards.__recompiles").addHandler(log := PrintWarnings())
        log.emit = lambda record: print(record.getMessage())
        for size in 2, 3, 1:
            fixed(torch.ones(size, device=device), 2)
        report("sizes")
    """
    run = pasted(code, before='report("tensors and a free axis")')
    assert run.graphs["another tensor"] == 1
    assert [run.graphs[label] for label in ("attribute", "buffer", "sizes")] == [4, 1, 2]
    assert "Recompiling function scale" in run.printed


@pytest.mark.only("paddle")
def test_paddle_is_silent(run):
    assert "Warning" not in run.printed


@pytest.mark.only("tensorflow", "paddle")
def test_a_shape_and_number_seen_before_reuse_their_graph(pasted):
    run = pasted(
        {
            "tensorflow": "function(xs[-1], 2)\ncount = function.experimental_get_tracing_count()",
            "paddle": "shaped(xs[-1], 2)\ncount = shaped.get_traced_count()",
        }
    )
    assert run.count == run.graphs.get("reduce_retracing", run.graphs["new shapes"])

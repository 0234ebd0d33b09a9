import numpy as np
import pytest

from danfang.checks import assert_same


def gradient_of(table, words):
    """Of the mean square of the rows looked up."""
    counts = np.bincount(words, minlength=len(table))[:, None]
    return counts * np.array(table) / len(words)


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_numpy_fails(run, framework):
    words = {
        "torch": "Can't call numpy() on Tensor that requires grad",
        "tensorflow": "'SymbolicTensor' object has no attribute 'numpy'",
        "paddle": "'numpy' only can be called by `paddle.Tensor` in dynamic graph mode",
        "fluid": "'numpy' should be called by imperative",
        "tf1": "'Tensor' object has no attribute 'numpy'",
    }
    assert words[framework] in run.printed


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_the_values_come_out(run):
    assert_same(run.vectors, np.array(run.rows)[run.words], dtype="float32")
    assert_same(run.gradient, gradient_of(run.rows, run.words), dtype="float32")


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_reading_trains_nothing_and_another_run_trains_one_step(run):
    assert_same(run.table, [[0.8, 1.6], [3, 4], [4, 4.8]], dtype="float32")
    assert_same(run.again, [[0.64, 1.28], [3, 4], [3.2, 3.84]], dtype="float32")


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_a_repeated_word_adds_up_its_gradient(rerun):
    run = rerun(words=[1, 1, 0])
    gradient = gradient_of(run.rows, [1, 1, 0])
    assert_same(run.gradient, gradient, dtype="float32")
    assert_same(run.table, run.rows - 0.4 * gradient, dtype="float32")


@pytest.mark.only("paddle", "fluid")
def test_a_variable_describes_the_shape_of_its_value(pasted, framework):
    run = pasted(
        {
            "paddle": "shapes = [list(weight.shape), list(looked_up.shape)]; layer = str(embedding)",
            "fluid": 'shapes = [list(looked_up.block.var("table").shape), list(looked_up.shape)]',
        }
    )
    assert run.shapes == [[3, 2], [-1, 2]]
    if framework == "paddle":  # the initializer would override other sizes without a word
        assert run.layer.startswith("Embedding(3, 2,")


@pytest.mark.only("tensorflow")
def test_both_steps_have_one_signature(pasted):
    run = pasted("graphs = train_step.pretty_printed_concrete_signatures()")
    assert len({line for line in run.graphs.splitlines() if "ids" in line}) == 1


@pytest.mark.only("paddle")
def test_a_name_works_with_the_old_programs(pasted):
    run = pasted("""
        static = paddle.static
        with paddle.pir_utils.OldIrGuard(), static.scope_guard(static.Scope()):
            with static.program_guard(static.Program(), static.Program()):
                layer = paddle.nn.Embedding(3, 2, weight_attr=attr)
                loss = paddle.mean(paddle.square(layer(static.data("ids", [None], "int64"))))
                paddle.optimizer.SGD(0.4).minimize(loss)
                exe = static.Executor()
                exe.run(static.default_startup_program())
                (by_name,) = exe.run(feed=feed, fetch_list=["table@GRAD"])
    """)
    assert "Found fetch_target[0] is type(str)" in run.printed
    assert_same(run.by_name, gradient_of(run.rows, run.words), dtype="float32")


@pytest.mark.only("torch")
def test_a_detached_array_is_live_on_the_cpu_unless_copied(pasted, device):
    run = pasted("""
        live = embedding.weight.detach().cpu().numpy()
        kept = live.copy()
        train_step()
    """)
    assert_same(run.kept, run.again)
    assert np.array_equal(run.live, run.kept) == (device != "cpu")

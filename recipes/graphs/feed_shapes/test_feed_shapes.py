import re

import pytest


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_a_fixed_batch_fits_only_itself_and_an_open_one_fits_any(run, framework):
    complaint = {
        "torch": r"Guard failed: .*\[0\] == 32|to be equal to 32, but got 5",
        "tensorflow": r"TypeError: Binding inputs .*shape=\(5, 4\).*shape=\(32, 4\)",
        "paddle": r"UserWarning: The fed .* shape = \[32, 4\], but received fed shape \[5, 4\]",
        "fluid": r"ValueError: The fed .* shape = \(32, 4\), but received fed shape \[5, 4\]",
    }
    assert len(re.findall(complaint[framework], run.printed)) == 1
    assert (list(run.full), list(run.short)) == ([32, 2], [5, 2])


@pytest.mark.only("tensorflow")
def test_keras_input_adds_an_axis(run):
    assert re.search(r"xpected shape.\(None, 32, 4\), .* shape.\(32, 4\)", run.printed)
    assert "keras.Input([4]) is declared as (None, 4)" in run.printed
    assert "batch_shape=[32, 4] is declared as (32, 4)" in run.printed


@pytest.mark.only("fluid")
def test_layers_data_adds_an_axis_and_fails_in_the_layer(run):
    declared = re.findall(r"declared as (.*);", run.printed)
    assert declared == ["(-1, 32, 4)", "(32, 4)", "(32, 4)", "(-1, 4)", "(-1, 4)"]
    assert "X's shape = [32, 4]" in run.printed
    assert "Y's shape = [128, 2]" in run.printed
    assert run.per_sample == (5, 2)


@pytest.mark.only("fluid")
def test_when_layers_data_adds_no_axis(pasted):
    run = pasted("""
        shapes = [
            fluid.layers.data("a", [32, 4], append_batch_size=False).shape,
            fluid.layers.data("b", [3, -1]).shape,
        ]
    """)
    assert [list(shape) for shape in run.shapes] == [[32, 4], [3, -1]]


@pytest.mark.only("paddle")
def test_static_data_adds_no_axis_and_a_layer_refuses_another_width(pasted):
    run = pasted("""
        program = static.Program()
        with static.program_guard(program, static.Program()):
            y = paddle.nn.Linear(4, 2)(static.data("x", [None, 4]))
            exe.run(static.default_startup_program())
            try:
                exe.run(feed={"x": np.ones((2, 5), "float32")}, fetch_list=[y])
            except ValueError as error:
                refusal = str(error)
    """)
    assert re.findall(r"declared as (.*);", run.printed) == ["[32, 4]", "[32, 4]", "[-1, 4]"]
    assert "matmul" in run.refusal


@pytest.mark.only("torch")
def test_the_example_needs_two_rows_and_the_export_then_takes_one(pasted):
    run = pasted("""
        def export(rows):
            return torch.export.export(model, (example[:rows],), dynamic_shapes=({0: batch},))
        single = export(2).module()(example[:1]).shape
        try:
            export(1)
        except Exception as error:
            refusal = str(error)
    """)
    assert list(run.single) == [1, 2]
    assert "Constraints violated" in run.refusal


@pytest.mark.only("tensorflow")
def test_an_open_batch_axis_is_traced_once_for_all_sizes(pasted):
    run = pasted("""
        shapes = [any_batch(tf.ones([rows, 4])).shape for rows in (1, 40)]
        traces = any_batch.experimental_get_tracing_count()
    """)
    assert run.shapes == [[1, 2], [40, 2]] and run.traces == 1

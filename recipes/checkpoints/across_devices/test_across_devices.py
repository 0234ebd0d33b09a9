import re

import pytest

from danfang.checks import assert_same


def test_every_direction_that_can_run_gives_the_saved_output(run, device):
    assert list(run.outputs) == (run.directions if device == "gpu" else run.directions[:1])
    assert run.printed.count("not run: no GPU") == (0 if device == "gpu" else 3)
    for output in run.outputs.values():
        # TensorFlow and Paddle may multiply in TF32, with 10 bits of mantissa, on a GPU.
        assert_same(output, run.expected, atol=2e-3 if device == "gpu" else 0)


def test_the_output_is_on_the_target(run):
    for source, target in run.outputs:
        assert re.search(rf"^{source} to {target}: output on (Place\()?{target}", run.printed, re.M)


@pytest.mark.only("torch")
def test_each_form_of_map_location(run, device):
    saved = "cuda" if device == "gpu" else "cpu"
    assert run.places == {
        "nothing": saved,
        "a string": "cpu",
        "a device": saved,
        "a function": "cpu",
    }


def test_asking_for_a_gpu(run, framework, device):
    words = {
        ("torch", "cpu"): "RuntimeError: Attempting to deserialize object on a CUDA device",
        ("torch", "gpu"): "tensors loaded on cuda:0, model still on cpu",
        ("tensorflow", "cpu"): "asked for a GPU, got CPU:0",
        ("tensorflow", "gpu"): "asked for a GPU, got GPU:0",
        ("paddle", "cpu"): "ValueError: ",
        ("paddle", "gpu"): "asked for a GPU, got Place(gpu:0)",
    }
    assert words[framework, device] in run.printed


def test_one_sample_goes_in_and_two_values_come_out(run):
    assert_same(run.x, [[1, 1, 1]], dtype="float32")
    assert run.expected.shape == (1, 2)


@pytest.mark.only("paddle")
def test_return_numpy_needs_no_device(run):
    assert "with return_numpy: <class 'numpy.ndarray'>" in run.printed


@pytest.mark.only("torch")
def test_a_file_from_a_gpu_that_this_machine_lacks(pasted):
    run = pasted(r"""
        import io, zipfile
        source, moved = io.BytesIO(), io.BytesIO()
        torch.save(model.state_dict(), source)
        with zipfile.ZipFile(source) as old, zipfile.ZipFile(moved, "w") as new:
            for name in old.namelist():  # the pickle holds each tensor's device as a string
                tag = b"\x06\0\0\0cuda:0" if device == "cuda" else b"\x03\0\0\0cpu"
                new.writestr(name, old.read(name).replace(tag, b"\x07\0\0\0cuda:99"))
        found = []
        assert isinstance(forms["a device"], torch.device)  # not one more string
        for place in None, "cpu", {"cuda:99": "cpu"}:
            try:
                state = torch.load(io.BytesIO(moved.getvalue()), map_location=place)
                found.append(torch.equal(state["weight"], model.weight.cpu()))
            except RuntimeError as error:
                found.append(str(error))
    """)
    assert "Attempting to deserialize object on" in run.found[0] and run.found[1:] == [True, True]


@pytest.mark.only("torch")
def test_the_model_and_its_input_move_to_a_device_that_every_machine_has(rerun):
    assert "cpu to meta: output on meta" in rerun(directions=[("cpu", "meta")]).printed


@pytest.mark.only("torch")
def test_the_forms_are_tried_on_a_file_of_their_own(run, rerun):
    assert rerun(directions=[]).places == run.places

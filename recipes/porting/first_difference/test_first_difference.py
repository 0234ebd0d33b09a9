import json

import numpy as np
import pytest

from danfang.checks import ScriptExited, assert_same

PLACES = {
    "same convolution": "evaluation: output of conv1 is off",
    "Keras's epsilon": "evaluation: output of bn is off",
    "statistics skipped": "evaluation: output of bn is off",
    "same max-pool": "evaluation: output of maxpool is off",
    "kernel.T": "evaluation: output of conv2 is off",
    "approximate GELU": "evaluation: output of gelu is off",
    "padding not averaged": "evaluation: output of avgpool is off",
    "square not transposed": "evaluation: output of square is off",
    "Keras's momentum": "step 1: bn.running_mean is off",
    "Paddle's momentum": "step 1: bn.running_mean is off",
    "PyTorch's momentum": "step 1: bn.running_mean is off",
    "biased variance": "step 1: bn.running_var is off",
    "gradients not cleared": "step 2: gradient of head.bias is off",
    "decoupled decay": "step 2: updated conv1.weight is off",
    "rate in the velocity": "step 3: updated conv1.weight is off",
    "schedule not stepped": "step 3: updated conv1.weight is off",
    "NaN": "evaluation: output of conv2 has NaN or inf in the port",
}
# An evaluation of 9 layers; then 3 steps of 9 outputs, a loss, 2 buffers, 9 gradients and 9 weights.
AGREE = f"all {9 + 3 * (9 + 1 + 2 + 9 + 9)} arrays agree"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("dumps")


@pytest.fixture
def original(rerun, folder):
    """PyTorch's dump, from other weights and batches than the comparing script has."""
    path = folder / "torch.safetensors"
    if not path.exists():
        rerun("--dump", path, framework="torch", seed=1)
    return path


def refusal(rerun, *arguments, **inputs):
    with pytest.raises(ScriptExited) as stop:
        rerun(*arguments, **inputs)
    assert "\n" not in stop.value.message
    return stop.value.message


def edited(source, target, edit):
    """A copy of a safetensors file whose header has been through `edit`."""
    content = source.read_bytes()
    end = 8 + int.from_bytes(content[:8], "little")
    header = edit(content[8:end].decode()).encode()
    target.write_bytes(len(header).to_bytes(8, "little") + header + content[end:])
    return target


def test_the_demonstration_names_each_trap(run, framework):
    verdicts = run.verdicts
    assert verdicts.pop(None) is None
    assert len(verdicts) == {"torch": 7, "tensorflow": 11, "paddle": 8}[framework]
    for trap, verdict in verdicts.items():
        assert verdict.startswith(PLACES[trap])


def test_every_framework_starts_from_the_same_numbers(run):
    rng = np.random.default_rng(run.seed)
    for shape, value in zip(
        [(6, 3, 3, 3), (6, 6, 3, 3), (6, 6), (3, 6), 3, 6, 6, 6, 6, 6],
        run.start.values(),
        strict=False,
    ):
        assert_same(value, rng.normal(0, 0.3, shape))
    assert_same(run.start["bn.running_var"], rng.uniform(0.5, 2, 6))
    assert_same(run.start["images"], rng.normal(size=(3, 4, 3, 16, 16)))
    assert_same(run.start["labels"], rng.integers(3, size=(3, 4)))


def test_the_floor_is_measured_for_each_array(run):
    ulps = [run.floors[name] / (2**-23 * abs(value).max()) for name, value in run.original.items()]
    assert 1 <= min(ulps) < 1.5 and 3 < max(ulps) < 100


@pytest.mark.only("tensorflow", "paddle")
def test_a_correct_port_agrees_with_pytorchs_dump(rerun, original):
    assert AGREE in rerun("--compare", original).printed


@pytest.mark.only("tensorflow", "paddle")
def test_pytorch_agrees_with_the_ports_dump(rerun, tmp_path):
    rerun("--dump", tmp_path / "run", seed=2)
    assert AGREE in rerun("--compare", tmp_path / "run", framework="torch").printed


@pytest.mark.only("tensorflow", "paddle")
def test_each_trap_is_named_against_pytorchs_dump(run, rerun, original):
    for trap in run.TRAPS:
        assert refusal(rerun, "--compare", original, trap=trap).startswith(PLACES[trap])


def test_the_tool_is_the_same_in_every_script(request, framework):
    def tool(name):
        text = (request.path.parent / f"with_{name}.py").read_text(encoding="utf-8")
        return text[text.index("MARGIN =") : text.index("TRAPS =")], text[
            text.index("# The start") :
        ]

    assert tool(framework) == tool("torch")


# So the rest need checking in one script only.


@pytest.mark.only("torch")
def test_nan_on_both_sides_fails(rerun, tmp_path):
    rerun("--dump", tmp_path / "run", trap="NaN")
    message = refusal(rerun, "--compare", tmp_path / "run", trap="NaN")
    assert message == "evaluation: output of conv2 has NaN or inf in the dump"


@pytest.mark.only("torch")
def test_a_missing_layer_or_another_shape_fails(rerun, original, tmp_path):
    def reshape(text):
        header = json.loads(text)
        header["step 2: loss"]["shape"] = [1]
        return json.dumps(header)

    renamed = edited(original, tmp_path / "a", lambda text: text.replace("of gelu", "of act"))
    assert refusal(rerun, "--compare", renamed) == "evaluation: output of act is missing"
    reshaped = edited(original, tmp_path / "b", reshape)
    assert refusal(rerun, "--compare", reshaped) == "step 2: loss has shape (), not (1,)"


@pytest.mark.only("torch")
def test_a_missing_truncated_or_foreign_file_is_refused(rerun, original, tmp_path):
    (tmp_path / "truncated").write_bytes(original.read_bytes()[:-8])
    (tmp_path / "text").write_text("not a safetensors file")
    edited(original, tmp_path / "weights", lambda text: text.replace("floors", "format"))
    for name in ("missing", "truncated", "text", "weights"):
        assert refusal(rerun, "--compare", tmp_path / name).startswith("cannot read")
    other = edited(original, tmp_path / "other", lambda text: text.replace("head.", "fc."))
    assert "is a dump of another model" in refusal(rerun, "--compare", other)


@pytest.mark.only("torch")
def test_a_dump_never_overwrites(rerun, original):
    content = original.read_bytes()
    assert refusal(rerun, "--dump", original).startswith("cannot write")
    assert original.read_bytes() == content

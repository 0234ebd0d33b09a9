import json

import numpy as np
import pytest

from danfang.checks import ScriptExited, assert_same

CODES = {"float16": "F16", "float32": "F32", "float64": "F64", "int64": "I64"}
CODES["uint8"] = "F8_E4M3"  # bytes stand in for float8
LAYERS = {
    "stem.0": (4, 4, 3, 3),
    "stem.1": (4,),
    "depthwise": (8, 1, 3, 3),
    "up": (8, 6, 2, 2),
    "groups": (6,),
    "text": (6, 6, 3),
    "norm": (6,),
    "square": (6, 6),
    "head": (3, 6),
}


def checkpoint():
    """Other weights than the scripts' own, as PyTorch would have saved them."""
    shapes = {"embed.weight": (10, 6), "stem.1.running_mean": (4,)}
    for name, shape in LAYERS.items():
        shapes |= {f"{name}.weight": shape, f"{name}.bias": (6,) if name == "up" else shape[:1]}
    rng = np.random.default_rng(7)
    state = {name: rng.normal(size=shape).astype("float32") for name, shape in shapes.items()}
    return state | {"stem.1.running_var": np.float32([0.5, 2, 0.1, 3])}


def write(path, state):
    header, data = {}, b""
    for name, value in state.items():
        span = [len(data), len(data) + value.nbytes]
        header[name] = {
            "dtype": CODES[value.dtype.name],
            "shape": value.shape,
            "data_offsets": span,
        }
        data += value.tobytes()
    text = json.dumps(header).encode()
    path.write_bytes(len(text).to_bytes(8, "little") + text + data)
    return path


def read(path):
    content = path.read_bytes()
    start = 8 + int.from_bytes(content[:8], "little")
    state = {}
    for name, entry in json.loads(content[8:start]).items():
        assert entry["dtype"] == "F32"
        data = content[start:][slice(*entry["data_offsets"])]
        state[name] = np.frombuffer(data, "float32").reshape(entry["shape"])
    return state


def refusal(rerun, *arguments):
    with pytest.raises(ScriptExited) as stop:
        rerun(*arguments)
    assert "\n" not in stop.value.message
    return stop.value.message


def test_the_port_agrees_and_the_naive_one_does_not(run, reference):
    assert_same(run.output, reference.output, dtype="float32", atol=1e-5)
    assert run.naive_error > 0.1


def test_a_refusal_leaves_the_model_as_it_was(run):
    assert "is unused" in run.printed
    assert "float64) is changed by loading" in run.printed
    assert_same(run.after_refusals, run.output, rtol=0)


@pytest.mark.only("tensorflow", "paddle")
def test_a_layer_with_no_rule_is_refused(run):
    assert "is unmapped" in run.printed


@pytest.mark.only("tensorflow", "paddle")
def test_weights_go_there_and_back_bit_for_bit(rerun, tmp_path):
    state = checkpoint()
    source, there, back = write(tmp_path / "source", state), tmp_path / "there", tmp_path / "back"
    original = rerun("--load", source, "--save", there, framework="torch")
    port = rerun("--load", there, "--save", back)
    assert_same(port.output, original.output, atol=1e-5)
    assert_same(rerun("--load", back, framework="torch").output, original.output, rtol=0)
    returned = read(back)
    assert returned.keys() == state.keys()
    for name, value in state.items():
        assert_same(returned[name], value, rtol=0)


def test_a_cast_without_loss_and_pytorchs_counter_are_accepted(rerun, tmp_path):
    state = {"stem.1.num_batches_tracked": np.array(9), **checkpoint()}
    state["head.weight"] = state["head.weight"].astype("float16")
    state["head.bias"] = state["head.bias"].astype("float64")
    rerun("--load", write(tmp_path / "mixed", state), "--save", tmp_path / "saved")
    for name, value in read(tmp_path / "saved").items():
        assert_same(value, state[name], dtype="float32", rtol=0)


def test_another_models_file_is_refused_with_each_fault(rerun, tmp_path):
    state = checkpoint()
    state["stem.1._variance"] = state.pop("stem.1.running_var")
    state["head.weight"] = state["head.weight"].T
    assert refusal(rerun, "--load", write(tmp_path / "foreign", state)).endswith(
        "stem.1.running_var is missing; head.weight is [6, 3], not [3, 6]; "
        "stem.1._variance is unused"
    )


@pytest.mark.parametrize("damage", ["missing", "truncated", "not safetensors"])
def test_an_unreadable_file_is_refused(rerun, tmp_path, damage):
    path = tmp_path / "net.safetensors"
    if damage == "truncated":
        path.write_bytes(write(path, checkpoint()).read_bytes()[:-4])
    elif damage == "not safetensors":
        path.write_bytes(b"PK\x03\x04 a zip archive, as torch.save writes")
    assert refusal(rerun, "--load", path).startswith(f"cannot load {path}: ")


@pytest.mark.only("tensorflow", "paddle")
def test_a_dtype_that_numpy_lacks_is_refused(rerun, tmp_path):
    path = write(tmp_path / "net.safetensors", {"head.bias": np.zeros(3, "uint8")})
    assert refusal(rerun, "--load", path).endswith("save it as float32")


def test_the_input_is_never_overwritten(rerun, tmp_path):
    path = write(tmp_path / "net.safetensors", checkpoint())
    content = path.read_bytes()
    assert refusal(rerun, "--load", path, "--save", path).startswith("cannot save")
    assert path.read_bytes() == content


@pytest.mark.only("paddle")
def test_an_untransposed_weight_only_warns(run):
    assert "UserWarning: Skip loading for weight. weight receives a shape" in run.printed


@pytest.mark.only("torch")
def test_load_state_dict_casts_without_a_word(run):
    assert run.precise["head.bias"].dtype == "float64"
    assert "float64 into float32: <All keys matched successfully>" in run.printed


@pytest.mark.only("torch")
def test_paddles_names_make_four_faults_of_which_three_are_listed(run):
    assert run.state.keys() - run.foreign.keys() == {"stem.1.running_mean", "stem.1.running_var"}
    assert run.foreign.keys() - run.state.keys() == {"stem.1._mean", "stem.1._variance"}
    assert "running_var is missing; stem.1._mean is unused; and 1 more" in run.printed

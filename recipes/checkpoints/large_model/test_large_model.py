import json
import sys

import numpy as np
import pytest

from danfang.checks import assert_same


def write(folder, tensors, dtype="F32"):
    """One shard for each tensor, from the format's specification."""
    folder.mkdir()
    where = {}
    for name, array in tensors.items():
        entry = {"dtype": dtype, "shape": array.shape, "data_offsets": [0, array.nbytes]}
        header = json.dumps({name: entry}).encode().ljust(248)
        where[name] = f"{len(where)}.safetensors"
        (folder / where[name]).write_bytes((248).to_bytes(8, "little") + header + array.tobytes())
    (folder / "index.json").write_text(json.dumps({"weight_map": where}))
    return folder / "index.json"


def name_of(framework, layer):
    return f"net/{layer}/kernel" if framework == "tensorflow" else f"{layer}.weight"


# `build` gives square layers without biases, and `lazily` the same as the recipe builds them.
BUILD = {
    "torch": """
        import torch
        from safetensors.torch import load_file
        def build(depth, width):
            return nn.Sequential(*[nn.Linear(width, width, bias=False) for _ in range(depth)])
        def lazily(*sizes):
            with torch.device("meta"):
                return build(*sizes)
        weights = lambda model: [layer.weight.detach() for layer in model]
        load_whole = lambda model, state: model.load_state_dict(state)
    """,
    "paddle": """
        import paddle
        from safetensors.paddle import load_file
        def build(depth, width):
            return nn.Sequential(*[nn.Linear(width, width, bias_attr=False) for _ in range(depth)])
        def lazily(*sizes):
            with paddle.LazyGuard():
                return build(*sizes)
        weights = lambda model: [layer.weight.detach() for layer in model]
        load_whole = lambda model, state: model.set_state_dict(state)
    """,
    "tensorflow": """
        from safetensors.numpy import load_file
        def build(depth, width):
            options = {"use_bias": False, "kernel_initializer": "ones"}
            layers = [keras.layers.Dense(width, name=str(i), **options) for i in range(depth)]
            return keras.Sequential([keras.Input([width]), *layers], name="net")
        lazily = build
        weights = lambda model: (weight.numpy() for weight in model.weights)
        load_whole = lambda model, state: model.set_weights(list(state.values()))
    """,
}


def test_every_tensor_of_both_shards_arrives(run, framework):
    assert "shards: ['model-0.safetensors', 'model-1.safetensors']" in run.printed
    names = list(run.state)
    for number, layer in enumerate([names[:2], names[2:]]):  # as the index says
        assert {run.where[name] for name in layer} == {f"model-{number}.safetensors"}
        assert f"model-{number}.safetensors holds {sorted(layer)}" in run.printed
    assert run.loaded.keys() == run.state.keys() and "loaded: True" in run.printed
    first, second = [(8, 4), (2, 8)] if framework == "torch" else [(4, 8), (8, 2)]
    assert [tensor.shape for tensor in run.loaded.values()] == [first, (8,), second, (2,)]
    for name, tensor in run.state.items():
        assert_same(run.loaded[name], tensor, rtol=0)


@pytest.mark.only("torch")
def test_a_plain_load_into_a_meta_model_loads_nothing(run):
    assert "to a meta parameter in the current model, which is a no-op" in run.printed
    assert "<All keys matched successfully> but the weights are on: meta" in run.printed


@pytest.mark.skipif(sys.platform != "linux", reason="ru_maxrss is in kB only on Linux")
def test_the_peak_is_one_copy_and_not_two(pasted, framework, tmp_path):
    tensors = {name_of(framework, i): np.full([1024, 1024], i, "float32") for i in range(32)}
    program = """
        import resource, sys
        peak = lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
        def measure(index, whole):
            [float(w.sum()) for w in weights(build(1, 8))]  # the framework's own start-up
            start = peak()
            if whole:
                model = build(32, 1024)
                load_whole(model, {k: v for shard in shards(index) for k, v in load_file(shard).items()})
            else:
                load_sharded(model := lazily(32, 1024), index)
            return sorted(float(w.max()) for w in weights(model)), (peak() - start) / 2**27
        values, copies = measure(Path(sys.argv[1]), sys.argv[2] == "whole")
    """
    index = write(tmp_path / "large", tensors)
    sharded, whole = (pasted(BUILD[framework] + program, index, how) for how in ("shards", "whole"))
    assert sharded.values == whole.values == list(range(32))
    assert sharded.copies < 1.5 and whole.copies > 1.7


def test_bfloat16_files_and_names_that_do_not_match(pasted, framework, tmp_path):
    values = np.array([[1.5, -2], [0.25, 3]], "float32")
    bits = (values.view("uint32") >> 16).astype("uint16")
    index = write(tmp_path / "half", {name_of(framework, i): bits for i in range(2)}, "BF16")
    program = """
        import sys
        index, refusals = Path(sys.argv[1]), []
        load_sharded(model := lazily(2, 2), index)
        loaded = [weight.tolist() for weight in weights(model)]
        for sizes in (3, 2), (1, 2), (2, 3):
            try:
                load_sharded(lazily(*sizes), index)
            except Exception as error:
                refusals.append(str(error))
    """
    if framework == "tensorflow":
        program += """
        twins = keras.Model()
        twins.first, twins.second = lazily(2, 2), lazily(2, 2)
        try:
            load_sharded(twins, index)
        except ValueError as error:
            ambiguous = str(error)
        """
    run = pasted(BUILD[framework] + program, index)
    assert framework != "tensorflow" or "some weights share a path" in run.ambiguous
    assert run.loaded == [values.tolist()] * 2
    missing, unexpected, wrong_shape = run.refusals
    assert name_of(framework, 2) in missing and name_of(framework, 1) in unexpected
    assert "shape" in wrong_shape.lower()


@pytest.mark.only("torch", "paddle")
def test_a_tied_weight_is_stored_once_and_stays_tied(pasted, framework, tmp_path):
    index = write(tmp_path / "tied", {"0.weight": np.eye(2, dtype="float32")})
    program = """
        import sys
        model = lazily(2, 2)
        model[1].weight = model[0].weight
        load_sharded(model, Path(sys.argv[1]))
        tied, second = model[1].weight is model[0].weight, model[1].weight
    """
    buffer = """
        model.register_buffer("angles", torch.ones(2, device="meta"), persistent=False)
        try:
            load_sharded(model, Path(sys.argv[1]))
        except ValueError as error:
            refusal = str(error)
        model.angles = torch.ones(2)
        load_sharded(model, Path(sys.argv[1]))
    """
    run = pasted(BUILD[framework] + program + buffer * (framework == "torch"), index)
    assert run.tied and run.second.tolist() == [[1, 0], [0, 1]]
    assert framework != "torch" or "angles" in run.refusal

import base64
import json
import pickle
import textwrap
import zipfile
import zlib

import numpy as np
import pytest

from danfang.checks import ScriptExited, assert_same

SUFFIX = {"torch": ".pt", "tensorflow": ".weights.h5", "paddle": ".pdparams"}


def write_safetensors(path, tensors, **metadata):
    """`tensors` maps a name to its dtype, as the format spells it, and its values."""
    header, data = {"__metadata__": metadata}, b""
    for name, (dtype, values) in tensors.items():
        codes = {"F16": "<f2", "I64": "<i8", "U16": "<u2", "F8_E4M3": "u1"}
        array = np.array(values, codes.get(dtype, "<f4"))
        raw = ((array.view("<u4") >> 16).astype("<u2") if dtype == "BF16" else array).tobytes()
        offsets = [len(data), len(data) + len(raw)]
        header[name] = {"dtype": dtype, "shape": array.shape, "data_offsets": offsets}
        data += raw
    text = json.dumps(header).encode()
    path.write_bytes(len(text).to_bytes(8, "little") + text + data)
    return path


def contents(path):
    """The dtype, shape and bytes of each tensor in a safetensors file."""
    raw = path.read_bytes()
    start = 8 + int.from_bytes(raw[:8], "little")
    header, data = json.loads(raw[8:start]), raw[start:]
    header.pop("__metadata__", None)
    return {k: (v["dtype"], v["shape"], data[slice(*v["data_offsets"])]) for k, v in header.items()}


def write_shards(folder, tensors):
    """One tensor in each shard, with Hugging Face's names. Returns the index."""
    folder.mkdir()
    places = {
        name: f"model-{n:05}-of-{len(tensors):05}.safetensors" for n, name in enumerate(tensors, 1)
    }
    for name, shard in places.items():
        write_safetensors(folder / shard, {name: tensors[name]})
    index = folder / "model.safetensors.index.json"
    index.write_text(json.dumps({"weight_map": places}))
    return index


class Trap:
    """Unpickling it creates a file."""

    def __init__(self, marker):
        self.marker = marker

    def __reduce__(self):
        return open, (str(self.marker), "w")


def below_the_tool(pasted, program, *paths):
    """Runs `program` after the tool's example, and only then puts `paths` in `sys.argv`."""
    start = f"sys.argv[1:] = {[str(path) for path in paths]!r}"
    return pasted(start + textwrap.dedent(program), whole=True)


def refusal(rerun, *arguments):
    with pytest.raises(ScriptExited) as caught:
        rerun(*arguments)
    assert "\n" not in caught.value.message
    return caught.value.message


def test_weights_are_averaged_and_the_counter_is_the_last(run):
    assert_same(run.weight, np.mean([1 - (-0.9) ** step for step in range(1, 5)]))
    assert run.steps == 4
    for step in range(1, 5):
        assert f"weight {1 - (-0.9) ** step:.2f}, steps {step}" in run.printed
    assert "wrote 2 tensors from 4 files" in run.printed
    assert "Warning" not in run.printed


def test_half_precision_neither_overflows_nor_rounds(rerun, framework, tmp_path):
    def write(name, half, brain, count):
        tensors = {"module.a": ("F16", [half]), "module.b": ("BF16", [brain]), "n": ("I64", count)}
        return write_safetensors(tmp_path / f"{name}.safetensors", tensors)

    # In their own dtypes, the first sum is infinite and the second stays at 256.
    paths = [write(0, 60000, 256, 10), write(1, 60000, 1, 20), write(2, 30000, 1, 30)]
    native, result = tmp_path / f"mean{SUFFIX[framework]}", tmp_path / "mean.safetensors"
    rerun(*paths, "--output", native)
    rerun(native, "--output", result)
    assert contents(result) == contents(write("expected", 50000, 86, 30))


@pytest.mark.network
def test_a_pretrained_resnet_is_its_own_average(rerun, pretrained, tmp_path):
    path = pretrained("timm/resnet18.a1_in1k", "model.safetensors")
    rerun(path, path, "--output", tmp_path / "mean.safetensors")
    same = contents(tmp_path / "mean.safetensors") == contents(path)
    assert same


def test_an_input_is_never_overwritten(rerun, tmp_path):
    paths = [write_safetensors(tmp_path / f"{n}.safetensors", {"a": ("F32", [n])}) for n in (1, 2)]
    before = paths[0].read_bytes()
    (tmp_path / "link.safetensors").symlink_to(paths[0])
    for output in f"../{tmp_path.name}/1.safetensors", "link.safetensors":
        assert refusal(rerun, *paths, "--output", tmp_path / output).endswith("File exists")
    assert paths[0].read_bytes() == before


def test_files_of_different_models_are_refused(rerun, tmp_path):
    one = write_safetensors(tmp_path / "1.safetensors", {"a": ("F32", [1])})
    two = write_safetensors(tmp_path / "2.safetensors", {"a": ("F32", [1, 2])})
    output = tmp_path / "mean.safetensors"
    message = refusal(rerun, one, two, "--output", output)
    assert message.startswith("checkpoints 1 and 2 differ at a; ")
    assert not output.exists()


def test_a_missing_empty_truncated_or_hostile_file(rerun, framework, tmp_path):
    path, marker = tmp_path / f"x{SUFFIX[framework]}", tmp_path / "marker"
    arguments = path, "--output", tmp_path / "mean.safetensors"
    assert "no such file" in refusal(rerun, *arguments)
    rerun("--output", path)
    for content in path.read_bytes()[:-30], b"", pickle.dumps(Trap(marker), protocol=2):
        path.write_bytes(content)
        message = refusal(rerun, *arguments)
        assert message.startswith((f"cannot read {path}: ", f"no weights in {path}: "))
        assert ("the file is empty" in message) == (not content)
    assert not marker.exists()


@pytest.mark.only("torch", "paddle")
def test_a_key_that_holds_no_weights_is_refused(rerun):
    message = refusal(rerun, "--key", "optimizer")
    assert message.startswith("no weights in") and "choose among ['model'] with --key" in message


def test_the_output_must_be_named_and_the_input_hold_weights(rerun, tmp_path):
    path = write_safetensors(tmp_path / "none.safetensors", {})
    assert refusal(rerun, path) == "name the new file with --output"
    assert refusal(rerun, path, "--output", tmp_path / "mean.safetensors").startswith("no weights")


@pytest.mark.only("tensorflow")
def test_a_keras_archive_is_read_but_not_written(rerun, tmp_path):
    weights, path = tmp_path / "model.weights.h5", tmp_path / "model.keras"
    mean = rerun("--output", weights).averaged
    with zipfile.ZipFile(path, "w") as archive:
        archive.write(weights, weights.name)
    assert rerun(path, "--output", tmp_path / "mean.safetensors").averaged == mean
    assert "must end in" in refusal(rerun, path, "--output", tmp_path / "mean.keras")


@pytest.mark.only("tensorflow")
def test_hdf5_that_refers_to_another_file_is_refused(rerun, tmp_path):
    # What h5py writes for create_dataset("a", [1], "f4", external="other.bin"), compressed.
    packed = (
        "eNrr9HBx4+WS4mIAAQ4OBhYGAQZk8B8KNrCi8mHyCVCaEUp3QOkVTDBxRrCcBFRcEGo+urqQIFdXkOr/aABmTwYL"
        "hOZgGAUjEXi4OgaA6AgoH5ZKTzChqktES48eFNrLyMAGMYsRxoekZEZGRhR7YDQzUB7EFlSQZ4AkWQUGcQ4G8Xqo"
        "PCswBYPkmZiYwFrYGTTAfEZoXjHAkc5h+YEDaj8zI0yEBU1lBF3iQQLN3wFozsgvyUgt0kvKzIPyg/38XUD+g/lL"
        "gXk0TZMDAMUlQsU="
    )
    path = tmp_path / "x.weights.h5"
    path.write_bytes(zlib.decompress(base64.b64decode(packed)))
    assert refusal(rerun, path, "--output", tmp_path / "mean.safetensors").endswith(
        "a refers to another file"
    )


def test_a_shells_order_shards_and_metadata(rerun, tmp_path):
    def tensors(epoch):
        return {"model.w": ("F32", [epoch]), "n": ("I64", epoch)}

    paths = [
        write_safetensors(tmp_path / f"epoch{n}.safetensors", tensors(n), epoch=str(n))
        for n in (10, 8, 9)
    ]
    rerun(*paths, "--output", tmp_path / "a.safetensors")
    expected = contents(write_safetensors(tmp_path / "expected", tensors(9) | {"n": ("I64", 10)}))
    assert contents(tmp_path / "a.safetensors") == expected
    assert b'"epoch":"10"' in (tmp_path / "a.safetensors").read_bytes()

    first, last = (
        write_shards(tmp_path / "old", tensors(8)),
        write_shards(tmp_path / "new", tensors(10)),
    )
    # Names that differ in more than their numbers keep their order.
    unindexed, single = tmp_path / "run99", tmp_path / "best98"
    write_shards(unindexed, tensors(9)).unlink()
    single.mkdir()
    write_safetensors(single / "model.safetensors", tensors(9))
    rerun(first, unindexed, single, last.parent, "--output", tmp_path / "b.safetensors")
    assert contents(tmp_path / "b.safetensors") == expected


def test_a_full_disk_leaves_no_file_to_block_the_retry(pasted, tmp_path):
    pytest.importorskip("resource")
    source = write_safetensors(tmp_path / "1.safetensors", {"a": ("F32", [1] * 1000)})
    program = """
        import resource, sys
        source, output = map(Path, sys.argv[1:])
        state, limits = average([read_weights(source)]), resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
        try:
            write(state, output, {})
        except ValueError as error:
            refusal = str(error)
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        write(state, output, {})
    """
    run = below_the_tool(pasted, program, source, tmp_path / "mean.safetensors")
    assert run.refusal.startswith("cannot write")
    assert contents(tmp_path / "mean.safetensors") == contents(source)


@pytest.mark.only("torch", "paddle")
def test_lightning_style_files_with_a_tied_head(pasted, framework, tmp_path):
    program = f"""
        import argparse, sys
        import numpy as np
        from {framework} import {"tensor" if framework == "torch" else "to_tensor"} as array
        class Hyperparameters: pass
        paths = [Path(sys.argv[1], f"epoch={{n}}.ckpt") for n in (1, 2)]
        for n, path in enumerate(paths, 1):
            table = {framework}.full([2], float(n))
            content = dict(
                state_dict={{"model.embed.weight": table, "model.head.weight": table}},
                ema=dict(module=dict(w=10 * table)),
                hyper_parameters=Hyperparameters(), best=np.mean([n]), args=argparse.Namespace(out=path),
            )
            {framework}.save(content, str(path))
        output = paths[0].with_name("mean.ckpt")
        write(average(map(read_weights, paths)), output, {{}})
        mean = {framework}.load(str(output))
        ema = average(read_weights(path, "ema/module") for path in paths)
        imaginary = average(dict(w=array([n * 1j, n])) for n in (1, 2))["w"]
        one, three, five = (array([n, n]) for n in (1.0, 3.0, 5.0))
        tied_late = average([dict(a=one, b=three), dict(a=five, b=five)])
        shared = len({{tensor.data_ptr() for tensor in mean.values()}}) == 1
        try:
            read_weights(paths[0], "ema")
        except ValueError as error:
            refusal = str(error)
    """
    run = below_the_tool(pasted, program, tmp_path)
    means = {name: array.tolist() for name, array in run.mean.items()}
    assert means == {"model.embed.weight": [1.5, 1.5], "model.head.weight": [1.5, 1.5]}
    assert run.ema["w"].tolist() == [15, 15] and "['state_dict', 'ema/module']" in run.refusal
    assert run.shared or framework == "paddle"
    assert run.imaginary.tolist() == [1.5j, 1.5]
    assert {name: mean.tolist() for name, mean in run.tied_late.items()} == {
        "a": [3, 3],
        "b": [4, 4],
    }


@pytest.mark.only("tensorflow")
def test_keras_loads_the_mean_of_a_nested_model(pasted, tmp_path):
    program = """
        import inspect, sys
        trained, bare = len(Model().trainable_weights), Path(sys.argv[1], "bare.weights.h5")
        write(dict(w=np.ones(1)), bare, {})
        with h5py.File(bare) as h5:
            groups = sorted(h5)
        import keras
        from keras import layers
        inner = keras.Sequential([layers.Dense(300), layers.BatchNormalization(), layers.ReLU()])
        model = keras.Sequential([keras.Input([300]), inner, layers.Dropout(0.5), layers.Dense(300)])
        model.compile("adam", "mse")
        model.optimizer.build(model.trainable_variables)
        start, folder = model.get_weights(), Path(sys.argv[1])
        paths = [folder / "a.keras", folder / "b.weights.h5"]
        model.save(paths[0])
        model.set_weights([weight + 2 for weight in start])
        if "max_shard_size" in inspect.signature(model.save_weights).parameters:
            paths[1] = folder / "b.weights.json"
            model.save_weights(paths[1], max_shard_size=0.0005)
        else:
            model.save_weights(paths[1])
        write(average(map(read_weights, paths)), folder / "mean.weights.h5", {})
        fresh = keras.models.clone_model(model)
        fresh.load_weights(folder / "mean.weights.h5")
        mean = fresh.get_weights()
        imaginary = average(dict(w=np.array([n * 1j, n])) for n in (1, 2))["w"]
        fresh.save(folder / "old.h5")
        try:
            read_weights(folder / "old.h5")
        except ValueError as error:
            refusal = str(error)
    """
    run = below_the_tool(pasted, program, tmp_path)
    assert run.trained == 1  # the example's counter is not trained
    assert run.groups == ["vars", "w"]  # Keras 2 needs the first, even when it is empty
    assert "older .h5 layout" in run.refusal
    assert run.imaginary.tolist() == [1.5j, 1.5]
    for mean, start in zip(run.mean, run.start, strict=True):
        assert_same(mean, start + 1)


@pytest.mark.only("torch", "paddle")
def test_the_key_that_a_refusal_offers_works(pasted, rerun, framework, tmp_path):
    program = f"""
        path, state = Path(sys.argv[1]), dict(w={framework}.ones([2]))
        offered, found = [], []
        for content in [state, 3], state | dict(optimizer=dict(m=state["w"])), dict(ema=state):
            {framework}.save(content, str(path))
            try:
                read_weights(path)
            except ValueError as error:
                offered.append(str(error).partition("choose among ")[2].split("'")[1])
            found.append(list(read_weights(path, offered[-1])))
    """
    # Two more files, for the command line. PyTorch's second is in the format before 1.6.
    program += {
        "torch": """
        import argparse
        for n in 1, 2:
            w, tagged = torch.nn.Parameter(torch.full([2, 3], 1.0 * n).t()), torch.full([2], 1.0 * n)
            tagged.note = "has an attribute"
            ema = {"w": w, "tied": w, "b": tagged, "epoch": n, "fc._extra_state": dict(calls=w)}
            content = [dict(ema=ema), argparse.Namespace(device=torch.device("cpu")), torch.nn.ReLU()]
            torch.save(content, path.with_name(f"{n}.ckpt"), _use_new_zipfile_serialization=n == 1)
        """,
        "paddle": """
        for n in 1, 2:
            w, b = paddle.full([3, 2], 1.0 * n), paddle.full([2], 1.0 * n)
            paddle.save([dict(ema=dict(w=w, tied=w, b=b, epoch=n)), 3], str(path.with_name(f"{n}.ckpt")))
        """,
    }[framework]
    run = below_the_tool(pasted, program, tmp_path / "x.ckpt")
    assert run.offered == ["0", ".", "ema"] and run.found == [["w"]] * 3
    output = tmp_path / ("mean.safetensors" if framework == "torch" else "mean.pdparams")
    run = rerun(tmp_path / "1.ckpt", tmp_path / "2.ckpt", "--key", "0/ema", "--output", output)
    means = {name: mean.tolist() for name, mean in run.averaged.items()}
    assert means == {"w": [[1.5] * 2] * 3, "tied": [[1.5] * 2] * 3, "b": [1.5] * 2}


@pytest.mark.only("torch")
def test_sparse_tensors_parameters_and_a_sum_that_float32_would_round(pasted):
    run = pasted("""
        def state(n):
            return dict(
                sparse=torch.tensor([0.0, n]).to_sparse(),
                parameter=torch.nn.Parameter(torch.tensor([n])),
            )
        mean = average(map(state, [2.0**24, 1.0, 1.0]))
        sparse, parameter = mean["sparse"].to_dense(), mean["parameter"]
        kept = mean["sparse"].is_sparse, parameter.requires_grad
    """)
    expected = (2**24 + 2) / 3
    assert (run.sparse.tolist(), run.parameter.tolist()) == ([0, expected], [expected])
    assert run.kept == (True, False)


@pytest.mark.only("torch", "paddle")
def test_what_is_a_weight_and_what_stands_in_for_other_classes(pasted, framework, tmp_path):
    program = f"""
        import collections
        path, w, loop = Path(sys.argv[1]), {framework}.ones([2]), dict()
        loop["parent"] = loop
        def attempt(content):
            {framework}.save(content, str(path))
            try:
                return list(read_weights(path))
            except ValueError as error:
                return str(error)
        beside = attempt(dict(w=w, model=dict(), epoch=3))
        many = attempt({{name: dict(w=w) for name in "abcdef"}})
        packed = attempt({{"fc.bias": w, "fc.weight": "packed"}})
        attempt(dict(w=w, args=argparse.Namespace(lr=0.5, sizes=collections.deque([4]))))
        records = read(path)["args"]
        places = [name for name, _ in flatten(dict(loop=loop, args=records, bare=Unknown()))]
    """
    program += {
        "torch": """
        whole = attempt(torch.nn.Linear(1, 1))
        wrapped = attempt(argparse.Namespace(w=w))
        kinds = dict(float8=w.to(torch.float8_e4m3fn), sparse=w.to_sparse())
        torch.save(kinds | dict(function=torch._utils._flatten_dense_tensors), path)
        unusual = [tensor.to_dense().float().tolist() for tensor in read_weights(path).values()]
        function = read(path)["function"].__name__
        """,
        "paddle": """
        unusual = read(Path(sys.argv[2]))
        float8, unsigned = str(unusual["a"].dtype).lower(), unusual["b"]
        """,
    }[framework]
    tensors = {"a": ("F8_E4M3", [56]), "b": ("U16", [40000])}
    other = write_safetensors(tmp_path / "x.safetensors", tensors)
    run = below_the_tool(pasted, program, tmp_path / "x.ckpt", other)
    assert run.beside == ["w"]
    assert "choose among ['a', 'b', 'c', 'd', 'e'] with" in run.many
    assert run.packed.startswith("fc.weight is not a plain tensor")
    assert run.records == {"lr": 0.5, "sizes": {0: 4}}
    assert run.places == ["loop/parent", "args/lr", "args/sizes/0", "bare"]
    if framework == "torch":
        assert "holds a whole model" in run.whole and run.wrapped == ["w"]
        assert run.unusual == [[1, 1]] * 2
        assert run.function == "torch._utils._flatten_dense_tensors"
    else:
        assert "float8_e4m3fn" in run.float8
        assert_same(run.unsigned, [40000], dtype="int64")

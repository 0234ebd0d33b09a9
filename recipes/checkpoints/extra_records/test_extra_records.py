import pytest


def test_plain_records_come_back(run):
    args = {"lr": 0.5, "augment": True}
    assert run.loaded == {"accuracy": 0.75, "mean": [0.25, 0.5], "data": "corpus", "args": args}
    assert [weight.size for weight in run.model] == [2, 1]  # beside a layer of two inputs


@pytest.mark.only("torch")
def test_each_record_alone_breaks_the_default_load(run):
    assert run.refused == ["accuracy", "mean", "data", "args"]
    assert "UnpicklingError: Weights only load failed" in run.printed
    assert "args: UnpicklingError: Unsupported global: GLOBAL argparse.Namespace" in run.printed
    lines = dict(line.split(": ", 1) for line in run.printed.splitlines() if ": " in line)
    for name, cause in {"accuracy": "scalar", "mean": "_reconstruct", "data": "Path"}.items():
        assert cause in lines[name]


@pytest.mark.only("tensorflow")
def test_a_checkpoint_takes_only_variables(run):
    assert "ValueError: `Checkpoint` was expecting accuracy to be a trackable" in run.printed


@pytest.mark.only("paddle")
def test_any_object_comes_back(run):
    assert (run.kinds["accuracy"], run.kinds["args"]) == ("float64", "Namespace")


def test_nested_records_and_what_cannot_be_saved(pasted, framework, tmp_path):
    start = """
        import json, sys
        from pathlib import Path
        path = sys.argv[1]
        def nested(loss):
            return {"runs": [Namespace(out=Path("a"), loss=loss, best=np.int64(3))]}
        try:
            plain(object())
        except TypeError:
            refused = True
    """
    rest = {
        "torch": """
        loss = torch.tensor(0.5, device="cuda" if torch.cuda.is_available() else "cpu")
        torch.save(nested(loss) | {np.int64(1): np.str_("a")}, path)
        torch.save(plain(torch.load(path, weights_only=False)), path)
        loaded = torch.load(path, weights_only=True)
        as_described = loaded.pop(1) == "a"
        """,
        "tensorflow": """
        loaded = json.loads(json.dumps(nested(tf.constant(0.5, tf.bfloat16)), default=plain))
        tf.train.Checkpoint(a=[1], b={"c": 2}, d=tf.Variable(3)).write(path)
        as_described = [name[0] for name, _ in tf.train.list_variables(path)] == ["_", "d"]
        """,
        "paddle": """
        loaded = json.loads(json.dumps(nested(paddle.to_tensor(0.5, "bfloat16")), default=plain))
        counts = json.dumps(paddle.to_tensor([1, 2]), default=plain)
        class Settings(dict): pass
        try:
            paddle.save({"settings": Settings(a=1), "epoch": 1}, path)
        except NotImplementedError:
            as_described = True
        """,
    }
    run = pasted(start + rest[framework], tmp_path / "x")
    assert run.loaded == {"runs": [{"out": "a", "loss": 0.5, "best": 3}]}
    assert run.refused and run.as_described
    assert framework != "paddle" or run.counts == "[1, 2]"  # integers stay integers

"""The harness of the API map, on a sample sheet in the real frameworks."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

from benchmarks import equivalents
from danfang.authoring import sheet_rules
from danfang.cases import call
from danfang.catalog import sheet
from danfang.catalog.recipe import Recipe
from danfang.checking import edges, tasks, timing
from danfang.checking.session import Session, Target
from danfang.checking.sheets import Sheets
from danfang.checks import ScriptTimedOut
from danfang.evidence import agreement, costs
from danfang.frameworks import MAIN
from tests.sandbox import ROOT


@pytest.fixture(scope="module")
def session():
    session = Session(ROOT, [], cold=False, timeout=None)
    yield session
    session.runner.close()


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(ROOT / "tests/checking/sample_sheet", tmp_path / "api/sample")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def faults(session, folder, framework, *rows):
    compared = Sheets(session, rows).compared(Target(folder, framework, "cpu"))
    return [str(fault) for row in compared.values() for fault in row.faults()]


def test_a_row_that_never_ends_is_not_waited_for_on_each_case(folder):
    row, jobs = sheet.row(Recipe.read(folder).scripts["torch"], "batch_norm2d"), []

    def hang(job):
        jobs.append(job)
        job.with_suffix(".outcomes").touch()
        raise ScriptTimedOut("timed out", "timed out", "")

    with pytest.raises(ScriptTimedOut):
        tasks.perform([tasks.Task(row, "eager")] * 3, hang)
    assert len(jobs) == 1


def test_the_sample_holds_and_its_record_says_how(session, folder):
    sheets = Sheets(session)
    assert list(sheet_rules.rows_line_up(Recipe.read(folder))) == []
    assert [f for name in MAIN for f in sheets.faults(Target(folder, name, "cpu"))] == []
    kept = sheets.kept(Target(folder, "tensorflow", "cpu"))
    assert kept["batch_norm2d"]["result"] == "float32[2, 2, 2, 3]"  # its own layout
    assert kept["batch_norm2d"]["cases"] == "ssss"
    assert kept["batch_norm2d"]["at"]["float16"]["detail"] == "float32 ≠ float16"
    assert kept["adagrad"]["lookalike"]["how"] == "value"
    assert kept["index_select"]["traced"] == "=="


GATHER = "tf.gather(input, index, axis=dim)"
SELECT = "paddle.index_select(input, index, axis=dim)"


@pytest.mark.parametrize(
    ("framework", "old", "new", "message"),
    [
        ("paddle", SELECT, "paddle.index_select(input, index, axis=1)", "index_select: "),
        ("paddle", SELECT, f"{SELECT}.detach()", "index_select: gradient differs"),
        ("paddle", SELECT, f"{SELECT}.astype('float64')", "index_select: dtype differs"),
        ("paddle", SELECT, "__import__('os').abort()", "index_select: The script was killed"),
        ("paddle", "[weight.T, bias]", "[-weight.T, bias]", "linear: value differs"),
        ("paddle", "Differs: ", "", "batch_norm2d: a case declares a difference"),
        ("paddle", "epsilon=1e-10", "epsilon=1e-6", "adagrad: value differs"),
        ("paddle", "    optimizer.set_lr_scheduler(schedule)\n", "", "step_lr: value differs"),
        ("paddle", "input.dtype)", "input.dtype).clip(-2, 2)", "randn_like: value differs"),
        ("paddle", "int(p.size)", "1", "parameter_count: value differs: 2 ≠ 8"),
        ("tensorflow", "Channels-last: input, result. ", "", "batch_norm2d: "),
        (
            "tensorflow",
            GATHER,
            f"{GATHER} * (1 if input.shape[0] else 2)",
            "index_select: under tf.function",
        ),
        ("torch", "lr: float = 0.01", "lr: float = 0.1", "adagrad: `lr` defaults to 0.01"),
    ],
)
def test_a_broken_row_is_named(session, folder, framework, old, new, message):
    edit(folder / f"with_{framework}.py", old, new)
    found = faults(session, folder, framework, message.partition(":")[0])
    assert any(fault.startswith(message) for fault in found), found


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (
            "cases.py",
            ".as_schedule(8)",
            ".as_schedule(8).but(paddle='value')",
            "step_lr: it agrees",
        ),
        ("cases.py", "(1, 0.5), (2, 0.9)", "(1,), (2,)", "step_lr: pass `gamma` in some case"),
        ("__init__.py", "paddle.nn.Linear", "paddle.nn.Dense", "linear: AttributeError"),
    ],
)
def test_a_wrong_declaration_is_named(session, folder, file, old, new, message):
    edit(folder / file, old, new)
    row = message.partition(":")[0]
    found = [fault for name in ("torch", "paddle") for fault in faults(session, folder, name, row)]
    assert any(fault.startswith(message) for fault in found), found


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("def linear(", "def dense(", "give linear either a row or an entry in NO_EQUIVALENT"),
        ("bias: bool = True", "bias: bool = False", "give linear its origin's parameters"),
        ("def randn_like(", "def linear(", "linear is defined twice"),
        ("model = ", "print(1)\nmodel = ", "no row of APIS needs this"),
    ],
)
def test_the_contract_lines_rows_up(folder, old, new, message):
    edit(folder / "with_paddle.py", old, new)
    assert any(message in fault for fault in sheet_rules.rows_line_up(Recipe.read(folder)))


def test_a_name_leads_to_one_row(folder):
    recipe = Recipe.read(folder)
    other = replace(recipe, folder=folder.with_name("other"), apis={"take": "tf.gather"})
    assert list(sheet_rules.shared_names([recipe, other])) == [
        "tf.gather must lead to one row, not to api/other#take and api/sample#index_select"
    ]


def test_the_copied_text_has_what_the_row_needs_and_no_more(folder):
    code = sheet.row(Recipe.read(folder).script("tensorflow"), "linear").code
    assert code.startswith("import numpy as np\nfrom keras import layers\n\n\ndef linear(")
    assert code.count("def ") == 2 and "def linear__weights(" in code


X = np.linspace(-1, 2, 12, dtype="float32").reshape(3, 4)


@pytest.mark.parametrize("recorded", [False, True])
@pytest.mark.parametrize(
    ("ours", "how"),
    [
        ({"value": [X * (1 + 1e-6), 3], "gradient": [X]}, "agrees"),
        ({"value": [X, np.array(3)], "gradient": [X]}, "agrees"),
        ({"value": [X[::-1], 3], "gradient": [X]}, "value"),
        ({"value": [X.T, 3], "gradient": [X]}, "value"),
        ({"value": [X, 4], "gradient": [X]}, "value"),
        ({"value": [np.where(X == 2, np.nan, X), 3], "gradient": [X]}, "value"),
        ({"value": X, "gradient": [X]}, "value"),
        ({"value": [X, 3], "gradient": [X * 1.01]}, "gradient"),
        ({"value": [X, 3], "gradient": "LookupError: none"}, "gradient"),
        ({"error": "TypeError: no"}, "raises"),
    ],
)
def test_arrays_and_their_digests_give_the_same_verdict(ours, how, recorded):
    origin = {"value": [X, 3], "gradient": [X]}
    if recorded:
        (origin,) = agreement.digests(agreement.lines([agreement.digest(origin)]))
    assert agreement.verdict(ours, origin, recorded=recorded).how == how


def test_edges_change_the_data_and_not_the_indices():
    index = np.array([0, 1, 2])
    derived = {case.as_edge: case.args for case in edges.derived([call(X, 1, index)])}
    assert len(derived) == 9
    assert np.isnan(derived["nan"][0]).sum() == 1 and not np.isnan(X).any()
    assert [derived["empty"][n].shape for n in (0, 2)] == [(0, 4), (0,)]
    assert derived["large"][0].max() == 200 and derived["large"][2] is index


def test_a_composed_row_needs_its_cost_and_the_benchmark_can_fail(session, folder):
    edit(folder / "with_paddle.py", SELECT, f"paddle.assign({SELECT})")
    large = "def index_select__large(d):\n    return call(d.floats(999, 999), 1, d.integers(0, 999, 999))\n"
    edit(folder / "cases.py", "def linear(", f"{large}def linear(")
    recipe = Recipe.read(folder)
    assert "--costs" in next(timing.faults(recipe))
    timing.write(recipe, timing.measure(recipe, Sheets(session)))
    (cost,) = json.loads((folder / "costs.json").read_text()).values()
    assert costs.current(recipe) == {("index_select", "paddle"): cost}

    committed, slower = ({**cost, "origin_ms": 1, "ms": ms} for ms in (12, 40))
    timing.write(recipe, {("index_select", "paddle"): committed})
    assert "name the missing kernel" in next(timing.faults(recipe))
    assert equivalents.fault(recipe, "index_select", "paddle", committed) is None
    assert (
        equivalents.fault(recipe, "index_select", "paddle", slower)
        == "40x, and costs.json says 12x"
    )

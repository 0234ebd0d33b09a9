import pytest

from danfang.checks import assert_same


def test_the_backbone_loads_and_the_head_does_not(run):
    assert_same(run.backbone, run.source, rtol=0)
    assert [name[:8] for name in run.loaded] == ["backbone"] * 2


def test_a_head_of_the_same_shape_loads_too(rerun):
    assert len(rerun(new_classes=10).loaded) == 4


def test_loading_nothing_is_an_error(run):
    assert "ValueError: no tensor fits the model" in run.printed


def test_what_the_framework_does_with_a_wrong_shape(run, framework):
    words = {
        "torch": "size mismatch for head.weight",
        "tensorflow": "ValueError: A total of 1 objects could not be loaded",
        "paddle": "UserWarning: Skip loading for head.weight",
    }
    assert words[framework] in run.printed


@pytest.mark.only("torch", "paddle")
def test_the_framework_accepts_a_file_in_which_no_name_matches(run):
    assert "no error, and 4 of 4 tensors missing" in run.printed


def test_the_report_names_the_head(run, framework):
    keras = framework == "tensorflow"
    head = ["head/kernel", "head/bias"] if keras else ["head.weight", "head.bias"]
    assert run.printed.endswith(f"left as initialised: {head}\nunused: {head}")
    assert run.backbone.shape == ((8, 4) if framework == "torch" else (4, 8))
    assert not keras or "skip_mismatch warns: A total of 1 objects" in run.printed


def test_the_complaint_quotes_both_heads(run, framework):
    for classes in run.old_classes, run.new_classes:
        shape = {"torch": [classes, 8], "tensorflow": (8, classes), "paddle": [8, classes]}
        assert str(shape[framework]) in run.printed

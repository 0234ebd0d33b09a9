import pytest

from danfang.checks import assert_same


def test_the_short_form_is_read_as_a_string_and_refused(run):
    assert "'1e-3'" in run.printed.splitlines()[0]
    assert run.printed.splitlines()[1].startswith(("TypeError: ", "ValueError: "))


def test_the_loader_gives_the_optimizer_numbers(run):
    assert_same(run.rate, 0.001)
    assert run.config["optimizer"]["arguments"]["weight_decay"] == 0.05
    assert "AdamW with a rate of" in run.printed


@pytest.mark.only("torch", "paddle")
def test_the_model_has_two_inputs_and_one_output(run, framework):
    weight = (1, 2) if framework == "torch" else (2, 1)
    assert [parameter.shape for parameter in run.model] == [weight, (1,)]


@pytest.mark.parametrize("written, meant", [("2.5E0", 2.5), ("1.0e-3", 0.001)])
def test_another_optimizer_and_spelling(rerun, framework, written, meant):
    key = "lr" if framework == "torch" else "learning_rate"
    run = rerun(text=f"note: 1e3x\noptimizer: {{name: SGD, arguments: {{{key}: {written}}}}}")
    assert_same(run.rate, meant)
    assert run.config["note"] == "1e3x"
    assert "SGD with a rate of" in run.printed
    assert ("Error: " in run.printed) == (written == "2.5E0")


def test_an_open_file_with_lists_and_quoted_text(pasted):
    run = pasted(r"""
        import io
        config = load_config(io.StringIO("rates: [1e-3, -2E+2, 7]\ncommit: '12e345'"))
        untouched = yaml.safe_load("1e-3")
        converted = float(untouched)
    """)
    assert run.config == {"rates": [0.001, -200.0, 7], "commit": "12e345"}
    assert (run.untouched, run.converted) == ("1e-3", 0.001)

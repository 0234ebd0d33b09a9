import pytest


def test_another_environment_lacks_it_and_the_probe_tells_them_apart(run, framework):
    assert run.wrong == f"ModuleNotFoundError: No module named '{framework}'"
    assert "this Python has it: True and the other: False" in run.printed
    assert all(run.printed.splitlines())  # no blank line follows what a child printed


@pytest.mark.only("torch")
def test_only_the_default_backend_needs_a_compiler(run):
    assert "InvalidCxxCompiler: No working C++ compiler found" in run.printed
    assert "aot_eager: [-1.0, -1.0]" in run.printed


@pytest.mark.only("tensorflow")
def test_the_variable_overrides_the_backend_in_the_file(run):
    assert "No module named 'jax'" in run.printed or "backend: jax" in run.printed  # if installed
    assert run.printed.count("backend: tensorflow") == 1


@pytest.mark.only("paddle")
def test_the_distribution_has_another_name(run):
    assert all(name.startswith("paddlepaddle") for name in run.distributions)


def test_it_searches_path_and_does_not_import(pasted):
    run = pasted("""
        import tempfile, venv
        from pathlib import Path

        with tempfile.TemporaryDirectory() as folder:
            venv.create(folder, symlinks=True)
            (packages,) = Path(folder).glob("lib/*/site-packages")
            (packages / "only_there.py").write_text("1 / 0")
            os.get_exec_path = lambda env=None: [f"{folder}/missing", f"{folder}/bin"]
            found = list(interpreters("only_there").values())
    """)
    assert run.found == [False, True, True]


@pytest.mark.only("paddle")
def test_the_python_that_has_it_runs_the_program(pasted):
    code = "import importlib.util; print(importlib.util.find_spec('paddle').name)"
    assert pasted(f"answer = attempt(sys.executable, {code!r})", whole=True).answer == "paddle"

import pytest

EXPECTED = {
    "torch": ("operator torchvision::nms does not exist", "torchvision needs torch==2.0.1"),
    "tensorflow": ("has no attribute '_TensorLike'", "tensorflow needs keras"),
    "paddle": ("has no attribute 'fluid'", "toolkit needs paddlepaddle<2.5"),
}


def test_the_companion_fails_and_the_conflict_is_named(run, framework):
    error, conflict = EXPECTED[framework]
    assert error in run.printed
    assert any(line.startswith(conflict) for line in run.unmet)


@pytest.mark.only("tensorflow")
def test_an_optimizer_of_the_private_copy_is_refused(run):
    assert "Could not interpret optimizer identifier: <tensorflow.python.keras" in run.printed
    assert "from one package: Adam" in run.printed
    assert [weight.shape for weight in run.model] == [(3, 1), (1,)]


def test_met_requirements_extras_and_absent_packages_are_no_conflict(pasted):
    run = pasted("""
        import pathlib, sys, tempfile

        with tempfile.TemporaryDirectory() as folder:
            record = pathlib.Path(folder, "mine-1.dist-info")
            record.mkdir()
            needs = ["numpy>=1", "numpy<1; extra == 'old'", "absent>1", "packaging<1", "twice>=1"]
            lines = ["Name: mine", "Version: 1", *(f"Requires-Dist: {need}" for need in needs)]
            (record / "METADATA").write_text(chr(10).join(lines))
            sys.path.append(folder)
            for place, version in (folder, "2.0rc1"), (f"{folder}/later", "0.5"):
                record = pathlib.Path(place, f"twice-{version}.dist-info")
                record.mkdir(parents=True)
                (record / "METADATA").write_text(f"Name: twice{chr(10)}Version: {version}")
            sys.path.append(f"{folder}/later")
            found = conflicts("mine")
    """)
    # Of two copies the first counts, and a release candidate will do.
    assert run.found == ["mine needs packaging<1"]


def test_a_stand_in_reads_as_installed_and_is_taken_off_the_path(pasted):
    code = """
        left_on_path = folder in sys.path
        with tempfile.TemporaryDirectory() as place:
            pretend(place, "mine", "1.5", "numpy<1", "packaging")
            (mine,) = metadata.distributions(path=[place])
            described = [mine.metadata["Name"], mine.version, mine.requires]
    """
    run = pasted(code, whole=True)
    assert run.described == ["mine", "1.5", ["numpy<1", "packaging"]]
    assert not run.left_on_path

import re

import pytest

ERRORS = {
    "torch": [
        "empty: EOFError: Ran out of input",
        "cut short: RuntimeError: .*failed finding central directory",
        "larger file, cut short: (OSError: .Errno 22|RuntimeError)",
        "LFS pointer: UnpicklingError: invalid load key, 'v'",
        "web page: UnpicklingError: invalid load key, '<'",
        f"with weights_only: UnpicklingError: (Unsupported operand {ord('<')}|.*not in the zipfile format)",
        "empty: SafetensorError: .*header ?too ?small",
        "cut short: SafetensorError: .*incomplete",
        "LFS pointer: SafetensorError: .*header ?too ?large",
        "web page: SafetensorError: .*header ?too ?large",
    ],
    "tensorflow": [
        "empty: OSError: .*file signature not found",
        "cut short: OSError: .*truncated file",
        "LFS pointer: OSError: .*file signature not found",
        "web page: OSError: .*file signature not found",
        "altered: BadZipFile: Bad CRC-32",
        "cut short: (ValueError: File not found|OSError: .*file signature not found)",
    ],
    "paddle": [
        "empty: EOFError: Ran out of input",
        "cut short: ValueError: .*can not parse the file",
        "LFS pointer: ValueError: .*can not parse the file",
        "web page: ValueError: .*can not parse the file",
    ],
}


def test_each_kind_of_damage_raises(run, framework):
    for pattern in ERRORS[framework]:
        assert re.search(pattern, run.printed, re.IGNORECASE), pattern


@pytest.mark.only("torch", "tensorflow")
def test_a_missing_folder_fails_the_save(run, framework):
    words = {"torch": "RuntimeError: Parent directory", "tensorflow": "FileNotFoundError"}
    assert run.printed.startswith(words[framework])


def test_only_renaming_keeps_the_old_weights(run):
    assert run.survived == run.values
    assert len(run.left) == 1 and run.left[0].startswith("last.")
    assert run.printed.endswith("in place: the old weights are lost")


@pytest.mark.only("tensorflow")
def test_hdf5_knows_how_much_is_missing(run):
    found, stored = re.search(r"eof = (\d+),.* stored_eof = (\d+)", run.printed).groups()
    assert int(stored) - int(found) == 10


def test_a_second_save_replaces_the_first_and_a_failed_one_leaves_nothing(
    pasted, framework, tmp_path
):
    make = f"dict(w={framework}.ones([n]))"
    if framework == "tensorflow":
        make = "keras.Sequential([keras.Input([n]), keras.layers.Dense(1)])"
    program = f"""
        import sys
        path, sizes = Path(sys.argv[1], "run", "last.weights.h5"), []
        synced, fsync = [], os.fsync
        os.fsync = lambda file: (synced.append(os.fstat(file).st_size), fsync(file))
        for n in 1, 10_000:
            save_safely({make}, path)
            sizes.append(path.stat().st_size)
        try:
            save_safely({{"w": lambda: 0}}, path)
        except Exception:
            sizes.append(path.stat().st_size)
    """
    run = pasted(program, tmp_path)
    small, large, kept = run.sizes
    assert run.synced == [small, large]  # each file was whole when it went to the disk
    assert small < 40_000 < large == kept
    assert [path.name for path in (tmp_path / "run").iterdir()] == ["last.weights.h5"]


@pytest.mark.only("torch")
def test_damage_inside_a_tensor_loads_silently(pasted, tmp_path):
    program = r"""
        import sys
        path = Path(sys.argv[1])
        save_safely({"w": torch.ones(2)}, path)
        path.write_bytes(path.read_bytes().replace(b"\0\0\x80?" * 2, bytes(8)))
        loaded = torch.load(path)["w"].tolist()
    """
    assert pasted(program, tmp_path / "x.pt").loaded == [0, 0]


@pytest.mark.only("torch", "paddle")
def test_a_file_that_is_cut_short_lacks_only_its_last_ten_bytes(pasted):
    run = pasted('kept = list(damaged(bytes(range(50)))["cut short"])', whole=True)
    assert run.kept == list(range(40))

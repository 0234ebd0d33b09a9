import re

import pytest

ERRORS = {
    "torch": [
        "empty: EOFError: Ran out of input",
        "cut short: RuntimeError: .*failed finding central directory",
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
    assert run.survived == {"under another name": run.values, "in place": None}


@pytest.mark.only("tensorflow")
def test_hdf5_knows_how_much_is_missing(run):
    found, stored = re.search(r"eof = (\d+),.* stored_eof = (\d+)", run.printed).groups()
    assert int(stored) - int(found) == 10

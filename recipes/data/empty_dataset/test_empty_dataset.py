from pathlib import Path

import pytest


def test_the_wrong_pattern_finds_nothing(run, framework):
    if framework == "tensorflow":
        assert "No files matched pattern" in run.printed
    else:
        assert "but got num_samples=0" in run.printed
        assert "batches without shuffling: 0" in run.printed


def test_every_file_is_found_and_the_only_batch_can_be_dropped(run):
    assert [Path(file).name for file in run.files] == ["a.JPG", "b.JPG", "c.jpg"]
    assert (run.dropped, run.kept) == (0, 1)


def test_a_batch_that_the_files_fill_is_not_dropped(rerun):
    run = rerun(batch_size=2)
    assert (run.dropped, run.kept) == (1, 2)


@pytest.mark.only("torch", "paddle")
def test_once_there_are_files_the_loader_shuffles_them_all(pasted):
    run = pasted(
        """
        sampler = type(loader.batch_sampler.sampler).__name__
        [indices] = loader.batch_sampler
    """,
        whole=True,
    )
    assert run.sampler == "RandomSampler" and sorted(run.indices) == [0, 1, 2]


def test_a_search_in_vain_says_what_is_there(pasted):
    run = pasted("""
        import tempfile
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "a.png").touch()
            Path(folder, "album.jpg").mkdir()
            for place in (folder, f"{folder}/absent", "relative"):
                try:
                    find_files(place, {".jpg"})
                except FileNotFoundError as error:
                    print(error)
    """)
    assert "has no ['.jpg'] files; it has ['.png']" in run.printed
    assert "absent is not a folder" in run.printed
    assert "/relative is not a folder" in run.printed  # says where it looked

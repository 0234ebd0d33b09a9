import re

import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_a_new_word_and_a_second_size_both_fail(run, framework):
    errors = {
        "torch": ["index out of range", r"size mismatch for weight.*\[3, 2\].*\[5, 2\]"],
        "tensorflow": [r"= 4 is not in \[0, 3\)", r"\(5, 2\) is not compatible with .*\(3, 2\)"],
        "paddle": [
            "expected >= 0 and < 3, but got 4",
            "Duplicate parameter table|been created before",
        ],
        "fluid": ["expected >= 0 and < 3, but got 4", r"been created before.*\(3, 2\).*\(5, 2\)"],
    }
    for words in errors[framework]:
        assert re.search(words, run.printed)


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_the_padded_table_knows_old_and_new_words(run):
    assert_same(run.vectors, [run.trained[0], np.mean(run.trained, axis=0)], dtype="float32")


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_old_ids_keep_their_rows(rerun):
    run = rerun(new_words=4, words=[2, 1, 3, 6])
    assert_same(run.vectors, [[8, 9], [3, 4], [4, 5], [4, 5]], dtype="float32")


@pytest.mark.only("paddle", "fluid")
def test_the_stored_table_outranks_the_declared_size(run):
    assert "declared: [5, 2] stored table: [3, 2]" in run.printed
    assert_same(run.known, run.trained[:1], dtype="float32")


@pytest.mark.only("paddle")
def test_the_two_programs_declare_tables_that_differ_only_in_rows(pasted):
    code = """
        programs = static.default_main_program(), test
        declared = [list(p.global_block().all_parameters()[0].shape) for p in programs]
    """
    assert pasted(code, whole=True).declared == [[3, 2], [5, 2]]


@pytest.mark.only("fluid")
def test_an_input_of_another_program_is_null(run):
    assert "Input(Ids) of LookupTableV2Op should not be null" in run.printed


def test_a_gpu_asserts_or_gives_zeros_for_a_new_word(run, framework, device):
    if device == "cpu":
        assert "on the GPU" not in run.printed
    elif framework == "torch":
        assert "device-side assert triggered" in run.printed.splitlines()[-1]
    elif framework == "tensorflow":
        assert_same(run.on_gpu, [run.trained[0], [0, 0]], dtype="float32")
    else:
        assert_same(run.on_gpu, run.vectors)


@pytest.mark.only("torch", "tensorflow")
def test_a_grown_layer_keeps_its_options_and_loads_into_a_larger_one(pasted):
    run = pasted(
        {
            "torch": """
            device = "cuda" if torch.cuda.is_available() else "cpu"
            small = nn.Embedding(7, 3, padding_idx=0, device=device, dtype=torch.float64)
            large = grown(small.requires_grad_(False), 4)
            options = [large.padding_idx == 0, not large.weight.requires_grad]
            declared = large.num_embeddings
            loaded = nn.Embedding(11, 3, dtype=torch.float64)
            loaded.load_state_dict(large.state_dict())
            old, new = small.weight, loaded.weight
        """,
            "tensorflow": """
            small = keras.layers.Embedding(7, 3, mask_zero=True, trainable=False, dtype="float64")
            small.build([None])
            large = grown(small, 4)
            options = [large.mask_zero, not large.trainable_weights]
            declared = large.input_dim
            loaded = keras.layers.Embedding(11, 3, dtype="float64")
            loaded.build([None])
            loaded.set_weights(large.get_weights())
            (old,), (new,) = small.get_weights(), loaded.get_weights()
        """,
        }
    )
    assert run.options == [True, True]
    assert (run.old.shape, run.declared) == ((7, 3), 11)
    assert_same(run.new, np.vstack([run.old, *[run.old.mean(axis=0)] * 4]), dtype="float64")


@pytest.mark.only("torch")
def test_unknown_words_can_share_a_reserved_id(pasted):
    run = pasted("""
        device = "cuda" if torch.cuda.is_available() else "cpu"
        embedding, ids = nn.Embedding(3, 2, device=device), torch.tensor([2, 9], device=device)
        vectors, table = embedding(torch.where(ids < 3, ids, 0)), embedding.weight
    """)
    assert_same(run.vectors, run.table[[2, 0]])

import re

import numpy as np
import pytest

from danfang.checks import assert_same

ERRORS = {
    "torch": ["not implemented for 'Long'", "not implemented for 'Half'", "two bool tensors"],
    "tensorflow": ["'T' of int32 is not", "Could not find device.*DT_HALF", "'T' of bool is not"],
    "paddle": [
        "int64. of kernel `softmax`",
        "float16. of kernel `cholesky`",
        "float16. of kernel `add`",
        "bool. of kernel `subtract`",
    ],
}


def test_each_dtype_is_refused(run, framework):
    assert [words for words in ERRORS[framework] if not re.search(words, run.printed)] == []


def test_a_cast_or_a_logical_operator_does_the_work(run):
    assert_same(run.probabilities, np.exp(run.numbers) / np.exp(run.numbers).sum(), dtype="float32")
    assert_same(run.factor, np.linalg.cholesky(run.matrix), dtype="float16")
    assert_same(run.difference, [False, True, False], dtype="bool")


@pytest.mark.only("tensorflow")
def test_the_rest_of_the_message_names_the_operation(pasted):
    run = pasted("""
        messages = []
        for attempt in mistakes:
            try:
                attempt()
            except tf.errors.OpError as error:
                messages.append(str(error))
    """)
    for message, name in zip(run.messages, ["Softmax", "Cholesky", "Sub"], strict=True):
        assert f"[Op:{name}]" in message

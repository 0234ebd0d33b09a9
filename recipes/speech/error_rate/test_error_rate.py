from functools import cache

import pytest


def test_the_corpus_rate_normalised_and_by_character(run):
    assert run.rate == pytest.approx(1 / 10) and run.averaged == pytest.approx(1 / 2)
    assert run.raw == pytest.approx(3 / 10)
    assert (run.unsplit, run.chinese) == pytest.approx((1, 1 / 6))


@cache
def distance(a, b):
    if not a or not b:
        return len(a + b)
    swap = distance(a[1:], b[1:]) + (a[0] != b[0])
    return min(swap, distance(a[1:], b) + 1, distance(a, b[1:]) + 1)


def test_random_and_empty_texts_against_the_recursion(pasted):
    run = pasted("""
        import random
        random.seed(0)
        texts = ["".join(random.choices("abc", k=random.randint(1, 8))) for _ in range(60)]
        said, heard = texts[:30] + ["", "ab", ""], texts[30:] + ["abc", "", ""]
        rate = error_rate(said, heard, characters)
        ends = [error_rate(["a b"], [""]), error_rate(["a"], ["b c d"])]
        split = words("Don’t STOP—我用ＧＰＵ，好。 नमस्ते"), characters("A b!")
        refused = 0
        for pair in (["a"], []), (["a", "b"], ["a"]), ([""], ["a"]):
            try:
                error_rate(*pair)
            except (ValueError, ZeroDivisionError):
                refused += 1
    """)
    errors = sum(map(distance, run.said, run.heard))
    assert run.rate == pytest.approx(errors / len("".join(run.said)))
    assert run.ends == [1, 3] and run.refused == 3
    assert list(run.split) == [["dont", "stop", "我", "用", "gpu", "好", "नमस्ते"], ["a", "b"]]


@pytest.mark.only("tensorflow")
def test_a_total_too_large_for_float32_is_still_exact(pasted):
    run = pasted("""
        tf.edit_distance = lambda *_, **__: tf.constant([2.0**24, 1.0])  # as from a huge corpus
        rate = error_rate(["a", "b"], ["c", "d"])
    """)
    assert run.rate == (2**24 + 1) / 2

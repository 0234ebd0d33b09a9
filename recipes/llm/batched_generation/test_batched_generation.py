import numpy as np
import pytest

TENSOR = {
    "torch": "lambda x: torch.tensor(x, device='cuda' if torch.cuda.is_available() else 'cpu')",
    "tensorflow": "tf.constant",
    "paddle": "paddle.to_tensor",
}


def continued(prompt, following, end, limit):
    new = []
    while len(new) < limit and (token := following(prompt + new)) != end:
        new.append(token)
    return new


def predicted(run, tokens, positions):
    """The model's next token, when the last of these tokens sees them all."""
    x = run.words[tokens] + run.places[positions]
    return int((np.exp(x @ x[-1, ::-1] / 8**0.5) @ x @ run.head.T).argmax())


def test_each_row_gets_what_it_gets_alone(run):
    def following(tokens):
        return predicted(run, tokens, np.arange(len(tokens)))

    assert run.batched == run.alone == [continued(p, following, 0, 5) for p in run.prompts]
    assert len(set(map(len, run.batched))) > 1


def test_both_mistakes_spare_the_longest_prompt(run):
    assert run.misplaced[0] == run.alone[0] and run.misplaced[1:] != run.alone[1:]
    first = [row[0] for row in run.alone]
    assert run.from_padding[0] == first[0] and run.from_padding.tolist() != first


def test_counting_the_padding_continues_a_shifted_text(run):
    def shifted(by):
        return lambda tokens: predicted(run, tokens, by + np.arange(len(tokens)))

    assert run.misplaced == [continued(p, shifted(5 - len(p)), 0, 5) for p in run.prompts]


def test_right_padding_predicts_from_a_padding_token(run):
    assert run.right.tolist() == [[3, 1, 4, 1, 5], [9, 2, 0, 0, 0], [6, 0, 0, 0, 0]]
    # The last column sees the prompt and itself.
    expected = [predicted(run, [9, 2, 0], [0, 1, 4]), predicted(run, [6, 0], [0, 4])]
    assert run.from_padding[1:].tolist() == expected


@pytest.mark.only("tensorflow")
def test_no_column_of_the_model_sees_a_later_one(pasted):
    run = pasted("logits = counting_padding(right, right != end, None)", whole=True)
    expected = [predicted(run, run.prompts[0][:n], np.arange(n)) for n in range(1, 6)]
    assert run.logits[0].argmax(-1).tolist() == expected
    first = run.words[run.prompts[0][0]] + run.places[0]
    assert run.logits[0, 0] == pytest.approx(first @ run.head.T, abs=0.05)


def test_an_end_token_inside_a_prompt_and_stopping_early(pasted, framework):
    device = ", T(0).device" if framework == "torch" else ""
    run = pasted(f"""
        import numpy as np
        T, calls = {TENSOR[framework]}, []
        def checksum(*inputs):
            tokens, mask, positions = (np.array(x.cpu() if {framework == "torch"} else x) for x in inputs)
            assert positions.min() == 0
            calls.append(1)
            sums = ((tokens + 1) * mask * (positions + 2)).cumsum(1) + positions
            return T(np.eye(7, dtype="float32")[sums % 7])
        prompts = [[3, 1], [2, 3, 4, 3, 6, 1], [5], [1, 1, 3], [0], [4, 2]]
        results = generate(checksum, prompts, 3, 40{device})
        count = len(calls)
        short = generate(checksum, prompts, 3, 2{device})
    """)

    def following(tokens):
        return (sum((t + 1) * (i + 2) for i, t in enumerate(tokens)) + len(tokens) - 1) % 7

    assert run.results == [continued(p, following, 3, 40) for p in run.prompts]
    assert run.short == [row[:2] for row in run.results]
    assert run.count == max(map(len, run.results)) + 1 < 40

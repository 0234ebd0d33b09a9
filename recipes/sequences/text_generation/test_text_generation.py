from itertools import pairwise

import pytest


def test_the_state_is_what_lets_it_recite(run):
    assert run.written == run.ids[:40] != run.forgetful
    assert run.x.tolist()[3] == run.ids[3:15] and run.y.tolist()[3] == run.ids[4:16]
    assert run.x.shape == run.y.shape == (len(run.text) - 12, 12)


def test_without_the_state_each_character_has_one_successor_from_the_text(run):
    assert len(run.forgetful) == 40 and run.forgetful[:5] == run.ids[:5]
    pairs = set(pairwise(run.forgetful[4:]))
    assert len(dict(pairs)) == len(pairs) and pairs <= set(pairwise(run.ids))


def test_windows_a_length_apart_use_each_target_once(pasted):
    run = pasted("""
        x, y = windows(range(9), length=3, stride=3)
        writable = x.flags.writeable and y.flags.writeable
    """)
    assert run.x.tolist() == [[0, 1, 2], [3, 4, 5]] and run.y.tolist() == [[1, 2, 3], [4, 5, 6]]
    assert run.writable


WHOLE = {
    "torch": "model(torch.tensor([ids]))[0]",
    "paddle": "model(paddle.to_tensor([ids]))[0]",
    "tensorflow": "model(tf.constant([ids]))",
}


# The rate, and the number of steps that Adam has taken. Paddle keeps 0.9 ** (steps + 1).
TRAINED = {
    "torch": "optimizer.defaults['lr'], int(optimizer.state[model.head.bias]['step'])",
    "paddle": "optimizer.get_lr(), next(round(math.log(v.item(), 0.9)) - 1"
    " for k, v in optimizer.state_dict().items() if 'beta1_pow' in k)",
    "tensorflow": "float(model.optimizer.learning_rate), int(model.optimizer.iterations)",
}


def test_it_trains_for_40_steps_and_step_by_step_equals_reading_at_once(pasted, framework):
    run = pasted(
        f"""
        import math
        trained = {TRAINED[framework]}
        model, seen = Writer(7, width=5), []
        if {framework != "tensorflow"}:
            model.rnn = nn.LSTM(5, 5, **({{"batch_first": True}} if {framework == "torch"} else {{}}))
        ids = generate(model, [3, 1], 4, lambda logits: seen.append(logits) or len(seen))
        whole = {WHOLE[framework]}
        training = getattr(model, "training", False)
    """,
        whole=True,
    )
    assert run.trained == pytest.approx((0.03, 40))
    assert run.ids == [3, 1, 1, 2, 3, 4] and not run.training
    for step, whole in zip(run.seen, run.whole[0, 1:-1], strict=True):
        assert step == pytest.approx(whole, abs=1e-6)

import numpy as np
import pytest

from danfang.checks import assert_same


def test_one_word_gets_two_tags_by_what_follows(run):
    assert run.accuracy == 1
    assert run.found == [[("PER", 0, 1)], [("LOC", 0, 1)], [("PER", 0, 1), ("LOC", 2, 4)]]


def test_the_sentences_are_padded_with_0_and_their_tags_with_minus_100(run):
    real = run.ids != 0
    assert real.sum(1).tolist() == [2, 3, 4] and (run.labels[~real] == -100).all()
    words = "jordan said jordan exports salt jordan left new york"
    assert [run.words[i] for i in run.ids[real]] == words.split()
    tags = "B-PER O B-LOC O O B-PER O B-LOC I-LOC"
    assert [run.tags[i] for i in run.labels[real]] == tags.split()


def test_entities_that_touch_or_start_badly(pasted):
    run = pasted("""
        found = entities("B-A B-A I-A I-B O I-B B-X-Y".split())
        none = entities([]) + entities(["O"])
    """)
    assert run.found == [("A", 0, 1), ("A", 1, 3), ("B", 3, 4), ("B", 5, 6), ("X-Y", 6, 7)]
    assert run.none == []


def test_padding_leaves_the_logits_and_the_last_word_reaches_the_first(pasted, framework):
    model, tensor = {
        "torch": ("Tagger", "torch.tensor"),
        "paddle": ("Tagger", "paddle.to_tensor"),
        "tensorflow": ("tagger", "tensorflow.constant"),
    }[framework]
    run = pasted(f"""
        import {framework}
        model = {model}(9, 4, width=3)
        alone = model({tensor}([[5, 8]]))
        batch = model({tensor}([[5, 8, 0, 0, 0], [5, 1, 2, 3, 0]]))
    """)
    assert run.batch.shape == (2, 5, 4)
    assert_same(run.batch[:1, :2], run.alone, atol=1e-6)
    assert (run.batch[0, 0] != run.batch[1, 0]).any()


TRAINING = {
    "torch": """
        rate, steps = optimizer.param_groups[0]["lr"], optimizer.state[model.head.bias]["step"]
        gradient = model.head.bias.grad
    """,
    "paddle": """
        power = next(v for name, v in optimizer.state_dict().items() if "beta1_pow" in name)
        rate, steps = optimizer.get_lr(), np.log(power.item()) / np.log(0.9) - 1
        gradient = model.head.bias.grad
    """,
    "tensorflow": """
        rate, steps = model.optimizer.learning_rate.numpy(), model.optimizer.iterations.numpy()
        of_tag_2 = loss(np.array([[2]]), np.float32([[[0, 1, 2, 3, 4]]]))
    """,
}


def test_it_takes_40_steps_on_the_cross_entropy_of_the_logits(pasted, framework):
    run = pasted(TRAINING, whole=True)
    assert [float(run.rate), float(run.steps)] == pytest.approx([0.05, 40], rel=1e-4)
    if framework == "tensorflow":
        assert_same(run.of_tag_2, np.log(np.exp(np.arange(5)).sum()) - 2, dtype="float32")
    else:  # the last step's gradient alone, which the loss bounds as 1 - p <= -log(p)
        assert np.abs(run.gradient).max() <= run.loss + 1e-5

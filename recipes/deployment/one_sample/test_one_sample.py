import numpy as np

from danfang.checks import assert_same


def test_the_names_come_with_their_probabilities(run):
    names, probabilities = zip(*run.ranked, strict=True)
    scores = np.exp([0.3, 2.7, 1.2])
    assert names == ("dog", "fox")
    assert_same(probabilities, scores[1:] / scores.sum())
    assert [weight.size for weight in run.model] == [4 * 3]  # no bias


def test_a_sample_far_from_the_data_is_called_with_certainty(rerun):
    name, probability = rerun(pixels=[[50.0, 0.0], [0.0, 0.0]]).ranked[0]
    assert name == "cat" and probability > 0.99


TEXT = {
    "torch": """
model = nn.Sequential(nn.Embedding(5, 2), nn.Flatten(), nn.BatchNorm1d(4))
table = model[0].weight
""",
    "paddle": """
model = nn.Sequential(nn.Embedding(5, 2), nn.Flatten(), nn.BatchNorm1D(4))
table = model[0].weight
""",
    "tensorflow": """layers = keras.layers
model = keras.Sequential([keras.Input([2]), layers.Embedding(5, 2), layers.Flatten(), layers.BatchNormalization()])
table = model.get_weights()[0]
""",
}
CALLS = """
ranked = classify(model, np.array([4, 1]), list("abcd"))
try:
    classify(model, np.array([4, 1]), list("abc"))
except ValueError:
    refused = True
"""


def test_token_ids_batchnorm_and_a_list_of_the_wrong_length(pasted, framework):
    run = pasted(TEXT[framework] + CALLS)
    scores = np.exp(run.table[[4, 1]].ravel().astype("float64"))
    assert_same([p for _, p in sorted(run.ranked)], scores / scores.sum(), rtol=1e-3)
    assert run.refused


def test_in_training_mode_dropout_changes_the_answer(pasted):
    copies = {
        "torch": "logits = model.train()(torch.ones(100, 2, 2).to(model[2].weight))",
        "tensorflow": "logits = model(tf.ones([100, 2, 2]), training=True)",
        "paddle": "model.train(); logits = model(paddle.ones([100, 2, 2]))",
    }
    logits = pasted(copies, whole=True).logits
    assert set(logits.round(2).flat) == {0, 2 * 3}  # a pixel is dropped or doubled

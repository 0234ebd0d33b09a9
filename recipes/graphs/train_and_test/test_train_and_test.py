from textwrap import dedent

import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_the_test_graph_sees_the_trained_weights(run):
    assert 0.55 < run.before[0] < 0.95  # guessing gives ln 2
    assert 0.2 < run.before[1] < 0.8
    assert 0.03 < run.after[0] < 0.2
    assert 0.9 < run.after[1] <= 1


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_testing_neither_trains_nor_drops(run):
    assert_same(run.again, run.after)


# `linear` starts from the weights W. `convolutional` has BatchNorm and dropout.
NETWORKS = {
    "torch": """
        torch.manual_seed(0)
        def linear():
            layer = nn.Linear(16, 3, bias=False)
            layer.weight.data.copy_(torch.tensor(W.T))
            return Classifier(nn.Sequential(nn.Flatten(), layer), 0.02)
        def convolutional():
            body = nn.Sequential(nn.Conv2d(1, 4, 1), nn.BatchNorm2d(4, momentum=0.5))
            network = nn.Sequential(body, nn.Flatten(), nn.Dropout(0.2), nn.Linear(64, 3))
            return Classifier(network, 0.02)
    """,
    "tensorflow": """
        from keras import layers
        keras.utils.set_random_seed(0)
        def linear():
            layer = layers.Dense(3, use_bias=False)
            network = keras.Sequential([keras.Input([1, 4, 4]), layers.Flatten(), layer])
            layer.set_weights([W])
            return Classifier(network, 0.02)
        def convolutional():
            body = keras.Sequential([layers.Conv2D(8, 1), layers.BatchNormalization(momentum=0.5)])
            head = [layers.Flatten(), layers.Dropout(0.2), layers.Dense(3, kernel_regularizer="l2")]
            return Classifier(keras.Sequential([keras.Input([1, 4, 4]), body, *head]), 0.02)
        # On inputs of zero, only the regularizer has a gradient.
        penalised = layers.Dense(2, kernel_initializer="ones", kernel_regularizer="l2")
        zeros = tf.zeros([1, 1]), tf.zeros([1], tf.int64)
        Classifier(keras.Sequential([keras.Input([1]), penalised]), 0.02).train([zeros])
        shrunk = penalised.kernel.numpy()
    """,
    "paddle": """
        paddle.enable_static()
        paddle.seed(0)
        def linear():
            start = nn.initializer.Assign(W)
            network = lambda: nn.Sequential(nn.Flatten(), nn.Linear(16, 3, start, False))
            return Classifier(network, [1, 4, 4], 0.02)
        def convolutional():
            def network():
                body = nn.Sequential(nn.Conv2D(1, 4, 1), nn.BatchNorm2D(4, momentum=0.5))
                return nn.Sequential(body, nn.Flatten(), nn.Dropout(0.2), nn.Linear(64, 3))
            return Classifier(network, [1, 4, 4], 0.02)
    """,
    "fluid": """
        layers = fluid.layers
        def linear():
            start = fluid.initializer.NumpyArrayInitializer(W)
            network = lambda x: layers.fc(x, 3, param_attr=start, bias_attr=False)
            return Classifier(network, [1, 4, 4], 0.02)
        def convolutional():
            def network(x):
                body = layers.batch_norm(layers.conv2d(x, 4, 1), momentum=0.5)
                return layers.fc(layers.dropout(body, 0.2), 3)
            return Classifier(network, [1, 4, 4], 0.02)
    """,
    "tf1": """
        layers = tf.layers
        def linear():
            network = lambda x, training: layers.flatten(x) @ tf.Variable(W)
            return Classifier(network, [1, 4, 4], 0.02)
        def convolutional():
            def network(x, training):
                body = layers.conv2d(x, 8, 1)
                body = layers.batch_normalization(body, momentum=0.5, training=training)
                return layers.dense(layers.dropout(layers.flatten(body), 0.2, training=training), 3)
            return Classifier(network, [1, 4, 4], 0.02)
    """,
}
IMAGES = """
    import numpy as np
    rng = np.random.RandomState(0)
    W = rng.normal(0, 0.3, (16, 3)).astype("float32")
    y = rng.randint(3, size=45).astype("int64")
    x = (rng.normal(size=(3, 1, 4, 4))[y] + rng.normal(0, 0.3, (45, 1, 4, 4))).astype("float32")
    uneven = [(x[:40], y[:40]), (x[40:], y[40:])]

    first = linear()
    before = first.test(iter(uneven))
    first.train([(x, y)])
    second = convolutional()
    second.test(uneven)  # training must switch the mode back
    # So far from 0 that BatchNorm's initial statistics are useless.
    second.train([(x + 50, y)] * 30)
    with_statistics = [second.test([(x + 50, y)]), second.test([(a + 50, b) for a, b in uneven])]
    after = first.test(uneven)
    first.train([(x, (y + 1) % 3)])
    after_two = first.test(uneven)
"""


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_two_classifiers_of_images_with_a_short_last_batch(pasted, framework, device):
    run = pasted(dedent(NETWORKS[framework]) + dedent(IMAGES))
    x, truth = run.x.reshape(45, 16).astype("float64"), np.eye(3)[run.y]

    def probabilities(weights):
        return np.exp(x @ weights) / np.exp(x @ weights).sum(axis=1, keepdims=True)

    # Adam's first step is the rate against the gradient's sign; epsilon shortens it a little.
    first = x.T @ (probabilities(run.W) - truth)
    stepped = run.W - 0.02 * np.sign(first)
    # The second step, on other labels, follows weighted means of the two gradients.
    second = x.T @ (probabilities(stepped) - np.roll(truth, 1, axis=1))
    mean, square = (0.9 * first + second) / 1.9, (0.999 * first**2 + second**2) / 1.999
    for weights, (loss, accuracy), rtol in (
        (run.W, run.before, 1e-5),
        (stepped, run.after, 1e-3),
        (stepped - 0.02 * mean / np.sqrt(square), run.after_two, 1e-3),
    ):
        p = probabilities(weights)
        slack = 0 if device == "cpu" else 2e-3  # a GPU may use TF32
        assert_same(loss, -np.log(p[truth == 1]).mean(), rtol=rtol, atol=slack)
        assert_same(accuracy, np.mean(p.argmax(axis=1) == run.y))

    whole, in_parts = run.with_statistics
    assert whole[1] > 0.95
    assert_same(in_parts, whole, atol=1e-5)  # the inputs are near 50, in float32
    if framework == "tensorflow":
        assert_same(run.shrunk, [[1 - 0.02] * 2], dtype="float32", rtol=1e-4)


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_the_label_says_whether_the_signs_agree(run):
    assert_same(run.labels, (run.points[:, 0] > 0) == (run.points[:, 1] > 0), dtype="int64")
    assert [len(labels) for _, labels in run.held_out] == [32] * 6 + [8]


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_700_points_fill_the_square_and_the_last_200_are_held_out(run):
    assert run.points.shape == (700, 2)
    assert_same([run.points.min(), run.points.max()], [-1, 1], dtype="float32", atol=0.02)
    assert_same(np.concatenate([points for points, _ in run.held_out]), run.points[500:])


@pytest.mark.only("torch")
def test_a_compiled_network_trains(pasted):
    run = pasted("""
        torch.manual_seed(0)
        classifier = Classifier(torch.compile(nn.Linear(2, 2), backend="eager"), 0.1)
        data = [(torch.eye(2), torch.arange(2))]
        classifier.train(data * 20)
        loss, accuracy = classifier.test(data)
    """)
    assert run.accuracy == 1
    assert run.loss < 0.1


# One hidden layer of 32 units with a tenth of them dropped, trained at a rate of 0.02.
EXAMPLE = {
    "torch": """
        torch.manual_seed(1)
        parts = nn.Linear(2, 32), nn.ReLU(), nn.Dropout(0.1), nn.Linear(32, 2)
        own = Classifier(nn.Sequential(*parts), 0.02)
    """,
    "tensorflow": """
        from keras.layers import Dense, Dropout
        keras.utils.set_random_seed(1)
        parts = [keras.Input([2]), Dense(32, "relu"), Dropout(0.1), Dense(2)]
        own = Classifier(keras.Sequential(parts), 0.02)
    """,
    "paddle": """
        paddle.enable_static()
        paddle.seed(1)
        parts = lambda: (nn.Linear(2, 32), nn.ReLU(), nn.Dropout(0.1), nn.Linear(32, 2))
        own = Classifier(lambda: nn.Sequential(*parts()), [2], 0.02)
    """,
    "fluid": """
        fc, dropout = fluid.layers.fc, fluid.layers.dropout
        own = Classifier(lambda x: fc(dropout(fc(x, 32, act="relu"), 0.1), 2), [2], 0.02)
    """,
    "tf1": """
        dense, dropout = tf.layers.dense, tf.layers.dropout
        network = lambda x, mode: dense(dropout(dense(x, 32, tf.nn.relu), 0.1, training=mode), 2)
        own = Classifier(network, [2], 0.02)
    """,
}
TEN_EPOCHS = """
    import numpy as np
    rng = np.random.RandomState(0)
    x = rng.uniform(-1, 1, (700, 2)).astype("float32")
    y = np.int64(x[:, 0] * x[:, 1] > 0)
    for _ in range(10):
        order = rng.permutation(500)
        own.train((x[order[i : i + 32]], y[order[i : i + 32]]) for i in range(0, 500, 32))
    loss, _ = own.test([(x[500:], y[500:])])
"""


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid", "tf1")
def test_the_seeds_repeat_the_loss_from_the_first_500_points_alone(run, pasted, framework, device):
    again = pasted(dedent(EXAMPLE[framework]) + dedent(TEN_EPOCHS))
    assert_same(again.loss, run.after[0], rtol=1e-3 if device == "cpu" else 0.1)

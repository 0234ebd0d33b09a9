import numpy as np
import pytest

from danfang.checks import assert_same

REFUSALS = {
    "tensorflow": [
        "ImportError: cannot import name 'np_utils'",
        "ImportError: cannot import name 'ImageDataGenerator'",
        "No module named 'keras.utils.np_utils'",
        "No module named 'keras.utils.vis_utils'",
        "No module named 'keras.engine'",
        "No module named 'keras.layers.core'",
        "No module named 'tensorflow.keras.layers.experimental'",
        "No module named 'keras.wrappers.scikit_learn'",
        "No module named 'keras.preprocessing.text'",
        "has no attribute 'mean'",
        "ValueError: Argument(s) not recognized: {'lr': 0.01}",
        "has no attribute 'lr'",
        "has no attribute 'minimize'",
        "ImportError: `keras.optimizers.legacy` is not supported",
        "has no attribute 'fit_generator'",
        "unexpected keyword argument 'workers'",
        "has no attribute 'predict_classes'",
        "has no attribute 'reset_states'",
        "ValueError: Only input tensors may be passed as positional",
        "ValueError: Unrecognized keyword arguments passed to LSTM",
        "keyword argument: True",
        "{'batch_input_shape': (2, 5, 3)}",
        "UserWarning: Do not pass an `input_shape`",
        "UserWarning: Argument `input_length` is deprecated",
    ],
    "torch": [
        "No module named 'torch._six'",
        "unexpected keyword argument 'verbose'",
        "unexpected keyword argument 'learning_rate'",
        "has no attribute 'rfft'",
        "upper triangular portion",
        "`torch.solve` is deprecated",
    ],
    "paddle": [
        "unexpected keyword argument 'lr'",
        "unexpected keyword argument 'parameter_list'",
        "should not be None in dygraph mode",
        "unexpected keyword argument 'num_channels'",
        "unexpected keyword argument 'act'",
        "has no attribute 'Pool2D'",
    ],
}


def test_each_old_spelling_is_refused(run, framework):
    assert [words for words in REFUSALS[framework] if words not in run.printed] == []


@pytest.mark.only("tensorflow")
def test_the_replacements_of_keras(run):
    assert_same(run.one_hot, np.eye(3)[np.argmax(run.rows, axis=1)])
    assert_same(run.mean, np.mean(run.rows), dtype="float32")
    assert np.all((run.dropped == 0) | (run.dropped == 2 * run.x))
    assert "`shuffle=True`" not in run.printed  # the default, which warns for a generator


@pytest.mark.only("tensorflow")
def test_what_replaces_the_old_imports(pasted):
    run = pasted("""
        import pathlib, tempfile
        import tensorflow.keras.backend as K
        from keras import Model
        from keras.layers import InputSpec, Layer, Rescaling
        from keras.utils import plot_model
        from tensorflow.keras.preprocessing.image import ImageDataGenerator
        from tensorflow.keras.preprocessing.text import Tokenizer

        class Halve(Layer):
            def __init__(self):
                super().__init__()
                self.input_spec = InputSpec(ndim=2)
            def call(self, x):
                return x / 2
        inputs = keras.Input((3,))
        scaled = Model(inputs, Rescaling(6)(Halve()(inputs)))(x)
        missing = [
            not hasattr(layers, "LocallyConnected1D"),
            not hasattr(keras.ops, "batch_dot"),
            not hasattr(keras.ops, "int_shape"),
        ]
        tensor = keras.ops.array(x)
        dots, shape = K.batch_dot(tensor, tensor), list(K.int_shape(tensor))

        generated = next(ImageDataGenerator(rescale=0.5).flow(np.ones((2, 4, 4, 3))))
        with tempfile.TemporaryDirectory() as folder:
            pathlib.Path(folder, "cat").mkdir()
            image = np.full((4, 4, 3), 7, "uint8")
            keras.utils.save_img(f"{folder}/cat/a.png", image, scale=False)
            ((images, labels),) = keras.utils.image_dataset_from_directory(folder, image_size=(4, 4))

        tokenizer, vectorizer = Tokenizer(), layers.TextVectorization()
        tokenizer.fit_on_texts(["a a b"])
        vectorizer.adapt(["a a b"])
        tokens = [tokenizer.texts_to_sequences(["b a"])[0], vectorizer(["b a"]).numpy()[0].tolist()]
    """)
    assert_same(run.scaled, 3 * run.x)
    assert run.missing == [True] * 3
    assert_same(run.dots, (run.x**2).sum(axis=1, keepdims=True))
    assert run.shape == [2, 3]
    assert_same(run.generated, np.full((2, 4, 4, 3), 0.5), dtype="float32")
    assert_same(run.images, np.full((1, 4, 4, 3), 7), dtype="float32")
    assert run.tokens == [[2, 1], [3, 2]]  # TextVectorization keeps 1 for unknown words


@pytest.mark.only("tensorflow")
def test_what_replaces_the_old_methods(pasted):
    run = pasted("""
        import tensorflow as tf

        class Batches(keras.utils.PyDataset):
            def __len__(self):
                return 3
            def __getitem__(self, index):
                return x, x
        steps = [int(optimizer.iterations)]
        model.fit(Batches(workers=2, use_multiprocessing=False), verbose=0)
        steps.append(int(optimizer.iterations))
        rate, after_reset = float(optimizer.learning_rate), float(metric.result())

        weight = tf.Variable(1.0)
        with tf.GradientTape() as tape:
            loss = 3 * weight
        optimizers.SGD(0.1).apply_gradients(zip(tape.gradient(loss, [weight]), [weight]))

        sigmoid = keras.Sequential([keras.Input((1,)), layers.Activation("sigmoid")])
        positive = sigmoid.predict(np.array([[-1.0], [1.0]]), verbose=0) > 0.5

        keras.utils.set_random_seed(0)
        lstm = layers.LSTM(2, stateful=True)
        stateful = keras.Sequential([keras.Input(batch_shape=(2, 5)), layers.Embedding(5, 3), lstm])
        words = np.ones((2, 5), "int32")
        first, second = stateful(words), stateful(words)
        lstm.reset_state()
        third = stateful(words)

        # These two only warn, and still make their layers.
        tables = [tuple(layer.weights[0].shape) for layer in (
            keras.Sequential([old_spellings[0]()]), keras.Sequential([keras.Input((3,)), old_spellings[1]()])
        )]
    """)
    assert run.steps == [2, 5]
    assert_same([run.rate, run.after_reset], [0.01, 0])
    assert_same(run.weight, 0.7, dtype="float32")
    assert run.positive.tolist() == [[False], [True]]
    assert not np.allclose(run.first, run.second)
    assert_same(run.third, run.first)
    assert run.tables == [(3, 2), (5, 2)]


@pytest.mark.only("tensorflow")
def test_the_wrappers_for_scikit_learn(pasted):
    run = pasted("""
        import sklearn

        def line(X, y):
            layer = layers.Dense(1, kernel_initializer="zeros")
            network = keras.Sequential([keras.Input(X.shape[1:]), layer])
            network.compile(optimizers.SGD(0.5), "mse")
            return network
        def softmax(X, y):
            layer = layers.Dense(y.shape[1], "softmax", kernel_initializer="zeros")
            network = keras.Sequential([keras.Input(X.shape[1:]), layer])
            network.compile(optimizers.SGD(0.5), "categorical_crossentropy")
            return network

        points = np.eye(3)
        classifier = keras.wrappers.SKLearnClassifier(softmax)
        labels = classifier.fit(points, np.array([4, 7, 5]), verbose=0).predict(points)
        points = np.array([[-1.0], [1.0]])
        regressor = keras.wrappers.SKLearnRegressor(line)
        values = regressor.fit(points, np.array([-3.0, 3.0]), verbose=0).predict(points)
    """)
    assert run.labels.tolist() == [4, 7, 5]
    assert_same(run.values.tolist(), [-3.0, 3.0])  # one step at this rate is exact


@pytest.mark.only("torch")
def test_the_replacements_of_torch(pasted):
    run = pasted("""
        import collections.abc, math
        in_two_axes = torch.view_as_real(torch.fft.rfft2(a))
        norm = a.flatten().norm(math.inf).item()
        is_mapping = isinstance(optimizer.state_dict(), collections.abc.Mapping)
        trainable = parameters[0].requires_grad

        # The old calls, with today's arguments put in, make what the script made.
        def SGD(parameters, learning_rate):
            return torch.optim.SGD(parameters, lr=learning_rate).defaults["lr"]
        def rfft(x, axes):
            return torch.view_as_real(torch.fft.rfftn(x, dim=list(range(-axes, 0))))
        from unittest.mock import patch
        with patch.object(torch, "rfft", rfft, create=True):
            ported_rate, ported_spectrum = old_spellings[1](), old_spellings[3]()
    """)
    for actual, transform in (run.spectrum, np.fft.rfft), (run.in_two_axes, np.fft.rfft2):
        spectrum = transform(run.matrix)
        assert_same(actual, np.stack([spectrum.real, spectrum.imag], -1), dtype="float32")
    assert_same(run.eigenvalues, np.linalg.eigvalsh(run.matrix, UPLO="U"), dtype="float32")
    assert_same(run.solution, np.linalg.solve(run.matrix, run.vector), dtype="float32")
    assert (run.norm, run.is_mapping) == (7, True)
    assert run.trainable
    assert run.ported_rate == 0.6
    assert_same(run.ported_spectrum, run.spectrum, atol=1e-6)
    assert "rate: [0.6]" in run.printed


@pytest.mark.only("paddle")
def test_the_replacements_of_paddle(pasted):
    run = pasted("""
        image = paddle.arange(16, dtype="float32").reshape([1, 1, 4, 4])
        pools = nn.MaxPool2D(2), nn.AvgPool2D(2), nn.AdaptiveMaxPool2D(1), nn.AdaptiveAvgPool2D(1)
        pooled = [pool(image).flatten().tolist() for pool in pools]

        # The old calls, with today's arguments put in, make what the script made.
        from types import SimpleNamespace
        weight = list(model[0].weight.shape)
        nn = SimpleNamespace(
            Conv2D=lambda *sizes, act=None, **named: list(paddle.nn.Conv2D(*sizes, *named.values()).weight.shape),
            Pool2D=lambda size: list(paddle.nn.MaxPool2D(size, stride=1)(image).shape),
        )
        counts = []
        def SGD(lr, **named):
            counts.extend(len(given) for given in named.values())
            return paddle.optimizer.SGD(lr, model.parameters()).get_lr()
        ported = [attempt() for attempt in old_spellings]
    """)
    assert "output shape: [2, 4, 5, 9]\nrate: 0.6" in run.printed
    assert run.pooled == [[5, 7, 13, 15], [2.5, 4.5, 10.5, 12.5], [15], [7.5]]
    assert run.weight == [4, 3, 5, 5]
    assert run.ported == [run.weight, run.weight, [1, 1, 3, 3], 0.6, 0.6, 0.6]
    assert run.counts == [2, 2]  # a weight and a bias, under either name

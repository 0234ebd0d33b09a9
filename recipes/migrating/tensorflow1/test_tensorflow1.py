import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_new_names_compute_the_mean_of_logs(run):
    assert_same(run.result, np.log(run.rows).mean(axis=1, keepdims=True), dtype="float32")


@pytest.mark.only("tensorflow")
def test_every_old_name_is_refused(run):
    for name in run.removed.split():
        last = name.rpartition(".")[2]
        words = f"`{last}` is not available" if "compat" in name else f"no attribute '{last}'"
        assert words in run.printed
    for keyword in ("keep_prob", "reduction_indices", "keep_dims"):
        assert f"unexpected keyword argument '{keyword}'" in run.printed
    assert "No module named 'tensorflow.contrib'" in run.printed
    assert "No module named 'tensorflow.examples" in run.printed
    assert "'int' object has no attribute 'value'" in run.printed
    assert "should be a function when eager execution is enabled" in run.printed


@pytest.mark.only("tensorflow")
def test_the_new_program_trains(run):
    assert_same(run.loss, np.mean(run.rows @ run.start), dtype="float32")
    # Adam's first step is the learning rate, up to its epsilon and float32's rounding of 1 - beta.
    assert_same(run.scale - run.start, [-0.1] * 3, dtype="float32", rtol=1e-4)
    assert np.all((run.dropped == 0) | np.isclose(run.dropped, run.x / run.keep_prob))


@pytest.mark.only("torch")
def test_the_habits_of_early_pytorch(run):
    assert "UserWarning: volatile was removed" in run.printed
    assert "volatile builds a graph: True" in run.printed
    assert "no_grad builds a graph: False" in run.printed
    assert_same(run.output, np.square(run.rows), dtype="float32")
    assert "UserWarning: size_average and reduce args" in run.printed
    assert_same([run.old, run.new], [4 * np.square(run.rows).sum()] * 2, dtype="float32")
    assert "only supports boolean masks" in run.printed
    assert "with a boolean mask: [[1.0, 2.0, 3.0], [4.0, 0.0, 0.0]]" in run.printed
    assert "RuntimeError: Legacy autograd function" in run.printed


@pytest.mark.only("torch")
def test_volatile_gives_the_same_values_as_no_grad(run, pasted):
    assert_same(pasted("old = output", before="with torch.no_grad()").old, run.output)


@pytest.mark.only("paddle")
def test_the_names_of_fluid_are_refused(run):
    for name in ("reduce_mean", "elementwise_mul", "fill_constant"):
        assert f"has no attribute '{name}'" in run.printed
    assert "keep_dim" in run.printed
    assert_same(run.halved, np.multiply(run.rows, 0.5), dtype="float32")


@pytest.mark.only("paddle")
def test_the_old_calls_give_the_same_once_they_are_translated(pasted):
    run = pasted("""
        from types import SimpleNamespace
        today, paddle = paddle, SimpleNamespace(
            fill_constant=lambda shape, dtype, value: today.full(shape, value, dtype),
            elementwise_mul=lambda x, y, axis: x * y.unsqueeze(1 - axis),
            reduce_mean=lambda x: x.mean(),
            mean=lambda x, keep_dim: x.mean(keepdim=keep_dim),
        )
        filled, product, mean, kept = (attempt() for attempt in old_spellings)
    """)
    assert_same(run.filled, run.halves)
    assert_same(run.product, run.halved)
    assert_same(run.mean, np.mean(run.rows), dtype="float32")
    assert_same(run.kept, [[np.mean(run.rows)]], dtype="float32")


@pytest.mark.only("tensorflow")
def test_old_graphs_checkpoints_files_and_keywords(pasted):
    run = pasted("""
        import tempfile
        v1, gfile = tf.compat.v1, tf.io.gfile
        with tempfile.TemporaryDirectory() as root:
            folder = f"{root}/a/b"
            gfile.makedirs(folder)
            with tf.Graph().as_default() as graph, v1.Session() as session:
                is_default = v1.get_default_graph() is graph
                with v1.variable_scope("layer"):
                    w = v1.get_variable("w", initializer=3.0)
                y = tf.multiply(v1.placeholder(tf.float32, [], "x"), w, name="y")
                session.run(v1.global_variables_initializer())
                in_session = float(session.run(y, {"x:0": 2.0}))
                old_checkpoint = v1.train.Saver().save(session, f"{folder}/old.ckpt")
                freeze = v1.graph_util.convert_variables_to_constants
                frozen = freeze(session, graph.as_graph_def(), ["y"])
            v1.reset_default_graph()
            by_name = float(tf.train.load_variable(old_checkpoint, "layer/w"))

            with gfile.GFile(f"{folder}/frozen.pb", "wb") as file:
                file.write(frozen.SerializeToString())
            with gfile.GFile(f"{folder}/frozen.pb", "rb") as file:
                read = v1.GraphDef.FromString(file.read())
            with tf.Graph().as_default(), v1.Session() as session:
                tf.import_graph_def(read, name="")
                from_pb = float(session.run("y:0", {"x:0": 5.0}))

            restored = tf.Variable(tf.zeros_like(scale))
            path = tf.train.Checkpoint(scale=scale).write(f"{folder}/new")
            tf.train.Checkpoint(scale=restored).read(path)

            listed = gfile.listdir(f"{root}/a")
            exists = [gfile.exists(folder)]
            gfile.rmtree(f"{root}/a")
            exists.append(gfile.exists(folder))

        tf = v1  # where the old keywords still work
        v1.disable_v2_tensorshape()
        by_row, kept, length = (attempt() for attempt in old_spellings[3:6])
        v1.enable_v2_tensorshape()
    """)
    assert (run.is_default, run.in_session, run.by_name, run.from_pb) == (True, 6, 3, 15)
    assert_same(run.restored, run.scale)
    assert (run.listed, run.exists) == (["b"], [True, False])
    assert_same(run.by_row, np.mean(run.rows, axis=1), dtype="float32")
    assert_same(run.kept, [[np.mean(run.rows)]], dtype="float32")
    assert run.length == 2


@pytest.mark.only("tensorflow")
def test_the_other_replacements_of_tensorflow(pasted):
    run = pasted("""
        import sys, tempfile
        from unittest import mock
        import numpy as np
        from absl import app, flags

        def draws(seed):
            seed(0)
            layer = keras.layers.Dense(4)
            layer.build([1, 4])
            return [np.array(v) for v in (layer.kernel, tf.random.normal([4]), tf.random.uniform([4]))]
        repeats = [
            [np.array_equal(a, b) for a, b in zip(draws(seed), draws(seed))]
            for seed in (tf.random.set_seed, keras.utils.set_random_seed)
        ]
        kept = float(np.mean(tf.nn.dropout(tf.ones([10000]), keep_prob) != 0))

        keras.backend.clear_session()
        inputs = keras.Input([None, 3])
        cell = keras.layers.LSTMCell(
            2,
            kernel_initializer=keras.initializers.Ones(),
            kernel_regularizer=keras.regularizers.L2(0.5),
        )
        model = keras.Model(inputs, keras.layers.RNN(cell)(inputs))
        sizes = [inputs.shape[0], *model(x[None]).shape]
        penalty, first_name = float(sum(model.losses)), keras.layers.Dense(1).name
        kernel = dense.get_weights()[0]

        flags.DEFINE_integer("epochs", 1, "")
        try:
            app.run(lambda _: flags.FLAGS.epochs, argv=["train", "--epochs=7"])
        except SystemExit as stop:
            epochs = stop.code
        tf.get_logger().setLevel("ERROR")
        level = tf.compat.v1.logging.get_verbosity()

        # A file of the same layout stands in for the download.
        load = keras.datasets.mnist.load_data
        with tempfile.TemporaryDirectory() as folder:
            images, digits = np.full((2, 28, 28), 255, "uint8"), np.arange(2)
            np.savez(f"{folder}/m.npz", x_train=images, y_train=digits, x_test=images, y_test=digits)
            with mock.patch.object(sys.modules[load.__module__], "get_file") as get_file:
                get_file.return_value = f"{folder}/m.npz"
                (images, _), _ = load()
        flat = images.reshape(len(images), -1) / 255
    """)
    assert run.repeats == [[False, True, True], [True, True, True]]
    assert abs(run.kept - (1 - run.keep_prob)) < 0.02  # five standard deviations
    assert (run.sizes, run.penalty, run.first_name) == ([None, 1, 2], 0.5 * 3 * 8, "dense")
    assert (run.epochs, run.level) == (7, 40)
    assert_same(run.kernel, np.ones((3, 1)), dtype="float32")
    assert_same(run.flat, np.ones((2, 784)))


@pytest.mark.only("torch")
def test_the_other_replacements_of_torch(pasted):
    run = pasted("""
        each = mse_loss(x, -x, reduction="none")
        inverted = ~mask.bool()
        (gradient,) = torch.autograd.grad(Log.apply(weight).sum(), weight)
    """)
    assert_same(run.each, 4 * run.x**2)
    assert_same(run.inverted, run.x <= 4)
    assert_same(run.gradient, 1 / run.x)

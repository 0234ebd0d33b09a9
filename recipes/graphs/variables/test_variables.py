import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow", "paddle", "tf1")
def test_only_the_weight_is_trainable(run, framework):
    weight, *others = {
        "torch": ["layer.weight", "step"],
        "tensorflow": ["layer/weight:0", "step:0"],
        "paddle": ["layer.weight", "layer.weight_velocity_0", "learning_rate_0"],
        "tf1": ["layer/weight:0", "step:0", "layer/weight/Momentum:0"],
    }[framework]
    assert run.trainable == [weight]
    assert set(run.everything) == {weight, *others}


@pytest.mark.only("torch", "tensorflow", "paddle", "tf1")
def test_the_name_leads_to_the_value(run):
    assert_same(run.found, run.values, dtype="float32")


@pytest.mark.only("tf1")
def test_collections_and_tensor_names(run):
    assert run.in_layer == ["layer/weight:0", "layer/weight/Momentum:0"]
    assert "refers to an Operation, not a Tensor" in run.printed


@pytest.mark.only("tensorflow")
def test_the_collections_are_empty_in_eager_mode(run):
    assert run.collections == [[], []]
    assert "has no attribute 'all_variables'" in run.printed


@pytest.mark.only("torch", "tensorflow")
def test_the_step_is_an_integer_that_starts_at_zero(run, framework):
    step = run.step if framework == "torch" else run.by_name["step:0"]
    assert (step.item(), step.dtype.kind) == (0, "i")


@pytest.mark.only("tf1")
def test_a_metric_is_local_and_the_global_list_holds_the_training_state(pasted):
    run = pasted("""
        tf.metrics.mean(weight)
        lists = [tf.all_variables(), tf.global_variables(), tf.local_variables()]
        old_name, new_name, local = ([v.name for v in variables] for variables in lists)
        with tf.Session() as sess:
            sess.run(tf.global_variables_initializer())
            for _ in range(2):
                sess.run(tf.get_collection(tf.GraphKeys.TRAIN_OP))
            trained, steps, velocity = sess.run(tf.global_variables())
    """)
    assert run.old_name == run.new_name == run.everything
    assert run.local == ["mean/total:0", "mean/count:0"]
    # Two steps, each with a gradient of 1.
    assert run.steps == 2
    assert_same(run.velocity, [1.9, 1.9], dtype="float32")
    assert_same(run.trained, [value - 0.1 * (1 + 1.9) for value in run.values], dtype="float32")


@pytest.mark.only("paddle")
def test_the_other_names_hold_the_optimizers_state(pasted):
    run = pasted("""
        for _ in range(2):
            static.Executor().run(program)
        trained, velocity = (
            np.array(static.global_scope().find_var(name).get_tensor()) for name in everything[:2]
        )
    """)
    # The mean of two values has a gradient of 0.5.
    assert_same(run.velocity, [0.9 * 0.5 + 0.5] * 2, dtype="float32")
    assert_same(run.trained, [value - 0.1 * (0.5 + 0.95) for value in run.values], dtype="float32")


@pytest.mark.only("tensorflow")
def test_keras_paths_and_the_collections_of_a_graph(pasted):
    run = pasted("""
        layers = [tf.keras.layers.Dense(2, name=name) for name in ("body", "head")]
        own_name = model.name
        network = tf.keras.Sequential([tf.keras.Input([3]), *layers], name="net")
        names = [v.name for v in network.variables]
        paths = [getattr(v, "path", v.name) for v in network.variables]
        optimizer = tf.keras.optimizers.SGD(momentum=0.9)
        optimizer.build(network.trainable_variables)
        momenta = [list(v.shape) for v in optimizer.variables if len(v.shape)]
        with tf.Graph().as_default():
            Model()
            in_graph = [v.name for v in tf.compat.v1.global_variables()]
    """)
    assert len(set(run.paths)) == 4
    assert run.own_name == "model"  # which is no part of its variables' names
    assert run.names in (["kernel", "bias"] * 2, run.paths)  # Keras 2 had the path as the name
    assert run.momenta == [[3, 2], [2], [2, 2], [2]]
    assert run.in_graph == ["layer/weight:0", "step:0"]

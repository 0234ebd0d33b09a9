import numpy as np
import pytest

from danfang.checks import assert_same


def by_hand(run):
    inputs, wides = [run.data.astype("float64")], []
    for up, down in zip(run.ups, run.downs, strict=True):
        wides.append(np.tanh(inputs[-1] @ up))
        inputs.append(wides[-1] @ down)
    slope, gradients = 2 * inputs[-1] / inputs[-1].size, []
    for i in reversed(range(run.depth)):
        slope = slope @ run.downs[i].T * (1 - wides[i] ** 2)
        gradients.insert(0, inputs[i].T @ slope)
        slope = slope @ run.ups[i].T
    return np.array(gradients)


def test_the_gradients_are_those_of_the_chain_rule(run):
    expected = by_hand(run)
    for gradients in run.plain, run.recomputed:
        assert_same(gradients, expected, dtype="float32", atol=1e-4 * np.abs(expected).max())
    assert "same gradients: True" in run.printed


def test_memory_is_traded_for_a_second_forward_pass(run):
    wide = run.depth * run.rows * run.width * 4 / 1e6
    assert f"plain: {wide:.1f} MB held, {run.depth} calls" in run.printed
    assert f"checkpointed: 0.0 MB held, {2 * run.depth} calls" in run.printed


@pytest.mark.only("torch", "paddle")
def test_the_reentrant_form_cuts_off_the_first_block(run):
    assert "gradients reach the first block: False" in run.printed
    expected = np.tanh(run.data @ run.ups[0]) @ run.downs[0]
    assert_same(run.output, expected, atol=1e-5)


@pytest.mark.only("torch")
def test_pytorch_warns_of_it(run):
    assert "UserWarning: None of the inputs have requires_grad=True" in run.printed


@pytest.mark.only("tensorflow")
def test_dropout_is_drawn_again(run):
    assert len(run.dropped) == 100
    assert set(run.dropped) == set(run.slope) == {0, 2}
    assert (run.dropped != run.slope).any()
    assert "same units dropped twice: False" in run.printed


def test_the_weights_keep_tanh_from_saturating(run):
    for weights, spread in (run.ups, 0.5), (run.downs, 0.03):
        assert_same([weights.mean(), weights.std()], [0, spread], dtype="float32", atol=spread / 20)


@pytest.mark.only("torch", "paddle")
def test_dropout_batchnorm_side_effects_and_a_reentrant_chain(pasted, framework):
    start = {
        "torch": """
        torch.set_default_device("cuda" if torch.cuda.is_available() else "cpu")
        seed, wrap, Norm, x = torch.manual_seed, checkpoint, nn.BatchNorm1d, torch.randn(8, 4)
        mean_of, needs_gradient = lambda norm: norm.running_mean, lambda x: x.requires_grad
        """,
        "paddle": """
        seed, wrap, Norm, x = paddle.seed, recompute, nn.BatchNorm1D, paddle.randn([8, 4])
        mean_of, needs_gradient = lambda norm: norm._mean, lambda x: not x.stop_gradient
        """,
    }
    end = """
        gradients, means, log = [], [], []
        for forward in lambda blocks, x: nn.Sequential(*blocks)(x), run_checkpointed:
            seed(0)
            blocks = [nn.Sequential(nn.Linear(4, 4), Norm(4), nn.Dropout(), nn.Tanh()) for _ in "ab"]
            forward(blocks, x).sum().backward()
            gradients.append(blocks[0][0].weight.grad)
            means.append(mean_of(blocks[0][1]))
        first, second = nn.Linear(4, 4), nn.Linear(4, 4)
        def logged(x):
            log.append("start")
            x = first(x).tanh()
            log.append("end")
            return x
        run_checkpointed([logged], x).sum().backward()
        trains = needs_gradient(wrap(second, wrap(first, x, use_reentrant=True), use_reentrant=True))
    """
    run = pasted(start[framework] + end)
    assert_same(*run.gradients, atol=1e-6)
    assert_same(run.means[1], 1.9 * run.means[0], atol=1e-6)  # two updates with momentum 0.9
    assert run.log == ["start", "end", "start"] + ["end"] * (framework == "paddle")
    assert not run.trains


@pytest.mark.only("tensorflow")
def test_keras_blocks_with_batchnorm_in_a_tf_function(pasted):
    run = pasted("""
        import keras
        from keras import layers
        keras.utils.set_random_seed(0)
        norm, x = layers.BatchNormalization(momentum=0.9), tf.random.normal([8, 4])
        model = keras.Sequential([keras.Input([4]), layers.Dense(4, "tanh"), layers.Dense(2)])
        def gradient(forward):
            with tf.GradientTape() as tape:
                loss = tf.reduce_sum(forward(x) ** 2)
            return tape.gradient(loss, model.trainable_variables)
        plain = gradient(model)
        recomputed = tf.function(gradient)(lambda x: run_checkpointed(model.layers, x))
        norm.build(x.shape)
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = run_checkpointed([lambda x: norm(x, training=True)], x)
        tape.gradient(y, x)
        mean = norm.moving_mean.numpy()
    """)
    for recomputed, plain in zip(run.recomputed, run.plain, strict=True):
        assert_same(recomputed, plain, atol=1e-5)
    assert_same(run.mean, 0.19 * run.x.mean(0), atol=1e-6)


@pytest.mark.only("tensorflow", "paddle")
def test_the_blocks_are_given_a_tensor_and_have_two_weights_to_train(pasted, framework):
    is_tensor, weights = {
        "tensorflow": ("tf.is_tensor", "trainable_variables"),
        "paddle": ("paddle.is_tensor", "parameters()"),
    }[framework]
    code = f"""
        given = []
        def forward(blocks, x):
            given.extend([{is_tensor}(x), [len(block.{weights}) for block in blocks]])
            return run_checkpointed(blocks, x)
        step("checkpointed", forward)
    """
    run = pasted(code, before="plain = ")
    assert run.given == [True, [2] * run.depth]

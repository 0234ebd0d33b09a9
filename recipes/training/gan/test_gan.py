import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_samples_reach_the_data_and_the_losses_a_draw(run, framework):
    assert abs(run.samples.mean() - 3) < 0.6 and 0.4 < run.samples.std() < 2
    assert [float(run.g_loss), float(run.d_loss)] == pytest.approx([0.69, 1.39], abs=0.2)
    assert run.samples.shape == (1000, 1)
    if framework != "tensorflow":  # whose batches have no name
        assert (run.real.shape, run.noise.shape) == ((64, 1), (64, 2))


# Each model is one weight that starts at 1, and the two batches differ in size.
MODELS = {
    "torch": """
models = [nn.Linear(1, 1, bias=False) for _ in range(2)]
weights = [nn.init.ones_(model.weight) for model in models]
optimizers, tensor = [torch.optim.SGD([weight], 0.5) for weight in weights], torch.tensor
""",
    "paddle": """
models = [nn.Linear(1, 1, nn.initializer.Constant(1.0), False) for _ in range(2)]
weights = [model.weight for model in models]
optimizers, tensor = [paddle.optimizer.SGD(0.5, [weight]) for weight in weights], paddle.to_tensor
""",
    "tensorflow": """import keras
modes = []
class Noted(keras.layers.Dense):
    def call(self, x, training=None):
        modes.append(training)
        return super().call(x)
models = [Noted(1, use_bias=False, kernel_initializer="ones") for _ in range(2)]
optimizers, tensor = [keras.optimizers.SGD(0.5) for _ in range(2)], tf.constant
""",
}
STEPS = """
for _ in range(3):
    losses = gan_step(*models, optimizers, tensor([[2.0], [3.0]]), tensor([[1.0], [-0.5], [0.25]]))
learned = [model(tensor([[1.0]])) for model in models]
"""


def test_three_steps_against_gradients_worked_out_in_numpy(pasted, framework):
    real, noise, g, d = np.array([2, 3]), np.array([1, -0.5, 0.25]), 1.0, 1.0
    for _ in range(3):
        fake = g * noise
        d_loss = np.logaddexp(0, -d * real).mean() + np.logaddexp(0, d * fake).mean()
        d -= 0.5 * (
            np.mean(-real / (1 + np.exp(d * real))) + np.mean(fake / (1 + np.exp(-d * fake)))
        )
        g_loss = np.logaddexp(0, -d * fake).mean()
        g -= 0.5 * np.mean(-d * noise / (1 + np.exp(d * fake)))
    run = pasted(MODELS[framework] + STEPS)
    assert_same(np.ravel(run.learned), [g, d], dtype="float32")
    assert_same(np.float64(run.losses), [g_loss, d_loss])
    if framework == "tensorflow":  # a step makes four calls, all in training mode
        assert run.modes[: 3 * 4] == [True] * 12


SETTINGS = {
    "torch": """
        settings = [(o.defaults["lr"], o.defaults["betas"][0]) for o in optimizers]
        slope = -discriminator[1](-torch.ones(1)).item()
    """,
    "paddle": """
        settings = [(o.get_lr(), o._beta1) for o in optimizers]
        slope = -discriminator[1](-paddle.ones([1])).item()
    """,
    "tensorflow": """
        settings = [(float(o.learning_rate.numpy()), o.beta_1) for o in optimizers]
        slope = -float(discriminator.layers[0].activation(tf.constant(-1.0)))
        traces = step.experimental_get_tracing_count()
        step(tf.zeros([64, 1]), tf.zeros([64, 2]))
        retraced = step.experimental_get_tracing_count() > traces
    """,
}


def test_two_small_models_each_with_an_adam_of_low_momentum(pasted, framework):
    run = pasted(SETTINGS, whole=True)
    assert [weight.size for weight in run.generator] == [2, 1]
    assert [weight.size for weight in run.discriminator] == [32, 32, 32, 1]
    assert_same(run.settings, [[0.01, 0.5]] * 2)
    assert run.slope == pytest.approx(0.2)
    assert framework != "tensorflow" or not run.retraced  # it was trained on batches of 64

import numpy as np
import pytest

from danfang.checks import assert_same

GRADIENT = np.array([0.5, 1e-4, 2e-7])
STEP = np.array([[1], [2], [3]])
RTOL = 3e-5  # float32 holds 1 - 0.999 only to about this


def adam(epsilon):
    return (GRADIENT / (GRADIENT + epsilon * np.ones((3, 1)))).mean(0)


def rmsprop(rho, inside=0.0, outside=0.0):
    return (GRADIENT / (np.sqrt((1 - rho**STEP) * GRADIENT**2 + inside) + outside)).mean(0)


@pytest.mark.only("torch", "paddle")
def test_adam_adds_epsilon_after_the_correction(run):
    assert_same(run.adam, adam(1e-8), rtol=RTOL)


@pytest.mark.only("tensorflow")
def test_keras_adds_it_before_and_the_subclass_after(run):
    correction = np.sqrt(1 - 0.999**STEP)
    assert round(1 / correction[0, 0]) == 32
    assert_same(run.adam, adam(1e-7 / correction), rtol=RTOL)
    assert_same(run.adam_copied, adam(1e-8 / correction), rtol=RTOL)
    assert_same(run.adam_matched, adam(1e-8), rtol=RTOL)


def test_rmsprops_defaults(run, framework):
    expected = {
        "torch": rmsprop(0.99, outside=1e-8),
        "tensorflow": rmsprop(0.9, inside=1e-7),
        "paddle": rmsprop(0.95, inside=1e-6),
    }
    assert_same(run.rmsprop, expected[framework])


@pytest.mark.only("tensorflow", "paddle")
def test_a_squared_epsilon_comes_near(run):
    assert_same(run.copied, rmsprop(0.99, inside=1e-8))
    assert_same(run.squared, rmsprop(0.99, inside=1e-16))
    gap = np.array(run.squared) / rmsprop(0.99, outside=1e-8) - 1
    assert abs(gap[1]) < 1e-3 and gap[2] > 0.1


@pytest.mark.only("torch", "tensorflow")
def test_float16_divides_by_zero(run, framework):
    # Keras rounds the 0.999 of its bias correction to float16 too.
    large = np.sqrt((1 - float(np.float16(0.999))) / 0.001) if framework == "tensorflow" else 1
    assert_same(run.half, [large, np.inf, np.nan], rtol=3e-3, nan_ok=True)
    distance = run.half[0] * run.steps * run.rate  # the weight, which is not rounded a second time
    assert_same(distance, float(np.float16(distance)), rtol=1e-6)
    if framework == "torch":
        assert [(weight.shape, weight.dtype) for weight in run.model] == [((1, 3), "float16")]


@pytest.mark.only("tensorflow")
def test_the_default_epsilon_gives_huge_steps_in_float16(run):
    assert 10 < run.half_default[1] < 100


@pytest.mark.only("paddle")
def test_the_cpu_has_no_float16_adam(run, device):
    assert "Accumulating with FP16" in run.printed
    assert ("is not registered" in run.printed) == (device == "cpu")
    if device == "cpu":  # so the weight stays where it started
        assert_same(run.half, [0, 0, 0], dtype="float16")


@pytest.mark.only("tensorflow")
def test_the_subclass_works_in_fit(pasted):
    run = pasted("""
        import keras
        model = keras.Sequential([keras.Input([3]), keras.layers.Dense(1, kernel_initializer="zeros")])
        model.compile(TorchAdam(0.01, epsilon=1e-8), lambda _, output: output)
        model.fit(tf.constant([[0.5, 1e-4, 2e-7]]), tf.zeros([1, 1]), epochs=3, verbose=0)
        moved = (-model.get_weights()[0].ravel() / 0.03).tolist()
    """)
    assert_same(run.moved, adam(1e-8), rtol=RTOL)

import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.only("tensorflow")
def test_both_files_agree_with_keras_on_a_batch(run):
    assert_same(run.outputs[0], run.expected, atol=1e-4)
    assert_same(run.outputs[1], run.expected, atol=0.05 * np.abs(run.expected).max())
    assert "False" not in run.printed
    assert run.expected.shape == (5, 10)
    up, shift, down, bias = run.model
    assert up.shape == (256, 256) and run.samples.shape == (500, 256)
    assert_same(run.expected, (run.x @ up + shift).clip(0) @ down + bias, atol=1e-4)


@pytest.mark.only("tensorflow")
def test_each_mistake_raises(run):
    assert "Dimension mismatch. Got 5 but expected 1" in run.printed
    assert "Got value of type FLOAT32 but expected type INT8" in run.printed
    assert "RuntimeError: Select TensorFlow op(s)" in run.printed
    assert_same(run.batch, run.x[:1])  # of the right size, so only its dtype is wrong
    assert run.recurrent[0].shape == (3, 4 * 4)  # four gates of four units


@pytest.mark.only("tensorflow")
def test_an_unrolled_lstm_and_a_quantised_convolution(pasted):
    run = pasted("""
        from keras import layers
        keras.utils.set_random_seed(0)
        rng = np.random.default_rng(0)
        looped = keras.Sequential([keras.Input([None, 3]), layers.LSTM(4)])
        try:
            to_litert(looped)
        except Exception as error:
            refusal = type(error).__name__
        unrolled = keras.Sequential([keras.Input([4, 3]), layers.LSTM(4, unroll=True)])
        unrolled.set_weights(looped.get_weights())
        steps = rng.normal(size=(2, 4, 3))
        interpreter = Interpreter(model_content=to_litert(unrolled))
        states = [run_litert(interpreter, steps[:n]) for n in (2, 1)]
        expected = looped(steps)

        cnn = keras.Sequential([keras.Input([6, 6, 3]), layers.Conv2D(4, 1), layers.Dropout(0.5)])
        images = rng.uniform(0, 1, (20, 6, 6, 3)).astype("float32")
        interpreter = Interpreter(model_content=to_litert(cnn, images))
        features = run_litert(interpreter, images[:3])
        white, beyond = (run_litert(interpreter, np.full([1, 6, 6, 3], v)) for v in (1.0, 1.5))
        kernel = cnn.get_weights()[0][0, 0]
        step = interpreter.get_input_details()[0]["quantization"][0]
        levels = np.round(images[:3] / step)
        below, above = (run_litert(interpreter, (levels + off) * step) for off in (-0.3, 0.3))
        try:
            run_litert(interpreter, images[:1, :5])
        except RuntimeError as error:
            resized = str(error)
    """)
    assert run.refusal == "ConverterError"
    assert_same(run.states[0], run.expected, atol=1e-5)
    assert_same(run.states[1], run.expected[:1], atol=1e-5)
    assert_same(run.features, run.images[:3] @ run.kernel, atol=0.03)
    assert_same(run.beyond, run.white)  # clipped, where a bare cast would wrap round
    assert_same(run.below, run.above)  # rounded to the nearest level
    assert "Attempting to resize dimension 1" in run.resized  # only the batch axis is free

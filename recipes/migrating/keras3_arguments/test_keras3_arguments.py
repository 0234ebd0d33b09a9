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
        "ValueError: Argument(s) not recognized",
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


def test_the_schedule_decays_by_inverse_time(run):
    assert list(run.rates) == pytest.approx(run.rate / (1 + run.decay * np.arange(3)), rel=1e-5)


@pytest.mark.only("tensorflow")
def test_decay_is_ignored_with_a_warning(run):
    assert "UserWarning: Argument `decay` is no longer supported" in run.printed
    assert_same(run.ignored, [run.rate] * 3, dtype="float32")


@pytest.mark.only("tensorflow")
def test_the_replacements_of_keras(run):
    assert "classes: [1 2] one-hot: [[0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]" in run.printed
    assert f"keras.ops.mean: {np.mean(run.rows)}" in run.printed
    assert "from tensorflow.keras: ImageDataGenerator" in run.printed


@pytest.mark.only("torch")
def test_the_replacements_of_torch(run):
    spectrum = np.fft.rfft(np.ravel(run.matrix))
    assert_same(run.spectrum, np.stack([spectrum.real, spectrum.imag], -1), dtype="float32")
    assert_same(run.eigenvalues, np.linalg.eigvalsh(run.matrix, UPLO="U"), dtype="float32")
    assert_same(run.solution, np.linalg.solve(run.matrix, run.vector), dtype="float32")


@pytest.mark.only("paddle")
def test_the_replacements_of_paddle(run):
    assert "output shape: [2, 4, 3, 5]" in run.printed


@pytest.mark.only("paddle")
def test_the_convolution_has_four_filters_of_five_by_five(run):
    assert [parameter.shape for parameter in run.parameters] == [(4, 3, 5, 5), (4,)]


@pytest.mark.only("torch")
def test_the_optimizer_steps_before_its_scheduler(run):
    assert "before `optimizer.step()`" not in run.printed

import re

import pytest

from danfang.checks import assert_same

ERRORS = {
    "torch": [
        r"RuntimeError: .*input\[1, 7, 6, 3\] to have 3 channels, but got 7",
        r"RuntimeError: Expected 3D .* input to conv2d.*\[7, 6\]",
        r"RuntimeError: .*\(3 x 2\). Kernel size: \(5 x 5\)",
        r"RuntimeError: .*\(4x1x0\). Output size is too small",
    ],
    "tensorflow": [
        r"ValueError: .*expected shape=\(None, 7, 6, 3\), found shape=\(1, 3, 7, 6\)",
        r"ValueError: .*expected shape=\(None, 7, 6, 3\), found shape=\(7, 6, 3\)",
        r"ValueError: .*expected axis -1 of input shape to have value 3",
        r"ValueError: .*expected min_ndim=4, found ndim=3",
        r"ValueError: .*[Nn]egative",
        r"ValueError: .*(kernel shape=\(5, 5, 4, 8\)|input shape \[None, 3, 2, 4\])",
    ],
    "paddle": [
        r"ValueError: .*the input's channels is 7",
        r"ValueError: .*should be a 4-D or 5-D Tensor.*shape is \[3, 7, 6\]",
    ],
}


def test_each_mistake_prints_its_error(run, framework):
    for pattern in ERRORS[framework]:
        assert re.search(pattern, run.printed), pattern


def test_the_mended_input_is_the_picture(run, framework):
    axes = (0, 1, 2, 3) if framework == "tensorflow" else (0, 2, 3, 1)
    assert_same(run.x.transpose(axes), run.photo[None], dtype="float32")
    assert run.features.transpose(axes).shape == (1, 3, 2, 4)
    assert run.padded.transpose(axes).shape == (1, 3, 2, 8)
    assert "padding='same' with even kernel" not in run.printed  # PyTorch's warning


@pytest.mark.only("torch", "paddle")
def test_a_batch_of_grey_images(pasted, framework):
    run = pasted(
        {
            "torch": """
            grey, one = x[0], nn.Conv2d(1, 4, 5, device=device)
            mended, taken_for_one = one(grey[:, None]).shape, conv(grey).shape
            try:
                one(grey)
            except RuntimeError as error:
                print(error)
        """,
            "paddle": "mended = nn.Conv2D(1, 4, 5)(x[0][:, None]).shape",
        }
    )
    assert list(run.mended) == [3, 4, 3, 2]
    if framework == "torch":
        assert list(run.taken_for_one) == [4, 3, 2]
        assert "to have 1 channels, but got 3" in run.printed


@pytest.mark.only("paddle")
def test_paddle_layers_want_a_tensor_with_a_batch_axis(run):
    assert "must be Tensor, but got numpy.ndarray" in run.printed
    assert "Op(pool) should be 4-D or 5-D" in run.printed
    assert "Input x should be 3D tensor" in run.printed
    assert (run.pooled.shape, run.sequence.shape) == ((1, 3, 3, 3), (1, 4, 3))
    assert re.search(r"should be 3D tensor, .*\[3, 7\]", run.printed)
    # The pixels grow along both axes, so a window's maximum is its last one.
    assert_same(run.pooled, run.x[:, :, 1::2, 1::2])


@pytest.mark.only("paddle")
def test_the_refused_calls_work_on_a_tensor_with_a_batch_axis(pasted):
    run = pasted("""
        from types import SimpleNamespace
        batch, x = x, x[None]  # so that x[0] keeps its batch axis
        results = [attempt() for attempt in refused[2:]]
        x = SimpleNamespace(numpy=lambda: batch)  # and so that x.numpy() stays a tensor
        results += [attempt() for attempt in refused[:2]]
    """)
    pooled, sequence, convolved, linear = run.results
    assert_same(pooled, run.pooled)
    assert_same(convolved, run.features)
    assert (sequence.shape, linear.shape) == ((1, 4, 2), (1, 3, 7, 2))

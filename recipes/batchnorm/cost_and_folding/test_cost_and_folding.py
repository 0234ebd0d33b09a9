from danfang.checks import assert_same


def test_the_folded_convolution_gives_the_same_output(run, device):
    assert run.before.std() > 0.1
    # A GPU may convolve in TF32, which keeps about three digits of each factor.
    assert_same(run.after, run.before, dtype="float32", atol=2e-2 if device == "gpu" else 2e-5)


def test_both_steps_were_timed(run):
    # Which is faster is left unchecked: on a busy machine either may be.
    assert run.plain > 0 and run.normalised > 0


def test_an_unpadded_3x3_convolution_to_8_channels_was_folded(run, framework):
    assert run.x.shape == (16, 16, 16, 16)
    assert run.after.shape == ((16, 14, 14, 8) if framework == "tensorflow" else (16, 8, 14, 14))


def test_the_times_are_in_milliseconds(run):
    assert 0.05 < min(run.plain, run.normalised) < 10_000
    assert f"ratio: {run.normalised / run.plain:.2f}" in run.printed


def test_the_statistics_were_far_from_their_defaults(run, framework):
    # Otherwise the BatchNorm would do next to nothing, and any folding would pass.
    last = {"torch": "tensor", "tensorflow": "weight", "paddle": "parameter"}[framework]
    variance = getattr(run, last)
    assert 0.1 <= variance.min() < variance.max() <= 1

import re

import numpy as np
import pytest

from danfang.checks import assert_same


def test_the_file_shrinks_to_under_a_third(run):
    before, after = map(int, re.findall(r"(\d+) kB", run.printed))
    assert before >= (256 * 256 + 256 * 10) * 4 // 1000 and after < before / 3


def test_only_real_inputs_keep_the_error_small(run):
    good, bad = (
        np.linalg.norm(output - run.expected) / np.linalg.norm(run.expected)
        for output in run.outputs
    )
    assert good < 0.05 and bad > 0.3 and bad > 10 * good
    assert run.samples.shape == (8, 16, 256) and run.expected.shape == (100, 10)
    printed = [float(figure) / 100 for figure in re.findall(r"error ([\d.]+)%", run.printed)]
    assert printed == pytest.approx([good, bad], abs=1e-3) and "Warning" not in run.printed


def test_outputs_are_clipped_to_the_range_seen_at_a_tenth_of_the_scale(run, framework):
    first, bias, second, last_bias = (w.T if framework == "torch" else w for w in run.model)
    assert first.shape == (256, 256)
    seen = np.maximum(run.samples / 10 @ first + bias, 0) @ second + last_bias
    assert np.ptp(run.outputs[1]) == pytest.approx(np.ptp(seen), rel=0.02)


def test_a_convolution_is_quantised_to_the_range_of_every_batch(pasted):
    run = pasted("""
        import onnx
        from onnx import numpy_helper, parser
        rng = np.random.default_rng(0)
        kernel = rng.normal(size=(8, 3, 1, 1)).astype("float32")
        model = parser.parse_model('''
            <ir_version: 8, opset_import: ["" : 17]>
            net (float[N, 3, 6, 6] x) => (float[N, 8, 6, 6] y) { y = Conv(x, w) }
        ''')
        model.graph.initializer.append(numpy_helper.from_array(kernel, "w"))
        batches = [rng.uniform(0, top, (n, 3, 6, 6)).astype("float32") for n, top in [(4, 1), (1, 2)]]
        small = quantise_onnx(model.SerializeToString(), [{"x": x} for x in batches])
        stored = {t.name: numpy_helper.to_array(t) for t in onnx.load_from_string(small).graph.initializer}
        import onnxruntime
        session = onnxruntime.InferenceSession(small)
        inside, beyond = (session.run(None, {"x": batches[1] * k})[0] for k in (1, 10))
        switch = os.environ["ORT_DISABLE_TELEMETRY"]
    """)
    assert run.switch == "1"
    assert run.stored["w_quantized"].dtype == np.int8 and run.stored["w_scale"].shape == (8,)
    assert_same(float(run.stored["x_scale"]), float(run.batches[1].max()) / 255)
    exact = np.einsum("oi,nihw->nohw", run.kernel[..., 0, 0], run.batches[1])
    assert_same(run.inside, exact, atol=0.03 * np.abs(exact).max())
    assert np.abs(run.beyond).max() < 1.1 * np.abs(exact).max()  # clipped
    assert (
        np.abs(run.stored["w_quantized"].astype(int)).max() <= 64
    )  # 7 bits, so sums do not saturate


@pytest.mark.only("paddle")
def test_the_export_is_of_opset_17(run):
    assert "opset_version = 17" in run.printed

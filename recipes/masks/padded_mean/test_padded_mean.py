import numpy as np
import pytest

from danfang.checks import assert_same

LONG = """
import numpy as np
values = np.full((3, 700, 2), -100, "float16")
flags = np.arange(700) < np.array([[700], [2], [0]])
values[1, 0], values[~flags] = -50, np.nan
"""


def test_only_the_masked_results_ignore_the_padding(run):
    x = np.float32(run.sequences)
    assert_same(run.plain_mean, x.mean(1))
    assert_same(run.plain_maximum, [x[0].max(0), np.zeros(4)], dtype="float32")
    assert_same(run.multiplied, [x[0].sum(0), np.full(4, np.nan)], dtype="float32", nan_ok=True)
    assert_same(run.mean, [x[0].mean(0), x[1, :2].mean(0)])
    assert_same(run.maximum, [x[0].max(0), x[1, :2].max(0)])


def test_any_mask_value_but_zero_keeps_a_step_whereas_multiplying_weights_it(rerun):
    run = rerun(attention_mask=[[1, 2, 2], [3, 3, 0]])  # as with the ids of segments
    x = np.float32(run.sequences)
    assert_same(run.mean, [x[0].mean(0), x[1, :2].mean(0)])
    assert_same(run.maximum, [x[0].max(0), x[1, :2].max(0)])
    assert_same(run.multiplied[0], np.float32([1, 2, 2]) @ x[0])


def test_long_float16_sequences_with_nan_in_the_padding_and_an_empty_one(pasted, framework):
    code = {
        "torch": """
x = torch.tensor(values, device="cuda" if torch.cuda.is_available() else "cpu", requires_grad=True)
mask = torch.tensor(flags, device=x.device)
mean, maximum = masked_mean(x, mask), masked_max(x, mask)
(gradient,) = torch.autograd.grad((mean + maximum).sum(), x)
""",
        "tensorflow": """
x, mask = tf.Variable(values), tf.constant(flags)
with tf.GradientTape() as tape:
    mean, maximum = (tf.function(f, autograph=False)(x, mask) for f in (masked_mean, masked_max))
gradient = tape.gradient([mean, maximum], x)
""",
        "paddle": """
x, mask = paddle.to_tensor(values, stop_gradient=False), paddle.to_tensor(flags)
wide = x.astype("float32")
mean, maximum = masked_mean(x, mask), masked_max(x, mask)
(gradient,) = paddle.grad((masked_mean(wide, mask) + masked_max(wide, mask)).sum(), wide)
""",
    }
    run = pasted(LONG + code[framework] + "first = masked_mean(x[:, :1], mask[:, :1])")
    assert_same(run.mean, [[-100] * 2, [-75] * 2, [0] * 2], dtype="float16")
    assert_same(run.maximum, [[-100] * 2, [-50] * 2, [0] * 2], dtype="float16")
    assert_same(run.first, [[-100] * 2, [-50] * 2, [0] * 2], dtype="float16")  # of one step
    assert run.gradient[1, :2].tolist() == [[1.5, 1.5], [0.5, 0.5]]
    assert not run.gradient[~run.flags].any()


@pytest.mark.only("tensorflow")
def test_keras_pools_alike_except_for_an_empty_sequence(rerun):
    run = rerun(attention_mask=[[0, 0, 0], [1, 1, 0]])
    assert np.isnan(run.from_layer[0]).all()
    assert_same(run.from_layer[1], run.mean[1])

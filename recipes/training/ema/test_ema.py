import numpy as np
import pytest

from danfang.checks import assert_same

BATCHES = np.array([[2.0, 4.0, 9.0], [3.0, 8.0, 7.0], [-2.0, 5.0, 6.0], [4.0, 12.0, 5.0]])


def states(unbiased):
    scale, bias, mean, variance = 1, 0, 0, 1
    for batch in BATCHES:
        scale -= 0.1 * 2 * scale * batch.var() / (batch.var() + 1e-5)
        bias -= 0.1 * 2 * (bias - 3)
        mean = 0.6 * mean + 0.4 * batch.mean()
        variance = 0.6 * variance + 0.4 * batch.var(ddof=int(unbiased))
        yield scale, bias, mean, variance


def report(scale, bias, mean, variance):
    return [bias, mean, scale * (8 - mean) / np.sqrt(variance + 1e-5) + bias]


def test_the_copy_averages_parameters_and_statistics(run, framework, device):
    # Paddle's GPU kernel chooses between cuDNN's unbiased variance and its own biased one.
    ddofs = [0, 1] if (framework, device) == ("paddle", "gpu") else [int(framework == "torch")]
    histories = [np.array(list(states(unbiased=ddof))) for ddof in ddofs]
    history = min(histories, key=lambda each: abs(report(*each[-1])[-1] - run.results["live"][-1]))
    shares = 0.25 * 0.75 ** np.arange(3, -1, -1)
    average = 0.75**4 * np.array([1, 0, 0, 1]) + shares @ history
    assert_same(run.results["live"], report(*history[-1]))
    assert_same(run.results["average"], report(*average))


# `other` is a model without weights.
MISMATCH = """
            try:
                update_average(other, model, 0.75)
            except ValueError as error:
                refusal = str(error)
"""


def test_a_tied_weight_a_counter_a_mask_and_another_model(pasted, framework):
    own = {
        "torch": """
            import copy
            model = nn.Sequential(nn.Linear(2, 2), nn.Linear(2, 2))
            model[1].weight = nn.init.zeros_(model[0].weight)
            model.register_buffer("count", torch.tensor(0))
            model.register_buffer("mask", torch.tensor([0, -torch.inf]))
            average = copy.deepcopy(model.to("cuda" if torch.cuda.is_available() else "cpu"))
            nn.init.ones_(model[0].weight)
            model.count += 3
            update_average(average, model, 0.75)
            tied, count, mask = average[1].weight, average.count, average.mask
            other = nn.Identity()
        """,
        "tensorflow": """
            def build():
                shared = keras.layers.Dense(2, kernel_initializer="zeros")
                model = keras.Sequential([keras.Input([2]), shared, shared])
                model.count = model.add_weight(shape=[], initializer="zeros", dtype="int64", trainable=False)
                model.mask = model.add_weight(shape=[2], initializer="zeros", trainable=False)
                model.mask.assign([0, -float("inf")])
                return model
            model, average = build(), build()
            model.layers[0].kernel.assign(tf.ones([2, 2]))
            model.count.assign(3)
            update_average(average, model, 0.75)
            tied, count, mask = average.layers[0].kernel, average.count, average.mask
            other = keras.Sequential([keras.Input([2]), keras.layers.ReLU()])
        """,
        "paddle": """
            import copy
            model = nn.Sequential(nn.Linear(2, 2, nn.initializer.Constant(0.0)), nn.Linear(2, 2))
            model[1].weight = model[0].weight
            model.register_buffer("count", paddle.to_tensor(0))
            model.register_buffer("mask", paddle.to_tensor([0, -float("inf")]))
            average = copy.deepcopy(model)
            model[0].weight.set_value(paddle.ones([2, 2]))
            model.count.set_value(paddle.to_tensor(3))
            update_average(average, model, 0.75)
            tied, count, mask = average[1].weight, average.count, average.mask
            assert {"0.weight", "1.weight"} <= set(model.state_dict())
            other = nn.Identity()
        """,
    }
    run = pasted(own[framework] + MISMATCH)
    assert "longer" in run.refusal
    assert_same(run.tied, np.full((2, 2), 0.25), dtype="float32")
    assert run.count == 3 and run.mask.tolist() == [0, -np.inf]
    # A warm-up starts at a decay of 0, and a decay of 1 freezes the average.
    ends = "            for decay in 1.0, 0.0: update_average(average, model, decay)\n"
    run = pasted(own[framework] + "\n" + ends)
    assert_same(run.tied, np.ones((2, 2)), dtype="float32")
    assert run.mask.tolist() == [0, -np.inf]


@pytest.mark.only("torch")
def test_what_averaged_model_does_with_buffers(pasted):
    run = pasted("""
        from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
        buffers = []
        for use_buffers in False, True:
            model = nn.Linear(1, 1, device="cuda" if torch.cuda.is_available() else "cpu")
            model.register_buffer("values", model.bias.new_tensor([0, -torch.inf]))
            average = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(0.75), use_buffers=use_buffers)
            average.update_parameters(model)
            model.values += 1
            average.update_parameters(model)
            buffers.append(average.module.values)
    """)
    assert_same(run.buffers, [[1, -np.inf], [0.25, np.nan]], dtype="float32", nan_ok=True)


@pytest.mark.only("tensorflow")
def test_use_ema_overwrites_the_trainable_weights_after_fit(pasted):
    run = pasted(
        """
        epsilon, found = model.layers[0].epsilon, []
        for use_ema in False, True:
            model = keras.Sequential([keras.Input([1]), keras.layers.BatchNormalization()])
            model.compile(keras.optimizers.SGD(0.1, use_ema=use_ema), "mse")
            model.fit(tf.constant([[1.0], [5.0]]), tf.ones([2, 1]), epochs=3, verbose=0)
            found.append([weight.item() for weight in model.get_weights()])
    """,
        whole=True,
    )
    assert run.epsilon == 1e-5  # the demonstration's layer has that of the other frameworks
    live, averaged = run.found
    assert averaged[1] < 0.9 * live[1] and averaged[2:] == live[2:]

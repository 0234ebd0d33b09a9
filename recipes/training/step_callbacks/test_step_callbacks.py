import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.parametrize("every", [4, 2])
def test_validation_sees_the_weights_of_that_step(rerun, framework, every):
    run = rerun(every=every)
    bias, expected, losses = 0, {}, []
    for step, target in enumerate(np.repeat([0, 1, 2], 3), 1):
        losses.append((bias - target) ** 2)
        bias = (bias + target) / 2
        if step % every == 0:
            expected[step] = (bias - 2) ** 2
    assert {int(step): loss for step, loss in run.validated.items()} == pytest.approx(expected)
    if framework == "tensorflow":
        assert_same(run.losses[0], np.reshape(losses, (3, 3)).mean(1))
        assert not np.allclose(*run.losses, atol=0.05)
        if every == 4:  # evaluate puts its own loss in place of the epoch's steps so far
            spoilt = [0, np.mean([expected[4], *losses[4:6]]), np.mean([expected[8], losses[8]])]
            assert_same(run.losses[1], spoilt)
    else:  # the last batch of the last epoch
        assert_same([run.x, run.y], [[[0], [0]], [[2], [2]]], dtype="float32")
    assert_same(run.held_out, [[0], [0]], dtype="float32")
    assert [weight.shape for weight in run.model[:2]] == [(1, 1), (1,)]


ON_ONES = {
    "torch": "dropped = model[0](torch.ones(100, 1, device=device))",
    "paddle": "dropped = model[0](paddle.ones([100, 1]))",
    "tensorflow": """
        held_out = np.ones((100, 1), "float32")
        dropped = model.layers[0](held_out, training=True)
        validate(0)
        arrays, unattached = data_for(1), Every(1, print).model
    """,
}


def test_dropout_acts_in_training_only(pasted, framework):
    run = pasted(ON_ONES, whole=True)
    assert np.unique(run.dropped).tolist() == [0, 2]
    if framework == "tensorflow":
        kernel, bias = run.model[:2]
        assert run.validated[0] == pytest.approx((kernel + bias - 2).item() ** 2, abs=0.01)
        assert_same(run.arrays, [np.zeros((6, 1)), np.ones((6, 1))], dtype="float32")
        # Both classes have set up their Keras base class.
        assert run.unattached is None and "super().__init__" not in run.printed


@pytest.mark.only("torch", "paddle")
def test_each_layer_gets_its_mode_back_and_training_goes_on(pasted, framework):
    run = pasted(f"""
        model = nn.Sequential(nn.Linear(2, 2), nn.Dropout(0.5), nn.Dropout(0.5))
        model[2].eval()
        x = {framework}.ones([50, 2])
        with evaluating(model):
            inside, plain = model(x), model[0](x)
        modes = [layer.training for layer in model]
        outer = model.training
        after = model(x)
        after.sum().backward()
        gradient = model[0].weight.grad
        numbered = list(steps(lambda epoch: "abc"[:epoch], 3))
    """)
    assert_same(run.inside, run.plain)
    assert run.outer and run.modes == [True, True, False]
    assert (run.after == 0).any() and run.gradient.any()
    assert [list(pair) for pair in run.numbered] == [[1, "a"], [2, "a"], [3, "b"]]


@pytest.mark.only("torch")
def test_persistent_workers_keep_the_old_data(pasted):
    run = pasted("""
        data = [0]
        loader = torch.utils.data.DataLoader(data, num_workers=1, persistent_workers=True)
        list(loader)
        data[0] = 1
        seen = [int(*loader), int(*torch.utils.data.DataLoader(data, num_workers=1))]
        del loader
    """)
    assert run.seen == [0, 1]


@pytest.mark.only("tensorflow")
def test_keras_3_ends_an_epoch_before_the_first(pasted):
    run = pasted("""
        import numpy as np
        events, version = [], keras.__version__
        class Noted(EpochData):
            def on_epoch_end(self):
                events.append("end")
        model = keras.Sequential([keras.layers.Dense(1)])
        model.compile("sgd", "mse")
        data = Noted(lambda epoch: (np.ones((3, 1)), np.ones((3, 1))), 2)
        model.fit(data, callbacks=[Every(1, events.append)], verbose=0)
    """)
    assert run.events == ["end"] * run.version.startswith("3") + [1, 2, "end"]

import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_the_late_head_is_detected_and_does_not_train(run, framework):
    keras = framework == "tensorflow"
    head = ["net/head/kernel", "net/head/bias"] if keras else ["head.weight", "head.bias"]
    missing, _, moved = run.early
    assert (missing, moved) == (head, 0)


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_a_forward_pass_first_mends_it(run):
    missing, _, moved = run.late
    assert (missing, moved) == ([], pytest.approx(-0.1, rel=1e-5))  # the bias has a gradient of 1


@pytest.mark.only("tensorflow")
def test_keras_refuses_variables_that_come_later(run):
    assert "only be called for the variables it was originally built with" in run.printed


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_the_head_takes_its_width_from_the_body(run, framework):
    assert run.x.tolist() == [[1, 1]]  # of width 2, against the body's 3
    assert run.early[1] == run.late[1] == ([1, 3] if framework == "torch" else [3, 1])


def test_a_replaced_head_is_found_and_a_frozen_layer_is_not(pasted, framework):
    run = pasted(
        {
            "torch": """
            device = "cuda" if torch.cuda.is_available() else "cpu"
            model = nn.Sequential(nn.Linear(2, 3).requires_grad_(False), nn.LazyLinear(3), nn.Linear(3, 1))
            optimizer = torch.optim.SGD(model[1:].to(device).parameters(), lr=1.0)
            model[2] = nn.Linear(3, 1)
            model.to(device)(torch.ones(1, 2, device=device)).sum().backward()
            before = missing_from(optimizer, model)
            optimizer.add_param_group({"params": model[2].parameters()})
            after = missing_from(optimizer, model)
            biases = [layer.bias.clone() for layer in model]
            optimizer.step()
            moved = [not torch.equal(bias, layer.bias) for bias, layer in zip(biases, model)]
        """,
            "paddle": """
            model = nn.Sequential(nn.Linear(2, 3), nn.BatchNorm1D(3), nn.Linear(3, 1))
            given = [p for p in model.parameters() if not p.stop_gradient]
            model[2] = nn.Linear(3, 1)
            before, after = missing_from(given, model), missing_from(model.parameters(), model)
        """,
            "tensorflow": """
            head = keras.layers.Dense(1)
            model = keras.Sequential([keras.Input([2]), keras.layers.BatchNormalization(), head])
            head.trainable = False
            given = model.trainable_weights
            head.trainable = True
            before, after = missing_from(given, model), missing_from(model.trainable_weights, model)
        """,
        }
    )
    assert (len(run.before), run.after) == (2, [])
    assert framework != "torch" or run.moved == [False, True, True]


SECOND_STEP = {
    "torch": """
        x = torch.ones(4, 2, device=device)
        optimizer.zero_grad()
        again = one_step(model, optimizer)
    """,
    "tensorflow": """
        x = tf.ones([4, 2])
        again = one_step(model, given, optimizer)
    """,
    "paddle": """
        x = paddle.ones([4, 2])
        model.clear_gradients()
        again = one_step(model, given)
    """,
    "fluid": """
        with fluid.dygraph.guard():
            x, model = fluid.dygraph.to_variable(np.ones((4, 2), "float32")), Model()
            model(x)
            one_step(model, model.parameters())
            model.clear_gradients()
            again = one_step(model, model.parameters())
    """,
}


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_a_second_step_on_a_larger_batch_moves_the_bias_as_far(pasted):
    _, _, moved = pasted(SECOND_STEP, whole=True).again
    assert moved == pytest.approx(-0.1, rel=1e-5)  # the loss is a mean


def test_the_body_trains_although_the_head_does_not(pasted, framework):
    arguments = {"torch": "optimizer", "tensorflow": "given, optimizer", "paddle": "given"}
    run = pasted(
        f"""
        start = model.body.bias + 0
        one_step(model, {arguments[framework]})
        step = model.body.bias - start
        gradient = model.head.{"kernel" if framework == "tensorflow" else "weight"}
    """,
        before="early = ",
    )
    assert_same(run.step, -0.1 * run.gradient.ravel(), dtype="float32", atol=1e-4)

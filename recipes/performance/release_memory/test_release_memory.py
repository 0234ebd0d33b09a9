from danfang.checks import assert_same


def test_the_weight_lives_until_its_last_holder_goes(run, framework, device):
    *held, last = run.alive.values()
    assert held and all(held) and not last
    assert list(run.alive) == ["model", "optimizer"] + ["loss"] * (framework == "torch")
    assert ("no GPU" in run.printed) == (device == "cpu")


HOLDERS = {
    "torch": """
        shared = optimizer.param_groups[0]["params"][0] is model.weight
        watched = isinstance(weight(), torch.UntypedStorage)  # the graph holds this, by a view
        watched = watched and weight().data_ptr() == model.weight.data_ptr()
    """,
    "tensorflow": """
        shared = model.optimizer is optimizer and int(optimizer.iterations.numpy()) == 1
        watched = weight() is model.layers[0].kernel.handle
    """,
    "paddle": """
        before = model.weight.numpy().copy()
        model.weight.sum().backward()
        optimizer.step()
        shared = bool((model.weight.numpy() < before).all())
        watched = weight() is model.weight
    """,
}


def test_at_first_the_model_and_its_optimizer_hold_the_watched_weight(pasted, framework):
    run = pasted(HOLDERS, before="del model")
    assert run.shared and run.watched
    weight, bias = run.model
    assert (weight.shape, bias.shape) == ((256, 256), (256,))
    if framework == "torch":  # the sum of the outputs for one row of ones
        assert_same(run.loss, weight.sum() + bias.sum(), dtype="float32", atol=0.05)


TRIAL = {
    "torch": "model = torch.nn.Linear(2, 2); optimizer = torch.optim.Adam(model.parameters())",
    "paddle": "model = paddle.nn.Linear(2, 2); optimizer = paddle.optimizer.Adam(parameters=model.parameters())",
    "tensorflow": "model = keras.layers.Dense(2); model.build((1, 2)); optimizer = keras.optimizers.Adam()",
}


def test_a_model_made_in_a_function_goes_even_if_it_is_in_a_cycle(pasted, framework):
    run = pasted(
        f"""
        import weakref
        {"import paddle" if framework == "paddle" else ""}
        gc.disable()
        def trial():
            {TRIAL[framework]}
            cycle = [model, optimizer]
            cycle.append(cycle)
            return weakref.ref(model)
        watched = trial()
        before = watched() is not None
        release()
        after = watched() is not None
        weight = trial()
        note("trial")
    """,
        whole=True,
    )
    assert run.before and not run.after
    assert not run.alive["trial"]  # the demonstration collects before it looks


# Stand-ins for the GPU's functions, which note what they are asked. The card has 4096 MB.
ASKED = {
    "torch": """
with patch.multiple(
    torch.cuda,
    is_available=lambda: True,
    current_device=lambda: 1,
    get_device_properties={1: Mock(total_memory=4096 * 1024 * 1024)}.get,
    set_per_process_memory_fraction=asked.append,
    empty_cache=lambda: asked.append("emptied"),
):
    cap(1024), cap(9000), release()
""",
    "tensorflow": """
with patch.multiple(
    tf.config,
    list_physical_devices={"GPU": ["first", "second"]}.get,
    set_logical_device_configuration=lambda gpu, parts: asked.append((gpu, parts[0].memory_limit)),
):
    cap(1024)
keras.layers.Dense(2)
release()
asked.append(keras.layers.Dense(2).name)  # Keras has forgotten the first, or it would be dense_1
""",
    "paddle": """
for gpus in 0, 1:
    with patch.multiple(cuda, device_count=lambda: gpus, empty_cache=lambda: asked.append(gpus)):
        release()
""",
}


def test_what_the_functions_ask_of_the_framework(pasted, framework):
    run = pasted("from unittest.mock import Mock, patch\nasked = []" + ASKED[framework])
    expected = {
        "torch": [0.25, 1.0, "emptied"],
        "tensorflow": [("first", 1024), ("second", 1024), "dense"],
        "paddle": [1],
    }
    assert run.asked == expected[framework]

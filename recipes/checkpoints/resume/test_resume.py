import pytest

from danfang.checks import assert_same

# A reader's trainer: 2 epochs of 10 samples in batches of 4, with BatchNorm and dropout. Each
# process has its own seed, saves after step `stop`, and resumes if it finds a checkpoint.
LOOP = """
    path = Path(folder, "last.ckpt")
    first, done = load(path, parts) if path.exists() else (0, 0)
    seen = []
    for epoch in range(first, 2):
        for x, index in epoch_loader(Data(), 4, epoch, done):
            step(x)
            seen.append(index.tolist())
            done += 1
            if 3 * epoch + done == int(stop):
                save(path, parts, epoch, done)
        scheduler.step()
        done = 0
    end = list(model.state_dict().values())
"""
TRAINER = {
    "torch": """
    import sys
    from torch import nn
    folder, stop, seed = sys.argv[1:]
    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.manual_seed(int(seed)), np.random.seed(int(seed)), random.seed(seed)
    class Data(Dataset):
        def __len__(self): return 10
        def __getitem__(self, i): return torch.rand(3) + np.random.rand() + random.random(), i
    model = nn.Sequential(nn.Linear(3, 8), nn.BatchNorm1d(8), nn.Dropout(), nn.Linear(8, 1)).to(device)
    optimizer = torch.optim.AdamW(model.parameters(), 0.1)
    scheduler = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, 3)
    scaler = torch.amp.GradScaler(device, init_scale=2.0, growth_interval=2)
    parts = dict(model=model, optimizer=optimizer, scheduler=scheduler, scaler=scaler)
    def step(x):
        optimizer.zero_grad()
        scaler.scale(model(x.to(device)).square().mean()).backward()
        scaler.step(optimizer)
        scaler.update()
    """
    + LOOP
    + """
    assert scaler.get_scale() == 2 * 2**3
    """,
    "paddle": """
    import sys
    from paddle import nn
    folder, stop, seed = sys.argv[1:]
    paddle.seed(int(seed))
    class Data(Dataset):
        def __len__(self): return 10
        def __getitem__(self, i): return np.float32([i, i % 3, 1]), i
    model = nn.Sequential(nn.Linear(3, 8), nn.BatchNorm1D(8), nn.Dropout(), nn.Linear(8, 1))
    scheduler = paddle.optimizer.lr.CosineAnnealingDecay(0.1, 3)
    optimizer = paddle.optimizer.AdamW(scheduler, parameters=model.parameters())
    parts = dict(model=model, optimizer=optimizer)
    def step(x):
        optimizer.clear_grad()
        model(x).square().mean().backward()
        optimizer.step()
    """
    + LOOP,
    "tensorflow": """
    import sys
    from keras import layers
    folder, stop, seed = sys.argv[1:]
    keras.utils.set_random_seed(int(seed))
    inner = keras.Sequential([layers.Dense(8), layers.BatchNormalization(), layers.Dropout(0.5)])
    model = keras.Sequential([keras.Input([1]), inner, layers.Dense(1)])
    optimizer = keras.optimizers.AdamW(keras.optimizers.schedules.CosineDecay(0.1, 9))
    optimizer.build(model.trainable_variables)
    batches, step = iter(shuffled_indices(10, 4, 2).prefetch(2)), tf.Variable(0)
    manager = restore(folder, model, optimizer=optimizer, batches=batches, step=step)
    seen = []
    for index in batches:
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean(model(tf.cast(index[:, None], "float32"), training=True) ** 2)
        optimizer.apply(tape.gradient(loss, model.trainable_variables))
        seen.append(index.numpy().tolist())
        if step.assign_add(1) == int(stop):
            manager.save()
    end = model.get_weights()
    """,
}


def test_only_a_full_resume_is_exact(run):
    assert [omitted for omitted, same in run.same.items() if same] == ["nothing"]
    assert len(run.same) >= 4


def test_the_examples_data_and_stopping_place(run, framework, device):
    if framework == "tensorflow":
        assert (run.xs.shape, run.ys.shape) == ((32, 4), (32, 1))
    else:
        assert (run.epoch, run.done) == (3, 2)
    assert framework != "paddle" or run.on_gpu is (device == "gpu")


# One step from an output of zero towards 1 and 2, then a whole run that only notes what it does.
NOTED_RUN = """
    shapes, saves = [], []
    train_step = lambda parts, x, y: shapes.append([list(x.shape), list(y.shape)])
    save = lambda *_: saves.append(len(shapes))
"""
DEMONSTRATION = {
    "torch": """
    parts = build()
    model, scaler = parts["model"], parts["scaler"]
    dropout, scaling = model[1].p, [scaler.get_scale(), scaler.get_growth_interval()]
    for weight in model.parameters():
        nn.init.zeros_(weight).grad = torch.ones_like(weight)  # left from an earlier step
    train_step(parts, torch.zeros(2, 4), torch.tensor([[1.0], [2.0]]))
    slope = model[2].bias.grad
    """
    + NOTED_RUN
    + """
    train(parts, path)
    rates = [parts["optimizer"].defaults["lr"], *parts["scheduler"].get_last_lr()]
    """,
    "paddle": """
    parts = build()
    model, rates = parts["model"], [parts["optimizer"].get_lr()]
    dropout = model[1].p
    model[2].bias.sum().backward()  # left from an earlier step
    train_step(parts, paddle.zeros([2, 4]), paddle.to_tensor([[1.0], [2.0]]))
    slope = model[2].bias.grad
    """
    + NOTED_RUN
    + """
    train(parts, path)
    rates.append(parts["optimizer"].get_lr())
    """,
    "tensorflow": """
    from types import SimpleNamespace
    parts, gradients = build(), []
    model, optimizer = parts["model"], parts["optimizer"]
    dropout, scaling = model.layers[1].rate, [optimizer.initial_scale, optimizer.dynamic_growth_steps]
    parts["optimizer"] = SimpleNamespace(scale_loss=lambda loss: loss, apply=gradients.extend)
    train_step(parts, tf.zeros([2, 4]), tf.constant([[1.0], [2.0]]))
    slope, checkpoints, batches = gradients[-1], len(manager.checkpoints), len(list(dataset))
    """
    + NOTED_RUN
    + """
    train(parts, SimpleNamespace(save=save))
    schedule = optimizer.inner_optimizer.get_config()["learning_rate"]
    rates = [float(keras.optimizers.schedules.deserialize(schedule)(step)) for step in (7, 24)]
    """,
}


def test_the_example_takes_24_steps_of_squared_error_and_saves_after_14(pasted, framework):
    run = pasted(DEMONSTRATION, whole=True)
    assert run.shapes == [[[8, 4], [8, 1]]] * 24 and run.saves == [14]
    assert [weight.size for weight in run.model] == [4 * 16, 16, 16, 1] and run.dropout == 0.5
    assert_same(run.slope, [2 * (0 - 1.5)], dtype="float32", rtol=1e-2)
    assert run.rates == pytest.approx([0.05, 0.05 / 8])  # halved every second epoch
    assert framework == "paddle" or run.scaling == [16, 5]
    if framework == "tensorflow":  # no resumed run passed step 14 again, and an epoch is spare
        assert (run.checkpoints, run.batches) == (1, 7 * 4)


@pytest.mark.parametrize("stop", [1, 3], ids=["mid-epoch", "after an epoch's last batch"])
def test_a_new_process_sees_the_same_batches_and_ends_the_same(pasted, tmp_path, stop):
    whole = pasted(TRAINER, tmp_path, stop, 1)
    resumed = pasted(TRAINER, tmp_path, stop, 2)
    first, second = ([i for batch in whole.seen[n : n + 3] for i in batch] for n in (0, 3))
    assert sorted(first) == sorted(second) == list(range(10)) and first != second
    assert resumed.seen == whole.seen[stop:]
    for weight, expected in zip(resumed.end, whole.end, strict=True):
        assert_same(weight, expected, rtol=0)


@pytest.mark.only("torch")
def test_workers_keep_the_order(pasted):
    run = pasted("""
        device = "cuda" if torch.cuda.is_available() else "cpu"
        whole = [batch.to(device).tolist() for batch in epoch_loader(range(10), 4, 5)]
        rest = [batch.tolist() for batch in epoch_loader(range(10), 4, 5, 1, num_workers=1)]
    """)
    assert run.rest == run.whole[1:]


@pytest.mark.only("paddle")
def test_a_second_model_needs_the_guard(run):
    assert "AssertionError: Optimizer set error, linear_2.w_0_moment1_0" in run.printed


@pytest.mark.only("tensorflow")
def test_a_keras_file_rewinds_dropout(pasted, tmp_path):
    program = """
        import sys
        model = keras.Sequential([keras.Input([4]), keras.layers.Dropout(0.5, seed=1)])
        model(tf.ones([1, 4]), training=True)
        model.save(sys.argv[1])
        seeds = [m.variables[0].numpy().tolist() for m in (model, keras.saving.load_model(sys.argv[1]))]
    """
    assert pasted(program, tmp_path / "model.keras").seeds == [[1, 1], [1, 0]]


@pytest.mark.only("tensorflow")
def test_a_shuffle_buffer_can_lose_count_of_the_epochs(pasted, tmp_path):
    program = """
        import sys
        options = tf.data.Options()
        options.experimental_optimization.inject_prefetch = False  # how far it reads ahead varies
        def start(make):
            tf.random.set_seed(0)
            batches = iter(make().with_options(options))
            return batches, tf.train.Checkpoint(batches=batches)
        def wrong_stops(make):
            batches, checkpoint = start(make)
            whole = [(batch.numpy().tolist(), checkpoint.save(sys.argv[1])) for batch in batches]
            for stop, (_, prefix) in enumerate(whole, 1):
                batches, checkpoint = start(make)
                checkpoint.restore(prefix)
                if [batch.numpy().tolist() for batch in batches] != [seen for seen, _ in whole[stop:]]:
                    yield stop
        buffered = list(wrong_stops(lambda: tf.data.Dataset.range(10).shuffle(10, seed=0).batch(4).repeat(3)))
        computed = list(wrong_stops(lambda: shuffled_indices(10, 4, 3)))
    """
    run = pasted(program, tmp_path / "iterator")
    assert (run.buffered, run.computed) == ([3, 6], [])


@pytest.mark.only("torch", "paddle")
def test_a_save_reaches_the_disk_whole_and_torch_loads_only_data(pasted, framework, tmp_path):
    program = """
        import argparse, pickle, sys
        class Settings:
            def state_dict(self): return {"args": argparse.Namespace()}
        path, synced, fsync = Path(sys.argv[1]), [], os.fsync
        os.fsync = lambda file: (synced.append(os.fstat(file).st_size), fsync(file))
        save(path, {"settings": Settings()}, 1, 2)
        try:
            position = list(load(path, {}))
        except pickle.UnpicklingError:
            position = "refused"
    """
    run = pasted(program, tmp_path / "last.ckpt")
    assert run.synced == [(tmp_path / "last.ckpt").stat().st_size]
    assert run.position == ("refused" if framework == "torch" else [1, 2])


@pytest.mark.only("tensorflow")
def test_two_checkpoints_are_kept_and_a_part_that_they_lack_is_refused(pasted, tmp_path):
    program = """
        import sys
        model = keras.Sequential([keras.Input([1]), keras.layers.Dense(1)])
        manager = restore(sys.argv[1], model)
        for _ in range(3):
            manager.save()
        try:
            restore(sys.argv[1], model, step=tf.Variable(0))
        except AssertionError:
            refused = True
    """
    assert pasted(program, tmp_path).refused
    assert sorted(path.stem for path in tmp_path.glob("*.index")) == ["ckpt-2", "ckpt-3"]

import numpy as np
import pytest

from danfang.checks import assert_same


# At the high rate the loss jumps about, so the weights to keep need not be the last.
@pytest.mark.parametrize("rate", [0.5, 300.0])
def test_the_saved_weights_give_the_best_epochs_figures(rerun, rate):
    run = rerun(rate=rate)
    logits, labels = run.x[70:] @ run.kernel + run.bias, run.y[70:]
    loss = np.mean(np.logaddexp.reduce(logits, 1) - logits[np.arange(20), labels])
    best = np.argmin(run.history["val_loss"])
    assert_same(run.history["val_loss"][best], float(loss), rtol=1e-4, atol=1e-5)
    assert run.history["val_accuracy"][best] == pytest.approx(np.mean(logits.argmax(1) == labels))
    assert run.printed.count("val_loss") == len(run.history["loss"]) == 4
    assert rate > 1 or run.history["loss"][-1] < run.history["loss"][0]


def test_the_class_is_the_largest_of_three_features_out_of_four(run):
    assert (run.x.shape, run.x.dtype, run.kernel.shape) == ((90, 4), "float32", (4, 3))
    assert_same(run.y, run.x[:, :3].argmax(1))


SETUP = {
    "torch": """
model = nn.Linear(2, 2)
model.register_forward_hook(lambda layer, _, y: seen.append([layer.training, y.requires_grad]))
batches = [(torch.ones(4, 2), torch.tensor([0, 1, 0, 1]))]
optimizer = torch.optim.SGD(model.parameters(), 0.1)
""",
    "paddle": """
model = nn.Linear(2, 2)
model.register_forward_post_hook(lambda layer, _, y: seen.append([layer.training, not y.stop_gradient]))
batches = [(paddle.ones([4, 2]), paddle.to_tensor([[0], [1], [0], [1]]))]
optimizer = paddle.optimizer.SGD(0.1, model.parameters())
""",
}


@pytest.mark.only("torch", "paddle")
def test_the_modes_alternate_until_the_callback_stops(pasted, framework):
    fit = "history = fit(model, optimizer, batches, batches, 9, lambda h: len(h['loss']) == 2)"
    start = "start = model(batches[0][0])[0]\nseen.clear()\n"
    example = "dropped, epoch, held_out = model[0].p, list(train), list(valid)\n"
    example += "sizes = [len(part) for data in (train, valid) for part in data.dataset.tensors]\n"
    run = pasted(example + "seen = []" + SETUP[framework] + start + fit, whole=True)
    # The script's own model has dropout, and of its loaders only the first shuffles.
    assert run.dropped == 0.1 and run.sizes == [70, 70, 20, 20]
    assert [len(y) for _, y in run.epoch + run.held_out] == [16, 16, 16, 16, 6, 16, 4]
    trained, held_out = (
        np.vstack([x for x, _ in batches]) for batches in (run.epoch, run.held_out)
    )
    assert sorted(trained.tolist()) == sorted(run.x[:70].tolist())
    assert trained.tolist() != run.x[:70].tolist()
    assert_same(held_out, run.x[70:])
    assert run.seen == [[True, True], [False, False]] * 2
    assert run.history["val_accuracy"] == [0.5, 0.5]
    logits, losses = run.start.astype(float), []
    for _ in range(3):  # two weights and a bias move each logit
        total = np.logaddexp(*logits)
        losses.append(total - logits.mean())
        logits -= 0.1 * 3 * (np.exp(logits - total) - 0.5)
    assert_same([run.history["loss"], run.history["val_loss"]], [losses[:2], losses[1:]])


@pytest.mark.only("tensorflow")
def test_validation_split_takes_the_last_rows_and_a_callback_stops(pasted):
    run = pasted(
        """
        example = model.layers[0].rate, int(model.optimizer.iterations), best.save_best_only
        class Stop(Callback):
            def on_epoch_end(self, epoch, logs):
                self.model.stop_training = epoch == 1
        model.compile("sgd", lambda labels, output: labels + 0 * output[:, :1], run_eagerly=True)
        rows = np.arange(10.0)[:, None]
        split = model.fit(x[:10], rows, validation_split=0.2, epochs=9, callbacks=[Stop()], verbose=0).history
    """,
        whole=True,
    )
    assert run.example == (0.1, 4 * 5, True)  # five batches in each epoch
    assert run.split["val_loss"] == [8.5, 8.5]

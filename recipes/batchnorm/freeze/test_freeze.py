import numpy as np
import pytest

from danfang.checks import assert_same

SHARE = {"torch": 0.1, "tensorflow": 0.01, "paddle": 0.1}


def test_the_statistics_move_without_gradients(run, framework):
    assert run.no_gradients == (pytest.approx(SHARE[framework] * np.mean(run.batch)), False)


def test_evaluation_mode_alone_leaves_gamma_learning(run):
    assert run.eval_only == (0, True)


@pytest.mark.only("torch", "paddle")
def test_train_undoes_eval(run):
    assert run.undone == (pytest.approx(0.1 * np.mean(run.batch)), False)


@pytest.mark.only("torch")
def test_the_statistics_move_with_every_parameter_frozen(pasted):
    run = pasted("learns = [p.requires_grad for p in model.parameters()]", before="no_gradients = ")
    assert run.learns == [False] * 4


@pytest.mark.only("paddle")
@pytest.mark.parametrize(
    ("moment", "modes"),
    [
        ("no_gradients = ", [True, True]),
        ("eval_only = ", [False, True]),
        ("model.train()", [False, True]),
    ],
)
def test_each_attempt_has_the_same_head_and_switches_only_the_norm(pasted, moment, modes):
    code = "modes, head = [model[0].training, model[1].training], model[1].weight"
    run = pasted(code, before=moment)
    assert run.modes == modes and run.head.shape == (1, 1)


def test_the_fix_stops_both(run):
    assert run.frozen == (0, False)


@pytest.mark.only("tensorflow")
def test_the_frozen_layer_normalises_by_its_stored_statistics(run):
    # They are still 0 and 1, so the outputs keep the inputs' ratio.
    assert_same(run.y / run.y[0], np.divide(run.batch, run.batch[0]), dtype="float32", rtol=1e-3)


@pytest.mark.only("torch", "paddle")
def test_the_head_learns_from_inputs_normalised_by_the_stored_statistics(run):
    # Its gradient is the sum of its inputs, which the batch's own statistics would make 0.
    assert_same(run.head_gradient, [[np.sum(run.batch)]], dtype="float32", rtol=1e-3)


def test_a_nested_backbone_trains_around_its_frozen_layers(pasted, framework):
    run = pasted(
        {
            "torch": """
            import copy
            import torch
            device = "cuda" if torch.cuda.is_available() else "cpu"
            torch.manual_seed(0)
            block = nn.Sequential(nn.Conv2d(2, 3, 1), nn.BatchNorm2d(3), nn.SyncBatchNorm(3))
            model = nn.Sequential(block, nn.Flatten(), nn.Linear(12, 1)).to(device)
            freeze_batchnorm(model)
            before, model = model.state_dict(), copy.deepcopy(model)
            optimizer = torch.optim.AdamW(model.parameters())
            for _ in range(2):
                model(torch.randn(4, 2, 2, 2, device=device)).square().sum().backward()
                optimizer.step()
                model.train()
            changed = [not torch.equal(before[k], v) for k, v in model.state_dict().items()]

            norm = nn.BatchNorm1d(1, device=device)
            norm.running_mean.fill_(7)
            freeze_batchnorm(norm)
            torch.optim.swa_utils.update_bn([torch.ones(2, 1, device=device)], norm)
            wiped = norm.running_mean.item()
        """,
            "paddle": """
            import paddle
            paddle.seed(0)
            block = nn.Sequential(nn.Conv2D(2, 3, 1), nn.BatchNorm2D(3, use_global_stats=False), nn.BatchNorm(3))
            model = nn.Sequential(block, nn.Flatten(), nn.Linear(12, 1))
            freeze_batchnorm(model)
            before = {k: v.tolist() for k, v in model.state_dict().items()}
            optimizer = paddle.optimizer.AdamW(parameters=model.parameters())
            for _ in range(2):
                model(paddle.randn([4, 2, 2, 2])).square().sum().backward()
                optimizer.step()
                model.train()
            changed = [before[k] != v.tolist() for k, v in model.state_dict().items()]

            norm = nn.BatchNorm1D(1, use_global_stats=True)
            norm(paddle.to_tensor([[9.0], [11.0]])).sum().backward()
            built_so = norm._mean.item(), norm.weight.grad is not None

            alone = nn.BatchNorm1D(1)
            freeze_batchnorm(alone)
            alone.train()
            alone(paddle.to_tensor([[9.0], [11.0]]))
            by_itself = alone._mean.item(), alone.training, alone.weight.stop_gradient
        """,
            "tensorflow": """
            from keras import layers
            keras.utils.set_random_seed(0)
            class Block(layers.Layer):
                def __init__(self):
                    super().__init__()
                    self.conv, self.norm = layers.Conv2D(3, 1), layers.BatchNormalization()
                def call(self, x):
                    return self.norm(self.conv(x))
            block, head = Block(), layers.Dense(1)
            model = keras.Sequential([keras.Input([2, 2, 2]), block, layers.Flatten(), head])
            freeze_batchnorm(model)
            weights = [*block.conv.weights, *block.norm.weights, *head.weights]
            before = [w.numpy().tolist() for w in weights]
            model.compile("sgd", "mse", run_eagerly=True)
            model.fit(keras.random.normal([4, 2, 2, 2]), keras.ops.ones([4, 1]), verbose=0)
            changed = [old != w.numpy().tolist() for old, w in zip(before, weights)]

            model.trainable = False
            model.trainable = True
            thawed = block.norm.trainable
        """,
        }
    )
    frozen = {"torch": 10, "paddle": 8, "tensorflow": 4}[framework]
    assert run.changed == [True] * 2 + [False] * frozen + [True] * 2
    assert framework != "torch" or run.wiped == 0
    assert framework != "paddle" or run.built_so == (0, True)
    assert framework != "paddle" or run.by_itself == (0, False, True)
    assert framework != "tensorflow" or run.thawed

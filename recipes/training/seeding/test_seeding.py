import random

import numpy as np
import pytest

from danfang.checks import assert_same


def test_only_a_generator_of_your_own_escapes_the_seeds(run):
    assert run.fully == ["default_rng"]


def test_the_frameworks_seed_is_not_enough(run, framework):
    missed = {"torch": [], "tensorflow": ["weights", "dropout"], "paddle": ["shuffle"]}[framework]
    assert run.partly == [*missed, "python", "numpy", "default_rng"]


def test_one_more_layer_shifts_the_model_but_not_the_data(run):
    assert {"weights", "dropout"} <= set(run.edited)
    assert not {"shuffle", "numpy"} & set(run.edited)


def test_the_draws_are_random_and_follow_the_seed(run, rerun):
    assert_same(np.sort(np.ravel(run.drawn["shuffle"])), np.arange(20))
    assert set(run.drawn["dropout"]) == {0, 2}
    other = rerun(seed=8).drawn
    assert all(other[name] != value for name, value in run.drawn.items())


def test_a_whole_training_run_repeats(pasted):
    run = pasted(
        {
            "torch": """
            from torch import nn
            def train(seed):
                seed_everything(seed)
                device = "cuda" if torch.cuda.is_available() else "cpu"
                model = nn.Sequential(nn.Dropout(), nn.Linear(3, 1)).to(device)
                optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
                for x in torch.utils.data.DataLoader(np.random.rand(8, 3).astype("float32"), 2, shuffle=True):
                    model(x.to(device)).square().mean().backward()
                    optimizer.step()
                return model[1].weight.tolist()
            first, again, other = train(1), train(1), train(2)
        """,
            "tensorflow": """
            def train(seed):
                keras.utils.set_random_seed(seed)
                model = keras.Sequential([keras.layers.Dropout(0.5), keras.layers.Dense(1)])
                model.compile("sgd", "mse")
                model.fit(np.random.rand(8, 3), np.zeros(8), batch_size=2, verbose=0)
                return model.get_weights()[0].tolist()
            first, again, other = train(1), train(1), train(2)
        """,
            "paddle": """
            from paddle import nn
            def train(seed):
                seed_everything(seed)
                model = nn.Sequential(nn.Dropout(), nn.Linear(3, 1))
                optimizer = paddle.optimizer.SGD(0.1, parameters=model.parameters())
                data = np.random.rand(8, 3).astype("float32")
                for rows in paddle.io.BatchSampler(range(8), batch_size=2, shuffle=True):
                    model(paddle.to_tensor(data[rows])).square().mean().backward()
                    optimizer.step()
                return model[1].weight.tolist()
            first, again, other = train(1), train(1), train(2)
        """,
        }
    )
    assert run.first == run.again != run.other


@pytest.mark.only("torch")
def test_the_script_turns_on_deterministic_mode(pasted):
    code = """
        enabled = torch.are_deterministic_algorithms_enabled()
        only_warns = torch.is_deterministic_algorithms_warn_only_enabled()
    """
    run = pasted(code, whole=True)
    assert run.enabled and not run.only_warns


@pytest.mark.only("tensorflow")
def test_determinism_demands_a_seed(run):
    assert "RuntimeError: Random ops require a seed" in run.printed


def test_each_source_draws_what_its_seed_gives(run, framework):
    assert np.size(run.drawn["weights"]) == 3 * 2
    assert len(run.drawn["dropout"]) == 64
    if framework != "tensorflow":  # Keras takes its layers' seeds from this one
        assert run.drawn["python"] == random.Random(run.seed).random()
    if framework != "paddle":  # Paddle shuffles with this one
        assert run.drawn["numpy"] == np.random.RandomState(run.seed).rand()


@pytest.mark.only("torch", "paddle")
def test_the_extra_layer_takes_the_first_draws_of_the_same_stream(pasted, framework):
    place = "device=device" if framework == "torch" else ""
    code = f"""
        shifted = draw(seed_everything, extra_layer=True)["weights"]
        seed_everything(seed)
        second = [nn.Linear(3, width, {place}) for width in (3, 2)][1].weight.tolist()
    """
    run = pasted(code, whole=True)
    assert run.shifted == run.second


@pytest.mark.only("torch", "paddle")
def test_the_program_is_seeded_before_it_builds_anything(pasted):
    run = pasted("first = random.random(), np.random.rand()", before="def draw(")
    assert run.first == (random.Random(run.seed).random(), np.random.RandomState(run.seed).rand())

import pytest

from danfang.checks import assert_same


def test_the_next_step_is_that_of_the_originals(run):
    assert_same(run.resumed, run.expected, rtol=0)


def test_one_model_loads_alone(run):
    assert_same(run.code_alone, run.code, rtol=0)


def test_four_features_pass_through_a_code_of_two(run):
    assert (run.x.shape, run.code.shape, run.expected.shape) == ((8, 4), (8, 2), (8, 4))
    assert run.printed.count(": True") == 2


@pytest.mark.only("torch", "paddle")
def test_the_file_holds_the_encoder_and_both_optimizers_after_a_step(run, framework):
    encoder = run.checkpoint["encoder"]
    weight = encoder["weight"].T if framework == "torch" else encoder["weight"]
    assert_same(run.code, run.x @ weight + encoder["bias"], atol=1e-2)  # a GPU may use TF32
    for name in "encoder_optimizer", "decoder_optimizer":
        state = run.checkpoint[name]
        assert state["state"] if framework == "torch" else state


@pytest.mark.only("torch")
def test_each_optimizer_saves_its_settings(run):
    (adam,), (sgd,) = (
        run.checkpoint[f"{n}_optimizer"]["param_groups"] for n in ("encoder", "decoder")
    )
    assert (adam["lr"], sgd["lr"], sgd["momentum"]) == (0.1, 0.1, 0.9)

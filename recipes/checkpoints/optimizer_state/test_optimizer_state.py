import re

import numpy as np
import pytest

from danfang.checks import assert_same


def test_moments_appear_at_the_first_step(run, framework):
    before, after = run.printed.split("after a step:")
    name = {"torch": "exp_avg_sq", "tensorflow": "velocity|Adam/v/", "paddle": "moment2"}[framework]
    assert re.search(name, after) and not re.search(name, before)


def test_loading_overwrites_the_new_rate(run):
    assert_same(run.loaded_rate, run.old_rate)


def test_the_second_step_has_the_new_rate_and_the_old_moments(run):
    # Under a constant gradient, each Adam step moves a weight by the rate.
    moved = -(run.old_rate + run.new_rate) * np.sign(run.gradient)
    assert_same(run.weight, moved, dtype="float32", rtol=1e-4)  # float32 rounds 1 - 0.999
    assert_same(run.moment, (1 - 0.9**2) * np.array(run.gradient), dtype="float32")


@pytest.mark.only("paddle")
def test_a_plain_rate_is_not_saved(run):
    assert "with a plain rate: {}" in run.printed


@pytest.mark.only("torch")
def test_other_parameters_are_refused_but_can_be_added_afterwards(run):
    assert re.search("ValueError: .*doesn't match the size of optimizer's group", run.printed)
    assert re.search("ValueError: .*different number of parameter groups", run.printed)
    assert run.rates == [run.old_rate, run.new_rate]


@pytest.mark.only("torch")
def test_a_scheduler_brings_the_old_rate_back_unless_its_base_changes(pasted):
    run = pasted("""
        from torch.optim import lr_scheduler
        found = []
        for make in (
            lambda o: lr_scheduler.LambdaLR(o, lambda _: 1),
            lambda o: lr_scheduler.CosineAnnealingWarmRestarts(o, 10**6),
        ):
            scheduler = make(optimizer)
            other = torch.optim.Adam([weight], lr=new_rate)
            restored = make(other)
            other.load_state_dict(optimizer.state_dict())
            restored.load_state_dict(scheduler.state_dict())
            other.param_groups[0]["lr"] = new_rate
            for base in restored.base_lrs, [new_rate]:
                restored.base_lrs = base
                other.step()
                restored.step()
                found.append(other.param_groups[0]["lr"])
            found += make(other).get_last_lr()  # from the file's initial_lr
            other.param_groups[0].update(resumed.param_groups[0])
            found += make(other).get_last_lr()
        trainable = [weight.requires_grad, extra.requires_grad]
        apart = isinstance(extra, torch.nn.Parameter) and extra.data_ptr() != weight.data_ptr()
    """)
    assert_same(run.found, [run.old_rate, run.new_rate] * 4)
    assert run.trainable == [True, True] and run.apart  # the added parameter is a new one


@pytest.mark.only("tensorflow")
def test_a_new_schedule_goes_on_from_the_restored_step(pasted):
    run = pasted("""
        decay = keras.optimizers.schedules.ExponentialDecay
        old, new = (keras.optimizers.Adam(decay(rate, 1, 0.5)) for rate in (old_rate, new_rate))
        old.apply_gradients([(tf.constant(gradient), weight)])
        new.build([weight])
        with tempfile.TemporaryDirectory() as folder:
            prefix = tf.train.Checkpoint(optimizer=old).write(f"{folder}/checkpoint")
            tf.train.Checkpoint(optimizer=new).read(prefix).assert_consumed()
        rate = float(new._learning_rate(new.iterations))
        try:
            new.learning_rate = new_rate
        except TypeError:
            refused = True
    """)
    assert run.refused and run.rate == pytest.approx(run.new_rate / 2)


@pytest.mark.only("paddle")
def test_each_scheduler_keeps_its_own_rate_until_the_tenth_epoch(pasted):
    run = pasted("""
        rates = []
        for _ in range(10):
            optimizer._learning_rate.step(), scheduler.step()
            rates.append([optimizer.get_lr(), resumed.get_lr()])
    """)
    start = [run.old_rate, run.new_rate]
    assert_same(run.rates, [*[start] * 9, np.divide(start, 10)])

import pytest

from danfang.checks import assert_same


def test_the_work_is_on_the_device_and_the_results_agree(run, device):
    assert ("cpu" in run.place.lower()) == (device == "cpu")
    expected = run.samples @ run.kernel + run.bias
    assert_same(run.result, expected, dtype="float32", atol=1e-2)
    assert run.kernel.shape == (2, 1)
    assert_same(run.on_cpu, expected, dtype="float32", atol=1e-6)
    assert "cpu" in run.printed.split("moved back:")[1].splitlines()[0].lower()


def test_a_third_sample_makes_a_batch_of_its_own(rerun):
    run = rerun(samples=[[1.0, 2.0], [3.0, -1.0], [0.0, 4.0]])
    assert_same(run.result, run.on_cpu[2:], atol=1e-2)


@pytest.mark.only("torch")
def test_a_nested_batch_keeps_its_shape_on_another_device(pasted, run):
    assert "not assigned: cpu assigned: meta" in run.printed and run.x.tolist() == [1, 1]
    run = pasted("""
        import collections
        x, Pair = torch.ones(2, 1), collections.namedtuple("Pair", "x name")
        packed = torch.nn.utils.rnn.pack_sequence([x])
        batch = to_device(({"a": [x, None]}, Pair(x, "cat"), packed), "meta")
        moved = [t.device.type for t in (batch[0]["a"][0], batch[1].x, batch[2].data, batch[2].batch_sizes, x)]
        kept = [type(batch).__name__, batch[0]["a"][1], batch[1].name]
    """)
    assert run.moved == ["meta", "meta", "meta", "cpu", "cpu"]
    assert run.kept == ["tuple", None, "cat"]


@pytest.mark.only("tensorflow")
def test_the_cpu_copy_has_weights_of_its_own(pasted):
    run = pasted("copy.set_weights([0 * kernel, 0 * bias])", whole=True)
    assert not run.copy[0].any()
    assert_same(run.model[0], run.kernel)

import numpy as np
import pytest

from danfang.checks import assert_same


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_a_plain_class_hides_its_parameters(run):
    assert run.results["PlainBlock"] == (2, 2, False)


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_a_subclass_is_found_saved_and_trained(run):
    assert run.results["LayerBlock"] == (4, 4, True)


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_the_head_takes_one_step_in_both_models(run):
    # The loss is the mean of the outputs, so the bias has a gradient of 1.
    assert_same(run.moved, -0.1)
    assert run.printed.count("its bias moved by -0.1") == 2
    assert np.shape(run.before) == (2, 2)


@pytest.mark.only("tensorflow", "fluid")
def test_the_loss_is_one_number(run, framework):
    assert run.loss.shape == ((1,) if framework == "fluid" else ())


@pytest.mark.only("torch", "tensorflow", "paddle", "fluid")
def test_the_input_is_four_samples_of_ones(run):
    assert_same(run.x, [[1, 1]] * 4, dtype="float32")


@pytest.mark.only("tensorflow")
def test_the_block_takes_one_step_of_gradient_descent(run):
    # The input is all ones and the biases start at 0, so the head sees the kernel's column sums.
    kernel, _, head, _ = run.weights
    head_before = head.ravel() + 0.1 * np.sum(run.before, axis=0)
    assert_same(
        kernel, run.before - 0.1 * head_before, dtype="float32", atol=1e-3
    )  # a GPU may use TF32


@pytest.mark.only("torch", "paddle")
def test_the_base_class_must_be_initialised_first(run, framework):
    words = {
        "torch": "AttributeError: cannot assign module before",
        "paddle": "__init__() should be called first",
    }
    assert words[framework] in run.printed


@pytest.mark.only("torch")
def test_forward_must_be_spelt_right(run):
    assert "NotImplementedError: Module [Misspelt] is missing the required" in run.printed


def test_blocks_nest(pasted, framework):
    run = pasted(
        {
            "torch": """
            inner = nn.ModuleList([LayerBlock(3, 5), LayerBlock(5, 4)])
            x = torch.ones(2, 7, 3)
            try:
                inner(x)
            except NotImplementedError as error:
                print(error)
            model = nn.Sequential(nn.Sequential(*inner))
            shape, found = model(x).shape, len(list(model.parameters()))
        """,
            "paddle": """
            model = nn.Sequential(nn.Sequential(LayerBlock(3, 5), LayerBlock(5, 4)))
            x = paddle.ones([2, 7, 3])
            shape, found = model(x).shape, len(model.parameters())
            try:
                nn.Layer()(x)
            except NotImplementedError as error:
                print(repr(error))
        """,
            "tensorflow": """
            class Holder(keras.Model):
                def __init__(self):
                    super().__init__()
                    self.blocks = {"first": LayerBlock(5, name="first"), "rest": [LayerBlock(4)]}
                def call(self, x):
                    return self.blocks["rest"][0](self.blocks["first"](x))
            model = Holder()
            shape, found = model(tf.ones([2, 7, 3])).shape, len(model.trainable_weights)
        """,
        }
    )
    assert (list(run.shape), run.found) == ([2, 7, 4], 4)
    words = {"torch": "[ModuleList] is missing the required", "paddle": "NotImplementedError()"}
    assert framework not in words or words[framework] in run.printed


@pytest.mark.only("torch", "paddle")
def test_without_the_base_class_the_block_is_built_and_only_its_assignment_fails(pasted):
    code = """
        built = []
        class LayerBlock(LayerBlock):
            def __init__(self, *sizes):
                super().__init__(*sizes)
                built.append(self)
        try:
            NoSuper()
        except (AttributeError, ValueError):
            (block,) = built
    """
    assert [weight.shape for weight in pasted(code, whole=True).block] == [(2, 2), (2,)]


@pytest.mark.only("fluid")
def test_a_seed_inside_the_guard_repeats_the_first_weights(run, pasted):
    assert_same(pasted("again = before", whole=True).again, run.before)

import numpy as np
import pytest

from danfang.checks import assert_same


def test_out_of_place_addition_has_the_right_gradient(run, framework):
    x = np.array(run.values)
    assert_same(run.fixed, 2 * (x + run.shortcut) * (x > 0), dtype="float32")
    if framework == "tensorflow":
        assert_same(run.loss, np.sum((x.clip(0) + run.shortcut) ** 2), dtype="float32")


@pytest.mark.only("torch", "paddle")
def test_only_a_kept_tensor_may_not_be_overwritten(run):
    assert run.printed.count("modified by an inplace operation") == 1
    assert_same(run.harmless, 6 * (3 * np.array(run.values) + run.shortcut), dtype="float32")


@pytest.mark.only("torch")
def test_data_lets_a_gradient_through_a_closed_relu(run):
    assert_same(run.hidden, 2 * (np.maximum(run.values, 0) + run.shortcut), dtype="float32")


def test_a_leaf_changes_only_in_the_proper_way(run, framework):
    errors = {
        "torch": ["RuntimeError: a leaf Variable", "RuntimeError: a view of a leaf Variable"],
        "tensorflow": ["assign_add(value)"],
        "paddle": ["can't use inplace strategy"],
    }
    assert all(words in run.printed for words in errors[framework])
    writes = 2 if framework == "paddle" else 1
    assert_same(run.x, np.add(run.values, writes * run.shortcut), dtype="float32")


@pytest.mark.only("paddle")
def test_the_refused_write_has_happened(run):
    assert_same(run.refused, np.add(run.values, run.shortcut))


@pytest.mark.only("torch")
def test_the_other_causes_and_fixes_in_pytorch(pasted):
    run = pasted("""
        import warnings
        def raises(loss):
            try:
                loss.sum().backward()
            except RuntimeError as error:
                return "modified by an inplace operation" in str(error)
            return False
        product = x * 3
        kept = product.square()
        product += 1
        edited = x.exp().clone()
        edited[0] = 0
        outcomes = [raises(kept), raises(edited)]
        outcomes += [raises(torch.nn.ReLU(inplace)(x.exp())) for inplace in (True, False)]
        with warnings.catch_warnings(record=True) as caught, torch.autograd.set_detect_anomaly(True):
            raises(x.exp().add_(1))
        hints = [str(warning.message) for warning in caught]
        """)
    assert run.outcomes == [True, False, True, False]
    assert any("Error detected in Exp" in hint for hint in run.hints)


@pytest.mark.only("paddle")
def test_paddles_plus_equals_and_an_edited_clone_are_safe(pasted):
    run = pasted("""
        x = paddle.to_tensor(values, stop_gradient=False)
        out, edited = F.relu(x), x.clone()
        out += skip
        edited[0] = 0.0
        (gradient,) = paddle.grad((out + edited).sum(), x)
        """)
    assert_same(run.gradient, [0, 2, 2], dtype="float32")


@pytest.mark.only("torch")
def test_the_forward_pass_of_the_mistake_is_right(pasted):
    run = pasted("", before="out.sum().backward()")
    assert_same(run.out, np.maximum(run.values, 0) + run.shortcut, dtype="float32")

import numpy as np
import pytest

from danfang.checks import assert_same


def distributions(run):
    powers = np.exp(np.array([run.teacher_scores, run.student_scores]) / run.temperature)
    return powers / powers.sum(-1, keepdims=True)


def divergence(p, log_q):
    return (p * (np.log(p) - log_q)).sum(1).mean()


def test_the_divergence_and_its_reverse(run):
    p, q = distributions(run)
    assert_same(run.losses["right"], divergence(p, np.log(q)), dtype="float32")
    assert_same(run.losses["swapped"], divergence(q, np.log(p)), dtype="float32")
    assert_same(
        run.losses["distillation"], divergence(p, np.log(q)) * run.temperature**2, dtype="float32"
    )


@pytest.mark.only("torch", "paddle")
def test_no_log_is_negative_and_the_default_mean_too_small(run, framework):
    p, q = distributions(run)
    assert_same(run.losses["no log"], divergence(p, q), dtype="float32")
    assert run.losses["no log"] < 0
    assert_same(run.losses["default mean"], divergence(p, np.log(q)) / 3, dtype="float32")
    assert ("support size" in run.printed) == (framework == "torch")


@pytest.mark.only("tensorflow")
def test_keras_clips_log_probabilities(run):
    p, _ = distributions(run)
    assert_same(run.losses["with a log"], divergence(p, np.log(1e-7)), dtype="float32")


def test_the_function_on_padded_sequences_with_logits_far_apart(pasted):
    run = pasted(
        {
            "torch": """
            steps = torch.arange(24.0, device="cuda" if torch.cuda.is_available() else "cpu").view(2, 3, 4)
            student, teacher = 200 * steps.sin(), (9 * steps.cos()).requires_grad_()
            real = steps[..., 0] < 15
            found = [distillation_loss(student, teacher, 2), distillation_loss(student[real], teacher[real], 2)]
            trains_teacher = found[0].requires_grad
        """,
            "tensorflow": """
            steps = tf.reshape(tf.range(24.0), [2, 3, 4])
            student, teacher = 200 * tf.sin(steps), tf.Variable(9 * tf.cos(steps))
            real = steps[..., 0] < 15
            with tf.GradientTape() as tape:
                found = [distillation_loss(student, teacher, 2), distillation_loss(student[real], teacher[real], 2)]
            trains_teacher = tape.gradient(found[0], teacher) is not None
        """,
            "paddle": """
            steps = paddle.arange(24, dtype="float32").reshape([2, 3, 4])
            student, teacher = 200 * steps.sin(), 9 * steps.cos()
            teacher.stop_gradient = False
            targets, kl_div = [], F.kl_div  # it ignores its target's graph, so look at the target itself
            F.kl_div = lambda log_q, p, **options: targets.append(p) or kl_div(log_q, p, **options)
            real = steps[..., 0] < 15
            found = [distillation_loss(student, teacher, 2), distillation_loss(student[real], teacher[real], 2)]
            trains_teacher = not (found[0].stop_gradient and targets[0].stop_gradient)
        """,
        }
    )
    scores = np.array([run.teacher, run.student], float) / 2
    log_p, log_q = scores - np.logaddexp.reduce(scores, -1, keepdims=True)
    each = 4 * (np.exp(log_p) * (log_p - log_q)).sum(-1)
    assert log_q.min() < -100 and not run.trains_teacher
    assert_same(run.found, [each.mean(), each[run.real].mean()], dtype="float32")

import numpy as np

from danfang.checks import assert_same


def test_the_penalty_shows_in_both_losses_but_counts_only_when_recorded(run):
    w, mean = np.array(run.weights), np.mean(run.samples, axis=0)
    norm = np.linalg.norm(w)
    assert [weight.ravel().tolist() for weight in run.critic] == [run.weights]  # and no bias
    for loss in (run.unpenalised, run.loss):
        assert_same(loss, mean @ w + (norm - 1) ** 2, dtype="float32")
    assert_same(run.ignored.ravel(), mean, dtype="float32")
    assert_same(run.penalised.ravel(), mean + 2 * (norm - 1) * w / norm, dtype="float32")


def test_a_convolutional_critic_agrees_with_finite_differences(pasted, framework):
    run = pasted(
        {
            "torch": """
            torch.manual_seed(0)
            x = torch.randn(3, 1, 3, 3).double().to("cuda" if torch.cuda.is_available() else "cpu")
            critic = nn.Sequential(nn.Conv2d(1, 2, 2), nn.Tanh(), nn.Flatten(), nn.Linear(8, 1)).to(x)
            weight, start = critic[0].weight, critic[0].weight.detach().clone()
            (gradient,) = torch.autograd.grad(gradient_penalty(critic, x), weight)
            ends = []
            for step in (1e-5, -1e-5):
                weight.data = start * (1 + step)
                ends.append(gradient_penalty(critic, x).item())
            of_bowl = [gradient_penalty(lambda x: x.square() / 2, at) for at in (x, 0 * x)]
            tracked = x.requires_grad
            """,
            "tensorflow": """
            keras.utils.set_random_seed(0)
            keras.backend.set_floatx("float64")
            x, conv = tf.random.normal([3, 4, 2, 1], dtype=tf.float64), keras.layers.Conv2D(2, 2, activation="tanh")
            critic = keras.Sequential([conv, keras.layers.Flatten(), keras.layers.Dense(1)])
            with tf.GradientTape() as tape:
                penalty = gradient_penalty(critic, x)
            gradient, start, ends = tape.gradient(penalty, conv.kernel), conv.kernel.numpy(), []
            for step in (1e-5, -1e-5):
                conv.kernel.assign(start * (1 + step))
                ends.append(float(gradient_penalty(critic, x)))
            def bowl(x, training):
                return x * x / 2 if training else x
            of_bowl = [gradient_penalty(bowl, at) for at in (x, 0 * x)]
            """,
            "paddle": """
            paddle.seed(0)
            paddle.set_default_dtype("float64")
            x, conv, head = paddle.randn([3, 1, 3, 3]), nn.Conv2D(1, 2, 2), nn.Linear(8, 1)
            def critic(x):
                return head(conv(x).tanh().reshape([len(x), -1]))
            (gradient,) = paddle.grad(gradient_penalty(critic, x), conv.weight)
            start, ends = conv.weight.numpy(), []
            for step in (1e-5, -1e-5):
                conv.weight.set_value(start * (1 + step))
                ends.append(gradient_penalty(critic, x).item())
            of_bowl = [gradient_penalty(lambda x: x * x / 2, at) for at in (x, 0 * x)]
            tracked = not x.stop_gradient
            try:
                gradient_penalty(nn.Sequential(conv, nn.Flatten(), head), x).backward()
            except RuntimeError as error:
                print(error)
            """,
        }
    )
    assert_same((run.gradient * run.start).sum(), (run.ends[0] - run.ends[1]) / 2e-5)
    assert ("flatten_grad doesn't have any grad" in run.printed) == (framework == "paddle")
    # The gradient of x * x / 2 is x. At zero, only the constant under the root is left.
    norms = np.linalg.norm(run.x.reshape(3, -1), axis=1)
    assert_same(run.of_bowl[0], np.mean((norms - 1) ** 2))
    assert_same(run.of_bowl[1], (1e-6 - 1) ** 2, rtol=1e-9)
    assert framework == "tensorflow" or not run.tracked  # the caller's tensor is left as it was

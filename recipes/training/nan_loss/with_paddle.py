"""`FLAGS_check_nan_inf` stops at the first operation that returns an infinity or a NaN. The histogram is
written with `tensorboardX`.

--- zh ---

打开 `FLAGS_check_nan_inf` 后，会在第一个产生 inf 或 NaN 的算子处报错。直方图是用 `tensorboardX` 写的。
"""

import tempfile

import paddle
from paddle import nn
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split
from tensorboardX import SummaryWriter

seed = 0

# 1. Find the first bad value. A confident, correct prediction makes 0 * log(0).
logit, target = paddle.to_tensor([20.0]), paddle.to_tensor([1.0])


def naive_loss(logit: paddle.Tensor, target: paddle.Tensor) -> paddle.Tensor:
    p = logit.sigmoid()
    return -(target * p.log() + (1 - target) * (1 - p).log()).mean()


ordinary = naive_loss(paddle.to_tensor([2.0, -1.0]), paddle.to_tensor([1.0, 0.0]))
print(f"on moderate logits the formula works: {ordinary.item():.3f}")
naive = naive_loss(logit, target)
stable = nn.functional.binary_cross_entropy_with_logits(logit, target)
print(f"from probabilities: {naive.item():.1f}, from logits: {stable.item():.1f}")
paddle.set_flags({"FLAGS_check_nan_inf": True})
try:
    naive_loss(logit, target)
except RuntimeError as error:
    print(f"{type(error).__name__}: {error}")
paddle.set_flags({"FLAGS_check_nan_inf": False})

# 2. The logger may be the first to complain.
with tempfile.TemporaryDirectory() as logdir, SummaryWriter(logdir) as writer:
    try:
        writer.add_histogram("weights", (paddle.ones([3]) * naive).numpy())
    except ValueError as error:
        print(f"{type(error).__name__}: {error}")

# 3. Make training diverge with a high rate, and try three remedies.
images, labels = load_digits(return_X_y=True)
split = train_test_split(images.astype("float32") / 16, labels, test_size=0.3, random_state=0)
x_train, x_test, y_train, y_test = map(paddle.to_tensor, split)

remedies = {
    "none": {},
    "weight decay": {"weight_decay": 0.01},
    "clipping": {"grad_clip": nn.ClipGradByGlobalNorm(1.0)},
    "rate / 30": {"learning_rate": 0.3 / 30},
}
finite, scores = {}, {}
for remedy, options in remedies.items():
    paddle.seed(seed)
    hidden = [nn.Linear(64, 64, weight_attr=nn.initializer.KaimingNormal()) for _ in range(2)]
    model = nn.Sequential(hidden[0], nn.LeakyReLU(), hidden[1], nn.LeakyReLU(), nn.Linear(64, 10))
    settings = {"learning_rate": 0.3, "momentum": 0.9, **options}
    optimizer = paddle.optimizer.Momentum(parameters=model.parameters(), **settings)
    for rows in paddle.randint(len(y_train), shape=[200, 32]):
        errors = model(x_train[rows]) - nn.functional.one_hot(y_train[rows], 10)
        loss = errors.square().sum(1).mean()
        optimizer.clear_grad()
        loss.backward()
        optimizer.step()
    finite[remedy] = loss.isfinite().item()
    scores[remedy] = (model(x_test).argmax(1) == y_test).numpy().mean()
    print(f"{remedy}: loss is finite: {finite[remedy]}, test accuracy {scores[remedy]:.2f}")

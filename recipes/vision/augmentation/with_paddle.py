"""Call the transforms on one Pillow image at a time, in the dataset's `__getitem__`; for arrays, several of them
need OpenCV. They know nothing of `eval()`, so validation needs its own pipeline and its own dataset object: the parts
that `random_split` returns share one. They draw from both Python's `random` and NumPy's, and `paddle.seed` seeds neither.

--- zh ---

在数据集的 `__getitem__` 里对单张 Pillow 图片调用这些变换；如果输入是数组，其中好几个需要 OpenCV。它们不受 `eval()` 控制，所以验证集要有自己的
变换和自己的数据集对象，而 `random_split` 切出来的几份共用同一个。它们的随机数来自 Python 和 NumPy 两边的 `random`，`paddle.seed` 都管不到。
"""

import random

import numpy as np
import paddle
from paddle.vision import transforms as T
from PIL import Image


def pipelines(height: int, width: int, degrees: float = 15) -> tuple[T.Compose, T.Compose]:
    """Transforms for training and for validation, from a Pillow image to (C, H, W) from 0 to 1."""
    training = [
        T.RandomRotation(degrees, interpolation="bilinear"),
        T.RandomResizedCrop((height, width), scale=(0.64, 1), ratio=(width / height,) * 2),
        T.RandomHorizontalFlip(),
        T.BrightnessTransform(0.2),
    ]
    validation = [T.Resize((height, width))]
    return T.Compose([*training, T.ToTensor()]), T.Compose([*validation, T.ToTensor()])


def seed_both(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed)


picture = Image.fromarray(np.random.default_rng(0).integers(0, 256, (24, 32, 3), dtype="uint8"))
batch = paddle.stack([T.to_tensor(picture)] * 8)  # one image, 8 times
for_training, for_validation = pipelines(24, 32)

seed_both(1)
shared = batch.flip(-1) if random.random() < 0.5 else batch  # one draw for the whole batch
print("different images, one draw:", len(np.unique(shared.numpy(), axis=0)))
augmented = paddle.stack([for_training(picture) for _ in range(8)])
print("different images, a draw each:", len(np.unique(augmented.numpy(), axis=0)))

validated = paddle.stack([for_training(picture) for _ in range(8)])  # one pipeline for both
print("unchanged by the training pipeline:", np.array_equal(validated, batch))
evaluated = paddle.stack([for_validation(picture) for _ in range(8)])
print("unchanged by the validation pipeline:", np.array_equal(evaluated, batch))

for name, seed in ("paddle.seed", paddle.seed), ("seed_both", seed_both):
    draws = []
    for _ in range(2):
        seed(0)
        draws.append(for_training(picture))
    print(f"repeats after {name}:", np.array_equal(*draws))

"""`random_split` neither stratifies nor knows of groups. Its parts, like any `Subset`, are views of **one** dataset, so
switching the augmentation off for validation switches it off for training too. Make two datasets over the same data.

--- zh ---

`random_split` 既不分层，也不考虑分组。它返回的各部分和所有 `Subset` 一样，都是**同一个**数据集的视图，所以给验证集关掉数据增强，
训练集的也跟着关了。应该用同一份数据创建两个数据集。
"""

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch.utils.data import Dataset, Subset, random_split


def split_by_class(labels: ArrayLike, share: float, seed: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """Shuffled training and validation indices, with `share` of each class held out.

    There is one label per sample. A class keeps at least one sample for training.
    """
    labels = np.ravel(labels)
    order = np.random.default_rng(seed).permutation(len(labels))
    held = np.zeros(len(labels), bool)
    for label in np.unique(labels):
        places = np.flatnonzero(labels[order] == label)
        held[places[: min(round(share * len(places)), len(places) - 1)]] = True
    return order[~held], order[held]


def split_by_group(groups: ArrayLike, share: float, seed: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """Shuffled training and validation indices, with `share` of the groups held out whole."""
    groups, rng = np.ravel(groups), np.random.default_rng(seed)
    names, order = rng.permutation(np.unique(groups)), rng.permutation(len(groups))
    held = np.isin(groups[order], names[: max(1, round(share * len(names)))])
    return order[~held], order[held]


class Samples(Dataset):
    def __init__(self, x: torch.Tensor, y: torch.Tensor, augment: bool) -> None:
        self.x, self.y, self.augment = x, y, augment

    def __len__(self) -> int:
        return len(self.y)

    def __getitem__(self, index: int) -> tuple[torch.Tensor, torch.Tensor]:
        x = self.x[index]
        return x + torch.randn_like(x) if self.augment else x, self.y[index]


torch.manual_seed(0)
x, y = torch.randn(100, 3) + 5, torch.tensor([0] * 80 + [1] * 20)
patients = np.arange(100) // 5

first, second = random_split(Samples(x, y, augment=True), [0.8, 0.2])
second.dataset.augment = False  # this is the training part's dataset too
print("random_split, training is still augmented:", first.dataset.augment)
leaked = np.intersect1d(patients[first.indices], patients[second.indices])
print("random_split, patients on both sides:", len(leaked))

train, valid = split_by_class(y, share=0.2)
scaled = (x - x[train].mean(0)) / x[train].std(0, correction=0)  # by the training rows alone
training = Subset(Samples(scaled, y, augment=True), train)
validation = Subset(Samples(scaled, y, augment=False), valid)
print("by class, counts:", y[train].bincount().tolist(), y[valid].bincount().tolist())

seen, unseen = split_by_group(patients, share=0.2)
print("by group, patients on both sides:", len(np.intersect1d(patients[seen], patients[unseen])))

rows = range(101)
lengths = [int(0.8 * len(rows)), int(0.2 * len(rows))]
print(f"of {len(rows)}, both rounded down:", lengths)
try:
    random_split(rows, lengths)
except ValueError as error:
    print(f"{type(error).__name__}: {error}")
sizes = [len(part) for part in random_split(rows, [0.8, 0.2])]
print("by fractions:", sizes)

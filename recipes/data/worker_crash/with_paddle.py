"""Your loop gets only "Blocking queue is killed". The real error is printed **above** it, by the loader's thread. Setting
`num_workers=0` is no way to find it here: the samples are still read on a thread, and on Paddle 3.3.1 an error there can
leave the loop hanging. Index the dataset directly.

--- zh ---

主循环只会收到 "Blocking queue is killed"，真正的错误由加载器的线程打印在它的**上方**。在这里设 `num_workers=0` 不是好办法：
样本仍然在后台线程里读取，在 Paddle 3.3.1 上，线程出错后主循环可能一直卡住。请直接用下标访问数据集。
"""

from collections.abc import Iterator

from paddle.io import DataLoader, Dataset


def failures(dataset: Dataset) -> Iterator[tuple[int, Exception]]:
    """Read each sample in this process, and yield the index and error of those that fail."""
    for index in range(len(dataset)):
        try:
            dataset[index]
        except Exception as error:
            yield index, error


class Labels(Dataset):
    def __init__(self, names: list[str]) -> None:
        self.names = names

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, index: int) -> int:
        return {"cat": 0, "dog": 1}[self.names[index]]


dataset = Labels(["cat", "dog", "cat", "Dog"])
loader = DataLoader(dataset, batch_size=4, num_workers=1)
try:
    list(loader)
except SystemError as error:
    print(f"{type(error).__name__}: {str(error).splitlines()[0]}")
found = [(index, repr(error)) for index, error in failures(dataset)]
print("the samples that fail:", found)

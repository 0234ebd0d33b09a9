"""The tensors are made on the CPU; move them to the model's device. `nn.Embedding` needs
`tokenizer.get_vocab_size()` rows.

--- zh ---

张量建在 CPU 上，用之前要移到模型所在的设备。`nn.Embedding` 的行数应为 `tokenizer.get_vocab_size()`。
"""

from collections.abc import Iterable, Iterator

import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, trainers


def train_tokenizer(texts: Iterable[str], size: int) -> Tokenizer:
    """A byte-level BPE tokenizer of up to `size` tokens: the 256 bytes, "<end>" and merges."""
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=size,
        special_tokens=["<end>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),  # or unseen bytes are dropped
        show_progress=False,
    )
    tokenizer.train_from_iterator(texts, trainer)
    return tokenizer


def encode(
    tokenizer: Tokenizer, texts: list[str], side: str = "left"
) -> tuple[torch.Tensor, torch.Tensor]:
    """Padded ids and a mask that is true at real tokens. Leaves the tokenizer's padding on."""
    tokenizer.enable_padding(direction=side)  # with id 0, which the mask hides
    rows = tokenizer.encode_batch(texts)
    ids = torch.tensor([row.ids for row in rows], dtype=torch.long)
    return ids, torch.tensor([row.attention_mask for row in rows], dtype=torch.bool)


def stream_text(tokenizer: Tokenizer, ids: Iterable[int]) -> Iterator[str]:
    """Yield text as ids arrive. Text that ends in an unfinished character is held back."""
    stream = decoders.DecodeStream(skip_special_tokens=True)
    for token in ids:
        if piece := stream.step(tokenizer, int(token)):
            yield piece


corpus = ["Paris is big", "I love Paris", "I love Paris"]
tokenizer = train_tokenizer(corpus, size=266)  # room for 9 merges, which go to the frequent words
for text in "Paris", " Paris":
    print(f"{text!r}: {tokenizer.encode(text).tokens}")

ids, mask = encode(tokenizer, ["I love Paris", "Paris 丹"])
print("mask:", mask.int().tolist())

generated = ids[1][mask[1]].tolist()
one_by_one = [tokenizer.decode([token]) for token in generated]
print("decoded id by id:", one_by_one)
streamed = list(stream_text(tokenizer, generated))
print("as a stream:", streamed)

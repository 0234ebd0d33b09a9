"""The tokenizer takes Python strings, not string tensors, so encode before you build a `tf.data` pipeline.
Pass the mask to the model yourself: `mask_zero=True` would also hide a real end token, whose id is 0 here.

--- zh ---

分词器接收的是 Python 字符串而不是字符串张量，所以要在构建 `tf.data` 流水线之前编码。掩码请自己传给模型：这里结束 token 的 id 是 0，
用 `mask_zero=True` 会把真正的结束符也屏蔽掉。
"""

from collections.abc import Iterable, Iterator

import tensorflow as tf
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
) -> tuple[tf.Tensor, tf.Tensor]:
    """Padded ids and a mask that is true at real tokens. Leaves the tokenizer's padding on."""
    tokenizer.enable_padding(direction=side)  # with id 0, which the mask hides
    rows = tokenizer.encode_batch(texts)
    ids = tf.constant([row.ids for row in rows], tf.int64)
    return ids, tf.constant([row.attention_mask for row in rows], tf.int64) == 1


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
print("mask:", mask.numpy().astype(int).tolist())

generated = ids[1][mask[1]].numpy().tolist()
one_by_one = [tokenizer.decode([token]) for token in generated]
print("decoded id by id:", one_by_one)
streamed = list(stream_text(tokenizer, generated))
print("as a stream:", streamed)

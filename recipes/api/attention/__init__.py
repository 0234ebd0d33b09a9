"""Attention

Attention goes wrong silently in two ways: the order of the axes, and the meaning of a mask.
PyTorch's function takes (batch, heads, time, width) and the others take (batch, time, heads,
width). A true mask entry hides a position in PyTorch's layers, and keeps it everywhere else.

--- zh ---

注意力

注意力有两处容易悄悄出错：轴的顺序和 mask 的含义。PyTorch 的函数接收 (batch, heads, time, width)，另外两个接收 (batch, time, heads, width)。mask 为真在 PyTorch 的层里表示遮住，在其他地方都表示保留。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "scaled_dot_product_attention equivalent in Keras or Paddle",
        "attention mask is inverted",
        "order of the head and time axes in attention",
        "how to make a causal mask",
    ],
    "zh": [
        "scaled_dot_product_attention 在 Keras 和 Paddle 里怎么写",
        "注意力掩码的含义是反的",
        "多头注意力的输入维度顺序",
        "因果掩码、下三角 mask 怎么生成",
    ],
}
NOTES = {
    "dot_product_attention": {
        "en": "Given PyTorch's layout, the others attend across the heads instead of across time, and return the right shape.",
        "zh": "按 PyTorch 的布局传入时，另外两个框架会在头之间而不是时间步之间做注意力，返回的形状却是对的。",
    },
    "dot_product_masked": {
        "en": "In this function true keeps a position, in all three.",
        "zh": "在这个函数里，三个框架都是为真表示保留。",
    },
    "grouped_query_attention": {
        "en": "On TensorFlow, Keras raises unless the key and value heads are repeated.",
        "zh": "在 TensorFlow 上，不把 key 和 value 的头重复到同样的数量，Keras 就会报错。",
    },
    "multi_head_attention": {
        "en": "Keras takes the value before the key. Only PyTorch returns a pair, so elsewhere `[0]` picks the first sample.",
        "zh": "Keras 的 value 在 key 之前。只有 PyTorch 返回二元组，在别处 `[0]` 取到的是第一个样本。",
    },
    "multi_head_time_first": {
        "en": "PyTorch's default layout is (time, batch, width). The others have no `batch_first`, and would attend across the batch.",
        "zh": "PyTorch 默认的布局是 (time, batch, width)。另外两个框架没有 `batch_first`，会变成在样本之间做注意力。",
    },
    "multi_head_masked": {
        "en": "True hides a position in PyTorch's layer and keeps it in the others.",
        "zh": "为真在 PyTorch 的层里表示遮住，在另外两个框架里表示保留。",
    },
    "attention_weights": {
        "en": "PyTorch averages the weights over the heads; the others return each head's, and only when asked.",
        "zh": "PyTorch 把各个头的权重求了平均；另外两个框架分头返回，而且要显式请求才返回。",
    },
    "multi_head_function": {
        "en": "Only PyTorch has the layer as a function.",
        "zh": "只有 PyTorch 提供这个层的函数形式。",
    },
    "encoder_layer": {
        "en": "The feed-forward width is 2048 by default in PyTorch; Paddle raises without it.",
        "zh": "前馈层的宽度在 PyTorch 里默认是 2048；Paddle 不给就会报错。",
    },
    "encoder_layer_time_first": {
        "en": "The same call reads (time, batch, width) in PyTorch and (batch, time, width) in Paddle.",
        "zh": "同样的调用，PyTorch 按 (time, batch, width) 理解，Paddle 按 (batch, time, width) 理解。",
    },
}
VERSIONS = {
    "paddle 2.6.2": {
        "en": "On the CPU `scaled_dot_product_attention` takes neither a mask nor `is_causal`. Use `nn.MultiHeadAttention`, or write out the softmax.",
        "zh": "在 CPU 上，`scaled_dot_product_attention` 既不支持掩码，也不支持 `is_causal`。请用 `nn.MultiHeadAttention`，或者自己写出 softmax。",
    },
}

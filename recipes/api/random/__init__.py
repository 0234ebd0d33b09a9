"""Random numbers and distributions

The same seed gives other numbers in each framework, so samples are compared on their distributions.
To feed all three the same numbers, draw them with NumPy. Before drawing classes, check whether the
function wants probabilities or logits.

--- zh ---

随机数与概率分布

同一个种子在各框架里产生的数不同，所以样本按分布来比较。要让三个框架用同一组数，请用 NumPy 生成。按类别采样之前，先确认函数要的是概率还是 logits。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "the same seed gives other numbers in another framework",
        "multinomial takes probabilities or logits",
        "randperm or shuffle equivalent",
        "sample from a distribution",
    ],
    "zh": [
        "种子相同，各框架的随机数却不同",
        "multinomial 传概率还是 logits",
        "randperm、随机打乱的对应写法",
        "从概率分布里采样",
    ],
}
NOTES = {
    "seeding": {
        "en": "`keras.utils.set_random_seed` also seeds NumPy and Python, and is the one that fixes the weights of Keras layers.",
        "zh": "`keras.utils.set_random_seed` 还会设置 NumPy 和 Python 的种子；要固定 Keras 层的初始权重，应当用它。",
    },
    "own_generator": {
        "en": "`paddle.randn` takes no generator, so a separate stream comes from NumPy.",
        "zh": "`paddle.randn` 不接收生成器，独立的随机流可以用 NumPy 产生。",
    },
    "integers": {
        "en": "The upper end is excluded in all three. Keras gives `int32`.",
        "zh": "三者都不包含上界；Keras 返回 `int32`。",
    },
    "multinomial": {
        "en": "`tf.random.categorical` takes logits. Given probabilities, it draws almost uniformly.",
        "zh": "`tf.random.categorical` 接收的是 logits；传入概率的话，采样结果会接近均匀分布。",
    },
    "multinomial_without_replacement": {
        "en": "TensorFlow always draws with replacement. The largest logits after adding Gumbel noise are a draw without it.",
        "zh": "TensorFlow 总是有放回地采样；给 logits 加上 Gumbel 噪声再取最大的几个，就是无放回采样。",
    },
    "categorical_from_probabilities": {
        "en": "The first argument is `probs` in PyTorch, and Paddle's `sample` reads it as logits.",
        "zh": "第一个参数在 PyTorch 里是 `probs`，Paddle 的 `sample` 却把它当作 logits。",
    },
    "categorical_log_probability": {
        "en": "Paddle's `log_prob` divides the logits by their sum, while its `sample` takes their softmax: no one argument is right for both.",
        "zh": "Paddle 的 `log_prob` 把 logits 除以它们的和，`sample` 却对它们做 softmax，所以不存在对两者都正确的参数。",
    },
}
NO_EQUIVALENT = {
    "seeding_every_gpu": {
        "tensorflow": {
            "en": "`tf.random.set_seed` covers every device. Remove the call.",
            "zh": "`tf.random.set_seed` 对所有设备都生效，删掉这个调用即可。",
        },
        "paddle": {
            "en": "`paddle.seed` covers every device. Remove the call.",
            "zh": "`paddle.seed` 对所有设备都生效，删掉这个调用即可。",
        },
    },
    "restoring_the_state": {
        "tensorflow": {
            "en": "The state behind `tf.random.normal` cannot be read. Draw from a `tf.random.Generator`, which a checkpoint can hold.",
            "zh": "`tf.random.normal` 背后的状态无法读取。请改用 `tf.random.Generator` 采样，它可以存入 checkpoint。",
        }
    },
}
RANDOM = [
    "own_generator",
    "uniform",
    "uniform_in_place",
    "uniform_like",
    "standard_normal",
    "normal_like",
    "normal",
    "normal_in_place",
    "integers",
    "integers_in_place",
    "permutation",
    "bernoulli",
    "bernoulli_in_place",
    "exponential",
    "poisson",
    "multinomial",
    "multinomial_without_replacement",
    "categorical_from_probabilities",
    "normal_sample",
    "beta",
    "gamma",
]

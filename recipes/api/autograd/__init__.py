"""Gradients

PyTorch and Paddle record every operation on a tensor that asks for a gradient, and add the result
to its `grad`. Paddle's flag, `stop_gradient`, is the opposite of `requires_grad`. TensorFlow
records only inside a tape, which returns the gradients and stores nothing.

--- zh ---

自动求导

对需要梯度的张量，PyTorch 和 Paddle 会记录它参与的每个运算，并把结果累加到它的 `grad` 上。Paddle 的标志 `stop_gradient` 与 `requires_grad` 含义相反。TensorFlow 只在 tape 里记录，梯度由 tape 返回，不会保存。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "requires_grad equivalent in Paddle or TensorFlow",
        "backward or GradientTape",
        "no_grad and detach in another framework",
        "take a second derivative",
    ],
    "zh": [
        "requires_grad 和 stop_gradient 的对应关系",
        "backward 和 GradientTape 怎么互换",
        "no_grad、detach 在别的框架里怎么写",
        "怎么求二阶导数",
    ],
}
NOTES = {
    "ask_for_gradient": {
        "en": "A tape watches variables by itself. Without `tape.watch`, a constant's gradient is `None`.",
        "zh": "tape 会自动跟踪变量。不调用 `tape.watch` 的话，常量的梯度是 `None`。",
    },
    "weighted_grad": {
        "en": "For a result that is not a scalar PyTorch requires the weights; the others assume ones.",
        "zh": "结果不是标量时，PyTorch 要求给出权重，另外两个默认全为一。",
    },
    "no_grad": {
        "en": "Outside a tape TensorFlow records nothing, so evaluation code needs no such block.",
        "zh": "TensorFlow 在 tape 之外什么都不记录，所以评估代码不需要这样的块。",
    },
    "clip_by_norm": {
        "en": "PyTorch takes [one norm over all the gradients](training/clip_gradients). `tf.clip_by_norm` and Keras's `clipnorm` treat each alone; the match is `global_clipnorm`.",
        "zh": "PyTorch [对全部梯度只算一个范数](training/clip_gradients)。`tf.clip_by_norm` 和 Keras 的 `clipnorm` 是逐个处理的，与之对应的是 `global_clipnorm`。",
    },
}
NO_EQUIVALENT = {
    "is_grad_enabled": {
        "tensorflow": {
            "en": "There is no global switch: gradients are recorded wherever a tape is open.",
            "zh": "没有全局开关：哪里开着 tape，哪里就记录梯度。",
        },
    },
    "profile": {
        "tensorflow": {
            "en": "Use `tf.profiler.experimental.Profile`, and read its folder in TensorBoard.",
            "zh": "用 `tf.profiler.experimental.Profile`，再用 TensorBoard 查看它写出的目录。",
        },
        "paddle": {
            "en": "Use `paddle.profiler.Profiler`, and print its `summary`.",
            "zh": "用 `paddle.profiler.Profiler`，再打印它的 `summary`。",
        },
    },
}

"""Complex numbers, Fourier transforms and windows

The plain transforms agree. Spectrograms do not by default: PyTorch and Paddle centre the frames and
apply no window, while TensorFlow does not centre, applies a Hann window and puts time before
frequency.

--- zh ---

复数、傅里叶变换与窗函数

普通的变换结果一致，频谱图在默认参数下则不然：PyTorch 和 Paddle 让帧居中且不加窗；TensorFlow 不居中，默认加 Hann 窗，而且时间轴在频率轴之前。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "stft gives a different shape in TensorFlow and PyTorch",
        "spectrogram does not match after porting",
        "rfft and irfft in another framework",
        "work with complex tensors",
    ],
    "zh": [
        "stft 在 TensorFlow 和 PyTorch 里形状不同",
        "迁移后频谱、声谱图对不上",
        "傅里叶变换的对应写法",
        "复数张量怎么用",
    ],
}
NOTES = {
    "inverse_real_fft": {
        "en": "Give the length: in all three an odd one cannot be recovered from the spectrum.",
        "zh": "请给出长度：三个框架都无法从频谱推断出奇数长度。",
    },
    "shift_zero_to_the_centre": {
        "en": "Along a single axis, `paddle.fft.fftshift` raises an error in Paddle 3.3.1 with a recent NumPy.",
        "zh": "在 Paddle 3.3.1 搭配较新的 NumPy 时，`paddle.fft.fftshift` 沿单个轴计算会报错。",
    },
    "hann_window": {
        "en": "`keras.ops.hanning` is symmetric, not periodic. Paddle's window is `float64` by default.",
        "zh": "`keras.ops.hanning` 是对称窗，不是周期窗；Paddle 的窗默认是 `float64`。",
    },
    "hann_window_of_odd_length": {
        "en": "At an odd length TensorFlow ignores `periodic` and gives the symmetric window.",
        "zh": "长度为奇数时，TensorFlow 会忽略 `periodic`，给出对称窗。",
    },
    "stft": {
        "en": "To centre the frames in TensorFlow, reflect half a frame at each end; then swap time and frequency.",
        "zh": "在 TensorFlow 里要让帧居中，先在两端各反射填充半帧，再交换时间轴和频率轴。",
    },
    "inverse_stft": {
        "en": "By default TensorFlow does not divide out the overlapping windows, so the signal does not come back.",
        "zh": "TensorFlow 默认不会除去重叠窗的影响，因此还原不出原信号。",
    },
}
VERSIONS = {
    "paddle 2.6.2": {
        "en": "`stft` itself is right, but its result is not contiguous, and `as_real` silently reads such a tensor in the wrong order. Call `contiguous()` first. The gradient through `stft` and `istft` raises an error, and so does `**` on a complex tensor.",
        "zh": "`stft` 本身没有错，但它的结果在内存里不连续，而 `as_real` 会悄悄按错误的顺序读取这样的张量，请先调用 `contiguous()`。经过 `stft` 和 `istft` 求梯度会报错，对复数张量用 `**` 也会报错。",
    },
}

"""Linear algebra

Products port as they are. Decompositions differ in the order of their results and in whether a
factor comes transposed. Their vectors are fixed only up to sign, so those rows compare absolute
values.

--- zh ---

线性代数

各种乘法可以直接迁移。矩阵分解的区别在于返回值的顺序，以及因子是否已经转置。分解得到的向量可以相差一个符号，所以这些行比较的是绝对值。
"""

KIND = "sheet"
SYMPTOMS = {
    "en": [
        "svd returns its factors in another order",
        "matrix inverse, solve or norm in another framework",
        "eigenvectors have the opposite sign",
        "bmm and einsum equivalents",
    ],
    "zh": [
        "svd 返回值的顺序不一样",
        "求逆、解方程、范数的对应写法",
        "特征向量的符号相反",
        "bmm、einsum 等矩阵运算对照",
    ],
}
NOTES = {
    "batched_product": {
        "en": "`keras.ops.dot` pairs every matrix with every other, as NumPy does.",
        "zh": "`keras.ops.dot` 和 NumPy 一样，会把所有矩阵两两相乘。",
    },
    "cross_product": {
        "en": "Paddle takes the first axis of length 3, which is the batch when it holds three vectors.",
        "zh": "Paddle 取第一个长度为 3 的轴；batch 里恰好有三个向量时，取到的就是 batch 维。",
    },
    "norm_of_zeros": {
        "en": "The gradient at a zero vector is zero in all three, not NaN.",
        "zh": "在零向量处，三者的梯度都是零，而不是 NaN。",
    },
    "spectral_norm": {
        "en": "Without axes, TensorFlow and Paddle flatten the matrix and take a vector's norm.",
        "zh": "不指定轴时，TensorFlow 和 Paddle 会把矩阵展平，求的是向量范数。",
    },
    "cosine_of_the_angle": {
        "en": "Keras treats it as a loss, and returns the negative.",
        "zh": "Keras 把它当作损失，返回的是相反数。",
    },
    "solve": {
        "en": "The removed `torch.solve` took the right-hand side first.",
        "zh": "已被移除的 `torch.solve` 把右端项放在第一个参数。",
    },
    "solve_triangular": {
        "en": "By default TensorFlow reads the lower triangle and Paddle the upper.",
        "zh": "默认情况下，TensorFlow 读取下三角，Paddle 读取上三角。",
    },
    "least_squares": {
        "en": "No gradient flows through `paddle.linalg.lstsq`; it will do where none is needed.",
        "zh": "梯度无法通过 `paddle.linalg.lstsq` 回传；不需要梯度时可以直接用它。",
    },
    "log_determinant": {
        "en": "`paddle.linalg.slogdet` stacks the sign and the logarithm in one tensor.",
        "zh": "`paddle.linalg.slogdet` 把符号和对数堆叠成一个张量返回。",
    },
    "svd": {
        "en": "`tf.linalg.svd` returns the singular values first, and V untransposed. `keras.ops.svd` follows PyTorch.",
        "zh": "`tf.linalg.svd` 先返回奇异值，而且 V 没有转置；`keras.ops.svd` 与 PyTorch 一致。",
    },
    "svd_of_a_tall_matrix": {
        "en": "`full_matrices` is on by default only in PyTorch.",
        "zh": "只有 PyTorch 默认开启 `full_matrices`。",
    },
    "right_singular_vectors": {
        "en": "Paddle's third result is the transpose of that of `torch.svd`.",
        "zh": "Paddle 的第三个返回值是 `torch.svd` 对应结果的转置。",
    },
    "low_rank_svd": {
        "en": "Keep the `detach`: a backward pass through this call crashes Paddle 3.3.1. TensorFlow has no randomised form, so it pays for the whole decomposition.",
        "zh": "请保留 `detach`：对这个调用做反向传播会让 Paddle 3.3.1 崩溃。TensorFlow 没有随机化的版本，只能做完整的分解。",
    },
}
VERSIONS = {
    "tensorflow 2.15.1": {
        "en": "The gradient of `tf.norm` at a zero vector is NaN. Add a small number to the sum of squares before taking its root.",
        "zh": "`tf.norm` 在零向量处的梯度是 NaN。请先给平方和加一个很小的数，再开方。",
    },
    "paddle 2.6.2": {
        "en": "`norm` with `p=2` and two axes gives the Frobenius norm, not the spectral one: take the largest singular value from `svd`. `matrix_rank` returns `int32`.",
        "zh": "`norm` 在 `p=2` 且指定两个轴时给出的是 Frobenius 范数，不是谱范数，请从 `svd` 的结果里取最大奇异值。`matrix_rank` 返回 `int32`。",
    },
}

"""Input pipelines

How samples become batches and reach a training loop, and what has replaced the queues and
Estimators of TensorFlow 1.

--- zh ---

数据读取

样本怎样组成 batch 并送进训练循环，以及 TensorFlow 1 的队列和 Estimator 如今被什么取代。
"""

POSITION = 110
ORDER = ["batching", "padding", "estimator"]

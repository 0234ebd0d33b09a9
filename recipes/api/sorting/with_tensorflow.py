"""`tf.math.top_k` and `tf.searchsorted` work only along the last axis.

--- zh ---

`tf.math.top_k` 和 `tf.searchsorted` 只能沿最后一个轴计算。
"""

import tensorflow as tf
from keras import ops

x_values = [[1.0, -2.0, 0.0, 3.5], [4.0, 0.5, -6.0, 2.0]]
id_values = [3, 3, 1, 0, 1, 1, 3, 3]
scores_values = [0.6, 0.9, 0.8, 0.3]

x = tf.constant(x_values)
ids = tf.constant(id_values, tf.int64)
edges = tf.constant([0.0, 1.0, 2.0, 4.0])
scores = tf.constant(scores_values)
boxes = tf.constant([[0.0, 0, 4, 2], [0.5, 0, 4.5, 2], [3, 1, 6, 5], [7, 7, 8, 9]])


def pairwise_iou(boxes: tf.Tensor) -> tf.Tensor:
    low, high = boxes[:, :2], boxes[:, 2:]
    sides = tf.minimum(high[:, None], high) - tf.maximum(low[:, None], low)
    shared, area = tf.reduce_prod(tf.maximum(sides, 0), -1), tf.reduce_prod(high - low, -1)
    return shared / (area[:, None] + area - shared)


# One line per operation.
sort = tf.sort(x, axis=1), tf.cast(tf.argsort(x, axis=1), tf.int64)
sort__lookalike = tf.sort(x, axis=1)
sort_descending = tf.sort(x, direction="DESCENDING")
argsort = tf.cast(tf.argsort(x, axis=0), tf.int64)
argsort__lookalike = tf.argsort(x, axis=0)
argsort_with_ties = tf.cast(tf.argsort(ids, direction="DESCENDING", stable=True), tf.int64)
top_k = (top := tf.math.top_k(x, 2)).values, tf.cast(top.indices, tf.int64)
top_k__lookalike = tf.math.top_k(x, 2)
top_k_along_axis = tf.transpose(tf.math.top_k(tf.transpose(x), 1).values)
smallest_k = -tf.math.top_k(-x, 2).values
kth_smallest = tf.sort(x)[:, 2 - 1]
most_common = tf.argmax(tf.math.bincount(ids))
unique = tf.sort(tf.unique(ids).y)
unique__lookalike = tf.unique(ids).y
unique_with_inverse = (
    (kinds := tf.sort(tf.unique(ids).y)),
    tf.searchsorted(kinds, ids, out_type=tf.int64),
)
unique_with_counts = tf.unique_with_counts(tf.sort(ids), tf.int64)[::2]
unique_consecutive = ids[tf.concat([[True], ids[1:] != ids[:-1]], 0)]
search_sorted = (
    tf.searchsorted(edges, x[0], out_type=tf.int64),
    tf.searchsorted(edges, x[0], "right", tf.int64),
)
bucketize = tf.searchsorted(edges, x[0], out_type=tf.int64)
bucketize__lookalike = tf.cast(ops.digitize(x[0], edges), tf.int64)
bincount = tf.math.bincount(ids, minlength=5, dtype=tf.int64)
histogram = tf.cast(tf.histogram_fixed_width(x[(x >= -2) & (x <= 4)], [-2.0, 4.0], 3), tf.float32)
histogram__lookalike = tf.cast(tf.histogram_fixed_width(x, [-2.0, 4.0], 3), tf.float32)
box_overlap = pairwise_iou(boxes)
non_maximum_suppression = tf.cast(
    tf.image.non_max_suppression(boxes, scores, len(boxes), 0.5), tf.int64
)

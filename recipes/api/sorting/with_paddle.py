"""PyTorch's `dim` is `axis`.

--- zh ---

PyTorch 的 `dim` 在这里叫 `axis`。
"""

import paddle

x_values = [[1.0, -2.0, 0.0, 3.5], [4.0, 0.5, -6.0, 2.0]]
id_values = [3, 3, 1, 0, 1, 1, 3, 3]
scores_values = [0.6, 0.9, 0.8, 0.3]

x = paddle.to_tensor(x_values)
ids = paddle.to_tensor(id_values)
edges = paddle.to_tensor([0.0, 1.0, 2.0, 4.0])
scores = paddle.to_tensor(scores_values)
boxes = paddle.to_tensor([[0.0, 0, 4, 2], [0.5, 0, 4.5, 2], [3, 1, 6, 5], [7, 7, 8, 9]])


def pairwise_iou(boxes: paddle.Tensor) -> paddle.Tensor:
    low, high = boxes[:, :2], boxes[:, 2:]
    sides = paddle.minimum(high[:, None], high) - paddle.maximum(low[:, None], low)
    shared, area = sides.clip(min=0).prod(-1), (high - low).prod(-1)
    return shared / (area[:, None] + area - shared)


# One line per operation.
sort = paddle.sort(x, axis=1), paddle.argsort(x, axis=1)
sort__lookalike = paddle.sort(x, axis=1)
sort_descending = x.sort(descending=True)
argsort = paddle.argsort(x, axis=0)
argsort_with_ties = paddle.argsort(ids, descending=True, stable=True)
top_k = paddle.topk(x, 2)
top_k_along_axis = x.topk(1, axis=0)[0]
smallest_k = x.topk(2, largest=False)[0]
kth_smallest = paddle.kthvalue(x, 2)[0]
most_common = paddle.mode(ids)[0]
unique = paddle.unique(ids)
unique_with_inverse = paddle.unique(ids, return_inverse=True)
unique_with_inverse__lookalike = paddle.unique(ids, True, True)
unique_with_counts = ids.unique(return_counts=True)
unique_consecutive = paddle.unique_consecutive(ids)
search_sorted = paddle.searchsorted(edges, x[0]), paddle.searchsorted(edges, x[0], right=True)
bucketize = paddle.bucketize(x[0], edges)
bincount = paddle.bincount(ids, minlength=5)
histogram = paddle.histogram(x, bins=3, min=-2, max=4).astype("float32")
histogram__lookalike = paddle.histogram(x, bins=3, min=-2, max=4)
box_overlap = pairwise_iou(boxes)
non_maximum_suppression = paddle.vision.ops.nms(boxes, 0.5, scores)

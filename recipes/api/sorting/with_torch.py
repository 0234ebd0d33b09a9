"""The order of tied elements is fixed only with `stable=True`.

--- zh ---

只有指定 `stable=True`，相等元素的顺序才是确定的。
"""

import torch

x_values = [[1.0, -2.0, 0.0, 3.5], [4.0, 0.5, -6.0, 2.0]]
id_values = [3, 3, 1, 0, 1, 1, 3, 3]
scores_values = [0.6, 0.9, 0.8, 0.3]

device = "cuda" if torch.cuda.is_available() else "cpu"
x = torch.tensor(x_values, device=device)
ids = torch.tensor(id_values, device=device)
edges = torch.tensor([0.0, 1.0, 2.0, 4.0], device=device)
scores = torch.tensor(scores_values, device=device)
boxes = torch.tensor([[0.0, 0, 4, 2], [0.5, 0, 4.5, 2], [3, 1, 6, 5], [7, 7, 8, 9]], device=device)


def pairwise_iou(boxes: torch.Tensor) -> torch.Tensor:
    low, high = boxes[:, :2], boxes[:, 2:]
    sides = torch.minimum(high[:, None], high) - torch.maximum(low[:, None], low)
    shared, area = sides.clamp(min=0).prod(-1), (high - low).prod(-1)
    return shared / (area[:, None] + area - shared)


def suppress(boxes: torch.Tensor, scores: torch.Tensor, threshold: float) -> torch.Tensor:
    order = scores.argsort(descending=True)
    covers = (pairwise_iou(boxes[order]) > threshold).triu(1)
    keep = torch.ones_like(order, dtype=torch.bool)
    # A box stays unless a better one that stays covers it; repeat until nothing changes.
    while not torch.equal(keep, settled := ~covers[keep].any(0)):
        keep = settled
    return order[keep]


# One line per operation.
sort = torch.sort(x, dim=1)
sort_descending = x.sort(descending=True).values
argsort = torch.argsort(x, dim=0)
argsort_with_ties = torch.argsort(ids, descending=True, stable=True)
top_k = torch.topk(x, 2)
top_k_along_axis = x.topk(1, dim=0).values
smallest_k = x.topk(2, largest=False).values
kth_smallest = torch.kthvalue(x, 2).values
most_common = torch.mode(ids).values
unique = torch.unique(ids)
unique_with_inverse = torch.unique(ids, True, True)
unique_with_counts = ids.unique(return_counts=True)
unique_consecutive = torch.unique_consecutive(ids)
search_sorted = torch.searchsorted(edges, x[0]), torch.searchsorted(edges, x[0], right=True)
bucketize = torch.bucketize(x[0], edges)
bincount = torch.bincount(ids, minlength=5)
histogram = torch.histc(x.detach(), bins=3, min=-2, max=4)
box_overlap = pairwise_iou(boxes)
non_maximum_suppression = suppress(boxes, scores, 0.5)

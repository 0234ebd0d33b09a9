"""Compute an exact ROC AUC and average precision

The ROC AUC is the chance that a random positive sample scores above a random negative one, with a tie counted as half.
It depends on the **order** of the scores alone. So collect the raw logits of the whole validation set, sort them once,
and treat equal scores as one point of the curve. This gives what scikit-learn's `roc_auc_score` and
`average_precision_score` give.

Whatever merges scores changes the result. Here a true 0.767 becomes 0.633 from predictions that are already 0 or 1,
and 0.500 when a float32 sigmoid rounds large logits to 1. The metrics built into Keras and Paddle merge them too: they
sort probabilities into buckets to save memory.

When positives are rare, report the average precision as well, which summarises the precision-recall curve. A model
that gives every sample the same score gets the share of positives there, not 0.5.

--- zh ---

精确计算 ROC AUC 和平均精度

ROC AUC 是随机抽一个正样本，其分数高于随机一个负样本的概率，并列算一半。它只取决于分数的**顺序**。所以应当收集整个验证集的
原始 logits，排一次序，并把相同的分数当作曲线上的一个点。这样得到的结果与 scikit-learn 的 `roc_auc_score` 和
`average_precision_score` 一致。

把不同的分数并到一起，结果就会变。这里真实值是 0.767，传入已经变成 0 或 1 的预测得到 0.633；float32 的 sigmoid 把较大的 logits
都舍入成 1 之后，得到 0.500。Keras 和 Paddle 的内置指标也会合并分数：为了省内存，它们对概率做了分桶。

正样本很少时，请同时报告平均精度（AP），它概括的是 PR 曲线。给所有样本打同一个分的模型，AP 等于正样本的比例，而不是 0.5。
"""

KIND = "pitfall"
SNIPPET = {"all": ["exact_areas"]}
LINES = {"all": ["roc, average_precision = "]}
MISTAKE = {
    "all": ["predictions = ", "decided, _ = ", "saturated, _ = ", "tiny = ", "bucketed = "],
    "torch": ["predictions = ", "decided, _ = ", "saturated, _ = "],
}
SYMPTOMS = {
    "en": [
        "AUC is stuck at 0.5 although the model learns",
        "AUC differs from sklearn's roc_auc_score",
        "should I pass logits, probabilities or predicted labels to AUC",
        "area under the precision-recall curve for imbalanced data",
        "AUC is NaN when a batch has one class",
        "evaluate a binary classifier by its ROC or PR curve",
    ],
    "zh": [
        "模型明明在学，AUC 却一直是 0.5",
        "AUC 和 sklearn 的 roc_auc_score 结果不一样",
        "算 AUC 该传 logits、概率还是预测类别",
        "样本不均衡时怎么算 PR 曲线下面积",
        "点击率模型的预测值很小，AUC 不准",
        "用 ROC 或 PR 曲线评估二分类模型",
    ],
}

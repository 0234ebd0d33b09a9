import numpy as np

from danfang.checks import assert_same


def test_each_class_finds_its_object_unless_the_softmax_is_saturated(run, framework):
    assert_same(run.heat[0], np.pad(np.ones([2, 2]), (0, 2)), dtype="float32")
    assert_same(run.other[0], np.pad([[1]], (3, 0)), dtype="float32")
    assert_same(run.blank, np.zeros([1, 4, 4]), dtype="float32")
    colours = np.moveaxis(run.images, 3, 1) if framework == "tensorflow" else run.images
    assert_same(colours, np.stack([run.heat, run.other, run.blank], 1))  # each map is its colour


def test_the_model_copies_red_and_green_and_is_very_sure(run, framework):
    (kernel, *biases), (weight, *more) = run.convolution, run.head
    kernel = kernel.T if framework == "tensorflow" else kernel
    assert_same(kernel, np.eye(2, 3)[..., None, None], dtype="float32")
    assert_same(weight, 128 * np.eye(2), dtype="float32")
    assert not np.any(biases + more)
    assert run.red.tolist() == [0] and run.green.tolist() == [1]


def test_a_frozen_nested_backbone_gives_the_class_activation_map(pasted):
    run = pasted(
        {
            "torch": """
        assert not model.training and (head.in_features, head.out_features) == (2, 2)
        first = nn.Identity()
        grad_cam(nn.Sequential(first, model), first, images, red)
        assert not images.requires_grad  # left as they were
        torch.manual_seed(0)
        torch.set_default_device("cuda" if torch.cuda.is_available() else "cpu")
        layer, head, x = nn.Conv2d(3, 6, 2, 2), nn.Linear(6, 4), torch.randn(3, 3, 8, 12)
        model = nn.Sequential(nn.Sequential(layer, nn.ReLU(True)), nn.AdaptiveAvgPool2d(1), nn.Flatten(), head)
        with torch.no_grad():
            heat = grad_cam(model.requires_grad_(False).eval(), layer, x, torch.tensor([3, 0, 1]))
        maps, weight = layer(x).movedim(1, 3), head.weight.T
        assert not maps.requires_grad
        assert not heat.requires_grad
        weight = weight.clone()
        assert grad_cam(model.bfloat16(), layer, x.bfloat16(), torch.tensor([3, 0, 1])).dtype == torch.float32
        """,
            "paddle": """
        assert not model.training
        first = nn.Identity()
        grad_cam(nn.Sequential(first, model), first, images, red)
        assert images.stop_gradient  # left as they were
        paddle.seed(0)
        class InPlace(nn.Layer):
            def forward(self, x):
                return F.relu_(x)
        layer, head, x = nn.Conv2D(3, 6, 2, 2), nn.Linear(6, 4), paddle.randn([3, 3, 8, 12])
        model = nn.Sequential(nn.Sequential(layer, InPlace()), nn.AdaptiveAvgPool2D(1), nn.Flatten(), head)
        for parameter in model.parameters():
            parameter.stop_gradient = True
        with paddle.no_grad():
            heat = grad_cam(model, layer, x, paddle.to_tensor([3, 0, 1]))
        maps, weight = layer(x).transpose([0, 2, 3, 1]), head.weight.numpy()
        assert maps.stop_gradient
        assert heat.stop_gradient
        model.to(dtype="float64")
        assert grad_cam(model, layer, x.astype("float64"), paddle.to_tensor([3, 0, 1])).dtype == paddle.float32
        """,
            "tensorflow": """
        from keras import layers
        keras.utils.set_random_seed(0)
        layer, head, x = layers.Conv2D(6, 2, 2), layers.Dense(4), tf.random.normal([3, 8, 12, 3])
        inner, outer = keras.Input([8, 12, 3]), keras.Input([8, 12, 3])
        backbone = keras.Model(inner, layers.ReLU()(layer(inner)), trainable=False)
        model = keras.Model(outer, head(layers.Dropout(0.5)(layers.GlobalAvgPool2D()(backbone(outer)))))
        heat = grad_cam(model, layer, x, tf.constant([3, 0, 1]))
        maps, weight = layer(x), head.kernel.numpy()
        """,
        },
        whole=True,
    )
    weights = run.weight.T[[3, 0, 1]] * (run.maps > 0).mean((1, 2))
    heat = np.einsum("nhwc,nc->nhw", run.maps, weights).clip(0)
    rows, columns = (
        np.array([np.interp(np.arange(2 * n) / 2 - 0.25, range(n), unit) for unit in np.eye(n)])
        for n in (4, 6)
    )
    heat = rows.T @ heat @ columns
    assert_same(run.heat, heat / heat.max((1, 2), keepdims=True), dtype="float32", atol=1e-5)

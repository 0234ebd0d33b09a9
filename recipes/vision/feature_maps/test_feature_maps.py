import numpy as np

from danfang.checks import assert_same


def test_the_vertical_edge_lights_the_first_map(run):
    assert_same(run.filters, run.edges, dtype="float32")
    assert len(run.model) == 1  # there is no bias
    assert_same(run.image.squeeze(), [[0, 0, 1, 1]] * 3, dtype="float32")
    assert_same(run.maps, [[[0, 2, 0]] * 2, [[0, 0, 0]] * 2], dtype="float32", atol=1e-6)
    assert_same(run.sheet, [[0, 255, 0, 128, 0, 0, 0]] * 2, dtype="uint8")
    assert_same(run.saved, run.sheet.repeat(16, 0).repeat(16, 1))


COLOUR = {
    "torch": """
assert not model.training and model[1].inplace  # the demonstration's
model = nn.Sequential(nn.Sequential(nn.Conv2d(3, 5, 1, bias=False)), nn.ReLU(inplace=True))
maps, kernel = feature_maps(model, model[0][0], torch.tensor(image)), model[0][0].weight[:, :, 0, 0]
narrowed = feature_maps(model[1], model[1], torch.tensor(image).double())
""",
    "paddle": """
assert not model.training  # the demonstration's
class InPlace(nn.Layer):
    def forward(self, x):
        return nn.functional.relu_(x)
model = nn.Sequential(nn.Sequential(nn.Conv2D(3, 5, 1, bias_attr=False)), InPlace())
maps, kernel = feature_maps(model, model[0][0], paddle.to_tensor(image)), model[0][0].weight[:, :, 0, 0]
narrowed = feature_maps(model[1], model[1], paddle.to_tensor(image, "float64"))
assert not model[0][0]._forward_post_hooks
""",
    "tensorflow": """
model = keras.Sequential([keras.Input([4, 6, 3]), keras.layers.Dropout(0.5), keras.layers.Conv2D(5, 1, use_bias=False), keras.layers.ReLU()])
maps, kernel = feature_maps(model, model.layers[1], image.transpose(1, 2, 0)), model.get_weights()[0][0, 0].T
""",
}


def test_negative_values_survive_and_a_short_row_is_padded(pasted, framework):
    image = "image = np.random.default_rng(0).normal(size=(3, 4, 6)).astype('float32')"
    sheets = "sheet, faint = contact_sheet(maps, 3), contact_sheet(np.array([[[0, 1e-12]]]), 1)"
    run = pasted(image + COLOUR[framework] + sheets, whole=True)
    assert run.faint.tolist() == [[0, 255]]  # a very weak channel still fills the range
    assert_same(run.maps, np.einsum("oc,chw->ohw", run.kernel, run.image), atol=1e-5)
    assert run.sheet.shape == (9, 20)
    last = run.maps[4] - run.maps[4].min()
    assert np.abs(run.sheet[5:, 7:13] - 255 * last / last.max()).max() < 0.51
    assert (run.sheet[5:, 13:] == 128).all()
    if framework != "tensorflow":
        assert_same(run.narrowed, run.image.clip(0), dtype="float32")

import math

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from danfang.checks import ScriptExited, assert_same

PLACES = {
    "kernel.T": "evaluation: output of conv is off",
    "Keras's epsilon": "evaluation: output of bn is off",
    "statistics skipped": "evaluation: output of bn is off",
    "approximate GELU": "evaluation: output of gelu is off",
    "padding not averaged": "evaluation: output of pool is off",
    "square not transposed": "evaluation: output of square is off",
    "Keras's momentum": "step 1: bn.running_mean is off",
    "Paddle's momentum": "step 1: bn.running_mean is off",
    "PyTorch's momentum": "step 1: bn.running_mean is off",
    "biased variance": "step 1: bn.running_var is off",
    "rate in the velocity": "step 3: updated conv.weight is off",
    "another schedule": "step 3: updated conv.weight is off",
}
# An evaluation with 7 outputs; then 3 steps of 7 outputs, a loss, 2 buffers, 7 gradients and 7 weights.
AGREE = f"{7 + 3 * (7 + 1 + 2 + 7 + 7)} arrays agree"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("dumps")


@pytest.fixture
def original(rerun, folder):
    path = folder / "torch.safetensors"
    if not path.exists():
        rerun("--dump", path, framework="torch")
    return path


def refusal(rerun, *arguments, **inputs):
    with pytest.raises(ScriptExited) as stop:
        rerun(*arguments, **inputs)
    assert "\n" not in stop.value.message
    return stop.value.message


def edited(source, target, edit):
    """A copy of a safetensors file whose header has been through `edit`."""
    content = source.read_bytes()
    end = 8 + int.from_bytes(content[:8], "little")
    header = edit(content[8:end].decode()).encode()
    target.write_bytes(len(header).to_bytes(8, "little") + header + content[end:])
    return target


def test_the_demonstration_names_each_mistake(run):
    verdicts = dict(run.verdicts)
    assert verdicts.pop("no mistake").endswith("arrays agree, 0 not compared")
    assert len(verdicts) == 6
    for mistake, verdict in verdicts.items():
        assert verdict.startswith(PLACES[mistake])


def test_every_framework_starts_from_the_same_numbers(run, framework):
    rng, start = np.random.default_rng(0), run.start
    shapes = [(6, 3, 3, 3), (6, 6), (3, 6), 6, 3, 6, 6, 6]
    drawn = [*(rng.normal(0, 0.3, shape) for shape in shapes), rng.uniform(0.5, 2, 6)]
    for value, expected in zip(start.values(), drawn, strict=True):
        assert_same(value, expected)
    images = rng.normal(size=(3, 4, 3, 16, 16))
    images = np.moveaxis(images, 2, -1) if framework == "tensorflow" else images
    assert_same(run.images, images)
    assert_same(run.inputs if framework == "tensorflow" else run.inputs[0], images[0])
    assert_same(run.labels, rng.integers(3, size=(3, 4)))


def test_the_reported_sizes_against_numpy(run, framework):
    def windows(x):
        return sliding_window_view(np.pad(x, [(0, 0), (0, 0), (1, 1), (1, 1)]), (3, 3), (2, 3))

    def convolved(kernel):
        return np.einsum("nihwyx,oiyx->nohw", windows(images)[:, :, ::2, ::2], kernel)

    def normed(variance=None, epsilon=1e-5):
        spread = np.sqrt((variance or bn["running_var"]) + epsilon)
        return (conv - bn["running_mean"]) / spread * bn["weight"] + bn["bias"]

    start = run.start
    bn = {name[3:]: x[:, None, None] for name, x in start.items() if name.startswith("bn.")}
    images = np.moveaxis(run.images[0], -1, 1) if framework == "tensorflow" else run.images[0]
    conv = convolved(start["conv.weight"])
    x = normed()
    gelu = x * (1 + np.vectorize(math.erf)(x / 2**0.5)) / 2
    sums, counts = (windows(each).sum((4, 5)) for each in (gelu, np.ones_like(gelu)))
    drift = conv.mean((0, 2, 3)) - start["bn.running_mean"]
    square = start["square.weight"]
    gaps = {
        "kernel.T": convolved(start["conv.weight"].swapaxes(2, 3)) - conv,
        "Keras's epsilon": normed(epsilon=1e-3) - x,
        "statistics skipped": normed(variance=1) - x,
        "padding not averaged": sums / counts - sums / 9,
        "square not transposed": (sums / 9).mean((2, 3)) @ (square - square.T),
        "Keras's momentum": (0.1 - 0.01) * drift,
        "Paddle's momentum": (0.9 - 0.1) * drift,
        "PyTorch's momentum": (0.9 - 0.1) * drift,
        "biased variance": 0.1 * conv.var((0, 2, 3)) / (4 * 8 * 8 - 1),
    }
    for mistake in gaps.keys() & run.verdicts.keys():
        reported = float(run.verdicts[mistake].split(" by ")[1].split()[0])
        assert reported == pytest.approx(np.abs(gaps[mistake]).max(), rel=0.05), mistake
    # Keras has three more layers, for the padding and the mean, and each runs four times.
    assert run.verdicts["no mistake"].startswith("91 " if framework == "tensorflow" else AGREE)


@pytest.mark.only("torch")
def test_the_original_trains_with_momentum_decay_and_a_rate_that_halves(pasted):
    run = pasted("notes = trace(model, inputs, train, None)", whole=True)
    bias, velocity = run.start["head.bias"], 0
    for step, rate in enumerate([0.1, 0.1, 0.05], start=1):
        scores = np.exp(run.notes[f"step {step}: output of head"])
        gradient = (scores / scores.sum(1, keepdims=True) - np.eye(3)[run.labels[step - 1]]).mean(0)
        assert_same(run.notes[f"step {step}: gradient of head.bias"], gradient)
        velocity = 0.9 * velocity + gradient + 0.01 * bias
        bias = bias - rate * velocity
        assert_same(run.notes[f"step {step}: updated head.bias"], bias)


@pytest.mark.only("tensorflow", "paddle")
def test_a_correct_port_and_pytorch_agree_both_ways(rerun, original, tmp_path):
    assert f"{AGREE}, 0 not compared" in rerun("--compare", original).printed
    rerun("--dump", tmp_path / "run")
    assert AGREE in rerun("--compare", tmp_path / "run", framework="torch").printed


# A Llama-style decoder: RMSNorm, attention that returns a tuple, a gated MLP and a tied head.
WEIGHTS = """
        import sys
        import numpy as np

        rng = np.random.default_rng(0)
        shapes = {"embed": (200, 64), "norm": 64, "attn.qkv": (192, 64), "attn.out": (64, 64)}
        shapes |= {"gate": (256, 64), "up": (256, 64), "down": (64, 256)}
        # Multiples of 1/256 below one half, which bfloat16 holds exactly.
        weights = {name: np.float32(rng.integers(-99, 99, x) / 256) for name, x in shapes.items()}
        ids, future = rng.integers(200, size=(1, 6)), np.triu(np.full((6, 6), -1e9, "float32"), 1)
"""
DECODERS = {
    "torch": """
        class Attention(nn.Module):
            def __init__(self):
                super().__init__()
                self.qkv, self.out = nn.Linear(64, 192, bias=False), nn.Linear(64, 64, bias=False)

            def forward(self, x):
                q, k, v = self.qkv(x).chunk(3, -1)
                shares = (q @ k.mT / 8 + torch.tensor(future)).softmax(-1)
                return self.out(shares @ v), None, (shares,)

        class Decoder(nn.Module):
            def __init__(self, epsilon=1e-6, act=nn.SiLU()):
                super().__init__()
                self.embed, self.norm = nn.Embedding(200, 64), nn.RMSNorm(64, epsilon)
                self.attn, self.act = Attention(), act
                self.gate, self.up = nn.Linear(64, 256, bias=False), nn.Linear(64, 256, bias=False)
                self.down, self.head = nn.Linear(256, 64, bias=False), nn.Linear(64, 200, bias=False)
                self.head.weight = self.embed.weight
                for name, value in weights.items():
                    self.get_submodule(name).weight.data = torch.tensor(value)

            def forward(self, ids):
                x = self.embed(ids)
                x = x + self.attn(self.norm(x))[0]
                return {"logits": self.head(x + self.down(self.act(self.gate(x)) * self.up(x)))}

        inputs, functions = [torch.tensor(ids)], nn.functional
        silu, relu, half = functions.silu, functions.relu, Decoder().bfloat16()
    """,
    "paddle": """
        class Norm(nn.Layer):
            def __init__(self, epsilon):
                super().__init__()
                self.weight, self.epsilon = self.create_parameter([64]), epsilon

            def forward(self, x):
                return x * paddle.rsqrt((x * x).mean(-1, keepdim=True) + self.epsilon) * self.weight

        class Attention(nn.Layer):
            def __init__(self):
                super().__init__()
                self.qkv, self.out = (nn.Linear(64, n, bias_attr=False) for n in (192, 64))

            def forward(self, x):
                q, k, v = self.qkv(x).chunk(3, -1)
                shares = nn.functional.softmax(q @ k.transpose([0, 2, 1]) / 8 + paddle.to_tensor(future))
                return self.out(shares @ v), shares

        class Decoder(nn.Layer):
            def __init__(self, epsilon=1e-6, act=nn.Silu()):
                super().__init__()
                self.embed, self.norm = nn.Embedding(200, 64), Norm(epsilon)
                self.attn, self.act = Attention(), act
                self.gate, self.up = (nn.Linear(64, 256, bias_attr=False) for _ in range(2))
                self.down = nn.Linear(256, 64, bias_attr=False)
                for name, value in weights.items():
                    self.state_dict()[f"{name}.weight"].set_value(value if name == "embed" else value.T)

            def forward(self, ids):
                x = self.embed(ids)
                x = x + self.attn(self.norm(x))[0]
                return (x + self.down(self.act(self.gate(x)) * self.up(x))) @ self.embed.weight.T

        inputs, functions = [paddle.to_tensor(ids)], nn.functional
        silu, relu, half = functions.silu, functions.relu, Decoder()
        half.to(dtype="bfloat16")  # bfloat16() does nothing on a CPU
    """,
    "tensorflow": """
        from keras import layers

        def dense(name):
            layer = layers.Dense(len(weights[name]), use_bias=False, name=name)
            layer.build(weights[name].shape)
            layer.set_weights([weights[name].T])
            return layer

        class Attention(keras.Layer):
            def __init__(self):
                super().__init__(name="attn")
                self.qkv, self.out, self.built = dense("attn.qkv"), dense("attn.out"), True

            def call(self, x):
                q, k, v = tf.split(self.qkv(x), 3, -1)
                shares = tf.nn.softmax(tf.matmul(q, k, transpose_b=True) / 8 + future)
                return self.out(shares @ v), shares

        class Decoder(keras.Model):
            def __init__(self, epsilon=1e-6, act=None, **options):
                super().__init__(**options)
                self.embed = layers.Embedding(200, 64, weights=[weights["embed"]], name="embed")
                self.norm = layers.RMSNormalization(epsilon=epsilon, name="norm")
                self.norm.build((1, 6, 64))
                self.norm.set_weights([weights["norm"]])
                self.attn, self.act, self.built = Attention(), act, True
                self.gate, self.up, self.down = map(dense, ["gate", "up", "down"])

            def call(self, ids):
                x = self.embed(ids)
                x = x + self.attn(self.norm(x))[0]
                x = x + self.down(self.act(self.gate(x)) * self.up(x))
                return tf.matmul(x, self.embed.embeddings, transpose_b=True)

        inputs, silu, relu, half = ids, tf.nn.silu, tf.nn.relu, Decoder(dtype="bfloat16")
    """,
}
DUMP = """
        dump(sys.argv[1], half, inputs)
        size, dtype = sum(x.nbytes for x in weights.values()), half.up.weight.dtype
"""
COMPARE = """
        path, port = sys.argv[1], Decoder(act=silu)
        right, again = (list(compare(path, port, inputs)) for _ in range(2))
        epsilon = compare(path, Decoder(1e-4, silu), inputs).difference
        skipped = compare(path, Decoder(1e-4, silu), inputs, skip="*of norm").difference
        activation = compare(path, Decoder(act=relu), inputs).difference
        try:
            narrow = compare(path, half, inputs).difference
        except ValueError as error:
            narrow = str(error)
"""


def test_a_decoder_in_evaluation(pasted, framework, tmp_path):
    path = tmp_path / "run"
    original = pasted(WEIGHTS + DECODERS["torch"] + DUMP, path, framework="torch")
    assert original.dtype == "bfloat16"
    assert path.stat().st_size < original.size / 4
    port = pasted(WEIGHTS + DECODERS[framework] + COMPARE, path)
    absent = ["act"] if framework == "torch" else ["act", "head"]
    unmatched = [f"evaluation: output of {name}" for name in absent]
    assert port.right == port.again == [None, 12 - len(absent), unmatched]
    assert port.epsilon.startswith("evaluation: output of norm is off")
    assert port.skipped.startswith("evaluation: output of attn.qkv is off")
    assert port.activation.startswith("evaluation: output of down is off")
    assert "in float32" in port.narrow if framework == "tensorflow" else port.narrow is None


# A stacked LSTM, attention and a head, trained with the porter as the page says.
TOGETHER = """
        import runpy, sys

        porter, folder = runpy.run_path(sys.argv[1], run_name="porter"), Path(sys.argv[2])
        x = np.random.default_rng(0).normal(size=(2, 5, 3)).astype("float32")
"""
RECURRENT = {
    "torch": """
        class Model(nn.Module):
            def __init__(self):
                super().__init__()
                self.lstm = nn.LSTM(3, 4, 2, batch_first=True)
                self.attn = nn.MultiheadAttention(4, 2, batch_first=True)

            def forward(self, x):
                x = self.lstm(x)[0]
                return self.attn(x, x, x)[0]

        def train(model):
            optimizer = torch.optim.SGD(model.parameters(), 0.125)
            loss = model(torch.tensor(x)).sum()
            loss.backward()
            optimizer.step()
            yield loss

        torch.manual_seed(0)
        model = Model()
        for bias in model.lstm.bias_hh_l0, model.lstm.bias_hh_l1:
            bias.requires_grad_(False).zero_()
        porter["save"](porter["export"](model), folder / "weights")
        dump(folder / "run", model, {"x": torch.tensor(x)}, train)
    """,
    "paddle": """
        class Model(nn.Layer):
            def __init__(self):
                super().__init__()
                self.lstm, self.attn = nn.LSTM(3, 4, 2), nn.MultiHeadAttention(4, 2)

            def forward(self, x):
                return self.attn(self.lstm(x)[0])

        def train(model):
            free = [weight for name, weight in model.named_parameters() if "bias_hh" not in name]
            optimizer = paddle.optimizer.SGD(0.125, free)
            loss = model(inputs).sum()
            loss.backward()
            optimizer.step()
            yield loss

        model, inputs = Model(), paddle.to_tensor(x)
    """,
    "tensorflow": """
        def train(model):
            with tf.GradientTape() as tape:
                loss = tf.reduce_sum(model(x, training=True))
            gradients = tape.gradient(loss, model.trainable_weights)
            keras.optimizers.SGD(0.125).apply(gradients, model.trainable_weights)
            yield loss, gradients

        start = y = keras.Input((5, 3))
        for name in "lstm", "lstm.l1":
            y = keras.layers.LSTM(4, return_sequences=True, name=name)(y)
        model, inputs = keras.Model(start, keras.layers.MultiHeadAttention(2, 2, name="attn")(y, y)), x
    """,
}
TRAINS = """
        porter["load"](model, porter["read"](folder / "weights"))
        found, agreed, unmatched = compare(folder / "run", model, inputs, train, porter["export"])
"""


@pytest.mark.only("tensorflow", "paddle")
def test_a_recurrent_model_trains_alike_with_the_porter(pasted, request, framework, tmp_path):
    weights = request.path.parent.with_name("weights")
    pasted(TOGETHER + RECURRENT["torch"], weights / "with_torch.py", tmp_path, framework="torch")
    code = TOGETHER + RECURRENT[framework] + TRAINS
    port = pasted(code, weights / f"with_{framework}.py", tmp_path)
    assert port.found is None
    assert port.agreed >= 2 * 3 + 1 + 2 * 10  # outputs, the loss, gradients and weights
    # What is left is the final states, the attention weights and the frozen biases.
    assert all(name.endswith("]") or "bias_hh" in name for name in port.unmatched)


# One weight of 4 and inputs of -1 / 1024, so that every value and every noise floor is exact.
PARTS = {
    "torch": """
Layer, Model, named = nn.Module, nn.Module, lambda name: {}
x, reshape = torch.full((4, 1), -1 / 1024), torch.reshape

def times_four():
    layer = nn.Linear(1, 1, bias=False)
    nn.init.constant_(layer.weight, 4)
    return layer
""",
    "paddle": """
Layer, Model, named = nn.Layer, nn.Layer, lambda name: {}
x, reshape = paddle.full([4, 1], -1 / 1024), paddle.reshape
times_four = lambda: nn.Linear(1, 1, nn.initializer.Constant(4.0), False)
""",
    "tensorflow": """
Layer, Model, named = keras.Layer, keras.Model, lambda name: {"name": name}
x, reshape = tf.fill([4, 1], -1 / 1024), tf.reshape

def times_four():
    layer = keras.layers.Dense(1, use_bias=False, name="scale")
    layer.build((4, 1))
    layer.set_weights([np.full((1, 1), 4)])
    return layer
""",
}
BY_HAND = """
import itertools, sys

class Apply(Layer):
    def __init__(self, name, function):
        super().__init__(**named(name))
        self.function, self.built = function, True

    def call(self, x):
        return self.function(x)

    forward = call

class Net(Model):
    def __init__(self, echoes=2, shape=(2, 2, 1), shift=lambda: 1 / 256):
        super().__init__()
        self.echo, self.scale = Apply("echo", lambda x: x), times_four()
        self.gap = Apply("gap", lambda x: x + shift())
        self.pair = Apply("pair", lambda x: (x, reshape(x, shape)))
        self.echoes, self.built = echoes, True

    def call(self, x):
        for _ in range(self.echoes):
            x = self.echo(x)
        return self.pair(self.gap(self.scale(x)))[0]

    forward = call

def refusal(function, *arguments):
    try:
        function(*arguments)
    except (OSError, TypeError, ValueError) as error:
        return f"{type(error).__name__}: {error}"

path, bare, foreign, new = (Path(sys.argv[1], name) for name in "abcd")
dump(path, Net(), x)
with safe_open(path, "numpy") as file:
    floors = json.loads(file.metadata()["floors"])
    scaled = file.get_tensor("evaluation: output of scale")
verdicts = [compare(path, port, x) for port in (Net(shape=(1, 2, 2)), Net(1, (4,)))]
verdicts.append(compare(path, Net(), x, skip="*gap"))
summary = str(verdicts[1])

bare.write_bytes(save({"a": np.ones(1)}))
foreign.write_bytes(save({"a": np.ones(1)}, metadata={"floors": '{"b": 1}'}))
falling = itertools.count(0, -1 / 256)
refusals = [refusal(compare, each, Net(), x) for each in (bare, foreign)]
refusals += [refusal(dump, path, Net(), x), refusal(dump, new, Net(shift=lambda: next(falling)), x)]
save = lambda *arguments, **options: "not bytes, so the write fails"
refusals.append(refusal(dump, new, Net(), x))

notes = Notes()
for _ in range(3):
    notes.add("y", (0.5, {"inner": 3.0}))
notes.add_step(1.0, {"a": 2.0, "b": 3.0, "mean": 4.0}, {"a": 5.0, "b": 6.0})
noted = [(name.removeprefix("evaluation: "), float(value)) for name, value in notes.items()]
moved = nudged(np.full(99, 4, "float32"), np.random.default_rng(0))
row, column = [[1, 2]], [[1], [2]]
cases = [(row, column, 0), (column, row, 0), ([], [], 0), ([1, 0], [1, 0.63], 0.02)]
cases += [([1, 0], [1, 0.65], 0.02), ([1], [3], 0), ([1, np.inf], [1, 2], 1), ([1], [1, 1], 1)]
faults = [difference(np.array(ours), np.array(theirs), floor) for ours, theirs, floor in cases]
"""


def test_floors_names_verdicts_and_refusals_worked_out_by_hand(pasted, framework, tmp_path):
    run = pasted(PARTS[framework] + BY_HAND, tmp_path)
    assert_same(run.scaled, np.full((4, 1), -1 / 256), dtype="float32")
    # The input does not move, so its floor is its own rounding. The gap is zero, but moves.
    of, ulp = "evaluation: output of ", 2.0**-23
    floors = [run.floors[of + name] for name in ("echo", "scale", "gap")]
    assert_same(floors, [ulp / 1024, ulp / 256, ulp / 256])
    assert run.moved.dtype == "float32" and set(run.moved) == {4 - 4 * ulp, 4 + 4 * ulp}
    assert run.verdicts == [
        (None, 7, []),
        (None, 4, [of + "echo", of + "echo (call 2)", of + "pair[1]"]),
        (None, 6, [of + "gap"]),
    ]
    assert run.summary == "4 arrays agree, 3 not compared"
    starts = ["ValueError: it is not a dump"] * 2 + ["FileExistsError"]
    starts += [f"ValueError: {of}gap changes from run to run", "TypeError"]
    assert all(map(str.startswith, run.refusals, starts)) and not (tmp_path / "d").exists()
    calls = [f"y{call}{part}" for call in ("", " (call 2)", " (call 3)") for part in ("", "[1]")]
    step = ["loss", "mean", "gradient of b", "gradient of a", "updated a", "updated b"]
    assert run.noted == list(zip(calls + step, [0.5, 3] * 3 + [1, 4, 6, 5, 2, 3], strict=True))
    assert run.faults == [None] * 4 + [
        "is off by 6.5e-01 (noise floor at most 1e-01)",
        "is off by 2.0e+00 (noise floor at most 0e+00)",
        "has NaN or inf in the port",
        "has shape (1,), not (2,)",
    ]


def test_importing_the_file_runs_nothing(pasted, request, framework):
    code = "import runpy, sys\nnames = list(runpy.run_path(sys.argv[1], run_name='differ'))"
    run = pasted(code, request.path.parent / f"with_{framework}.py")
    assert "compare" in run.names and "args" not in run.names and run.printed == ""


def test_the_comparison_is_the_same_in_every_script(request, framework):
    def shared(name):
        text = (request.path.parent / f"with_{name}.py").read_text(encoding="utf-8")
        return text[text.index("    def layer(") : text.index("noise floor at most")]

    assert shared(framework) == shared("torch")


# So the rest need checking in one script only.

FAULTS = """
    import sys

    def net(*layers):
        torch.manual_seed(0)
        return nn.Sequential(nn.Linear(3, 4), *layers)

    def train(model, clear=True, reduce=torch.mean):
        optimizer = torch.optim.SGD(model.parameters(), 0.1)
        for _ in range(2):
            if clear:
                optimizer.zero_grad()
            loss = reduce(model(*inputs) ** 2)
            loss.backward()
            optimizer.step()
            yield loss

    torch.manual_seed(1)
    inputs, nan = [torch.randn(2, 3)], [torch.full((2, 3), torch.nan)]
    path, bad, unused = (Path(sys.argv[1], name) for name in "abc")
    dump(path, net(nn.Tanh()), inputs, train)
    dump(bad, net(), nan)
    with safe_open(path, "numpy") as file:
        floors = json.loads(file.metadata()["floors"])
        ulps = [floor / ULP / float(abs(file.get_tensor(name)).max()) for name, floor in floors.items()]
    found = [
        compare(path, net(nn.Tanh()), nan, train).difference,
        compare(bad, net(), nan).difference,
        compare(path, net(nn.Flatten(0)), inputs, train).difference,
        compare(path, net(nn.Tanh()), inputs).difference,
        compare(path, net(nn.Tanh()), inputs, partial(train, reduce=torch.sum)).difference,
        compare(path, net(nn.Tanh()), inputs, partial(train, clear=False)).difference,
    ]
    try:
        dump(unused, net(nn.Dropout()), inputs, train)
    except ValueError as error:
        found.append(str(error))
"""


@pytest.mark.only("torch")
def test_each_kind_of_fault_is_named(pasted, tmp_path):
    run = pasted(FAULTS, tmp_path)
    assert [fault.partition(" by ")[0] for fault in run.found] == [
        "evaluation: output of 0 has NaN or inf in the port",
        "evaluation: output of 0 has NaN or inf in the dump",
        "evaluation: output of 1 has shape (8,), not (2, 4)",
        "step 1: loss is missing",
        "step 1: loss is off",
        "step 2: gradient of 0.bias is off",
        "step 1: output of 1 changes from run to run: turn off dropout and shuffling",
    ]
    assert np.min(run.ulps) > 0.99 and 1.5 < np.max(run.ulps) < 100  # each has its own floor


@pytest.mark.only("torch")
def test_a_missing_truncated_or_foreign_file_is_refused(rerun, original, tmp_path):
    (tmp_path / "truncated").write_bytes(original.read_bytes()[:-8])
    (tmp_path / "text").write_text("not a safetensors file")
    edited(original, tmp_path / "weights", lambda text: text.replace("floors", "format"))
    for name in ("missing", "truncated", "text", "weights"):
        assert refusal(rerun, "--compare", tmp_path / name).startswith("cannot read")


@pytest.mark.only("torch")
def test_a_dump_never_overwrites(rerun, original):
    content = original.read_bytes()
    assert refusal(rerun, "--dump", original).startswith("cannot write")
    assert original.read_bytes() == content

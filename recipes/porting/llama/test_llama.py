import json

import numpy as np
import pytest

from danfang.checks import assert_same

PROMPT = "Water boils at 100 degrees Celsius and freezes at"
# Writes what the ports are held to. The second model differs from SmolLM2 wherever a Llama may: its
# head is not tied, its heads are not width / heads wide, and it is saved in shards.
ORIGINAL = """
    import sys
    from pathlib import Path

    folder, text = Path(sys.argv[1]), sys.argv[2]
    sys.path.append(str(folder))
    from first_difference_torch import dump
    from transformers import AutoModelForCausalLM, AutoTokenizer, LlamaConfig

    torch.set_grad_enabled(False)
    tokenizer = AutoTokenizer.from_pretrained(folder / "real")
    original = AutoModelForCausalLM.from_pretrained(folder / "real", dtype="float32")
    ids = tokenizer(text, return_tensors="pt").input_ids
    dump(folder / "real.dump", original, ids)
    logits = original(ids).logits
    text = tokenizer.decode(original.generate(ids, max_new_tokens=5, do_sample=False)[0])

    torch.manual_seed(0)
    config = LlamaConfig(
        vocab_size=40, hidden_size=16, intermediate_size=24, num_hidden_layers=2, head_dim=6,
        num_attention_heads=4, num_key_value_heads=2, rms_norm_eps=0.01, initializer_range=0.4,
        rope_parameters={"rope_type": "default", "rope_theta": 500.0}, tie_word_embeddings=False,
    )
    AutoModelForCausalLM.from_config(config).bfloat16().save_pretrained(folder / "small", max_shard_size=5000)
    small = AutoModelForCausalLM.from_pretrained(folder / "small", dtype="float32")
    batch = torch.randint(3, 40, (2, 70))
    keep = torch.arange(70) < torch.tensor([[70], [9]])
    padded = small(batch, attention_mask=keep).logits
    dump(folder / "small.dump", small, batch)
"""
ONCE = {}


@pytest.fixture
def original(pasted, pretrained, save_snippet, tmp_path_factory):
    """A folder as a reader would have it, and the run of transformers in it, which is made once."""
    if not ONCE:
        folder = tmp_path_factory.mktemp("llama")
        (folder / "real").mkdir()
        for name in ("config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"):
            (folder / "real" / name).symlink_to(pretrained("HuggingFaceTB/SmolLM2-135M", name))
        save_snippet("porting/weights", folder)
        save_snippet("porting/first_difference", folder)
        ONCE.update(folder=folder, run=pasted(ORIGINAL, folder, PROMPT, framework="torch"))
    return ONCE["folder"], ONCE["run"]


def test_the_tiny_model_agrees_with_pytorch(run, reference):
    assert_same(run.logits, reference.logits, dtype="float32", rtol=0, atol=1e-4)
    assert run.written == list(reference.written)
    assert run.written[0] == run.logits[0, -1].argmax()


def test_each_mistake_shows_but_one_token_hides_those_of_the_rotation(run):
    for mistake, wrong in run.naive.items():
        errors = np.abs(wrong - run.logits)[0].max(axis=1)
        assert errors[1:].max() > 0.05
        assert (errors[0] < 1e-4) == (mistake != "key heads tiled")


WEIGHTS = {}  # filled by `tiny`, under the names in Hugging Face's files


def tiny(ids, theta=100000, pairs=(slice(4), slice(4, 8)), key_heads=(0, 0, 0, 1, 1, 1)):
    """The tiny model's logits. Each weight is drawn from a generator seeded with its name."""

    def weight(name, *shape):
        drawn = np.random.default_rng(list(name.encode())).normal(len(shape) == 1, 0.3, shape)
        return WEIGHTS.setdefault(f"{name}.weight", drawn)

    def linear(x, name, width):
        return x @ weight(name, width, x.shape[-1]).T

    def norm(x, name):
        return x / np.sqrt((x**2).mean(-1, keepdims=True) + 1e-5) * weight(name, 24)

    def turned(x):  # each pair of features is one complex number
        angles = np.arange(len(ids))[:, None, None] / theta ** (np.arange(4) / 4)
        return (x[..., pairs[0]] + 1j * x[..., pairs[1]]) * np.exp(1j * angles)

    table, shared = weight("model.embed_tokens", 50, 24), list(key_heads)
    x = table[ids]
    for block in "model.layers.0", "model.layers.1":
        y = norm(x, f"{block}.input_layernorm")
        q, k, v = (
            linear(y, f"{block}.self_attn.{part}_proj", heads * 8).reshape(-1, heads, 8)
            for part, heads in (("q", 6), ("k", 2), ("v", 2))
        )
        scores = np.einsum("qhd,khd->hqk", turned(q), turned(k[:, shared]).conj()).real / 8**0.5
        shares = np.tril(np.exp(scores))
        mixed = np.einsum("hqk,khd->qhd", shares / shares.sum(-1, keepdims=True), v[:, shared])
        x = x + linear(mixed.reshape(-1, 48), f"{block}.self_attn.o_proj", 24)
        y = norm(x, f"{block}.post_attention_layernorm")
        gate, up = (linear(y, f"{block}.mlp.{part}_proj", 40) for part in ("gate", "up"))
        x = x + linear(gate / (1 + np.exp(-gate)) * up, f"{block}.mlp.down_proj", 24)
    return norm(x, "model.norm") @ table.T


def test_the_tiny_model_and_each_mistake_follow_the_formula(run):
    ids = [3, 14, 15, 9, 26, 5, 35, 8]
    assert run.config == (50, 24, 40, 2, 6, 2, 8, 1e-5, 100000, True)
    assert_same(run.logits[0], tiny(ids), dtype="float32", atol=1e-4)
    assert run.written == tiny(ids + run.written)[-7:-1].argmax(1).tolist()
    expected = {
        "theta left at 10000": tiny(ids, theta=10000),
        "neighbours paired": tiny(ids, pairs=(slice(0, 8, 2), slice(1, 8, 2))),
        "key heads tiled": tiny(ids, key_heads=(0, 1) * 3),
    }
    for mistake, logits in expected.items():
        assert_same(run.naive[mistake][0], logits, dtype="float32", atol=1e-4)
    gaps = np.abs(expected["key heads tiled"] - tiny(ids)).max(1)
    assert_same(run.errors, gaps, dtype="float32", atol=2e-4)


def write_safetensors(path, arrays, **metadata):
    entries, data = {"__metadata__": metadata}, b""
    for name, array in arrays.items():
        span = [len(data), len(data) + 4 * array.size]
        entries[name] = {"dtype": "F32", "shape": array.shape, "data_offsets": span}
        data += array.astype("<f4").tobytes()
    header = json.dumps(entries).encode()
    path.write_bytes(len(header).to_bytes(8, "little") + header + data)


def test_a_folder_is_loaded_run_to_its_stop_token_and_compared(run, rerun, save_snippet, tmp_path):
    save_snippet("porting/weights", tmp_path)
    save_snippet("porting/first_difference", tmp_path)
    logits, stop = tiny(run.prompt)[None], run.written[2]
    config = {"model_type": "llama", "vocab_size": 50, "hidden_size": 24, "intermediate_size": 40}
    config |= {"num_hidden_layers": 2, "num_attention_heads": 6, "num_key_value_heads": 2}
    config |= {"head_dim": 8, "rms_norm_eps": 1e-5, "rope_theta": 100000.0}
    config |= {"tie_word_embeddings": True, "eos_token_id": stop}
    words = {"type": "WordLevel", "vocab": {str(n): n for n in range(50)}, "unk_token": "0"}
    tokenizer = {"version": "1.0", "model": words, "pre_tokenizer": {"type": "Whitespace"}}
    (tmp_path / "config.json").write_text(json.dumps(config))
    (tmp_path / "tokenizer.json").write_text(json.dumps(tokenizer))
    write_safetensors(tmp_path / "model.safetensors", WEIGHTS, format="pt")
    output = "evaluation: output of the model"
    write_safetensors(tmp_path / "dump", {output: logits}, floors=json.dumps({output: 1e-4}))
    options = ["--prompt", " ".join(map(str, run.prompt)), "--compare", tmp_path / "dump"]
    loaded = rerun(tmp_path, "--snippets", tmp_path, *options)
    assert_same(loaded.logits, logits, dtype="float32", atol=1e-4)
    text = " ".join(map(str, run.prompt + run.written[: run.written.index(stop) + 1]))
    assert f"{text}\n1 arrays agree, 0 not compared" in loaded.printed


CONFIGURED = """
least = dict(
    model_type="llama", vocab_size=9, hidden_size=8, intermediate_size=5, num_hidden_layers=1,
    num_attention_heads=2, rms_norm_eps=0.01,
)
stated = dict(num_key_value_heads=1, head_dim=6, rope_theta=500.0, tie_word_embeddings=True)
newer = dict(rope_parameters=dict(rope_type="default", rope_theta=70.0))
configs = [configure(least | more) for more in ({}, stated, newer)]
try:
    configure(least | dict(rope_scaling=dict(type="linear")))
except ValueError as error:
    print(error)
"""
UNTIED = {
    "torch": """
model = Llama(configs[0]).to("cuda" if torch.cuda.is_available() else "cpu")
weights, half = list(model.parameters()), rotate(torch.ones(1, 3, 1, 4).half(), 100.0)
""",
    "tensorflow": """
model = llama(configs[0])
weights, half = model.get_weights(), rotate(tf.ones([1, 3, 1, 4], "float16"), 100.0)
""",
    "paddle": """
model = Llama(configs[0])
weights = model.parameters()
""",
}
STOPPED = """
free = generate(model, [5, 6], 3)
stopped = generate(model, [5, 6], 3, stop=free[:1])
"""


def test_the_defaults_of_a_config_an_untied_head_and_a_stop_token(pasted, framework):
    run = pasted(CONFIGURED + UNTIED[framework] + STOPPED)
    assert run.configs == [
        (9, 8, 5, 1, 2, 2, 4, 0.01, 10000, False),
        (9, 8, 5, 1, 2, 1, 6, 0.01, 500, True),
        (9, 8, 5, 1, 2, 2, 4, 0.01, 70, False),
    ]
    assert "unscaled rotary positions, not ('llama', 'silu', 'linear')" in run.printed
    # The only vectors are the scales of three norms, since no layer has a bias.
    assert [weight.tolist() for weight in run.weights if weight.ndim == 1] == [[1] * 8] * 3
    assert sum(weight.size for weight in run.weights) == 8 * (2 * 9 + 4 * 8 + 3 * 5 + 3)
    assert len(run.free) == 3 and run.stopped == run.free[:1]
    assert framework == "paddle" or run.half.dtype == "float16"


@pytest.mark.network
def test_smollm2_has_the_logits_text_and_layers_of_transformers(rerun, original):
    folder, theirs = original
    options = ["--prompt", PROMPT, "--tokens", 5, "--compare", folder / "real.dump"]
    ours = rerun(folder / "real", "--snippets", folder, *options)
    assert (ours.given["num_attention_heads"], ours.given["num_key_value_heads"]) == (9, 3)
    assert (ours.given["rope_theta"], ours.given["torch_dtype"]) == (100000, "bfloat16")
    assert_same(ours.ids, theirs.ids)
    assert_same(ours.logits, theirs.logits, rtol=0, atol=1e-3)
    text, verdict = ours.printed.splitlines()[:2]
    assert text == theirs.text == f"{PROMPT} 0 degrees Celsius."
    assert "arrays agree" in verdict and int(verdict.split()[0]) > 9 * 30  # 9 layers in a block
    for wrong in ours.naive.values():
        assert np.abs(wrong - theirs.logits).max() > 0.1
    assert ours.naive["theta left at 10000"][0, -1].argmax() == theirs.logits[0, -1].argmax()


READER = """
    import json
    import sys
    from pathlib import Path

    import numpy as np

    folder = Path(sys.argv[1])
    sys.path.append(str(folder))
    from first_difference_{framework} import compare
    from weights_{framework} import load, read

    def port(config):
        model = {build}(config)
        load(model, read(*(folder / "small").glob("model*.safetensors")))
        return model

    given = json.loads((folder / "small/config.json").read_text())
    config, ids = configure(given), {tensor}(json.loads(sys.argv[2]))
    model = port(config)
    padded = model(ids)
    verdicts = [
        str(compare(folder / "small.dump", each, ids))
        for each in (model, port(config._replace(theta=10000.0)), port(config._replace(epsilon=1e-6)))
    ]
    free = generate(model, [5, 6], 5)
    stopped = generate(model, [5, 6], 5, stop=[free[2]])

    refusals = []
    for change in [
        dict(rope_scaling=dict(rope_type="llama3")),
        dict(rope_scaling=dict(type="linear")),
        dict(rope_parameters=dict(rope_type="yarn")),
        dict(model_type="gemma"),
        dict(hidden_act="gelu"),
        dict(tie_word_embeddings=True),
    ]:
        try:
            port(configure(given | change))
        except ValueError as error:
            refusals.append(str(error))
"""
SPELLING = {
    "torch": {"build": "Llama", "tensor": "torch.tensor"},
    "tensorflow": {"build": "llama", "tensor": "np.array"},
    "paddle": {"build": "Llama", "tensor": "paddle.to_tensor"},
}


@pytest.mark.network
def test_the_snippet_runs_another_llama_and_a_wrong_one_is_caught(pasted, original, framework):
    folder, theirs = original
    assert len(list((folder / "small").glob("model*.safetensors"))) > 1
    code = READER.format(framework=framework, **SPELLING[framework])
    ours = pasted(code, folder, json.dumps(theirs.batch.tolist()))
    assert_same(ours.padded[theirs.keep], theirs.padded[theirs.keep], rtol=0, atol=1e-4)
    right, theta, epsilon = ours.verdicts
    assert "arrays agree" in right
    assert "output of model.layers.0.self_attn.o_proj is off" in theta
    assert "output of model.layers.0.input_layernorm is off" in epsilon
    assert len(ours.free) == 5 and ours.stopped == ours.free[: ours.free.index(ours.free[2]) + 1]
    words = ["llama3", "linear", "yarn", "gemma", "gelu", "lm_head.weight"]
    assert all(word in refusal for word, refusal in zip(words, ours.refusals, strict=True))


@pytest.mark.only("torch")
def test_load_state_dict_alone_misses_the_tied_head(pasted):
    run = pasted("""
        model = Llama(Config(9, 8, 8, 1, 2, 1, 4, 1e-5, 1e4, tied=True))
        missing = model.load_state_dict(dict(model.named_parameters()), strict=False).missing_keys
    """)
    assert run.missing == ["lm_head.weight"]

import json
import wave

import numpy as np
import pytest

from danfang.checks import ScriptExited, assert_same

SENTENCE = "The yellow train leaves the station before lunch."
PHONEMES = "ðə jˈɛloʊ tɹˈeɪn lˈiːvz ðə stˈeɪʃən bᵻfˌoːɹ lˈʌntʃ."
VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
FILES = ["config.json", "generation_config.json", "model.safetensors", "tokenizer.json"]
# A Piper voice says the sentence, with its noise turned off. Then transformers hears it.
ORIGINAL = """
    import json
    import os
    import sys
    import wave
    from pathlib import Path

    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime
    from scipy.signal import resample_poly
    from tokenizers import Tokenizer
    from transformers import WhisperFeatureExtractor, WhisperForConditionalGeneration

    folder, voice, phonemes = Path(sys.argv[1]), sys.argv[2], json.loads(sys.argv[3])
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    feed = {"input": [phonemes], "input_lengths": [len(phonemes)], "scales": np.float32([0, 1, 0])}
    (speech,) = onnxruntime.InferenceSession(voice, options).run(None, feed)
    speech = resample_poly(speech.ravel(), 16000, 22050)
    samples = (speech / np.abs(speech).max() * 20000).astype("<i2")
    with wave.open(str(folder / "clip.wav"), "wb") as file:
        file.setparams((1, 2, 16000, 0, "NONE", ""))
        file.writeframes(samples.tobytes())

    sys.path.append(str(folder))
    from first_difference_torch import dump

    def extract(audio, bands):
        return WhisperFeatureExtractor(bands)(audio, sampling_rate=16000, return_tensors="pt").input_features

    torch.set_grad_enabled(False)
    original = WhisperForConditionalGeneration.from_pretrained(folder / "real")
    tokenizer = Tokenizer.from_file(str(folder / "real/tokenizer.json"))
    names = ["startoftranscript", "en", "transcribe", "notimestamps"]
    ids = torch.tensor([[tokenizer.token_to_id(f"<|{name}|>") for name in names]])
    features = extract(samples / 32768, 80)
    dump(folder / "real.dump", original, {"input_features": features, "decoder_input_ids": ids})
    heard = original.model.encoder(features)
    logits = original(encoder_outputs=heard, decoder_input_ids=ids).logits
    unprompted = tokenizer.id_to_token(int(logits[0, 0].argmax()))
    written = original.generate(features, language="en", task="transcribe")[0].tolist()
    text = tokenizer.decode(written).strip()
    noise = extract(np.random.default_rng(0).uniform(-1, 1, 30 * 16000), 128)
"""
ONCE = {}


@pytest.fixture
def original(pasted, pretrained, save_snippet, tmp_path_factory):
    """A folder as a reader would have it, and the run of transformers in it, which is made once."""
    if not ONCE:
        folder = tmp_path_factory.mktemp("whisper")
        (folder / "real").mkdir()
        for name in FILES:
            (folder / "real" / name).symlink_to(pretrained("openai/whisper-tiny", name))
        save_snippet("porting/weights", folder)
        save_snippet("porting/first_difference", folder)
        voice, card = (pretrained("rhasspy/piper-voices", VOICE + end) for end in ("", ".json"))
        table = json.loads(card.read_bytes())["phoneme_id_map"]
        phonemes = [table[symbol][0] for symbol in "_".join(f"^{PHONEMES}$")]
        run = pasted(ORIGINAL, folder, voice, json.dumps(phonemes), framework="torch")
        ONCE.update(folder=folder, run=run)
    return ONCE["folder"], ONCE["run"]


def test_the_tiny_model_agrees_with_pytorch(run, reference):
    assert_same(run.logits, reference.logits, dtype="float32", rtol=0, atol=1e-4)
    assert run.written == list(reference.written)


def test_the_prompt_is_never_written_and_the_end_never_comes_first(run):
    assert run.ids.tolist() == [run.generation["suppress_tokens"]] == [[1, 2, 3, 4]]
    assert run.generation["begin_suppress_tokens"] == [run.generation["eos_token_id"]]


def test_each_mistake_shows(run, framework):
    assert len(run.naive) == (2 if framework == "tensorflow" else 1)
    # Half a second is 50 of the 100 frames.
    assert_same(run.zeros, np.pad(run.features[..., :50], [(0, 0), (0, 0), (0, 50)]))
    for wrong in run.naive.values():
        assert np.abs(wrong - run.logits).max() > 1e-3


@pytest.mark.network
def test_whisper_tiny_hears_the_sentence_as_transformers_does(rerun, original):
    folder, theirs = original
    options = ["--snippets", folder, "--compare", folder / "real.dump"]
    ours = rerun(folder / "real", folder / "clip.wav", *options)
    text, verdict = ours.printed.splitlines()[:2]
    assert text == theirs.text == SENTENCE
    assert ours.written == theirs.written
    assert ours.features.shape == (1, 80, 3000) and ours.features[0, 0, -1] < -0.1
    assert_same(ours.features, theirs.features, rtol=0, atol=1e-4)
    assert_same(ours.ids, theirs.ids)
    assert_same(ours.logits, theirs.logits, rtol=0, atol=1e-3)
    assert "arrays agree" in verdict and int(verdict.split()[0]) > 4 * 8 + 4 * 13
    assert np.abs(ours.naive["features padded with zeros"] - theirs.logits).max() > 1
    assert theirs.unprompted == "<|en|>"


@pytest.mark.network
def test_the_features_of_a_full_clip_with_more_bands(pasted, original):
    run = pasted("""
        config = {"max_source_positions": 1500, "num_mel_bins": 128}
        noise = log_mel(np.random.default_rng(0).uniform(-1, 1, 30 * 16000), config)
    """)
    assert_same(run.noise, original[1].noise, rtol=0, atol=1e-4)


READER = """
    import json
    import sys

    config, generation = map(json.loads, sys.argv[1:])
    model, features = {build}(config), log_mel(np.zeros(0), config)

    def allowing(tokens, first, limit=3):
        rest = [token for token in range(config["vocab_size"]) if token not in tokens]
        banned = dict(suppress_tokens=rest, begin_suppress_tokens=first)
        return transcribe(model, features, generation | banned, limit=limit)

    results = [allowing([7], []), allowing([0], []), allowing([7, 8], [7], 1), allowing([7, 8], [8], 1)]
    longest = allowing([7], [], 444 - 448 + config["max_target_positions"])
    french = prompt(generation | dict(lang_to_id={{"<|en|>": 2, "<|fr|>": 9}}), "fr")
    noise = log_mel(np.random.default_rng(0).uniform(-1, 1, 9000), config)
    clips, ids = np.concatenate([features, noise]), np.array([[1, 2, 3], [9, 8, 7]])
    together, alone = ({call} for x, y in [(clips, ids), (clips[1:], ids[1:, :2])])
    refused = 0
    for audio in np.zeros(16001), np.zeros((100, 2)), np.zeros(100, "int16"):
        try:
            log_mel(audio, config)
        except ValueError:
            refused += 1
"""
SPELLING = {
    "torch": {"build": "Whisper", "call": "model(torch.tensor(x), torch.tensor(y))"},
    "tensorflow": {"build": "whisper", "call": "model([x, y])"},
    "paddle": {"build": "Whisper", "call": "model(paddle.to_tensor(x), paddle.to_tensor(y))"},
}


def test_the_snippet_suppresses_stops_takes_a_batch_and_refuses_unfit_audio(run, pasted, framework):
    code = READER.format(**SPELLING[framework])
    ours = pasted(code, json.dumps(run.config), json.dumps(run.generation))
    assert ours.results == [[7, 7, 7], [], [8], [7]]
    assert ours.longest == [7] * 8
    assert ours.french == [1, 9, 3, 4]
    assert_same(ours.together[1:, :2], ours.alone, atol=1e-5)
    assert ours.refused == 3
    assert_same(ours.features, np.full((1, 20, 100), (-10 + 4) / 4, "float32"))  # silence is 1e-10


def test_a_clip_at_another_rate_is_refused(rerun, tmp_path):
    with wave.open(str(tmp_path / "clip.wav"), "wb") as file:
        file.setparams((1, 2, 44100, 0, "NONE", ""))
    with pytest.raises(ScriptExited, match="must be mono, 16-bit and 16 kHz"):
        rerun(tmp_path, tmp_path / "clip.wav")


# The tiny model as a folder. Only the end and token 7 are allowed, and both score zero. The end
# wins that tie, but may not come first.
FOLDER = """
    from safetensors.torch import save_file
    from tokenizers import Tokenizer, models

    folder = Path(args.snippets)
    model.model["decoder"].embed_tokens.weight.data[[0, 7]] = 0
    generation["suppress_tokens"] = [token for token in range(40) if token not in (0, 7)]
    save_file(model.state_dict(), folder / "model.safetensors")
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "generation_config.json").write_text(json.dumps(generation))
    words = models.WordLevel({f"word{token}": token for token in range(40)}, unk_token="word0")
    Tokenizer(words).save(str(folder / "tokenizer.json"))
    samples = (20000 * audio).astype("<i2")
    with wave.open(str(folder / "clip.wav"), "wb") as file:
        file.setparams((1, 2, 16000, 0, "NONE", ""))
        file.writeframes(samples.tobytes())
    logits = model(torch.tensor(log_mel(samples / 32768, config)), inputs[1])
"""


def test_a_model_from_a_folder_transcribes_a_wav_file(pasted, rerun, save_snippet, tmp_path):
    save_snippet("porting/weights", tmp_path)
    saved = pasted(FOLDER, "--snippets", tmp_path, framework="torch", whole=True)
    ours = rerun(tmp_path, tmp_path / "clip.wav", "--snippets", tmp_path)
    assert_same(ours.audio, saved.samples / 32768, rtol=0)
    assert_same(ours.logits, saved.logits, rtol=0, atol=1e-3)
    assert ours.written == [7] and "word7" in ours.printed.splitlines()

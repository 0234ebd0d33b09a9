def test_a_leading_space_makes_another_token(run):
    assert "'Paris': ['Paris']" in run.printed and "' Paris': ['ĠParis']" in run.printed
    assert run.mask.astype(int).tolist() == [[0, 0, 1, 1, 1], [1] * 5]
    assert (run.ids.dtype, run.mask.dtype) == ("int64", "bool")
    assert len(run.printed.splitlines()) == 5  # training prints no progress


def test_a_character_of_three_bytes_needs_the_stream(run):
    assert run.one_by_one == ["Paris", " ", *"\ufffd" * len("丹".encode())]
    assert run.streamed == ["Paris", " ", "丹"]


def test_unseen_text_both_sides_saving_and_special_tokens(pasted):
    run = pasted("""
        import tempfile
        trained = train_tokenizer(["the cat sat", "炼丹 the cat"] * 5, 280)
        with tempfile.TemporaryDirectory() as folder:
            trained.save(f"{folder}/tokenizer.json")
            tokenizer = Tokenizer.from_file(f"{folder}/tokenizer.json")
        texts = ["  the cat\\n", "", "炼丹炉 🙂 naïve"]
        alone = [trained.encode(text).ids for text in texts]
        left, right = encode(tokenizer, texts), encode(tokenizer, texts, "right")
        back = ["".join(stream_text(tokenizer, row)) for row in left[0]]
        cut = "".join(stream_text(tokenizer, trained.encode("the 炉").ids[:-1]))
        typed = trained.encode("<end>").ids
        trained.encode_special_tokens = True
        as_text = trained.encode("<end>").ids
    """)
    assert run.back == run.texts and run.cut == "the "
    longest = max(map(len, run.alone))
    for row, ids in enumerate(run.alone):
        gap = [0] * (longest - len(ids))
        assert [x[row].tolist() for x in run.left] == [gap + ids, gap + [1] * len(ids)]
        assert [x[row].tolist() for x in run.right] == [ids + gap, [1] * len(ids) + gap]
    assert run.typed == [0] and 0 not in run.as_text


def test_training_draws_no_progress_bar_on_a_terminal(pasted):
    run = pasted("""
        import os, select
        os.environ["TERM"] = "xterm"
        (screen, terminal), stderr = os.openpty(), os.dup(2)
        os.dup2(terminal, 2)
        try:
            train_tokenizer(["the cat sat"], 260)
        finally:
            os.dup2(stderr, 2)
        drawn = bool(select.select([screen], [], [], 0.1)[0])
    """)
    assert not run.drawn


def test_the_merges_go_to_the_frequent_words(pasted):
    code = 'size, tokens = tokenizer.get_vocab_size(), tokenizer.encode("I love Paris big").tokens'
    run = pasted(code, whole=True)
    assert run.size == 256 + 1 + 9
    assert run.tokens == ["I", "Ġlove", "ĠParis", *"Ġbig"]

import pytest

from danfang.checks import assert_same


def test_every_scalar_comes_back_with_its_step(run):
    assert run.curve == list(enumerate(run.losses))


def test_every_histogram_comes_back(run):
    weights = run.weights
    expected = [(len(weights), min(weights) * loss, max(weights) * loss) for loss in run.losses]
    assert_same(run.ranges, expected)


@pytest.mark.only("torch")
def test_the_viewer_serves_the_curve_on_loopback(pasted):
    run = pasted(r"""
        import http.client, json, os, re, subprocess, sys, threading, time

        def ask_tensorboard(logdir, path):
            command = [sys.executable, "-m", "tensorboard.main", "--logdir", logdir]
            command += ["--port", "0", "--load_fast", "false"]  # a free port, and no helper process
            env = os.environ | {"TMPDIR": logdir}  # it notes its port there, and is killed before it tidies
            with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as server:
                deadline = threading.Timer(90, server.kill)
                deadline.start()
                try:
                    addresses = (re.search(r" at http://(\S+):(\d+)/", line) for line in server.stderr)
                    host, port = next(filter(None, addresses)).groups()
                    while True:  # it answers before it has read the log
                        connection = http.client.HTTPConnection("localhost", int(port), timeout=30)
                        connection.request("GET", path)
                        with connection.getresponse() as response:
                            if response.status == 200:
                                return host, json.load(response)
                        time.sleep(0.2)
                finally:
                    deadline.cancel()
                    server.kill()

        with tempfile.TemporaryDirectory() as logdir:
            with SummaryWriter(f"{logdir}/first") as writer:
                for step, loss in enumerate(losses):
                    writer.add_scalar("loss", loss, step)
            host, points = ask_tensorboard(logdir, "/data/plugin/scalars/scalars?run=first&tag=loss")
        served = [(step, value) for _, step, value in points]
    """)
    assert run.host == "localhost"
    assert run.served == list(enumerate(run.losses))


@pytest.mark.only("tensorflow")
def test_tf_summary_needs_a_writer_and_stores_tensors(run):
    assert "written with no default writer: False" in run.printed
    assert "scalar tags: [] tensor tags: ['loss', 'weights']" in run.printed


@pytest.mark.only("tensorflow")
def test_the_callback_logs_and_only_a_guidance_of_zero_keeps_every_epoch(pasted):
    run = pasted("""
        import keras
        try:
            writer.set_as_default()
        except RuntimeError as error:
            refusal = str(error)
        model = keras.Sequential([keras.Input([1]), keras.layers.Dense(1)])
        model.compile("sgd", "mse")
        with tempfile.TemporaryDirectory() as logdir:
            callback = keras.callbacks.TensorBoard(logdir, write_graph=False)
            model.fit(tf.ones([1, 1]), tf.ones([1, 1]), epochs=12, callbacks=[callback], verbose=0)
            logs = [EventAccumulator(f"{logdir}/train", size).Reload() for size in (None, {"tensors": 0})]
        sampled, whole = (len(log.Tensors("epoch_loss")) for log in logs)
    """)
    assert run.sampled < run.whole == 12
    assert "already closed" in run.refusal  # the script's own writer

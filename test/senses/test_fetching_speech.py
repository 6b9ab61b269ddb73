import socket
import subprocess
import sys

import pytest


def test_a_file_that_is_here_is_found_without_a_word_to_the_hub(tmp_path, monkeypatch):
    cached = tmp_path / "hub/models--some--voices"
    for name, text in ("refs/main", "0" * 40), (f"snapshots/{'0' * 40}/her.onnx", ""):
        (cached / name).parent.mkdir(parents=True)
        (cached / name).write_text(text)
    for variable in "HF_HUB_DISABLE_TELEMETRY", "HF_HUB_OFFLINE", "HF_HUB_CACHE":
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("HF_HOME", str(tmp_path))
    code = (
        "from aurora.senses.speech.fetching import fetched;"
        "fetched('some/voices', 'her.onnx', 'voice.model')"
    )
    with socket.create_server(("127.0.0.1", 0)) as hub:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.getsockname()[1]}")
        subprocess.run([sys.executable, "-c", code], check=True)
        hub.setblocking(False)
        with pytest.raises(BlockingIOError):
            hub.accept()

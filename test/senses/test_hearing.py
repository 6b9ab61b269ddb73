"""The real Piper and the real Whisper."""

import io
import subprocess
import sys
import tracemalloc
import wave

import numpy as np
import pytest
from typer.testing import CliRunner

from aurora.cli.main import app
from aurora.contracts.errors import AuroraError, BadInput
from aurora.contracts.sense_settings import HearingSettings
from aurora.senses.speech.recordings import decode
from aurora.senses.speech.utterances import FRAME, Utterances
from aurora.senses.speech.whisper import Whisper
from support.speech import NOISES, RATE, needs_speech, noise, piper, recorded

pytestmark = needs_speech
SAID = "Please go to the kitchen and look for my keys."


def run(*given):
    return CliRunner().invoke(app, [*map(str, given)], catch_exceptions=False)


@pytest.fixture(scope="module")
def speech():
    return decode(piper()(SAID), 60)


def test_what_she_says_she_hears_with_the_names_that_she_knows(tmp_path):
    run("memory", "add", "My sister is called Cathryn.", "--set", "embedder.model=none")
    run("say", "**Good** morning! 😀", "--out", "hers.wav")
    with wave.open("hers.wav") as file:
        assert 0.5 < file.getnframes() / file.getframerate() < 2
    (tmp_path / "mine.wav").write_bytes(piper()("Where does Catherine live?"))
    assert run("hear", "mine.wav").stdout == "Where does Cathryn live?\n"


@pytest.mark.parametrize(
    "form",
    [
        ("webm", "libopus", 48_000, "mono"),
        ("ipod", "aac", 44_100, "stereo"),
        ("ogg", "libopus", 16_000, "stereo"),
        ("wav", "pcm_u8", 8000, "mono"),
        ("wav", "pcm_s24le", 96_000, "5.1"),
        ("wav", "pcm_f32le", 22_050, "stereo"),
    ],
)
def test_any_recording_gives_the_same_sound(speech, form):
    heard = decode(recorded(speech, *form), 60)
    spectra = [np.abs(np.fft.rfft(sound, 4 * RATE))[: 3500 * 4] for sound in (speech, heard)]
    assert abs(len(heard) - len(speech)) < 0.1 * RATE and np.corrcoef(*spectra)[0, 1] > 0.97


def test_a_bad_recording_is_refused_with_the_cause(speech, tmp_path):
    wav = recorded(speech, "wav", "pcm_s16le", RATE, "mono")
    (tmp_path / "a.wav").write_bytes(wav)
    for data in b"", b"RIFF", b"hello" * 999, b"ffconcat version 1.0\nfile a.wav\n":
        with pytest.raises(BadInput, match="not a recording"):
            decode(data, 60)
    with pytest.raises(BadInput, match="over the limit of 1 s"):
        decode(wav, 1)
    assert len(decode(wav[: len(wav) // 2], 60)) == pytest.approx(len(speech) / 2, rel=0.01)
    mp3 = recorded(np.tile(speech, 3), "mp3", "libmp3lame", RATE, "mono")
    damaged = mp3[:4000] + b"\xff\xf3" * 300 + mp3[4600:]
    assert len(decode(damaged, 60)) == pytest.approx(3 * len(speech), rel=0.15)
    with pytest.raises(BadInput, match="cut off"):
        decode(recorded(speech, "ipod", "aac", RATE, "mono")[:5000], 60)
    with pytest.raises(BadInput, match=r"missing\.wav: Cannot read it"):
        run("hear", "missing.wav")
    with pytest.raises(BadInput, match="no words"):
        run("say", "😀")
    with pytest.raises(AuroraError, match=r"voice\.model is set to none"):
        run("say", "Hello", "--set", "voice.model=none")


def test_a_recording_is_decoded_without_copies_of_the_whole():
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 16_000, 0, "NONE", ""))
        sound.writeframes(bytes(2 * 16_000 * 60))
    decode(data := file.getvalue(), 60)
    tracemalloc.start()
    try:
        assert decode(data, 60).nbytes * 1.5 > tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_converting_whisper_neither_loads_torch_nor_bars_it(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_ASSETS_CACHE", str(tmp_path / "assets"))
    code = (
        "import sys; from aurora.senses.speech.whisper import Whisper;"
        f"Whisper({HearingSettings().model!r}, None); assert 'torch' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
    assert [*tmp_path.glob("assets/aurora/*.ct2/model.bin")]


def test_a_long_recording_is_heard_in_pieces_that_end_in_a_pause(speech):
    long = np.concatenate([np.zeros(19 * RATE), speech, np.zeros(8 * RATE), speech])
    words, rest = Whisper(HearingSettings().model, None)(long.astype(np.float32), [])
    assert "kitchen" in words and words.endswith("keys.")
    assert len(speech) < len(rest) < len(speech) + 9 * RATE


def test_speech_is_found_in_a_stream_and_noise_is_not(speech):
    sounds = [0.1 * noise(kind, 5) for kind in NOISES]
    stream = np.concatenate([*sounds, speech, np.zeros(RATE)])
    pcm, utterances = io.BytesIO((stream.clip(-1, 1) * 32767).astype("<i2").tobytes()), Utterances()
    blocks = (pcm.read(8 * FRAME) for _ in range(len(stream) // (4 * FRAME)))
    [found] = [utterance for block in blocks for utterance in utterances.feed(block, False)]
    assert len(speech) - 0.3 * RATE < len(found.samples) < len(speech) + 1.2 * RATE


def test_the_first_words_after_long_noise_are_not_missed():
    asked = decode(piper()("Where are you right now?"), 10)
    sounds = [0.03 * noise(kind, 25) for kind in ("hiss", "rumble", "hum", "beeps")]
    stream = np.concatenate([*sounds, np.zeros(2 * RATE), asked, np.zeros(RATE)])
    pcm = (stream[: len(stream) // (4 * FRAME) * 4 * FRAME] * 32767).astype("<i2")
    utterances = Utterances()
    found = [u for b in pcm.reshape(-1, 4 * FRAME) for u in utterances.feed(b.tobytes(), False)]
    assert len(found[-1].samples) > len(asked) + 0.55 * RATE

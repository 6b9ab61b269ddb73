"""Decodes a recording of any rate and channel count to what Whisper takes."""

import io
from contextlib import suppress
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import NDArray

from aurora.contracts.errors import BadInput

Samples = NDArray[np.float32]

RATE = 16_000
# FFmpeg also reads playlists, which name other files and addresses.
FORMATS = "wav,w64,matroska,webm,mov,mp4,ogg,mp3,flac,aac,caf,aiff,amr"
NOT_AUDIO = "That is not a recording that I can read. I take WAV, WebM, M4A, Ogg, MP3 and FLAC."
CUT_OFF = "That recording is cut off or damaged. An M4A cannot be read without its end."


def decode(data: bytes, longest_s: float) -> Samples:
    """Mono, at RATE. A recording that is cut off gives what it holds."""
    av = import_module("av")
    # It grows in place, since an hour is 230 MB.
    sound, count = bytearray(), 0

    def take(frames: list[Any]) -> None:
        nonlocal count
        for frame in frames:
            block = frame.to_ndarray().reshape(frame.samples, -1).mean(axis=1)
            sound.extend(np.nan_to_num(block).clip(-1, 1).tobytes())
            count += frame.samples
        if count > longest_s * RATE:
            raise BadInput(f"That recording is over the limit of {longest_s:,.0f} s.")

    # Not FFmpeg's own downmix, which takes a microphone array for surround sound.
    resampler = av.AudioResampler(format="flt", rate=RATE)
    options = {"format_whitelist": FORMATS}
    try:
        with av.open(io.BytesIO(data), "r", options=options, metadata_errors="ignore") as file:
            if not file.streams.audio:
                raise BadInput("That file has no sound in it, or is cut off.")
            for packet in file.demux(audio=0):
                # A damaged packet costs its own few milliseconds, and not the rest.
                with suppress(av.FFmpegError):
                    for frame in packet.decode():
                        frame.pts = None
                        take(resampler.resample(frame))
            take(resampler.resample(None))
    except BadInput:
        raise
    except (av.FFmpegError, ValueError, OSError):
        if not count:
            raise BadInput(CUT_OFF if data[4:8] == b"ftyp" else NOT_AUDIO) from None
    return np.frombuffer(sound, np.float32)

"""The call, spoken by Piper's LJ Speech voice, and checked by Whisper."""

import functools
import re
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from scipy import signal
from transformers import pipeline

from tools.sounds.synthesis import RATE, Wave

_MODEL = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_PHONEMES = "[[ˈuːbˈɒŋɡəʊ!]]"  # noqa: RUF001
"""From the spelling, the voice would say "you-bongo". It was trained on British phonemes."""
_WHISPER_RATE = 16_000


@functools.cache
def _voice() -> PiperVoice:
    hf_hub_download("rhasspy/piper-voices", f"{_MODEL}.json")
    return PiperVoice.load(hf_hub_download("rhasspy/piper-voices", _MODEL))


@functools.cache
def _recogniser() -> Any:
    return pipeline("automatic-speech-recognition", "openai/whisper-small")


def take() -> Wave:
    """Each one differs, since the voice is stochastic."""
    voice = _voice()
    chunks = voice.synthesize(
        _PHONEMES, SynthesisConfig(length_scale=1.2, noise_scale=0.5, noise_w_scale=0.5)
    )
    spoken = np.concatenate([chunk.audio_float_array for chunk in chunks]).astype(np.float64)
    wave = signal.resample(spoken, round(len(spoken) * RATE / voice.config.sample_rate))
    loud = np.flatnonzero(np.abs(wave) > 0.02 * np.abs(wave).max())
    compressed: Wave = np.tanh(1.3 * wave[loud[0] : loud[-1]] / np.abs(wave).max())
    return compressed


def heard_in(wave: Wave) -> str:
    """In lower-case letters. The recogniser is given no hint of the word."""
    samples = signal.resample(wave, len(wave) * _WHISPER_RATE // RATE).astype(np.float32)
    text = _recogniser()(
        np.pad(samples, _WHISPER_RATE // 4), generate_kwargs={"language": "en", "max_new_tokens": 10}
    )["text"]
    return re.sub("[^a-z]", "", text.lower())

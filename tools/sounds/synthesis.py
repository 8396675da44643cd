"""Struck wood and metal by modal synthesis, cardboard by filtered noise, and brass by additive synthesis."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import signal

Wave: TypeAlias = NDArray[np.float64]

RATE = 32_000
_rng = np.random.default_rng(1)


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def pitch(note: int) -> float:
    """Of a MIDI note."""
    return 440 * 2 ** ((note - 69) / 12)


def mixed(*parts: tuple[float, Wave]) -> Wave:
    """Each part starts at its time."""
    whole = np.zeros(max(round(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        whole[round(start * RATE) :][: len(wave)] += wave
    return whole


def noise(seconds: float, low: float, high: float) -> Wave:
    band = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    wave: Wave = signal.sosfilt(band, _rng.standard_normal(len(times(seconds))))
    return wave / float(wave.std())


def puff(decay: float, low: float, high: float) -> Wave:
    return noise(7 * decay, low, high) * np.exp(-times(7 * decay) / decay)


def struck(modes: Sequence[tuple[float, float, float]]) -> Wave:
    """Each mode is a frequency, a strength, and the seconds in which it decays by 1/e."""
    at = times(6 * max(decay for _, _, decay in modes))
    rings = [size * np.sin(2 * np.pi * hertz * at) * np.exp(-at / decay) for hertz, size, decay in modes]
    wave: Wave = np.sum(rings, axis=0)
    return wave


def swell(seconds: float, low: float, high: float) -> Wave:
    wave: Wave = noise(seconds, low, high) * np.sin(np.pi * times(seconds) / seconds) ** 2
    return wave


def knock(size: float = 1) -> Wave:
    """A wooden ball that drops into its hollow. A phone's speaker gives little under 400 Hz."""
    ball = [
        (1180 / size, 0.8, 0.011),
        (1930 / size, 0.6, 0.008),
        (2870 / size, 0.4, 0.005),
        (4300, 0.2, 0.003),
    ]
    return mixed(
        (0, struck([(245, 0.5, 0.03), (430, 0.7, 0.024), (690, 0.6, 0.016), *ball])),
        (0, 0.3 * puff(0.001, 1500, 9000)),
    )


def clack() -> Wave:
    """One ball against another."""
    return mixed(
        (0, struck([(2150, 1, 0.008), (3300, 0.7, 0.005), (5100, 0.3, 0.003)])),
        (0, 0.3 * puff(0.001, 2000, 9000)),
    )


def rolling(seconds: float) -> Wave:
    """The board's resonances, with a bump at each hollow that the ball crosses."""
    at = times(seconds)
    rumble = (
        noise(seconds, 220, 300)
        + noise(seconds, 400, 480)
        + 0.7 * noise(seconds, 640, 760)
        + 0.3 * noise(seconds, 1000, 2200)
    )
    bumps = 0.6 + 0.4 * np.sin(2 * np.pi * (30 * at - 22 * at**2))
    wave: Wave = 0.13 * rumble * bumps * np.minimum(at / 0.03, 1) * np.minimum((seconds - at) / 0.02, 1)
    return wave


def cardboard() -> Wave:
    return mixed(
        (0, 0.5 * puff(0.014, 250, 900)),
        (0, struck([(170, 0.8, 0.022)])),
        (0.004, 0.22 * puff(0.006, 1200, 4500)),
    )


def marimba(note: int) -> Wave:
    hertz = pitch(note)
    return mixed(
        (0, struck([(hertz, 1, 0.13), (3.93 * hertz, 0.3, 0.035), (9.2 * hertz, 0.07, 0.01)])),
        (0, 0.08 * puff(0.003, 400, 2500)),
    )


def bell(note: int) -> Wave:
    hertz = pitch(note)
    return struck([(hertz, 1, 0.2), (2.76 * hertz, 0.25, 0.08), (5.4 * hertz, 0.1, 0.03)])


def brass(note: int, seconds: float) -> Wave:
    """It scoops up to its pitch, brightens as it swells, and has vibrato once it is held."""
    at = times(seconds + 0.08)
    loudness = (
        (1 - np.exp(-at / 0.018))
        * (0.8 + 0.2 * np.exp(-at / 0.08))
        * np.clip((seconds + 0.08 - at) / 0.08, 0, 1)
    )
    bend = (
        1
        - 0.025 * np.exp(-at / 0.02)
        + 0.005 * np.clip(3 * at - 0.6, 0, 1) * np.sin(2 * np.pi * 5.5 * at + note)
    )
    phase = 2 * np.pi * pitch(note) * np.cumsum(bend) / RATE
    harmonics = [
        np.sin(number * phase)
        * loudness ** (1 + 0.35 * number)
        / (1 + ((number * pitch(note) - 1200) / 1100) ** 2)
        for number in range(1, int(7000 / pitch(note)))
    ]
    wave: Wave = np.sum(harmonics, axis=0)
    return wave


def in_a_room(wave: Wave, wetness: float) -> Wave:
    """Convolution reverb, with decaying noise for the room."""
    response = puff(0.09, 300, 5000)
    return mixed((0, wave), (0.015, wetness * signal.fftconvolve(wave, response / np.linalg.norm(response))))

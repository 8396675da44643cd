"""`python -m tools.sounds` writes the pages' sounds. With `--call`, it records the voice anew too."""

import sys
from pathlib import Path

import numpy as np
import soundfile

from parlour.core.files import PACKAGE_DIR
from tools.sounds.synthesis import (
    RATE,
    Wave,
    bell,
    brass,
    cardboard,
    clack,
    in_a_room,
    knock,
    marimba,
    mixed,
    puff,
    rolling,
    struck,
    swell,
)

FOLDER = PACKAGE_DIR / "web/static/art/sounds"
_MAX_TAKES = 40


def _slide() -> Wave:
    """As long as a ball takes on the screen."""
    return mixed((0, rolling(0.25)), (0.24, knock()), (0.3, 0.18 * knock()))


def _fanfare() -> Wave:
    tune = [
        (0, 67, 0.09),
        (0.14, 67, 0.09),
        (0.28, 67, 0.09),
        (0.42, 72, 0.3),
        (0.84, 71, 0.09),
        (0.98, 74, 0.09),
    ]
    below = {67: 64, 72: 67, 71: 67, 74: 71}
    drum = struck([(131, 1, 0.16), (196, 0.6, 0.12), (262, 0.4, 0.08)])
    return mixed(
        *((start, brass(note, length) + 0.6 * brass(below[note], length)) for start, note, length in tune),
        *((1.12, 0.65 * brass(note, 0.85)) for note in (60, 67, 72, 76)),
        (0.42, 1.5 * drum),
        (1.12, 2 * drum),
        (1.12, 0.35 * puff(0.17, 4500, 12_000)),
    )


def _run(notes: list[Wave], gap: float) -> Wave:
    return in_a_room(mixed(*((gap * index, note) for index, note in enumerate(notes))), 0.2)


def effects() -> dict[str, tuple[Wave, float]]:
    """Each with its peak. What comes often is softer."""
    return {
        "slide": (_slide(), 0.6),
        "capture": (
            mixed(
                (0, _slide()),
                (0.46, clack()),
                (0.6, 0.8 * clack()),
                (1.13, 0.8 * knock(1.3)),
                (1.22, 0.35 * knock(1.3)),
            ),
            0.75,
        ),
        "snap": (cardboard(), 0.75),
        "drop": (cardboard(), 0.3),
        "turn": (swell(0.08, 1200, 4200), 0.13),
        "draw": (mixed((0, 0.2 * swell(0.16, 900, 5000)), (0.14, cardboard())), 0.45),
        "step": (mixed((0, struck([(520, 1, 0.018)])), (0, 0.25 * puff(0.008, 500, 2000))), 0.2),
        "count": (struck([(880, 1, 0.022), (1390, 0.5, 0.012), (2400, 0.25, 0.006)]), 0.4),
        "wrong": (_run([marimba(64), marimba(60)], 0.11), 0.35),
        "card": (_run([marimba(note) for note in (72, 76, 79)], 0.075), 0.5),
        "star": (_run([bell(note) for note in (84, 88, 91)], 0.1), 0.45),
        "gift": (_run([bell(note) for note in (79, 81, 84, 86, 88, 91, 93, 96)], 0.05), 0.45),
        "gentle": (_run([marimba(note) for note in (76, 74, 72, 74, 72)], 0.19), 0.4),
        "win": (in_a_room(_fanfare(), 0.3), 0.7),
    }


def write(name: str, wave: Wave, peak: float) -> Path:
    """As MP3, which every browser decodes."""
    end = np.flatnonzero(np.abs(wave) > 0.003 * np.abs(wave).max())[-1]
    samples = np.pad(peak * wave[:end] / np.abs(wave).max(), (0, RATE // 50))
    soundfile.write(path := FOLDER / f"{name}.mp3", samples, RATE, compression_level=0.6)
    return path


def record_call() -> None:
    from tools.sounds.voice import heard_in, take  # its models take a minute to load

    for _ in range(_MAX_TAKES):
        heard = heard_in(soundfile.read(write("call", take(), 0.85))[0])
        print(f"Whisper hears: {heard}")
        if heard in ("ubongo", "oobongo"):
            return
    sys.exit("No take was understood, so do not keep call.mp3.")


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, (wave, peak) in effects().items():
        write(name, wave, peak)
    if "--call" in sys.argv:
        record_call()

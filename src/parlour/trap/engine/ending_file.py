"""The tablebase on disk. Wins are rare, so only they are kept, less those in one move."""

import functools
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

SHIPPED = Path(__file__).with_name("endings.npz")


def save_endings(entries: NDArray[np.int64], file: BinaryIO) -> None:
    np.savez_compressed(file, steps=np.diff(entries >> 8, prepend=0), plies=entries.astype(np.uint8))


@functools.cache
def load_endings(path: Path = SHIPPED) -> NDArray[np.int64]:
    """Sorted words of key * 256 + plies."""
    with np.load(path) as stored:
        return np.asarray(np.cumsum(stored["steps"]) << 8 | stored["plies"], np.int64)

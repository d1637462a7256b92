"""Labelled positions, and the shards that hold them on disk."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from service.rules import Color, Position, Variant

# `inputs` is the mover's men and kings, then the rival's, as Red would see them. `value` is the expected result, -1 to
# 1; `logit` is the search's own score, which still tells positions apart when all of them are won.
SAMPLE = np.dtype([("inputs", "<u4", 4), ("value", "<f4"), ("logit", "<f4")])
Samples = NDArray[np.void]
Labelled = tuple[Position, float, float]


def to_samples(labelled: Iterable[Labelled], variant: Variant) -> Samples:
    rows = np.array([(p.red, p.white, p.kings, p.turn is Color.WHITE, value, logit) for p, value, logit in labelled])
    red, white, kings = rows[:, :3].astype("<u4").T
    inputs = np.stack([red & ~kings, red & kings, white & ~kings, white & kings], axis=1)
    if variant.mirrored:  # the network sees the usual board
        inputs = _reflect(inputs)
    samples = np.empty(len(rows), SAMPLE)
    samples["inputs"] = np.where(rows[:, 3:4] > 0, _reverse(inputs)[:, [2, 3, 0, 1]], inputs)
    samples["value"], samples["logit"] = rows[:, 4], rows[:, 5]
    return samples


def _reverse(masks: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """Turns the board around: bit n becomes bit 31 - n."""
    bits = np.unpackbits(masks.view(np.uint8), axis=1, bitorder="little")
    return np.packbits(bits, axis=1, bitorder="big").view("<u4").byteswap()


def _reflect(masks: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """Reverses the four squares of each row."""
    pairs = (masks & 0x55555555) << 1 | masks >> 1 & 0x55555555
    return ((pairs & 0x33333333) << 2 | pairs >> 2 & 0x33333333).astype(np.uint32)


def save(path: Path, samples: Samples) -> None:
    partial = path.with_suffix(".partial")
    samples.tofile(partial)
    partial.replace(path)


def load(paths: Iterable[Path]) -> Samples:
    """The shards' distinct positions, each with its label from the last shard that has it."""
    samples = np.concatenate([np.fromfile(path, SAMPLE) for path in paths])[::-1]
    keys = np.zeros(len(samples), np.uint64)
    for plane in range(4):
        keys = (keys ^ keys >> np.uint64(29) ^ samples["inputs"][:, plane]) * np.uint64(0x9E3779B97F4A7C15)
    return samples[np.unique(keys, return_index=True)[1]]

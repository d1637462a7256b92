"""The network's weights in floating point, and their integer form for service/engine/native/network.h."""

import numpy as np
from numpy.typing import NDArray

from service.engine.native.evaluation import NETWORK_BYTES, NETWORK_SHAPE

INPUTS, WIDTH, HIDDEN, LAST, PHASES = NETWORK_SHAPE
PAIRS = WIDTH // 2
Weights = NDArray[np.float32]

HEAD = np.dtype(
    [
        ("hidden", "f4", (HIDDEN, PAIRS)),
        ("hidden_bias", "f4", HIDDEN),
        ("last", "f4", (HIDDEN, LAST)),
        ("last_bias", "f4", LAST),
        ("output", "f4", LAST),
        ("output_bias", "f4", 16),  # one weight, padded to a cache line
    ]
)
MODEL = np.dtype([("input", "f4", (INPUTS + 1, WIDTH)), ("heads", HEAD, PHASES)])  # the last input is the bias
SIZE = MODEL.itemsize // 4

# For each array, the integer that stands for 1.0 and the largest size that cannot overflow. A sum of 1.0 is 255, a
# product 127, and a hidden or last unit 1016.
_SCALES = {
    "input": (255, 3.0),
    "hidden": (128, 127 / 128),
    "hidden_bias": (127 * 128, 64.0),
    "last": (1024, 16.0),
    "last_bias": (1016 * 1024, 64.0),
    "output": (1024, 16.0),
    "output_bias": (1016 * 1024, 64.0),
}


def arrays(weights: Weights) -> dict[str, Weights]:
    """Named views into a flat array."""
    model = weights.view(MODEL)
    return {"input": model["input"][0]} | {name: model["heads"][name][0] for name in HEAD.names or ()}


def blank() -> Weights:
    """Zeros that start on a cache line, which halves the cost of the gradient's vector loads."""
    spare = np.zeros(SIZE + 16, np.float32)
    start = -spare.ctypes.data % 64 // 4
    return spare[start : start + SIZE]


def _filled(column: int) -> Weights:
    flat = blank()
    for name, array in arrays(flat).items():
        array[...] = _SCALES[name][column]
    return flat


SCALES, LIMITS = _filled(0), _filled(1)


def initial(random: np.random.Generator) -> Weights:
    weights = blank()
    named = arrays(weights)
    named["input"][:] = random.normal(0, 0.08, (INPUTS + 1, WIDTH))
    named["input"][INPUTS] = 0.2
    # The heads start alike, so that they agree where one phase meets the next.
    named["hidden"][:] = random.normal(0, 0.08, (HIDDEN, PAIRS))
    named["last"][:] = random.normal(0, 0.25, (HIDDEN, LAST))
    named["output"][:] = random.normal(0, 0.2, LAST)
    named["hidden_bias"][:] = named["last_bias"][:] = 0.4
    return weights


def _layout(named: dict[str, NDArray[np.int64]]) -> list[tuple[NDArray[np.int64], str]]:
    """The arrays in the engine's order, each with the type that it is stored as."""
    parts = [(named["input"], "<i2")]
    for phase in range(PHASES):
        # The engine interleaves the two halves of the products, and multiplies four at a time.
        hidden = named["hidden"][phase].reshape(HIDDEN, 2, PAIRS // 4, 2).transpose(2, 0, 3, 1)
        last = named["last"][phase].reshape(HIDDEN // 2, 2, LAST).transpose(0, 2, 1)
        parts += [(hidden, "i1"), (named["hidden_bias"][phase], "<i4"), (last, "<i2")]
        parts += [(named[name][phase], "<i4") for name in ("last_bias", "output", "output_bias")]
    return parts


def quantise(weights: Weights) -> bytes:
    whole = arrays(np.rint(np.clip(weights, -LIMITS, LIMITS) * SCALES))
    parts = _layout({name: array.astype(np.int64) for name, array in whole.items()})
    return b"".join(part.astype(stored_as).tobytes() for part, stored_as in parts)


def dequantise(networks: bytes) -> list[Weights]:
    """The inverse of `quantise`, for each network in a file's weights, so that training can go on from them."""
    # Laying out the weights' own numbers shows where each one goes.
    numbers = {name: array.astype(np.int64) for name, array in arrays(np.arange(SIZE, dtype=np.float32)).items()}
    found = []
    for start in range(0, len(networks), NETWORK_BYTES):
        weights = blank()
        for places, stored_as in _layout(numbers):
            whole = np.frombuffer(networks, stored_as, places.size, start)
            weights[places.ravel()] = whole / SCALES[places.ravel()]
            start += whole.nbytes
        found.append(weights)
    return found

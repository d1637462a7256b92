"""The trained networks that ship with the package, in one file for each rule set."""

from functools import cache
from importlib.resources import files

from service.engine import container
from service.engine.native.evaluation import NETWORK_BYTES, NETWORK_SHAPE
from service.rules import Variant

# The version changes with the layout of the weights, and with the meaning of any input.
_KIND, _VERSION = b"NNUE", 1


def network_name(variant: Variant) -> str:
    return f"{variant.name}.net"


def write_network(weights: bytes) -> bytes:
    """The file for one network, or for two with the second for endings."""
    return container.pack(_KIND, _VERSION, (len(weights) // NETWORK_BYTES, *NETWORK_SHAPE), weights)


def read_network(file: bytes) -> bytes:
    shape, weights = container.unpack(file, _KIND, _VERSION)
    if shape[1:] != NETWORK_SHAPE:
        raise ValueError(f"This network's shape is {shape[1:]}, and the engine's is {NETWORK_SHAPE}.")
    return weights


@cache
def shipped_weights(variant: Variant) -> bytes:
    return read_network((files("service.engine") / "networks" / network_name(variant)).read_bytes())

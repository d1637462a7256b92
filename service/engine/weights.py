"""The trained networks that ship with the package, in one file for each rule set."""

from functools import cache
from importlib.resources import files


def network_name(flying_kings: bool) -> str:
    return "flying.net" if flying_kings else "english.net"


@cache
def shipped_weights(flying_kings: bool) -> bytes:
    return (files("service.engine") / "networks" / network_name(flying_kings)).read_bytes()

"""One material's table while it is being made: a byte for every index, as values.pxd describes."""

from array import array
from collections.abc import Sequence
from functools import cache
from itertools import combinations

import cython
from cython.cimports.service.rules.native.bridge import flags_of
from cython.cimports.service.tablebase.native.index import RIVAL_MEN, squares_for

from service.rules import Variant


@cache
def _sets(kind: int, count: int) -> Sequence[int]:
    """In rising order, which is the order of their ranks."""
    first = 4 if kind == RIVAL_MEN else 0
    bits = [1 << first + square for square in range(squares_for(kind))]
    return array("I", sorted(map(sum, combinations(bits, count))))


@cython.final
@cython.cclass
class Table:
    def __init__(self, material: Sequence[int], variant: Variant) -> None:
        self.flags = flags_of(variant)
        men, kings, rival_men, rival_kings = material
        self.memory = [_sets(kind, count) for kind, count in enumerate([men, rival_men, kings, rival_kings])]
        self.size = 1
        view = cython.declare(cython.uint[::1])
        for kind in reversed(range(4)):
            view = self.memory[kind]
            self.sets[kind] = cython.address(view[0])
            self.ranks[kind] = len(view)
            self.strides[kind] = self.size
            self.size *= len(view)
        self.content = bytearray(self.size)
        self.values = self.content

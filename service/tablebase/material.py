"""Materials: which pieces each side has. There is one table for each."""

from functools import cache
from itertools import product
from math import comb
from typing import NamedTuple


class Material(NamedTuple):
    """The side to move comes first."""

    men: int
    kings: int
    rival_men: int
    rival_kings: int

    @property
    def mirror(self) -> "Material":
        return Material(self.rival_men, self.rival_kings, self.men, self.kings)

    @property
    def file_name(self) -> str:
        return "{}m{}k-{}m{}k.table".format(*self)

    @property
    def size(self) -> int:
        """How many indexes its table has. Those that put two pieces on one square are among them."""
        return comb(28, self.men) * comb(32, self.kings) * comb(28, self.rival_men) * comb(32, self.rival_kings)

    def crownings(self) -> list["Material"]:
        """The materials that the crowning of one man leads to, seen from this side."""
        crowned = [
            self._replace(men=self.men - 1, kings=self.kings + 1),
            self._replace(rival_men=self.rival_men - 1, rival_kings=self.rival_kings + 1),
        ]
        return [material for material in crowned if min(material) >= 0]


@cache
def materials(pieces: int) -> tuple[Material, ...]:
    """Those with so many pieces in all, and at least one on each side."""
    found = [Material(*counts) for counts in product(range(pieces), repeat=4) if sum(counts) == pieces]
    return tuple(material for material in found if 0 < material.men + material.kings < pieces)

"""Where a position stands in the endgame tables. There is one table for each material, with the mover as Red."""

from collections.abc import Sequence
from itertools import combinations
from math import comb
from typing import Any

import cython
from cython.cimports.service.engine.native.endgame import LOST, MAX_OF_A_KIND, Placement
from cython.cimports.service.rules.native.bits import Board, BoardPtr, count_bits, lowest_bit, pack, turn_around
from cython.cimports.service.rules.native.bridge import board_of

from service.rules import Position

LOSS = LOST
MAN_SQUARES = cython.declare(cython.int, 28)

# CHOOSE[33 * k + n] is n choose k. SETS lists the sets of 0, 1, 2... squares, each size by rank from FIRST_SET[size].
CHOOSE = cython.declare(cython.uint[165], [comb(n, k) for k in range(MAX_OF_A_KIND + 1) for n in range(33)])
FIRST_SET = cython.declare(cython.uint[5], [sum([comb(32, j) for j in range(k)]) for k in range(MAX_OF_A_KIND + 1)])
BITS = [1 << square for square in range(32)]
SETS = cython.declare(
    cython.uint[41449], [mask for k in range(MAX_OF_A_KIND + 1) for mask in sorted(map(sum, combinations(BITS, k)))]
)


def table_size(material: Sequence[int]) -> int:
    """Each kind of piece is ranked alone. That wastes the places where two overlap, and keeps a probe cheap."""
    men, kings, rival_men, rival_kings = material
    return comb(MAN_SQUARES, men) * comb(32, kings) * comb(MAN_SQUARES, rival_men) * comb(32, rival_kings)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def placement_of(board: BoardPtr) -> Placement:
    pieces = cython.declare(Placement)
    own: cython.uint = pack(board.own)
    rival: cython.uint = pack(board.rival)
    kings: cython.uint = pack(board.kings)
    if board.forward < 0:
        own, rival, kings = turn_around(own), turn_around(rival), turn_around(kings)
    pieces.men = own & ~kings
    pieces.kings = own & kings
    pieces.rival_men = rival & ~kings
    pieces.rival_kings = rival & kings
    return pieces


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def push_rank(index: cython.size_t, pieces: cython.uint, squares: cython.int) -> cython.size_t:
    index *= CHOOSE[33 * count_bits(pieces) + squares]
    row: cython.int = 33
    while pieces:
        index += CHOOSE[row + lowest_bit(pieces)]
        pieces &= pieces - 1
        row += 33
    return index


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def pop_rank(index: cython.p_uint, count: cython.int, squares: cython.int) -> cython.uint:
    ranks: cython.uint = CHOOSE[33 * count + squares]
    pieces: cython.uint = SETS[FIRST_SET[count] + index[0] % ranks]
    index[0] //= ranks
    return pieces


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def index_of(pieces: Placement) -> cython.size_t:
    index: cython.size_t = push_rank(push_rank(0, pieces.men, MAN_SQUARES), pieces.rival_men >> 4, MAN_SQUARES)
    return push_rank(push_rank(index, pieces.kings, 32), pieces.rival_kings, 32)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def placement_at(material: cython.p_int, index: cython.size_t) -> Placement:
    pieces = cython.declare(Placement)
    rest: cython.uint = index
    pieces.rival_kings = pop_rank(cython.address(rest), material[3], 32)
    pieces.kings = pop_rank(cython.address(rest), material[1], 32)
    pieces.rival_men = pop_rank(cython.address(rest), material[2], MAN_SQUARES) << 4
    pieces.men = pop_rank(cython.address(rest), material[0], MAN_SQUARES)
    return pieces


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def slot(men: cython.int, kings: cython.int, rival_men: cython.int, rival_kings: cython.int) -> cython.int:
    return ((men * 5 + kings) * 5 + rival_men) * 5 + rival_kings


@cython.final
@cython.cclass
class Lookup:
    """Tables in memory. The caller keeps to the materials that it has added."""

    def __init__(self) -> None:
        self.views = list[object]()

    def add(self, material: Sequence[int], table: Any) -> None:
        view = cython.declare(cython.const[cython.uchar][::1], table)
        self.views.append(view)
        self.tables[slot(material[0], material[1], material[2], material[3])] = cython.address(view[0])

    def byte(self, position: Position) -> int:
        board: Board = board_of(position)
        return int(self.value(cython.address(board)))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def value(self, board: BoardPtr) -> cython.int:
        if not board.own:
            return LOST
        pieces: Placement = placement_of(board)
        table: cython.int = slot(
            count_bits(pieces.men),
            count_bits(pieces.kings),
            count_bits(pieces.rival_men),
            count_bits(pieces.rival_kings),
        )
        return self.tables[table][index_of(pieces)]

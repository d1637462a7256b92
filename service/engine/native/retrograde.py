"""Solves endgame tables backwards from their ends, under the 80-ply rule."""

from collections.abc import Sequence

import cython
from cython.cimports.libc.string import memchr
from cython.cimports.service.engine.native.endgame import (
    DRAWN,
    IMPOSSIBLE,
    LOST,
    Lookup,
    Placement,
    index_of,
    placement_at,
    placement_of,
)
from cython.cimports.service.engine.native.scores import QUIET_PLY_LIMIT
from cython.cimports.service.rules.native.bits import Board, Ply, Squares, count_bits, crowns, only_bit, play, unpack
from cython.cimports.service.rules.native.movegen import MAX_PLAIN_MOVES, generate, generate_plain

from service.engine.native.endgame import table_size

# `escapes` counts a position's plain moves that are not yet known to lose; 0 marks the position as settled.
Work = cython.struct(material=cython.int[4], size=cython.size_t, values=cython.p_uchar, escapes=cython.p_uchar)


def solve(materials: Sequence[Sequence[int]], smaller: Lookup) -> list[bytearray]:
    """The tables of a material and, unless it is its own, its mirror. `smaller` has all that they convert to."""
    work = cython.declare(Work[2])
    values = [bytearray(table_size(material)) for material in materials]
    escapes = [bytearray(len(table)) for table in values]
    count: cython.int = len(materials)
    side: cython.int
    for side in range(count):
        work[side].material = materials[side]
        work[side].size = len(values[side])
        work[side].values = values[side]
        work[side].escapes = escapes[side]
    distance: cython.int
    with cython.nogil:
        for side in range(count):
            settle_conversions(work + side, smaller)
        # Wins and losses further away than the limit are never reached, and stay drawn.
        for distance in range(QUIET_PLY_LIMIT):
            for side in range(count):
                take_back(work + side, work + count - 1 - side, distance, True)
                if distance:
                    take_back(work + side, work + count - 1 - side, distance, False)
    return values


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def board_at(work: cython.pointer[Work], index: cython.size_t) -> Board:
    pieces: Placement = placement_at(work.material, index)
    board = cython.declare(Board)
    board.own = unpack(pieces.men | pieces.kings)
    board.rival = unpack(pieces.rival_men | pieces.rival_kings)
    board.kings = unpack(pieces.kings | pieces.rival_kings)
    board.forward = 1
    board.flying = False
    return board


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def settle_conversions(work: cython.pointer[Work], smaller: Lookup) -> cython.void:
    """One pass forwards, for the captures and crownings, which lead to tables that are already solved."""
    plies = cython.declare(Ply[MAX_PLAIN_MOVES])
    child = cython.declare(Board)
    pieces: cython.int = work.material[0] + work.material[1] + work.material[2] + work.material[3]
    index: cython.size_t
    move: cython.int
    for index in range(work.size):
        board: Board = board_at(work, index)
        if count_bits(board.own | board.rival) < pieces:
            work.values[index] = IMPOSSIBLE
            continue
        count: cython.int = generate(cython.address(board), plies, MAX_PLAIN_MOVES)
        plain: cython.int = 0
        wins: cython.bint = False
        draws: cython.bint = False
        for move in range(count):
            if plies[move].captured or crowns(cython.address(board), plies + move):
                play(cython.address(board), plies + move, cython.address(child))
                value: cython.int = smaller.value(cython.address(child))
                wins |= value >= LOST
                draws |= value == DRAWN
            else:
                plain += 1
        if wins:
            work.values[index] = 1
        elif plain:
            work.escapes[index] = plain + draws
        elif not draws:
            work.values[index] = LOST + (count > 0)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def take_back(
    work: cython.pointer[Work], earlier: cython.pointer[Work], distance: cython.int, lost: cython.bint
) -> cython.void:
    """Un-moves from every position won, or lost, at this distance."""
    plies = cython.declare(Ply[MAX_PLAIN_MOVES])
    before = cython.declare(Board)
    before.forward = -1
    wanted: cython.int = LOST * lost + distance
    move: cython.int
    found: cython.p_uchar = cython.cast(cython.p_uchar, memchr(work.values, wanted, work.size))
    while found:
        board: Board = board_at(work, found - work.values)
        # White's pieces, moving in Red's direction, make White's moves backwards.
        board.own, board.rival = board.rival, board.own
        for move in range(generate_plain(cython.address(board), plies)):
            moved: Squares = only_bit(plies[move].origin) | only_bit(plies[move].target)
            before.own = board.own ^ moved
            before.rival = board.rival
            before.kings = board.kings ^ moved if board.kings & moved else board.kings
            index: cython.size_t = index_of(placement_of(cython.address(before)))
            if earlier.escapes[index]:
                earlier.escapes[index] = 0 if lost else earlier.escapes[index] - 1
                if not earlier.escapes[index]:
                    earlier.values[index] = LOST * (not lost) + distance + 1
        found = cython.cast(cython.p_uchar, memchr(found + 1, wanted, work.values + work.size - found - 1))

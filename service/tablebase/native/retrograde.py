"""Solves endgame tables backwards from their ends, under a limit of quiet plies."""

from collections.abc import Callable, Sequence

import cython
from cython.cimports.libc.string import memchr
from cython.cimports.service.rules.native.bits import (
    WHITE_BACK_ROW,
    Board,
    BoardPtr,
    Ply,
    Squares,
    only_bit,
    pack,
    play,
    turn_around,
    unpack,
)
from cython.cimports.service.rules.native.movegen import MAX_PLAIN_MOVES, capturers, generate_plain
from cython.cimports.service.tablebase.native.index import (
    KINGS,
    MEN,
    RIVAL_KINGS,
    RIVAL_MEN,
    Binomials,
    Placement,
    rank_of,
    set_out,
)
from cython.cimports.service.tablebase.native.lookup import MISSING, Lookup
from cython.cimports.service.tablebase.native.table import Table, placement_at
from cython.cimports.service.tablebase.native.values import DRAWN, LOST, OPEN, UNSTORED

# Each page of a table notes the greatest distance written in it, so that the long tail of passes skips most pages.
PAGE = cython.declare(cython.ulonglong, 4096)
# The positions that are worked through between two calls of `pause`: a fraction of a second.
STEP = 1 << 21


def solve(tables: Sequence[Table], smaller: Lookup, limit: int, pause: Callable[[], object]) -> None:
    """Fills the tables of a material and, unless it is its own, its mirror. `smaller` has all that they convert to.

    A win must convert within `limit` plies. `pause` is called often, and may raise to stop the work.
    """
    latest = [bytearray(b"\x01") * (table.size // PAGE + 1) for table in tables]
    for table in tables:
        for start in range(0, table.size, STEP):
            settle_conversions(table, start, min(start + STEP, table.size), smaller)
            pause()
    # Wins and losses further away than the limit are never reached, and stay open, which is to say drawn.
    for distance in range(min(limit, OPEN - 1)):
        for side, table in enumerate(tables):
            for start in range(0, table.size, STEP):
                end = min(start + STEP, table.size)
                take_back(table, latest[side], start, end, tables[~side], latest[~side], distance, smaller)
                pause()


@cython.cfunc
def settle_conversions(table: Table, start: cython.ulonglong, end: cython.ulonglong, smaller: Lookup) -> cython.void:
    """One pass forwards, for the captures and crownings, which lead to tables that are already solved."""
    pieces = cython.declare(Placement)
    board = cython.declare(Board)
    index: cython.ulonglong
    value: cython.int = 0
    with cython.nogil:
        for index in range(start, end):
            placement_at(table, index, cython.address(pieces))
            value = UNSTORED
            if set_out(cython.address(pieces), table.flags, cython.address(board)):
                value = first_value(cython.address(board), smaller)
                if value < 0:
                    break
            table.values[index] = value
    if value < 0:
        raise LookupError("A table that this one leads to has not been solved.")


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def first_value(board: BoardPtr, smaller: Lookup) -> cython.int:
    """What the conversions alone say of a position, or -1 where their table is missing."""
    result: cython.int
    hunters: Squares = capturers(board)
    if hunters:
        result = smaller.best_capture(board, hunters)
        return -1 if result == MISSING else 1 if result > 0 else LOST + 1 if result < 0 else DRAWN
    plies = cython.declare(Ply[MAX_PLAIN_MOVES])
    child = cython.declare(Board)
    count: cython.int = generate_plain(board, plies)
    escapes: cython.int = count  # the moves that are not yet known to lose
    index: cython.int
    if board.own & ~board.kings & WHITE_BACK_ROW >> 4:
        for index in range(count):
            if plies[index].crowns:
                play(board, plies + index, cython.address(child))
                result = smaller.result(cython.address(child))
                if result == MISSING or result < 0:
                    return -1 if result == MISSING else 1
                # `result` is the opponent's. A crowning that loses is no escape. One that draws stays in the count
                # for good, so the count never reaches 0 and the position is never marked as lost.
                if result > 0:
                    escapes -= 1
    return OPEN + escapes if escapes else LOST + (count > 0)


@cython.cfunc
def take_back(
    table: Table,
    latest: cython.p_uchar,
    start: cython.ulonglong,
    end: cython.ulonglong,
    earlier: Table,
    earlier_latest: cython.p_uchar,
    distance: cython.int,
    smaller: Lookup,
) -> cython.void:
    """Takes back the last move from every position that is won or lost at this distance."""
    lost: cython.int
    with cython.nogil:
        while start < end:
            stop: cython.p_uchar = table.values + min(start + PAGE, end)
            for lost in range(distance == 0, 2 if latest[start // PAGE] >= distance else 0):
                found: cython.p_uchar = table.values + start
                while True:
                    found = cython.cast(cython.p_uchar, memchr(found, LOST * lost + distance, stop - found))
                    if not found:
                        break
                    tell_predecessors(table, found - table.values, earlier, earlier_latest, smaller.binomials)
                    found += 1
            start += PAGE


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def tell_predecessors(
    table: Table, index: cython.ulonglong, earlier: Table, latest: cython.p_uchar, binomials: Binomials
) -> cython.void:
    """A loss makes each position before it a win, and a win closes one of their escapes."""
    lost: cython.bint = table.values[index] >= LOST
    distance: cython.int = table.values[index] % LOST + 1
    pieces = cython.declare(Placement)
    placement_at(table, index, cython.address(pieces))
    # The side that has just moved sees the board the other way round, with the roles of the kinds swapped.
    sets = cython.declare(cython.uint[4])
    parts = cython.declare(cython.ulonglong[4])
    unmoved: cython.ulonglong = 0
    kind: cython.int
    for kind in range(4):
        sets[kind] = turn_around(pieces.sets[kind ^ 1])
        parts[kind] = rank_of(binomials, kind, sets[kind]) * earlier.strides[kind]
        unmoved += parts[kind]
    # Its pieces, moving in the wrong direction, make its moves backwards.
    board = cython.declare(Board)
    board.own = unpack(sets[MEN] | sets[KINGS])
    board.rival = unpack(sets[RIVAL_MEN] | sets[RIVAL_KINGS])
    board.kings = unpack(sets[KINGS] | sets[RIVAL_KINGS])
    board.forward = -1
    board.flags = table.flags
    plies = cython.declare(Ply[MAX_PLAIN_MOVES])
    move: cython.int
    for move in range(generate_plain(cython.address(board), plies)):
        kind = KINGS * (board.kings >> plies[move].origin & 1)
        moved: cython.uint = pack(only_bit(plies[move].origin) | only_bit(plies[move].target))
        before: cython.ulonglong = unmoved - parts[kind]
        before += rank_of(binomials, kind, sets[kind] ^ moved) * earlier.strides[kind]
        value: cython.int = earlier.values[before]
        if OPEN < value < LOST:
            if lost or value == OPEN + 1:
                earlier.values[before] = distance if lost else LOST + distance
                latest[before // PAGE] = distance
            else:
                earlier.values[before] = value - 1

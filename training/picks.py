# cython: boundscheck=False, wraparound=False, cdivision=True
"""Reads random places in an endgame table, millions a second. training.compiled builds it."""

import cython
from cython.cimports.service.engine.native.evaluation import Evaluator
from cython.cimports.service.rules.native.bits import Board, BoardPtr, Ply, play
from cython.cimports.service.rules.native.movegen import MAX_PLAIN_MOVES, capturers, generate_plain
from cython.cimports.service.tablebase.native.index import (
    KINGS,
    MEN,
    RIVAL_KINGS,
    RIVAL_MEN,
    Placement,
    index_of,
    place,
    set_out,
)
from cython.cimports.service.tablebase.native.lookup import Lookup
from cython.cimports.service.tablebase.native.table import Table, placement_at
from cython.cimports.training.layout import Words


def read_quiet(lookup: Lookup, table: Table, mirror: Table, evaluator: Evaluator, places: Words, found: Words) -> int:
    """Writes a row for each place where the mover has no capture, and counts them.

    A row is four masks, the result, its distance and the evaluator's score. The two tables hold the losses' distances.
    """
    board = cython.declare(Board)
    pieces = cython.declare(Placement)
    end: cython.size_t = 0
    index: cython.Py_ssize_t
    for index in range(places.shape[0]):
        placement_at(table, places[index], cython.address(pieces))
        if not set_out(cython.address(pieces), table.flags, cython.address(board)) or capturers(cython.address(board)):
            continue
        result: cython.int = lookup.result(cython.address(board))
        found[end], found[end + 1] = pieces.sets[MEN], pieces.sets[KINGS]
        found[end + 2], found[end + 3] = pieces.sets[RIVAL_MEN], pieces.sets[RIVAL_KINGS]
        found[end + 4] = result
        found[end + 5] = table.values[places[index]] if result < 0 else 0
        if result > 0:
            found[end + 5] = win_distance(lookup, mirror, cython.address(board))
        found[end + 6] = evaluator.evaluate(cython.address(board))
        end += 7
    return int(end // 7)


@cython.cfunc
@cython.exceptval(check=False)
def win_distance(lookup: Lookup, mirror: Table, board: BoardPtr) -> cython.int:
    plies = cython.declare(Ply[MAX_PLAIN_MOVES])
    child = cython.declare(Board)
    pieces = cython.declare(Placement)
    nearest: cython.int = 255
    move: cython.int
    for move in range(generate_plain(board, plies)):
        play(board, plies + move, cython.address(child))
        if lookup.result(cython.address(child)) >= 0:
            continue
        if plies[move].crowns:
            return 1
        place(cython.address(child), cython.address(pieces))
        stored: cython.int = mirror.values[index_of(lookup.binomials, cython.address(pieces))]
        nearest = min(nearest, 1 if capturers(cython.address(child)) else stored)
    return nearest + 1

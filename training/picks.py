# cython: boundscheck=False, wraparound=False, cdivision=True
"""Reads random places in an endgame table, millions a second. training.compiled builds it."""

from collections.abc import Sequence

import cython
from cython.cimports.service.engine.native.endgame import Lookup, Placement, placement_at
from cython.cimports.service.rules.native.bits import Board, count_bits, unpack
from cython.cimports.service.rules.native.movegen import capturers
from cython.cimports.training.layout import Words


def read_quiet(lookup: Lookup, material: Sequence[int], places: Words, found: Words) -> int:
    """Writes four masks and the table's byte for each place where the mover has no capture, and counts them."""
    counts = cython.declare(cython.int[4], material)
    pieces_in_all: cython.int = sum(material)
    board = cython.declare(Board)
    board.flying = False
    end: cython.size_t = 0
    index: cython.Py_ssize_t
    for index in range(places.shape[0]):
        pieces: Placement = placement_at(counts, places[index])
        board.own = unpack(pieces.men | pieces.kings)
        board.rival = unpack(pieces.rival_men | pieces.rival_kings)
        board.kings = unpack(pieces.kings | pieces.rival_kings)
        board.forward = 1
        if count_bits(board.own | board.rival) < pieces_in_all or capturers(cython.address(board)):
            continue
        found[end], found[end + 1] = pieces.men, pieces.kings
        found[end + 2], found[end + 3] = pieces.rival_men, pieces.rival_kings
        found[end + 4] = lookup.value(cython.address(board))
        end += 5
    return int(end // 5)

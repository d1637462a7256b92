"""Wins, draws and losses, read from the compressed tables without the GIL."""

from collections.abc import Sequence
from math import comb
from typing import Any

import cython
from cython.cimports.service.rules.native.bits import Board, BoardPtr, Ply, Squares, count_bits, play
from cython.cimports.service.rules.native.bridge import board_of, flags_of
from cython.cimports.service.rules.native.movegen import MAX_PLAIN_MOVES, capturers, generate_captures
from cython.cimports.service.tablebase.native.index import (
    KINGS,
    MATERIALS,
    MAX_OF_A_KIND,
    MEN,
    RIVAL_KINGS,
    RIVAL_MEN,
    Placement,
    index_of,
    material_of,
    place,
)
from cython.cimports.service.tablebase.native.lookup import MISSING, Results
from cython.cimports.service.tablebase.native.runs import result_at

from service.rules import Position, Variant


@cython.final
@cython.cclass
class Lookup:
    """Tables can be added while other threads probe those that were there before."""

    def __init__(self) -> None:
        self.views = list[object]()
        self.binomials = [comb(n, k) for k in range(MAX_OF_A_KIND + 1) for n in range(33)]

    def add(self, variant: Variant, material: Sequence[int], offsets: Any, runs: Any) -> None:
        offset_view = cython.declare(cython.const[cython.uint][::1], offsets)
        run_view = cython.declare(cython.const[cython.uchar][::1], runs)
        self.views += offset_view, run_view
        pieces = cython.declare(Placement)
        for kind, count in zip((MEN, KINGS, RIVAL_MEN, RIVAL_KINGS), material, strict=True):
            pieces.sets[kind] = (1 << count) - 1
        flags: cython.uint = flags_of(variant)
        if not self.tables[flags]:
            self.views.append(room := bytearray(MATERIALS * cython.sizeof(Results)))
            self.tables[flags] = cython.cast(cython.pointer[Results], cython.cast(cython.p_char, room))
        table: cython.pointer[Results] = self.tables[flags] + material_of(cython.address(pieces))
        table.offsets, table.runs = cython.address(offset_view[0]), cython.address(run_view[0])

    def sign(self, position: Position) -> int | None:
        """1, 0 or -1 for the side to move, or None where a table that it needs is missing."""
        board: Board = board_of(position)
        result: cython.int = self.result(cython.address(board))
        return None if result == MISSING else result

    def locate(self, position: Position) -> tuple[tuple[int, int, int, int], int]:
        """The position's material, and its index in that table."""
        board: Board = board_of(position)
        pieces = cython.declare(Placement)
        place(cython.address(board), cython.address(pieces))
        men, rival_men, kings, rival_kings = [count_bits(pieces.sets[kind]) for kind in range(4)]
        return (men, kings, rival_men, rival_kings), index_of(self.binomials, cython.address(pieces))

    def result(self, board: BoardPtr) -> cython.int:
        if not board.own:
            return -1
        if count_bits(board.own | board.rival) > MAX_OF_A_KIND + 1 or not board.rival:
            return MISSING
        hunters: Squares = capturers(board)
        if hunters:
            return self.best_capture(board, hunters)
        if not self.tables[board.flags]:
            return MISSING
        pieces = cython.declare(Placement)
        place(board, cython.address(pieces))
        table: cython.pointer[Results] = self.tables[board.flags] + material_of(cython.address(pieces))
        if not table.runs:
            return MISSING
        index: cython.ulonglong = index_of(self.binomials, cython.address(pieces))
        return result_at(table.offsets, table.runs, index)

    def best_capture(self, board: BoardPtr, hunters: cython.ulonglong) -> cython.int:
        """A position with a capture is not stored, since playing its few moves out is nearly as quick."""
        plies = cython.declare(Ply[MAX_PLAIN_MOVES])
        child = cython.declare(Board)
        best: cython.int = -1
        index: cython.int
        for index in range(min(generate_captures(board, hunters, plies, MAX_PLAIN_MOVES), MAX_PLAIN_MOVES)):
            play(board, plies + index, cython.address(child))
            result: cython.int = self.result(cython.address(child))
            if result == MISSING:
                return MISSING
            best = max(best, -result)
            if best > 0:
                break
        return best

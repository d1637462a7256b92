"""Turns a solved table into what its file holds: totals, runs of results, and the distances of its losses."""

from array import array

import cython
from cython.cimports.service.rules.native.bits import Board
from cython.cimports.service.rules.native.movegen import capturers
from cython.cimports.service.tablebase.native.index import Placement, set_out
from cython.cimports.service.tablebase.native.runs import BLOCK, length_of, longest_run
from cython.cimports.service.tablebase.native.table import Table, placement_at
from cython.cimports.service.tablebase.native.values import DRAWN, LOST, OPEN, UNSTORED

RESULT_BLOCK = BLOCK


def strip(table: Table) -> tuple[int, int, int, int]:
    """Closes the open positions as draws, and drops those with a capture.

    Returns how many positions were won, drawn and lost, and the distance of the longest win.
    """
    counts = cython.declare(cython.ulonglong[256], [0] * 256)
    pieces = cython.declare(Placement)
    board = cython.declare(Board)
    index: cython.ulonglong
    with cython.nogil:
        for index in range(table.size):
            value: cython.int = table.values[index]
            if value != UNSTORED:
                value = DRAWN if OPEN <= value < LOST else value
                counts[value] += 1
                placement_at(table, index, cython.address(pieces))
                set_out(cython.address(pieces), table.flags, cython.address(board))
                table.values[index] = UNSTORED if capturers(cython.address(board)) else value
    totals: list[int] = counts
    longest = max([distance for distance in range(1, OPEN) if totals[distance]], default=0)
    return sum(totals[1:OPEN]), totals[DRAWN], sum(totals[LOST:UNSTORED]), longest


def encode_results(table: Table) -> tuple[bytes, bytes]:
    """Where each block starts among the runs, and the runs. What is not stored lengthens whichever run it meets."""
    offsets, runs = array("I"), bytearray()
    block = cython.declare(cython.uchar[BLOCK])
    start: cython.ulonglong
    for start in range(0, table.size, BLOCK):
        offsets.append(len(runs))
        count: cython.int = encode_block(
            table.values + start, min(table.size - start, cython.cast(cython.size_t, BLOCK)), block
        )
        runs += block[:count]
    return offsets.tobytes(), bytes(runs)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def encode_block(values: cython.p_uchar, size: cython.int, runs: cython.p_uchar) -> cython.int:
    count: cython.int = 0
    start: cython.int = 0
    while start < size:
        end: cython.int = start
        while end < size - 1 and values[end] == UNSTORED:
            end += 1
        result: cython.int = sign_of(values[end])
        while end < size and (values[end] == UNSTORED or sign_of(values[end]) == result):
            end += 1
        # The last run may overshoot its block, which often saves a byte.
        runs[count] = longest_run(result, BLOCK if end == size else end - start)
        start += length_of(runs[count])
        count += 1
    return count


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def sign_of(value: cython.int) -> cython.int:
    return (value != DRAWN) - 2 * (value >= LOST)


def loss_distances(table: Table, start: cython.ulonglong, size: cython.ulonglong) -> bytearray:
    """A byte for each index: a loss's distance, or else the byte before it, which compresses best."""
    size = min(size, table.size - start)
    distances = bytearray(size)
    written: cython.p_uchar = distances
    distance: cython.int = 0
    index: cython.ulonglong
    with cython.nogil:
        for index in range(size):
            value: cython.int = table.values[start + index]
            distance = value - LOST if LOST <= value < UNSTORED else distance
            written[index] = distance
    return distances

"""The one move generator, for the API, the search and the endgame tables. bits.h draws the bit layout."""

import cython
from cython.cimports.service.rules.native.bits import (
    FLYING_KINGS,
    ON_BOARD,
    RED_BACK_ROW,
    WHITE_BACK_ROW,
    BoardPtr,
    PlyPtr,
    Squares,
    lowest_bit,
    only_bit,
    square_of,
    step,
)
from cython.cimports.service.rules.native.movegen import capturers

# One piece's capture in progress. `empty` holds its own square, and not those of the pieces that it has taken.
Hunt = cython.struct(
    empty=Squares,
    crowning_row=Squares,  # empty for a king
    origin=cython.int,
    forward=cython.int,
    directions=cython.int,
    flies=cython.bint,
    plies=PlyPtr,
    count=cython.int,
    room=cython.int,
)

# A man uses the first two, times `forward`; a king uses all four.
DIAGONALS = cython.declare(cython.int[4], [4, 5, -4, -5])


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def crowning_row(board: BoardPtr) -> Squares:
    return WHITE_BACK_ROW if board.forward > 0 else RED_BACK_ROW


def flying_jumpers(kings: Squares, prey: Squares, empty: Squares) -> Squares:
    found: Squares = 0
    direction: cython.int
    for direction in range(4):
        back: cython.int = -DIAGONALS[direction]
        ray: Squares = step(prey & step(empty, back), back)
        while ray:
            found |= ray & kings
            ray = step(ray & empty, back)
    return found


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def follow(
    hunt: cython.pointer[Hunt], at: Squares, prey: Squares, captured: Squares, path: cython.ulonglong
) -> cython.void:
    """Adds every way to finish the capture from `at`. A man on the far row has no jump left, so crowning ends it."""
    ended: cython.bint = True
    direction: cython.int
    for direction in range(hunt.directions):
        shift: cython.int = DIAGONALS[direction] * hunt.forward
        victim: Squares = step(at, shift)
        while hunt.flies and victim & hunt.empty:
            victim = step(victim, shift)
        landings: Squares = step(victim & prey, shift) & hunt.empty
        if not landings:
            continue
        ended = False
        if hunt.flies:
            while step(landings, shift) & hunt.empty & ~landings:
                landings |= step(landings, shift) & hunt.empty
            landings = flying_jumpers(landings, prey & ~victim, hunt.empty) or landings
        while landings:
            bit: cython.int = lowest_bit(landings)
            landings &= landings - 1
            follow(hunt, only_bit(bit), prey & ~victim, captured | victim, path << 5 | square_of(bit) - 1)
    if ended:
        if hunt.count < hunt.room:
            ply: PlyPtr = hunt.plies + hunt.count
            ply.captured = captured
            ply.landings = path
            ply.origin = hunt.origin
            ply.target = lowest_bit(at)
            ply.crowns = at & hunt.crowning_row != 0
        hunt.count += 1


def generate_captures(board: BoardPtr, pieces: Squares, plies: PlyPtr, room: cython.int) -> cython.int:
    """Counts every capture path of `pieces`, and writes the first `room` of them: flying kings have no known limit."""
    hunt = cython.declare(Hunt)
    hunt.forward = board.forward
    hunt.plies = plies
    hunt.count = 0
    hunt.room = room
    while pieces:
        hunt.origin = lowest_bit(pieces)
        pieces &= pieces - 1
        piece: Squares = only_bit(hunt.origin)
        hunt.empty = ON_BOARD & ~(board.own | board.rival) | piece
        hunt.directions = 4 if piece & board.kings else 2
        hunt.crowning_row = 0 if piece & board.kings else crowning_row(board)
        hunt.flies = board.flags & FLYING_KINGS != 0 and hunt.directions == 4
        follow(cython.address(hunt), piece, board.rival, 0, 0)
    return hunt.count


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def add_plain(ply: PlyPtr, targets: Squares, shift: cython.int, crownings: Squares) -> PlyPtr:
    while targets:
        bit: cython.int = lowest_bit(targets)
        targets &= targets - 1
        ply.captured = 0
        ply.origin = bit - shift
        ply.target = bit
        ply.crowns = crownings >> bit & 1
        ply += 1
    return ply


def generate_plain(board: BoardPtr, plies: PlyPtr) -> cython.int:
    """Writes the moves that capture nothing, MAX_PLAIN_MOVES at most, and counts them."""
    empty: Squares = ON_BOARD & ~(board.own | board.rival)
    kings: Squares = board.own & board.kings
    men: Squares = board.own & ~kings
    flying: cython.bint = board.flags & FLYING_KINGS
    walkers: Squares = men if flying else board.own
    left: cython.int = 4 * board.forward
    right: cython.int = 5 * board.forward
    end: PlyPtr = add_plain(plies, step(walkers, left) & empty, left, step(men, left) & crowning_row(board))
    end = add_plain(end, step(walkers, right) & empty, right, step(men, right) & crowning_row(board))
    if kings and not flying:
        end = add_plain(end, step(kings, -left) & empty, -left, 0)
        end = add_plain(end, step(kings, -right) & empty, -right, 0)
    elif kings:
        direction: cython.int
        for direction in range(4):
            shift: cython.int = DIAGONALS[direction]
            travelled: cython.int = shift
            targets: Squares = step(kings, shift) & empty
            while targets:
                end = add_plain(end, targets, travelled, 0)
                targets = step(targets, shift) & empty
                travelled += shift
    return end - plies


def generate(board: BoardPtr, plies: PlyPtr, room: cython.int) -> cython.int:
    """Counts the legal moves and writes the first `room`, which must be at least MAX_PLAIN_MOVES."""
    pieces: Squares = capturers(board)
    return generate_captures(board, pieces, plies, room) if pieces else generate_plain(board, plies)

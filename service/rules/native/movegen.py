"""The one move generator, for the API, the search and the endgame tables. bits.h draws the bit layout."""

import cython
from cython.cimports.service.rules.native.bits import (
    CROWNS_IN_PASSING,
    FLYING_KINGS,
    MEN_CAPTURE_BACKWARDS,
    MEN_SPARE_KINGS,
    MOST_PIECES,
    MOST_VALUE,
    ON_BOARD,
    RED_BACK_ROW,
    WHITE_BACK_ROW,
    BoardPtr,
    PlyPtr,
    Squares,
    count_bits,
    lowest_bit,
    only_bit,
    square_of,
    step,
)
from cython.cimports.service.rules.native.movegen import capturers, jumpers

# One piece's capture in progress. `empty` holds its own square, and not those of the pieces that it has taken.
Hunt = cython.struct(
    board=BoardPtr,
    empty=Squares,
    crowning_row=Squares,  # empty for a king
    origin=cython.int,
    best=cython.int,  # the rank, by the rule of choice, of the captures that are listed so far
    plies=PlyPtr,
    count=cython.int,
    room=cython.int,
)

# Times `forward`, the first two lead forwards.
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
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def prey_of_men(board: BoardPtr) -> Squares:
    return board.rival & ~board.kings if board.flags & MEN_SPARE_KINGS else board.rival


def capturers_by_flags(board: BoardPtr) -> Squares:
    empty: Squares = ON_BOARD & ~(board.own | board.rival)
    kings: Squares = board.own & board.kings
    prey: Squares = prey_of_men(board)
    found: Squares = jumpers(prey, empty, 4 * board.forward) | jumpers(prey, empty, 5 * board.forward)
    if board.flags & MEN_CAPTURE_BACKWARDS:
        found |= jumpers(prey, empty, -4 * board.forward) | jumpers(prey, empty, -5 * board.forward)
    found &= board.own
    direction: cython.int
    if kings and board.flags & FLYING_KINGS:
        found |= flying_jumpers(kings, board.rival, empty)
    elif kings:
        for direction in range(4):
            found |= kings & jumpers(board.rival, empty, DIAGONALS[direction])
    return found


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def may_be_chosen(hunt: cython.pointer[Hunt], captured: Squares, kings_met: cython.int) -> cython.bint:
    """Applies the rule of choice: a capture that outranks those listed so far replaces them."""
    rank: cython.int = count_bits(captured) << 20
    if hunt.board.flags & MOST_VALUE:
        rank |= (hunt.crowning_row == 0) << 16 | count_bits(kings_met) << 12 | kings_met
    if rank > hunt.best:
        hunt.best, hunt.count = rank, 0
    return rank == hunt.best


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def follow(
    hunt: cython.pointer[Hunt],
    at: Squares,
    is_king: cython.bint,
    captured: Squares,
    path: cython.ulonglong,
    kings_met: cython.int,
) -> cython.void:
    """Adds every way to finish the capture from `at`. `kings_met` has a bit for each piece taken, set for a king."""
    board: BoardPtr = hunt.board
    is_king = is_king or (board.flags & CROWNS_IN_PASSING != 0 and at & hunt.crowning_row != 0)
    prey: Squares = (board.rival if is_king else prey_of_men(board)) & ~captured
    flies: cython.bint = is_king and board.flags & FLYING_KINGS != 0
    ended: cython.bint = True
    direction: cython.int
    for direction in range(4 if is_king or board.flags & MEN_CAPTURE_BACKWARDS else 2):
        shift: cython.int = DIAGONALS[direction] * board.forward
        victim: Squares = step(at, shift)
        while flies and victim & hunt.empty:
            victim = step(victim, shift)
        landings: Squares = step(victim & prey, shift) & hunt.empty
        if not landings:
            continue
        ended = False
        if flies:
            while step(landings, shift) & hunt.empty & ~landings:
                landings |= step(landings, shift) & hunt.empty
            landings = flying_jumpers(landings, prey & ~victim, hunt.empty) or landings
        met: cython.int = kings_met << 1 | (victim & board.kings != 0)
        while landings:
            bit: cython.int = lowest_bit(landings)
            landings &= landings - 1
            follow(hunt, only_bit(bit), is_king, captured | victim, path << 5 | square_of(bit) - 1, met)
    if ended and (not board.flags & (MOST_PIECES | MOST_VALUE) or may_be_chosen(hunt, captured, kings_met)):
        if hunt.count < hunt.room:
            ply: PlyPtr = hunt.plies + hunt.count
            ply.captured = captured
            ply.landings = path
            ply.origin = hunt.origin
            ply.target = lowest_bit(at)
            ply.crowns = hunt.crowning_row != 0 and (is_king or at & hunt.crowning_row != 0)
        hunt.count += 1


def generate_captures(board: BoardPtr, pieces: Squares, plies: PlyPtr, room: cython.int) -> cython.int:
    """Counts every capture path of `pieces`, and writes the first `room` of them: flying kings have no known limit."""
    hunt = cython.declare(Hunt)
    hunt.board = board
    hunt.plies = plies
    hunt.best = hunt.count = 0
    hunt.room = room
    while pieces:
        hunt.origin = lowest_bit(pieces)
        pieces &= pieces - 1
        piece: Squares = only_bit(hunt.origin)
        hunt.empty = ON_BOARD & ~(board.own | board.rival) | piece
        hunt.crowning_row = 0 if piece & board.kings else crowning_row(board)
        follow(cython.address(hunt), piece, hunt.crowning_row == 0, 0, 0, 0)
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

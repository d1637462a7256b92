"""The move generator's face to Python: Position in, Move and Position out. A mirrored board is reflected here."""

import cython
from cython.cimports.libc.stdlib import free, malloc
from cython.cimports.service.rules.native.bits import (
    CROWNS_IN_PASSING,
    FLYING_KINGS,
    MEN_CAPTURE_BACKWARDS,
    MEN_SPARE_KINGS,
    MOST_PIECES,
    MOST_VALUE,
    Board,
    BoardPtr,
    Ply,
    PlyPtr,
    bit_of,
    count_bits,
    only_bit,
    pack,
    play,
    reflect,
    square_of,
    unpack,
)
from cython.cimports.service.rules.native.movegen import MAX_PLAIN_MOVES, generate, generate_plain

from service.rules.board import Move, Position
from service.rules.color import Color
from service.rules.variant import Choice, Variant

RED = cython.declare(object, Color.RED)
WHITE = cython.declare(object, Color.WHITE)
# Most moves are plain, and there are few enough of those to make each once.
PLAIN_MOVES = cython.declare(
    list,
    [Move((origin, target), (), bool(crown)) for origin in range(33) for target in range(33) for crown in range(2)],
)
PERFT_ROOM = cython.declare(cython.int, 1 << 16)
FLAGS = cython.declare(dict, {})


def flags_of(variant: Variant) -> cython.uint:
    if variant not in FLAGS:
        FLAGS[variant] = (
            FLYING_KINGS * variant.flying_kings
            | MEN_CAPTURE_BACKWARDS * variant.men_capture_backwards
            | MEN_SPARE_KINGS * (not variant.men_capture_kings)
            | CROWNS_IN_PASSING * variant.crowns_in_passing
            | MOST_PIECES * (variant.choice is Choice.MOST_PIECES)
            | MOST_VALUE * (variant.choice is Choice.MOST_VALUE)
        )
    return FLAGS[variant]


@cython.cfunc
@cython.inline
def seen(squares: cython.uint, mirrored: cython.bint) -> cython.uint:
    return reflect(squares) if mirrored else squares


@cython.cfunc
@cython.inline
def numbered(square: cython.int, mirrored: cython.bint) -> cython.int:
    return ((square - 1) ^ 3) + 1 if mirrored else square


def board_of(position: Position) -> Board:
    red, white, kings, turn, variant = position
    mirrored: cython.bint = variant.mirrored
    board = cython.declare(Board)
    board.forward = 1 if turn is RED else -1
    board.own = unpack(seen(red if turn is RED else white, mirrored))
    board.rival = unpack(seen(white if turn is RED else red, mirrored))
    board.kings = unpack(seen(kings, mirrored))
    board.flags = flags_of(variant)
    return board


def move_of(ply: PlyPtr, mirrored: cython.bint) -> Move:
    origin: cython.int = numbered(square_of(ply.origin), mirrored)
    if not ply.captured:
        plain: Move = PLAIN_MOVES[(origin * 33 + numbered(square_of(ply.target), mirrored)) * 2 + ply.crowns]
        return plain
    path, captures = [origin], []
    bit: cython.int = ply.origin
    jump: cython.int
    for jump in range(count_bits(ply.captured) - 1, -1, -1):
        landing: cython.int = (ply.landings >> 5 * jump & 31) + 1
        target: cython.int = bit_of(landing)
        shift: cython.int = (target - bit) // abs((landing - 1) // 4 - (square_of(bit) - 1) // 4)
        while not ply.captured >> bit & 1:
            bit += shift
        captures.append(numbered(square_of(bit), mirrored))
        path.append(numbered(landing, mirrored))
        bit = target
    return Move(tuple(path), tuple(captures), ply.crowns != 0)


def ply_of(move: Move, mirrored: cython.bint) -> Ply:
    path, captures, crowns = move
    ply = cython.declare(Ply)
    ply.origin = bit_of(numbered(path[0], mirrored))
    ply.target = bit_of(numbered(path[len(path) - 1], mirrored))
    ply.crowns = crowns
    ply.captured = ply.landings = 0
    for square in captures:
        ply.captured |= only_bit(bit_of(numbered(square, mirrored)))
    return ply


def legal_moves(position: Position) -> tuple[Move, ...]:
    """Every legal move, ordered by path. Draws are not this function's business: see GameState."""
    board: Board = board_of(position)
    mirrored: cython.bint = position.variant.mirrored
    usual = cython.declare(Ply[MAX_PLAIN_MOVES])
    plies: PlyPtr = usual
    count: cython.int = generate(cython.address(board), plies, MAX_PLAIN_MOVES)
    if count > MAX_PLAIN_MOVES:
        plies = allocate(count)
        generate(cython.address(board), plies, count)
    try:
        moves = [move_of(plies + index, mirrored) for index in range(count)]
    finally:
        if count > MAX_PLAIN_MOVES:
            free(plies)
    moves.sort()
    return tuple(moves)


def plain_moves(position: Position) -> list[Move]:
    """The moves that capture nothing, which are legal only where there is no capture."""
    board: Board = board_of(position)
    plies = cython.declare(Ply[MAX_PLAIN_MOVES])
    count: cython.int = generate_plain(cython.address(board), plies)
    return [move_of(plies + index, position.variant.mirrored) for index in range(count)]


def after(position: Position, move: Move) -> Position:
    """The position that a legal move leaves."""
    board: Board = board_of(position)
    variant = position.variant
    mirrored: cython.bint = variant.mirrored
    ply: Ply = ply_of(move, mirrored)
    child = cython.declare(Board)
    play(cython.address(board), cython.address(ply), cython.address(child))
    own, rival, kings = (
        seen(pack(child.own), mirrored),
        seen(pack(child.rival), mirrored),
        seen(pack(child.kings), mirrored),
    )
    if child.forward > 0:
        return tuple.__new__(Position, (own, rival, kings, RED, variant))
    return tuple.__new__(Position, (rival, own, kings, WHITE, variant))


def perft(position: Position, depth: cython.int, once: cython.bint = False) -> int:
    """The number of move sequences `depth` plies long. With `once`, captures that leave the same position are one."""
    if depth < 1:
        return 1
    board: Board = board_of(position)
    plies: PlyPtr = allocate(PERFT_ROOM * depth)
    with cython.nogil:
        leaves: cython.longlong = count_leaves(cython.address(board), depth, once, plies)
    free(plies)
    return int(leaves)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def count_leaves(board: BoardPtr, depth: cython.int, once: cython.bint, plies: PlyPtr) -> cython.longlong:
    count: cython.int = min(generate(board, plies, PERFT_ROOM), PERFT_ROOM)
    if once and count and plies.captured:
        count = drop_equal(plies, count)
    if depth == 1:
        return count
    leaves: cython.longlong = 0
    child = cython.declare(Board)
    index: cython.int
    for index in range(count):
        play(board, plies + index, cython.address(child))
        leaves += count_leaves(cython.address(child), depth - 1, once, plies + count)
    return leaves


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def drop_equal(plies: PlyPtr, count: cython.int) -> cython.int:
    kept: cython.int = 0
    index: cython.int
    earlier: cython.int
    for index in range(count):
        ply: Ply = plies[index]
        for earlier in range(kept):
            same_ends: cython.bint = plies[earlier].origin == ply.origin and plies[earlier].target == ply.target
            if same_ends and plies[earlier].captured == ply.captured and plies[earlier].crowns == ply.crowns:
                break
        else:
            plies[kept] = ply
            kept += 1
    return kept


@cython.cfunc
def allocate(count: cython.size_t) -> PlyPtr:
    plies: PlyPtr = cython.cast(PlyPtr, malloc(count * cython.sizeof(Ply)))
    if not plies:
        raise MemoryError
    return plies

"""The move generator's face to Python: Position in, Move and Position out."""

import cython
from cython.cimports.libc.stdlib import free, malloc
from cython.cimports.service.rules.native.bits import (
    FLYING_KINGS,
    Board,
    BoardPtr,
    Ply,
    PlyPtr,
    bit_of,
    count_bits,
    only_bit,
    pack,
    play,
    square_of,
    unpack,
)
from cython.cimports.service.rules.native.movegen import MAX_PLAIN_MOVES, generate, generate_plain

from service.rules.board import Move, Position
from service.rules.color import Color
from service.rules.variant import Variant

RED = cython.declare(object, Color.RED)
WHITE = cython.declare(object, Color.WHITE)
# Most moves are plain, and there are few enough of those to make each once.
PLAIN_MOVES = cython.declare(
    list,
    [Move((origin, target), (), bool(crown)) for origin in range(33) for target in range(33) for crown in range(2)],
)
PERFT_ROOM = cython.declare(cython.int, 1 << 16)


def flags_of(variant: Variant) -> cython.uint:
    return FLYING_KINGS if variant.flying_kings else 0


def board_of(position: Position) -> Board:
    red, white, kings, turn, variant = position
    board = cython.declare(Board)
    board.forward = 1 if turn is RED else -1
    board.own = unpack(red if turn is RED else white)
    board.rival = unpack(white if turn is RED else red)
    board.kings = unpack(kings)
    board.flags = flags_of(variant)
    return board


def move_of(ply: PlyPtr) -> Move:
    origin: cython.int = square_of(ply.origin)
    if not ply.captured:
        plain: Move = PLAIN_MOVES[(origin * 33 + square_of(ply.target)) * 2 + ply.crowns]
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
        captures.append(square_of(bit))
        path.append(landing)
        bit = target
    return Move(tuple(path), tuple(captures), ply.crowns != 0)


def ply_of(move: Move) -> Ply:
    path, captures, crowns = move
    ply = cython.declare(Ply)
    ply.origin = bit_of(path[0])
    ply.target = bit_of(path[len(path) - 1])
    ply.crowns = crowns
    ply.captured = ply.landings = 0
    for square in captures:
        ply.captured |= only_bit(bit_of(square))
    return ply


def legal_moves(position: Position) -> tuple[Move, ...]:
    """Every legal move, ordered by path. Draws are not this function's business: see GameState."""
    board: Board = board_of(position)
    usual = cython.declare(Ply[MAX_PLAIN_MOVES])
    plies: PlyPtr = usual
    count: cython.int = generate(cython.address(board), plies, MAX_PLAIN_MOVES)
    if count > MAX_PLAIN_MOVES:
        plies = allocate(count)
        generate(cython.address(board), plies, count)
    try:
        moves = [move_of(plies + index) for index in range(count)]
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
    return [move_of(plies + index) for index in range(count)]


def after(position: Position, move: Move) -> Position:
    """The position that a legal move leaves."""
    board: Board = board_of(position)
    ply: Ply = ply_of(move)
    child = cython.declare(Board)
    play(cython.address(board), cython.address(ply), cython.address(child))
    variant = position.variant
    if child.forward > 0:
        return tuple.__new__(Position, (pack(child.own), pack(child.rival), pack(child.kings), RED, variant))
    return tuple.__new__(Position, (pack(child.rival), pack(child.own), pack(child.kings), WHITE, variant))


def perft(position: Position, depth: cython.int) -> int:
    """The number of move sequences `depth` plies long."""
    if depth < 1:
        return 1
    board: Board = board_of(position)
    plies: PlyPtr = allocate(PERFT_ROOM * depth)
    with cython.nogil:
        leaves: cython.longlong = count_leaves(cython.address(board), depth, plies)
    free(plies)
    return int(leaves)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def count_leaves(board: BoardPtr, depth: cython.int, plies: PlyPtr) -> cython.longlong:
    count: cython.int = generate(board, plies, PERFT_ROOM)
    if depth == 1:
        return count
    leaves: cython.longlong = 0
    child = cython.declare(Board)
    index: cython.int
    for index in range(min(count, PERFT_ROOM)):
        play(board, plies + index, cython.address(child))
        leaves += count_leaves(cython.address(child), depth - 1, plies + count)
    return leaves


@cython.cfunc
def allocate(count: cython.size_t) -> PlyPtr:
    plies: PlyPtr = cython.cast(PlyPtr, malloc(count * cython.sizeof(Ply)))
    if not plies:
        raise MemoryError
    return plies

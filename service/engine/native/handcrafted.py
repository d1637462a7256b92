"""Rules of thumb for judging a position. The weaker levels use them, and so does the first round of training."""

import cython
from cython.cimports.service.engine.native.handcrafted import material
from cython.cimports.service.engine.native.scores import KING, MAN
from cython.cimports.service.rules.native.bits import (
    FLYING_KINGS,
    ON_BOARD,
    BoardPtr,
    Squares,
    count_bits,
    pack,
    turn_around,
)


def by_hand(board: BoardPtr) -> cython.int:
    """Material, worth more as the board empties so that the side ahead trades, and where the pieces stand."""
    lead: cython.int = material(board, 5 * MAN // 2 if board.flags & FLYING_KINGS else KING)
    count: cython.int = count_bits(board.own | board.rival)
    own: cython.int = placement(board.own, board.kings, board.forward, count)
    rival: cython.int = placement(board.rival, board.kings, -board.forward, count)
    score: cython.int = lead + lead * (24 - count) // 48 + own - rival
    spare: cython.int = 2 * count_bits(board.own) - count
    if spare >= 2:
        return score + pursuit(board.own & board.kings, board.rival)
    return score - pursuit(board.rival & board.kings, board.own) if spare <= -2 else score


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def pursuit(kings: Squares, prey: Squares) -> cython.int:
    """What it is worth to the side that is well ahead that few enemies are left, and that its kings are near them."""
    score: cython.int = 100 * max(0, 6 - count_bits(prey))
    near: Squares = prey
    for _ in range(6):
        near |= (near << 4 | near << 5 | near >> 4 | near >> 5) & ON_BOARD
        score += 14 * count_bits(kings & near)
    return score


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def placement(pieces: Squares, all_kings: Squares, forward: cython.int, count: cython.int) -> cython.int:
    men: cython.uint = pack(pieces & ~all_kings)
    kings: cython.uint = pack(pieces & all_kings)
    if forward < 0:
        men, kings = turn_around(men), turn_around(kings)
    centre: cython.uint = 0x00666600  # 10, 11, 14, 15, 18, 19, 22, 23
    edge: cython.uint = 0xF818181F
    bridge: cython.uint = 0b0101  # 1 and 3 between them guard the whole back row
    rows: cython.int = (
        count_bits(men >> 4 & 0x0F0F0F0F) + 2 * count_bits(men >> 8 & 0xFF00FF) + 4 * count_bits(men >> 16)
    )
    guards: cython.int = count_bits(men & 0b0111) + (men & bridge == bridge)
    score: cython.int = 12 * count_bits(men & centre) + 30 * count_bits(kings & centre) - 20 * count_bits(kings & edge)
    return score + guards * (10 + count) + rows * (16 - count) // 2

# What the search learns about moves: how often each kind has caused a cut-off, alone and after an earlier move.
from libc.stdlib cimport abs

from service.rules.native.bits cimport BoardPtr, PlyPtr

cdef enum:
    MOVE_KINDS = 4 * 35 * 4  # see move_kind
    MAX_HISTORY = 16384

cdef struct History:
    short[MOVE_KINDS] alone
    # A kind names its side, so replies to the opponent's move and follow-ups to one's own share this table.
    short[MOVE_KINDS][MOVE_KINDS] continuations

ctypedef History* HistoryPtr

cdef inline int move_kind(BoardPtr board, PlyPtr ply) noexcept nogil:
    """Numbers a move by its side, piece, origin and rough direction."""
    cdef int piece = 2 * (board.forward > 0) + (board.kings >> ply.origin & 1), distance = ply.target - ply.origin
    return (piece * 35 + ply.origin) * 4 + 2 * (distance > 0) + (distance & 3 != 0)

cdef inline int record_of(HistoryPtr history, int kind, int last_move, int own_move) noexcept nogil:
    return history.alone[kind] + history.continuations[last_move][kind] + history.continuations[own_move][kind]

cdef inline void pull(short* value, int bonus, int limit) noexcept nogil:
    """Adds less of the bonus the nearer the value already is to the limit on that side."""
    value[0] += bonus - value[0] * abs(bonus) // limit

cdef inline void reward(HistoryPtr history, int kind, int last_move, int own_move, int bonus) noexcept nogil:
    pull(&history.alone[kind], bonus, MAX_HISTORY)
    pull(&history.continuations[last_move][kind], bonus, MAX_HISTORY)
    pull(&history.continuations[own_move][kind], bonus, MAX_HISTORY)

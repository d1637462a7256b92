from service.engine.native.scores cimport MAN
from service.rules.native.bits cimport BoardPtr, count_bits

cdef int by_hand(BoardPtr board) noexcept nogil

cdef inline int material(BoardPtr board, int king) noexcept nogil:
    cdef int pieces = count_bits(board.own) - count_bits(board.rival)
    cdef int kings = count_bits(board.own & board.kings) - count_bits(board.rival & board.kings)
    return MAN * pieces + (king - MAN) * kings

cimport cython
from libc.stdint cimport uint64_t

from service.engine.native.features cimport PLANES
from service.engine.native.network cimport Forward, LayerPtr, NetworkPtr
from service.rules.native.bits cimport BoardPtr

cdef enum:
    ENDING_PIECES = 8  # the most that the second network judges
    RECENT = 65536

@cython.final
cdef class Evaluator:
    cdef object memory
    cdef NetworkPtr network
    cdef LayerPtr layers
    cdef int ending_pieces
    cdef uint64_t[2 * PLANES] seen  # for each layer, its planes two to a word
    cdef uint64_t[RECENT] recent  # the top of a position's key, with its score in the low 16 bits
    cdef Forward forward
    cdef int evaluate_cached(self, BoardPtr board, unsigned long long key) noexcept nogil
    cdef int evaluate(self, BoardPtr board) noexcept nogil

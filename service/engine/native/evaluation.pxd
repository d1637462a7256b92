cimport cython
from libc.stdint cimport uint64_t

from service.engine.native.features cimport PLANES
from service.engine.native.network cimport Forward, LayerPtr, NetworkPtr
from service.rules.native.bits cimport BoardPtr

@cython.final
cdef class Evaluator:
    cdef object memory
    cdef NetworkPtr network
    cdef LayerPtr layers
    cdef uint64_t[PLANES] seen  # for each side, its planes two to a word
    cdef Forward forward
    cdef int evaluate(self, BoardPtr board) noexcept nogil

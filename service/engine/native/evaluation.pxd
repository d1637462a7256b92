cimport cython
from libc.stdint cimport uint64_t

from service.engine.native.network cimport Forward, LayerPtr, NetworkPtr
from service.rules.native.bits cimport BoardPtr

@cython.final
cdef class Evaluator:
    cdef object memory
    cdef NetworkPtr network
    cdef LayerPtr layers
    cdef uint64_t[4] seen
    cdef Forward forward
    cdef int evaluate(self, BoardPtr board) noexcept nogil

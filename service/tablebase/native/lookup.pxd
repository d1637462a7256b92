cimport cython
from libc.stdint cimport uint8_t, uint32_t

from service.rules.native.bits cimport FLAG_WORDS, BoardPtr
from service.tablebase.native.index cimport MAX_OF_A_KIND

cdef enum:
    MISSING = 2  # in place of a result, which is 1, 0 or -1 for the side to move

cdef struct Results:
    const uint32_t* offsets
    const uint8_t* runs

@cython.final
cdef class Lookup:
    cdef list views
    cdef uint32_t[33 * (MAX_OF_A_KIND + 1)] binomials
    cdef Results* tables[FLAG_WORDS]  # for each rule set that has any, by material
    cdef int result(self, BoardPtr board) noexcept nogil
    cdef int best_capture(self, BoardPtr board, unsigned long long hunters) noexcept nogil

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from service.tablebase.native.index cimport Placement

@cython.final
cdef class Table:
    cdef readonly bytearray content
    cdef readonly uint64_t size
    cdef uint32_t flags
    cdef uint8_t* values
    cdef list memory
    cdef uint32_t* sets[4]  # for each kind of piece, its sets of squares by rank
    cdef uint32_t[4] ranks  # how many sets each kind has
    cdef uint64_t[4] strides  # what one rank of each kind adds to the index

cdef inline void placement_at(Table table, uint64_t index, Placement* pieces) noexcept nogil:
    cdef int kind
    for kind in range(3, -1, -1):
        pieces.sets[kind] = table.sets[kind][index % table.ranks[kind]]
        index //= table.ranks[kind]

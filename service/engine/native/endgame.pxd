cimport cython
from libc.stdint cimport uint8_t, uint32_t

from service.rules.native.bits cimport BoardPtr

# A table's byte: DRAWN, a win's distance (1-80), or LOST plus a loss's distance. The distance is in plies to the next
# capture or crowning, or to the end of the game.
cdef enum:
    DRAWN = 0
    LOST = 128
    IMPOSSIBLE = 255  # two pieces on one square
    MAX_OF_A_KIND = 4

# The pieces as the side to move sees them, packed, so that it always plays Red.
cdef struct Placement:
    uint32_t men, kings, rival_men, rival_kings

cdef Placement placement_of(BoardPtr board) noexcept nogil
cdef size_t index_of(Placement pieces) noexcept nogil
cdef Placement placement_at(int* material, size_t index) noexcept nogil

@cython.final
cdef class Lookup:
    cdef list views
    cdef const uint8_t* tables[625]
    cdef int value(self, BoardPtr board) noexcept nogil

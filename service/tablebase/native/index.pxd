# Where a position stands in its table. There is one table for each material, with the mover as Red.
#
# Each kind of piece is ranked alone, in the combinatorial number system, and the four ranks are the digits of the
# index. That wastes the places where two pieces overlap, which cost almost nothing once compressed, and keeps a probe
# cheap.
from libc.stdint cimport uint32_t, uint64_t

from service.rules.native.bits cimport BoardPtr, count_bits, lowest_bit, pack, turn_around, unpack

cdef enum:
    # The kinds of piece, from the most significant digit to the least.
    MEN = 0
    RIVAL_MEN = 1
    KINGS = 2
    RIVAL_KINGS = 3
    MAX_OF_A_KIND = 6  # enough for seven pieces
    MATERIALS = 7 * 7 * 7 * 7

# Row k holds n choose k, for n from 0 to 32.
ctypedef uint32_t* Binomials

# The squares of each kind, packed, as the side to move sees them.
cdef struct Placement:
    uint32_t sets[4]

cdef inline int squares_for(int kind) noexcept nogil:
    """A man never stands on its crowning row."""
    return 28 if kind < KINGS else 32

cdef inline uint32_t rank_of(Binomials binomials, int kind, uint32_t squares) noexcept nogil:
    cdef uint32_t rank = 0
    if kind == RIVAL_MEN:
        squares >>= 4
    while squares:
        binomials += 33
        rank += binomials[lowest_bit(squares)]
        squares &= squares - 1
    return rank

cdef inline uint64_t index_of(Binomials binomials, Placement* pieces) noexcept nogil:
    cdef uint64_t index = 0
    cdef int kind
    for kind in range(4):
        index *= binomials[33 * count_bits(pieces.sets[kind]) + squares_for(kind)]
        index += rank_of(binomials, kind, pieces.sets[kind])
    return index

cdef inline int material_of(Placement* pieces) noexcept nogil:
    """Numbers the material, below MATERIALS."""
    cdef int kind, number = 0
    for kind in range(4):
        number = number * (MAX_OF_A_KIND + 1) + count_bits(pieces.sets[kind])
    return number

cdef inline void place(BoardPtr board, Placement* pieces) noexcept nogil:
    cdef uint32_t own = pack(board.own), rival = pack(board.rival), kings = pack(board.kings)
    if board.forward < 0:
        own, rival, kings = turn_around(own), turn_around(rival), turn_around(kings)
    pieces.sets[MEN] = own & ~kings
    pieces.sets[RIVAL_MEN] = rival & ~kings
    pieces.sets[KINGS] = own & kings
    pieces.sets[RIVAL_KINGS] = rival & kings

cdef inline bint set_out(Placement* pieces, uint32_t flags, BoardPtr board) noexcept nogil:
    """Puts the pieces on a board with Red to move, and says whether each has a square to itself."""
    cdef uint32_t men = pieces.sets[MEN] | pieces.sets[RIVAL_MEN], kings = pieces.sets[KINGS] | pieces.sets[RIVAL_KINGS]
    board.own = unpack(pieces.sets[MEN] | pieces.sets[KINGS])
    board.rival = unpack(pieces.sets[RIVAL_MEN] | pieces.sets[RIVAL_KINGS])
    board.kings = unpack(kings)
    board.forward = 1
    board.flags = flags
    return not (men & kings or board.own & board.rival)

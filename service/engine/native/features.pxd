# What the network is told about a position: sets of squares, each packed into a plane of 32 inputs.
from service.rules.native.bits cimport ON_BOARD, BoardPtr, Squares, count_bits, pack, step

cdef enum:
    PLANES = 10

cdef inline void describe_side(Squares own, Squares rival, Squares kings, int forward, unsigned int* planes) noexcept nogil:
    """Men; kings; squares that a piece can step to and not be jumped; kings with no such step; pieces under attack."""
    cdef Squares empty = ON_BOARD & ~(own | rival), attacked = 0, safe = 0, free = 0, targets
    cdef Squares faced[4]
    cdef int direction, shift
    for direction in range(4):
        shift = (4 + (direction & 1)) * (forward if direction < 2 else -forward)
        faced[direction] = step(rival if direction < 2 else rival & kings, -shift)
        attacked |= faced[direction] & step(empty, shift)
    for direction in range(4):
        shift = (4 + (direction & 1)) * (forward if direction < 2 else -forward)
        # A piece that steps up to an enemy leaves its own square for that enemy to land on.
        targets = step(own if direction < 2 else own & kings, shift) & empty & ~(attacked | faced[direction])
        safe |= targets
        free |= step(targets, -shift)
    planes[0] = pack(own & ~kings)
    planes[1] = pack(own & kings)
    planes[2] = pack(safe)
    planes[3] = pack(own & kings & ~free)
    planes[4] = pack(own & attacked)

cdef inline void describe(BoardPtr board, unsigned int* planes) noexcept nogil:
    # One input is the opposition: whether the mover's even rows hold an odd number of pieces. It settles who must
    # give way in an ending, and a network cannot count it. It takes a place on the far row, where no man can stand.
    cdef unsigned int pieces = pack(board.own | board.rival)
    # Written out for each side, so that every shift is a constant.
    if board.forward > 0:
        describe_side(board.own, board.rival, board.kings, 1, planes)
        describe_side(board.rival, board.own, board.kings, -1, planes + PLANES // 2)
        planes[0] |= <unsigned int>count_bits(pieces & 0x0F0F0F0FU) << 31
    else:
        describe_side(board.own, board.rival, board.kings, -1, planes)
        describe_side(board.rival, board.own, board.kings, 1, planes + PLANES // 2)
        planes[0] |= count_bits(pieces & 0xF0F0F0F0U) & 1

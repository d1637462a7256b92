# What the network is told about a position: sets of squares, each packed into a plane of 32 inputs.
from service.rules.native.bits cimport FLYING_KINGS, ON_BOARD, BoardPtr, Squares, count_bits, pack, step

cdef enum:
    PLANES = 10

cdef inline Squares slide(Squares reached, Squares empty, int shift) noexcept nogil:
    """Carries each square on along a diagonal for as long as it is empty, up to and with the first that is not."""
    cdef Squares ray = reached
    while ray:
        ray = step(ray & empty, shift)
        reached |= ray
    return reached

cdef inline void describe_side(
    Squares own, Squares rival, Squares kings, int forward, bint flying, unsigned int* planes
) noexcept nogil:
    """Men; kings; squares that a piece can move to and not be jumped; kings with no such move; pieces under attack."""
    cdef Squares empty = ON_BOARD & ~(own | rival), attacked = 0, safe = 0, free = 0, targets
    cdef Squares faced[4]
    cdef int direction, shift
    for direction in range(4):
        shift = (4 + (direction & 1)) * (forward if direction < 2 else -forward)
        faced[direction] = step(rival if direction < 2 else rival & kings, -shift)
        if flying:
            faced[direction] |= slide(step(rival & kings, -shift), empty, -shift)
        attacked |= faced[direction] & step(empty, shift)
    for direction in range(4):
        shift = (4 + (direction & 1)) * (forward if direction < 2 else -forward)
        targets = step(own if direction < 2 else own & kings, shift)
        if flying:
            targets |= slide(step(own & kings, shift), empty, shift)
        # A piece that steps up to an enemy leaves its own square for that enemy to land on.
        targets &= empty & ~(attacked | faced[direction])
        safe |= targets
        free |= slide(step(targets, -shift), empty, -shift) if flying else step(targets, -shift)
    planes[0] = pack(own & ~kings)
    planes[1] = pack(own & kings)
    planes[2] = pack(safe)
    planes[3] = pack(own & kings & ~free)
    planes[4] = pack(own & attacked)

cdef inline void describe(BoardPtr board, unsigned int* planes) noexcept nogil:
    # One input is the opposition: whether the mover's even rows hold an odd number of pieces. It settles who must
    # give way in an ending, and a network cannot count it. It takes a place on the far row, where no man can stand.
    cdef unsigned int pieces = pack(board.own | board.rival)
    if board.flags & FLYING_KINGS and board.kings:
        describe_side(board.own, board.rival, board.kings, board.forward, True, planes)
        describe_side(board.rival, board.own, board.kings, -board.forward, True, planes + PLANES // 2)
    elif board.forward > 0:
        # Written out for each side, so that every shift is a constant.
        describe_side(board.own, board.rival, board.kings, 1, False, planes)
        describe_side(board.rival, board.own, board.kings, -1, False, planes + PLANES // 2)
    else:
        describe_side(board.own, board.rival, board.kings, -1, False, planes)
        describe_side(board.rival, board.own, board.kings, 1, False, planes + PLANES // 2)
    if board.forward > 0:
        planes[0] |= <unsigned int>count_bits(pieces & 0x0F0F0F0FU) << 31
    else:
        planes[0] |= count_bits(pieces & 0xF0F0F0F0U) & 1

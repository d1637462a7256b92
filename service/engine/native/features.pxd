# What the network is told about a position: sets of squares, each packed into a plane of 32 inputs.
from service.rules.native.bits cimport (
    FLYING_KINGS, MEN_CAPTURE_BACKWARDS, MEN_SPARE_KINGS, ON_BOARD, BoardPtr, Squares, count_bits, pack, step
)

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
    Squares own, Squares rival, Squares kings, int forward, int flags, unsigned int* planes
) noexcept nogil:
    """Men; kings; squares that a piece can move to and not be jumped; kings with no such move; pieces under attack."""
    cdef Squares empty = ON_BOARD & ~(own | rival), attacked = 0, by_kings = 0, safe = 0, free = 0, targets, spared
    cdef Squares[4] faced, faced_by_kings
    cdef bint flying = flags & FLYING_KINGS and kings
    cdef int direction, shift
    for direction in range(4):
        shift = (4 + (direction & 1)) * (forward if direction < 2 else -forward)
        faced_by_kings[direction] = step(rival & kings, -shift)
        if flying:
            faced_by_kings[direction] = slide(faced_by_kings[direction], empty, -shift)
        faced[direction] = faced_by_kings[direction]
        if direction < 2 or flags & MEN_CAPTURE_BACKWARDS:
            faced[direction] |= step(rival, -shift)
        attacked |= faced[direction] & step(empty, shift)
        by_kings |= faced_by_kings[direction] & step(empty, shift)
    for direction in range(4):
        shift = (4 + (direction & 1)) * (forward if direction < 2 else -forward)
        targets = step(own if direction < 2 else own & kings, shift)
        if flying:
            targets |= slide(step(own & kings, shift), empty, shift)
        spared = step(own & kings, shift) & ~(by_kings | faced_by_kings[direction]) if flags & MEN_SPARE_KINGS else 0
        # A piece that steps up to an enemy leaves its own square for that enemy to land on.
        targets &= empty & (spared | ~(attacked | faced[direction]))
        safe |= targets
        free |= slide(step(targets, -shift), empty, -shift) if flying else step(targets, -shift)
    if flags & MEN_SPARE_KINGS:
        attacked &= by_kings | ~kings
    planes[0] = pack(own & ~kings)
    planes[1] = pack(own & kings)
    planes[2] = pack(safe)
    planes[3] = pack(own & kings & ~free)
    planes[4] = pack(own & attacked)

cdef inline void describe(BoardPtr board, unsigned int* planes) noexcept nogil:
    # One input is the opposition: whether the mover's even rows hold an odd number of pieces. It settles who must
    # give way in an ending, and a network cannot count it. It takes a place on the far row, where no man can stand.
    cdef unsigned int pieces = pack(board.own | board.rival)
    if board.flags:
        describe_side(board.own, board.rival, board.kings, board.forward, board.flags, planes)
        describe_side(board.rival, board.own, board.kings, -board.forward, board.flags, planes + PLANES // 2)
    elif board.forward > 0:
        # Written out for each side, so that every shift is a constant.
        describe_side(board.own, board.rival, board.kings, 1, 0, planes)
        describe_side(board.rival, board.own, board.kings, -1, 0, planes + PLANES // 2)
    else:
        describe_side(board.own, board.rival, board.kings, -1, 0, planes)
        describe_side(board.rival, board.own, board.kings, 1, 0, planes + PLANES // 2)
    if board.forward > 0:
        planes[0] |= <unsigned int>count_bits(pieces & 0x0F0F0F0FU) << 31
    else:
        planes[0] |= count_bits(pieces & 0xF0F0F0F0U) & 1

from service.rules.native.bits cimport ON_BOARD, BoardPtr, PlyPtr, Squares, step

cdef enum:
    # Each empty square can be reached along four diagonals at most, and no plain move needs more room than that.
    MAX_PLAIN_MOVES = 128

cdef Squares flying_jumpers(Squares kings, Squares prey, Squares empty) noexcept nogil
cdef Squares capturers_by_flags(BoardPtr board) noexcept nogil
cdef int generate_captures(BoardPtr board, Squares pieces, PlyPtr plies, int room) noexcept nogil
cdef int generate_plain(BoardPtr board, PlyPtr plies) noexcept nogil
cdef int generate(BoardPtr board, PlyPtr plies, int room) noexcept nogil

cdef inline Squares jumpers(Squares prey, Squares empty, int shift) noexcept nogil:
    return step(prey & step(empty, -shift), -shift)

cdef inline Squares capturers(BoardPtr board) noexcept nogil:
    """The mover's pieces that can capture. The search asks this of every move, so it is inlined."""
    cdef Squares empty = ON_BOARD & ~(board.own | board.rival), kings = board.own & board.kings
    cdef Squares up = jumpers(board.rival, empty, 4) | jumpers(board.rival, empty, 5)
    cdef Squares down = jumpers(board.rival, empty, -4) | jumpers(board.rival, empty, -5)
    if board.flags:
        return capturers_by_flags(board)
    return board.own & (up if board.forward > 0 else down) | kings & (up | down)

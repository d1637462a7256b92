from service.rules.native.bits cimport BoardPtr, PlyPtr, Squares

cdef enum:
    # Each empty square can be reached along four diagonals at most, and no plain move needs more room than that.
    MAX_PLAIN_MOVES = 128

cdef Squares capturers(BoardPtr board) noexcept nogil
cdef int generate_captures(BoardPtr board, Squares pieces, PlyPtr plies, int room) noexcept nogil
cdef int generate_plain(BoardPtr board, PlyPtr plies) noexcept nogil
cdef int generate(BoardPtr board, PlyPtr plies, int room) noexcept nogil

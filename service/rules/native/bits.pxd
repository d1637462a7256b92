from libc.stdint cimport uint8_t, uint32_t, uint64_t

ctypedef uint64_t Squares

cdef extern from "service/rules/native/bits.h" nogil:
    const Squares ON_BOARD, RED_BACK_ROW, WHITE_BACK_ROW
    int count_bits(Squares squares)
    int lowest_bit(Squares squares)
    Squares only_bit(int bit)
    int square_of(int bit)
    int bit_of(int square)
    Squares step(Squares squares, int shift)
    Squares unpack(uint32_t packed)
    uint32_t pack(Squares squares)
    uint32_t turn_around(uint32_t packed)
    uint32_t reflect(uint32_t packed)

# The bits of a board's flags. Each is a way in which a rule set's moves differ from those of English draughts.
cdef enum:
    FLYING_KINGS = 1
    MEN_CAPTURE_BACKWARDS = 2
    MEN_SPARE_KINGS = 4
    CROWNS_IN_PASSING = 8
    MOST_PIECES = 16
    MOST_VALUE = 32
    FLAG_WORDS = 64  # how many combinations there are

cdef struct Board:
    Squares own  # the pieces of the side to move
    Squares rival
    Squares kings
    int forward  # 1 when Red is to move, -1 when White is
    uint32_t flags

cdef struct Ply:
    Squares captured
    uint64_t landings  # a capture's landing squares less one, five bits each, the last one lowest
    uint8_t origin  # a bit number, as is target
    uint8_t target
    uint8_t crowns

ctypedef Board* BoardPtr
ctypedef Ply* PlyPtr

cdef inline void play(BoardPtr board, PlyPtr ply, BoardPtr after) noexcept nogil:
    cdef Squares origin = only_bit(ply.origin), target = only_bit(ply.target)
    cdef Squares king = (board.kings >> ply.origin & 1 | ply.crowns) << ply.target
    after.own = board.rival & ~ply.captured
    after.rival = board.own & ~origin | target
    after.kings = board.kings & ~(origin | ply.captured) | king
    after.forward = -board.forward
    after.flags = board.flags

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

cdef struct Board:
    Squares own  # the pieces of the side to move
    Squares rival
    Squares kings
    int forward  # 1 when Red is to move, -1 when White is
    bint flying

cdef struct Ply:
    Squares captured
    uint64_t landings  # a capture's landing squares less one, five bits each, the last one lowest
    uint8_t origin  # a bit number, as is target
    uint8_t target

ctypedef Board* BoardPtr
ctypedef Ply* PlyPtr

cdef inline Squares crowning_row(BoardPtr board) noexcept nogil:
    return WHITE_BACK_ROW if board.forward > 0 else RED_BACK_ROW

cdef inline bint crowns(BoardPtr board, PlyPtr ply) noexcept nogil:
    return (only_bit(ply.target) & crowning_row(board)) != 0 and not only_bit(ply.origin) & board.kings

cdef inline void play(BoardPtr board, PlyPtr ply, BoardPtr after) noexcept nogil:
    cdef Squares origin = only_bit(ply.origin), target = only_bit(ply.target)
    cdef Squares king = ((board.kings >> ply.origin & 1) << ply.target) | (target & crowning_row(board))
    after.own = board.rival & ~ply.captured
    after.rival = board.own & ~origin | target
    after.kings = board.kings & ~(origin | ply.captured) | king
    after.forward = -board.forward
    after.flying = board.flying

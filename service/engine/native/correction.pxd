# Correction history: how far searches have differed from the estimate, where one side's pieces stood as they do now.
from libc.stdint cimport uint64_t

from service.engine.native.history cimport pull
from service.rules.native.bits cimport BoardPtr

cdef enum:
    SLOT_BITS = 13
    SLOTS = 1 << SLOT_BITS
    MAX_CORRECTION = 8192

cdef struct Corrections:
    short[2][SLOTS] errors  # by the mover's pieces, and by its opponent's

ctypedef Corrections* CorrectionsPtr

cdef inline short* error_of(CorrectionsPtr corrections, BoardPtr board, bint rival) noexcept nogil:
    cdef uint64_t pieces = board.rival if rival else board.own
    pieces ^= (pieces & board.kings) << 29
    return &corrections.errors[rival][(pieces * 0x9E3779B97F4A7C15ULL >> 64 - SLOT_BITS) ^ (board.forward > 0)]

cdef inline int correction_of(CorrectionsPtr corrections, BoardPtr board, int most) noexcept nogil:
    cdef int errors = error_of(corrections, board, False)[0] + error_of(corrections, board, True)[0]
    return errors * most // (2 * MAX_CORRECTION)

cdef inline void learn_error(CorrectionsPtr corrections, BoardPtr board, int error) noexcept nogil:
    cdef int bonus = max(-MAX_CORRECTION // 4, min(MAX_CORRECTION // 4, error))
    pull(error_of(corrections, board, False), bonus, MAX_CORRECTION)
    pull(error_of(corrections, board, True), bonus, MAX_CORRECTION)

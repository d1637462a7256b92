# The transposition table: what earlier visits learned about a position.
from libc.stdint cimport int16_t, uint8_t, uint16_t, uint64_t

from service.engine.native.scores cimport MAX_ESTIMATE
from service.rules.native.bits cimport BoardPtr

cdef extern from * nogil:
    void prefetch "__builtin_prefetch"(void* address)

cdef enum:
    LOWER = 1
    UPPER = 2
    EXACT = 3
    NO_MOVE = 255
    BUCKET = 4  # entries to a cache line

cdef struct TTEntry:
    uint64_t key
    int16_t score
    int16_t estimate
    uint8_t move  # its place in the generator's list
    uint8_t depth
    uint8_t quiet_plies
    uint8_t age_and_bound  # the bound in the low two bits

ctypedef TTEntry* TTEntryPtr

cdef struct Transpositions:
    TTEntryPtr entries
    uint64_t bucket_mask
    uint64_t salt  # mixed into each key, to hide the entries that were made under other conditions

cdef inline uint64_t scramble(uint64_t value) noexcept nogil:
    value = (value ^ value >> 32) * 0x9E3779B97F4A7C15ULL
    value = (value ^ value >> 29) * 0xD6E8FEB86659FD93ULL
    return value ^ value >> 32

cdef inline uint64_t key_of(BoardPtr board) noexcept nogil:
    """Covers the pieces, the turn and every flag. The first flag sits below the kings' 35 bits, the others above."""
    cdef uint64_t flags = board.flags
    cdef uint64_t rest = flags >> 1 << 38 | board.kings << 3 | (flags & 1) << 2 | (board.forward + 1)
    return scramble(board.own * 0xA0761D6478BD642FULL + board.rival * 0xE7037ED1A0B428DBULL + rest * 0x8EBC6AF09C88C6E3ULL)

cdef inline TTEntryPtr bucket_of(Transpositions* table, uint64_t key) noexcept nogil:
    return table.entries + BUCKET * ((key ^ table.salt) & table.bucket_mask)

cdef inline TTEntryPtr find(TTEntryPtr bucket, uint64_t key) noexcept nogil:
    cdef int index
    for index in range(BUCKET):
        if bucket[index].key == key:
            return bucket + index
    return NULL

cdef inline TTEntryPtr place_for(TTEntryPtr bucket, uint64_t key, int age) noexcept nogil:
    """The key's own entry, or else the one that is shallowest, counting those of earlier searches as shallower."""
    cdef int index, worth, least = 1000, place = 0
    for index in range(BUCKET):
        if bucket[index].key == key:
            return bucket + index
        worth = bucket[index].depth - 2 * ((age - bucket[index].age_and_bound + EXACT) & 0xFC)
        if worth < least:
            least, place = worth, index
    return bucket + place

cdef inline int shifted(int score, int plies) noexcept nogil:
    """A win is stored by its distance from the position, and searched by its distance from the root."""
    return score + plies if score > MAX_ESTIMATE else score - plies if score < -MAX_ESTIMATE else score

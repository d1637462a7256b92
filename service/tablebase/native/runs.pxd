# Results are stored as runs, a byte each, in blocks that a probe can find directly. The low two bits of a run are its
# result plus one, and the rest is its length: 1 to 32, or a multiple of 32.
from libc.stdint cimport uint8_t, uint32_t, uint64_t

cdef enum:
    BLOCK = 1024  # positions

cdef inline int length_of(int run) noexcept nogil:
    return (run >> 2) + 1 if run < 128 else ((run >> 2) - 31) * 32

cdef inline int longest_run(int result, int length) noexcept nogil:
    """The run that covers as much of `length` as one byte can."""
    return (length - 1 if length <= 32 else length // 32 + 31) << 2 | (result + 1)

cdef inline int result_at(const uint32_t* offsets, const uint8_t* runs, uint64_t index) noexcept nogil:
    cdef int left = index % BLOCK
    runs += offsets[index // BLOCK]
    while True:
        left -= length_of(runs[0])
        if left < 0:
            return (runs[0] & 3) - 1
        runs += 1

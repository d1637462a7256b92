from libc.stdint cimport int16_t

cdef extern from "service/engine/native/network.h" nogil:
    enum: INPUTS, WIDTH, PAIRS, HIDDEN, LAST, PHASES, UNIT_ONE, LAST_SHIFT, PORTABLE, AVX2, AVX512
    ctypedef struct Head:
        pass
    ctypedef struct Network:
        int16_t* input_bias
        Head* heads
    ctypedef struct Layer:
        int16_t* sums
        unsigned short* added
        unsigned short* removed
        int additions, removals
    ctypedef int (*Forward)(const Network*, const Head*, Layer*) noexcept nogil
    int phase_of(int pieces)
    Forward forward_for(int path)

ctypedef Network* NetworkPtr
ctypedef Layer* LayerPtr

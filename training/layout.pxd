# The layouts of training.model.HEAD and training.samples.SAMPLE, and the gradient's scratch space.
from service.engine.native.network cimport HIDDEN, INPUTS, LAST, PAIRS, WIDTH

cdef enum:
    CHUNK = 128  # samples at a time
    TILE = 64  # first-layer columns at a time

cdef struct Head:
    float hidden[HIDDEN * PAIRS]
    float hidden_bias[HIDDEN]
    float last[HIDDEN * LAST]
    float last_bias[LAST]
    float output[LAST]
    float output_bias[16]

cdef struct Sample:
    unsigned int inputs[4]
    float value, logit

# One sample's pass through the first layer.
cdef struct Work:
    float sums[WIDTH]
    int rows[INPUTS + 15]  # padded to a cache line
    int count

ctypedef Work* WorkPtr
ctypedef Head* HeadPtr
ctypedef Sample* SamplePtr
ctypedef float[::1] Floats
ctypedef unsigned char[::1] Bytes
ctypedef unsigned int[::1] Words

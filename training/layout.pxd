# The layouts of training.model.HEAD and training.samples.SAMPLE.
from service.engine.native.network cimport HIDDEN, LAST, PAIRS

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

ctypedef Head* HeadPtr
ctypedef Sample* SamplePtr
ctypedef float[::1] Floats
ctypedef unsigned char[::1] Bytes

# cython: boundscheck=False, wraparound=False, cdivision=True
"""The network's loss and gradient in floating point, compiled for this machine by training.fit.

A position sets about 20 of the 320 inputs. Adding up those rows is several times faster than a matrix product.
"""

import cython
from cython.cimports.libc.math import rintf, sqrtf, tanhf
from cython.cimports.service.engine.native.features import PLANES, describe
from cython.cimports.service.engine.native.network import HIDDEN, INPUTS, LAST, PAIRS, WIDTH, phase_of
from cython.cimports.service.engine.native.scores import KING, LOGIT, MAN
from cython.cimports.service.rules.native.bits import Board, count_bits, lowest_bit, unpack
from cython.cimports.training.layout import Bytes, Floats, HeadPtr, Sample, SamplePtr

# The pull towards the search's own score: just enough to keep won positions in order, where tanh is flat.
SCORE_PULL = cython.declare(cython.float, 0.004)
WEIGHT_DECAY = cython.declare(cython.float, 0.02)


def accumulate(weights: Floats, gradient: Floats, batch: Bytes) -> float:
    """Adds each sample's gradient to `gradient`, and returns the sum of the squared errors."""
    samples: SamplePtr = cython.cast(SamplePtr, cython.address(batch[0]))
    loss: cython.double = 0
    index: cython.size_t
    for index in range(batch.shape[0] // cython.sizeof(Sample)):
        loss += learn(cython.address(weights[0]), cython.address(gradient[0]), samples + index)
    return float(loss)


def adam(
    weights: Floats,
    gradient: Floats,
    mean: Floats,
    variance: Floats,
    pace: cython.float,
    step: cython.int,
) -> None:
    """Takes one step, and clears the gradient."""
    fast: cython.float = 0.1
    slow: cython.float = max(0.005, 1.0 / (step + 1))
    tiny: cython.float = 1e-8  # also keeps an idle weight's averages out of the slow subnormal range
    i: cython.Py_ssize_t
    for i in range(weights.shape[0]):
        mean[i] += fast * (gradient[i] + tiny * tiny - mean[i])
        variance[i] += slow * (gradient[i] * gradient[i] + tiny - variance[i])
        weights[i] -= pace * (mean[i] / sqrtf(variance[i]) + WEIGHT_DECAY * weights[i])
        gradient[i] = 0


def round_off(weights: Floats, limits: Floats, scales: Floats, rounded: Floats) -> None:
    i: cython.Py_ssize_t
    for i in range(weights.shape[0]):
        weights[i] = min(max(weights[i], -limits[i]), limits[i])
        rounded[i] = rintf(weights[i] * scales[i]) / scales[i]


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def clip(value: cython.float) -> cython.float:
    zero: cython.float = 0
    one: cython.float = 1
    return min(max(value, zero), one)


@cython.cfunc
@cython.exceptval(check=False)
def learn(weights: cython.p_float, gradient: cython.p_float, sample: SamplePtr) -> cython.float:
    rows = cython.declare(cython.int[INPUTS])
    sums = cython.declare(cython.float[WIDTH])
    products = cython.declare(cython.float[PAIRS])
    blame = cython.declare(cython.float[PAIRS])
    i: cython.Py_ssize_t
    row: cython.Py_ssize_t
    rows[0] = INPUTS * WIDTH  # the bias
    count: cython.int = 1
    material: cython.int = 0
    for i in range(4):
        material += count_bits(sample.inputs[i]) * (KING if i & 1 else MAN) * (-1 if i & 2 else 1)
    board = cython.declare(Board)
    board.own = unpack(sample.inputs[0] | sample.inputs[1])
    board.rival = unpack(sample.inputs[2] | sample.inputs[3])
    board.kings = unpack(sample.inputs[1] | sample.inputs[3])
    board.forward = 1
    planes = cython.declare(cython.uint[PLANES])
    describe(cython.address(board), planes)
    for i in range(PLANES):
        pieces: cython.uint = planes[i]
        while pieces:
            rows[count] = (32 * i + lowest_bit(pieces)) * WIDTH
            pieces &= pieces - 1
            count += 1
    for i in range(WIDTH):
        sums[i] = 0
    for row in range(count):
        source: cython.p_float = weights + rows[row]
        for i in range(WIDTH):
            sums[i] += source[i]
    for i in range(PAIRS):
        products[i] = clip(sums[i]) * clip(sums[PAIRS + i])
        blame[i] = 0

    phase: cython.int = phase_of(count_bits(board.own | board.rival))
    head: HeadPtr = cython.cast(HeadPtr, weights + (INPUTS + 1) * WIDTH) + phase
    slope: HeadPtr = cython.cast(HeadPtr, gradient + (INPUTS + 1) * WIDTH) + phase
    loss: cython.float = learn_head(head, slope, products, blame, cython.cast(cython.float, material) / LOGIT, sample)

    for i in range(PAIRS):
        left: cython.float = clip(sums[i])
        right: cython.float = clip(sums[PAIRS + i])
        sums[i] = blame[i] * right * (left == sums[i])
        sums[PAIRS + i] = blame[i] * left * (right == sums[PAIRS + i])
    for row in range(count):
        target: cython.p_float = gradient + rows[row]
        for i in range(WIDTH):
            target[i] += sums[i]
    return loss


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def learn_head(
    head: HeadPtr,
    slope: HeadPtr,
    products: cython.p_float,
    blame: cython.p_float,
    material: cython.float,
    sample: SamplePtr,
) -> cython.float:
    hidden = cython.declare(cython.float[HIDDEN])
    last = cython.declare(cython.float[LAST])
    i: cython.Py_ssize_t
    unit: cython.Py_ssize_t
    total: cython.float
    for i in range(LAST):
        last[i] = head.last_bias[i]
    for unit in range(HIDDEN):
        total = head.hidden_bias[unit]
        for i in range(PAIRS):
            total += head.hidden[unit * PAIRS + i] * products[i]
        hidden[unit] = clip(total)
        for i in range(LAST):
            last[i] += hidden[unit] * head.last[unit * LAST + i]
    logit: cython.float = material + head.output_bias[0]
    for i in range(LAST):
        logit += clip(last[i]) * head.output[i]

    value: cython.float = tanhf(logit)
    error: cython.float = value - sample.value
    # The floor keeps a confident mistake from hiding where tanh is flat.
    push: cython.float = error * (1.05 - value * value) + SCORE_PULL * max(-1, min(1, logit - sample.logit))

    slope.output_bias[0] += push
    for i in range(LAST):
        slope.output[i] += push * clip(last[i])
        last[i] = push * head.output[i] * (clip(last[i]) == last[i])
        slope.last_bias[i] += last[i]
    for unit in range(HIDDEN):
        if hidden[unit] <= 0:
            continue
        total = 0
        for i in range(LAST):
            slope.last[unit * LAST + i] += last[i] * hidden[unit]
            total += last[i] * head.last[unit * LAST + i]
        if hidden[unit] < 1:
            slope.hidden_bias[unit] += total
            for i in range(PAIRS):
                blame[i] += total * head.hidden[unit * PAIRS + i]
            for i in range(PAIRS):
                slope.hidden[unit * PAIRS + i] += total * products[i]
    return error * error

# cython: boundscheck=False, wraparound=False, cdivision=True
"""The network's loss and gradient in floating point, built by training.compiled.

A position sets about 20 of the 320 inputs. Adding up those rows is several times faster than a matrix product.
"""

import cython
from cython.cimports.libc.math import rintf, sqrtf, tanhf
from cython.cimports.service.engine.native.features import PLANES, describe
from cython.cimports.service.engine.native.network import HIDDEN, INPUTS, LAST, PAIRS, WIDTH, phase_of
from cython.cimports.service.engine.native.scores import KING, LOGIT, MAN
from cython.cimports.service.rules.native.bits import Board, count_bits, lowest_bit, unpack
from cython.cimports.service.rules.native.bridge import flags_of
from cython.cimports.training.layout import CHUNK, TILE, Bytes, Floats, HeadPtr, Sample, SamplePtr, Work, WorkPtr

from service.rules import Variant

# The pull towards the search's own score: just enough to keep won positions in order, where tanh is flat.
SCORE_PULL = cython.declare(cython.float, 0.004)
WEIGHT_DECAY = cython.declare(cython.float, 0.02)

WORK = cython.declare(Work[CHUNK])


def accumulate(weights: Floats, gradient: Floats, batch: Bytes, variant: Variant) -> float:
    """Adds each sample's gradient to `gradient`, and returns the sum of the squared errors."""
    samples: SamplePtr = cython.cast(SamplePtr, cython.address(batch[0]))
    loss: cython.double = 0
    count: cython.Py_ssize_t = batch.shape[0] // cython.sizeof(Sample)
    first: cython.Py_ssize_t
    for first in range(0, count, CHUNK):
        size: cython.int = min(CHUNK, count - first)
        loss += accumulate_chunk(
            cython.address(weights[0]), cython.address(gradient[0]), samples + first, size, flags_of(variant)
        )
    return float(loss)


def adam(
    weights: Floats,
    gradient: Floats,
    mean: Floats,
    variance: Floats,
    learning_rate: cython.float,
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
        weights[i] -= learning_rate * (mean[i] / sqrtf(variance[i]) + WEIGHT_DECAY * weights[i])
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
def accumulate_chunk(
    weights: cython.p_float, gradient: cython.p_float, samples: SamplePtr, count: cython.int, flags: cython.uint
) -> cython.float:
    """The first layer is taken a tile of columns at a time, so that all the samples find that tile in the cache."""
    tile = cython.declare(cython.float[TILE])
    work: WorkPtr
    first: cython.Py_ssize_t
    index: cython.Py_ssize_t
    row: cython.Py_ssize_t
    i: cython.Py_ssize_t
    for index in range(count):
        list_rows(samples + index, WORK + index, flags)
    for first in range(0, WIDTH, TILE):
        for index in range(count):
            work = WORK + index
            for i in range(TILE):
                tile[i] = 0
            for row in range(work.count):
                source: cython.p_float = weights + work.rows[row] + first
                for i in range(TILE):
                    tile[i] += source[i]
            for i in range(TILE):
                work.sums[first + i] = tile[i]
    loss: cython.float = 0
    for index in range(count):
        loss += backpropagate(weights, gradient, samples + index, WORK[index].sums)
    for first in range(0, WIDTH, TILE):
        for index in range(count):
            work = WORK + index
            for i in range(TILE):
                tile[i] = work.sums[first + i]
            for row in range(work.count):
                target: cython.p_float = gradient + work.rows[row] + first
                for i in range(TILE):
                    target[i] += tile[i]
    return loss


@cython.cfunc
@cython.exceptval(check=False)
def list_rows(sample: SamplePtr, work: WorkPtr, flags: cython.uint) -> cython.void:
    board = cython.declare(Board)
    board.own = unpack(sample.inputs[0] | sample.inputs[1])
    board.rival = unpack(sample.inputs[2] | sample.inputs[3])
    board.kings = unpack(sample.inputs[1] | sample.inputs[3])
    board.forward = 1
    board.flags = flags
    planes = cython.declare(cython.uint[PLANES])
    describe(cython.address(board), planes)
    work.rows[0] = INPUTS * WIDTH  # the bias
    work.count = 1
    plane: cython.int
    for plane in range(PLANES):
        pieces: cython.uint = planes[plane]
        while pieces:
            work.rows[work.count] = (32 * plane + lowest_bit(pieces)) * WIDTH
            pieces &= pieces - 1
            work.count += 1


@cython.cfunc
@cython.exceptval(check=False)
def backpropagate(
    weights: cython.p_float, gradient: cython.p_float, sample: SamplePtr, sums: cython.p_float
) -> cython.float:
    """Replaces the first layer's sums with their gradients, and returns the squared error."""
    products = cython.declare(cython.float[PAIRS])
    product_gradients = cython.declare(cython.float[PAIRS])
    i: cython.Py_ssize_t
    material: cython.int = 0
    pieces: cython.int = 0
    for i in range(4):
        material += count_bits(sample.inputs[i]) * (KING if i & 1 else MAN) * (-1 if i & 2 else 1)
        pieces += count_bits(sample.inputs[i])
    for i in range(PAIRS):
        products[i] = clip(sums[i]) * clip(sums[PAIRS + i])
        product_gradients[i] = 0

    head: HeadPtr = cython.cast(HeadPtr, weights + (INPUTS + 1) * WIDTH) + phase_of(pieces)
    head_gradient: HeadPtr = cython.cast(HeadPtr, gradient + (INPUTS + 1) * WIDTH) + phase_of(pieces)
    loss: cython.float = backpropagate_head(
        head, head_gradient, products, product_gradients, cython.cast(cython.float, material) / LOGIT, sample
    )

    for i in range(PAIRS):
        left: cython.float = clip(sums[i])
        right: cython.float = clip(sums[PAIRS + i])
        sums[i] = product_gradients[i] * right * (left == sums[i])
        sums[PAIRS + i] = product_gradients[i] * left * (right == sums[PAIRS + i])
    return loss


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def backpropagate_head(
    head: HeadPtr,
    head_gradient: HeadPtr,
    products: cython.p_float,
    product_gradients: cython.p_float,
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
    logit_gradient: cython.float = error * (1.05 - value * value) + SCORE_PULL * max(-1, min(1, logit - sample.logit))

    head_gradient.output_bias[0] += logit_gradient
    for i in range(LAST):
        head_gradient.output[i] += logit_gradient * clip(last[i])
        last[i] = logit_gradient * head.output[i] * (clip(last[i]) == last[i])
        head_gradient.last_bias[i] += last[i]
    for unit in range(HIDDEN):
        if hidden[unit] <= 0:
            continue
        total = 0
        for i in range(LAST):
            head_gradient.last[unit * LAST + i] += last[i] * hidden[unit]
            total += last[i] * head.last[unit * LAST + i]
        if hidden[unit] < 1:
            head_gradient.hidden_bias[unit] += total
            for i in range(PAIRS):
                product_gradients[i] += total * head.hidden[unit * PAIRS + i]
            for i in range(PAIRS):
                head_gradient.hidden[unit * PAIRS + i] += total * products[i]
    return error * error

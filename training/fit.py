"""Fits the network to labelled positions with Adam."""

import logging

import numpy as np

from service.rules import Variant
from training import model
from training.compiled import compiled
from training.model import Weights
from training.samples import Samples

log = logging.getLogger(__name__)

BATCH = 4096


def error(weights: Weights, samples: Samples, variant: Variant) -> float:
    """The mean squared error in the expected result."""
    total = compiled("gradient").accumulate(weights, model.blank(), samples.view(np.uint8), variant)
    return float(total) / len(samples)


def fit(
    start: Weights | None, samples: Samples, held_out: Samples, seen: int, rate: float, variant: Variant
) -> Weights:
    """Trains on `seen` samples in all, with a learning rate that falls in a line from `rate` to nothing."""
    random, kernel = np.random.default_rng(len(samples)), compiled("gradient")
    weights, rounded, gradient, mean, variance = (model.blank() for _ in range(5))
    weights[:] = rounded[:] = model.initial(random) if start is None else start
    steps, per_epoch = seen // BATCH, len(samples) // BATCH
    log.info("before fitting: held out %.5f", error(rounded, held_out, variant))
    for step in range(steps):
        if step % per_epoch == 0:
            samples = samples.take(random.permutation(len(samples)))
            loss = 0.0
        batch = samples[step % per_epoch * BATCH :][:BATCH]
        loss += kernel.accumulate(rounded, gradient, batch.view(np.uint8), variant)
        learning_rate = rate * min((step + 1) / 100, 1 - step / steps)
        kernel.adam(weights, gradient, mean, variance, learning_rate, step)
        # The gradient is taken at the integer weights, so that rounding costs nothing in the end.
        kernel.round_off(weights, model.LIMITS, model.SCALES, rounded)
        if (step + 1) % per_epoch == 0 or step + 1 == steps:
            trained = loss / ((step % per_epoch + 1) * BATCH)
            log.info(
                "step %d of %d: error %.5f, held out %.5f",
                step + 1,
                steps,
                trained,
                error(rounded, held_out, variant),
            )
    return weights

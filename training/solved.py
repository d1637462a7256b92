"""Exact labels from the endgame tables. A default install stops at five pieces, so the network learns the sixth."""

import numpy as np
from numpy.typing import NDArray

from service.engine.native.evaluation import Evaluator
from service.engine.native.root import SCALE
from service.rules import Variant
from service.tablebase import Tables
from service.tablebase.material import Material, materials
from service.tablebase.native.table import Table
from training.compiled import compiled
from training.samples import SAMPLE, Samples

TABLE_LOGIT = 3.5
# A position that the last network judged rightly is kept this often, and one that it judged wholly wrongly always is.
# Wins for the side with fewer pieces are so rare that an even draw would teach none of them.
KEEP_EASY = 0.35
_DRAWS_FOR_EACH_SAMPLE = 12


def table_logit(sign: int | NDArray[np.int32], distance: int | NDArray[np.int32]) -> NDArray[np.float64]:
    """A slow win is worth less than a quick one, which shows the search the way."""
    return np.multiply(sign, TABLE_LOGIT - distance / 40)


def _share(material: Material) -> int:
    """The search rarely needs an estimate below five pieces, or much help with a lead of two or more."""
    pieces = sum(material)
    lead = abs(pieces - 2 * (material.men + material.kings))
    return {5: 8, 6: 36}.get(pieces, 2) if lead <= 1 else 3 if (pieces, lead) == (6, 2) else 1


def table_samples(
    tables: Tables, variant: Variant, weights: bytes | None, count: int, random: np.random.Generator
) -> Samples:
    """About `count` random positions where the mover has no capture, favouring those that `weights` misjudge."""
    held = [material for pieces in range(3, tables.pieces_for(variant) + 1) for material in materials(pieces)]
    per_share, evaluator = count / sum(map(_share, held)), Evaluator(weights)
    parts = []
    for material in held:
        wanted = int(per_share * _share(material))
        places = np.sort(random.integers(material.size, size=_DRAWS_FOR_EACH_SAMPLE * wanted, dtype=np.uint32))
        found = np.empty((len(places), 7), np.uint32)
        both = _loss_distances(tables, variant, material), _loss_distances(tables, variant, material.mirror)
        found = found[: compiled("picks").read_quiet(tables.lookup, *both, evaluator, places, found.ravel())]
        signs, distances, scores = found[:, 4:].astype(np.int32).T
        samples = np.empty(len(found), SAMPLE)
        samples["inputs"] = found[:, :4]
        samples["logit"] = table_logit(signs, distances)
        samples["value"] = np.tanh(samples["logit"])
        errors = np.abs(np.tanh(scores / SCALE["logit"]) - samples["value"])
        parts.append(random.permutation(samples[random.random(len(found)) < KEEP_EASY + errors])[:wanted])
    return np.concatenate(parts)


def _loss_distances(tables: Tables, variant: Variant, material: Material) -> Table:
    table = Table(material, variant)
    tables.files[variant, material].read_loss_distances(table.content)
    return table

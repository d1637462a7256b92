"""Exact labels from the endgame tables. A default install has none past four pieces, so the network learns them."""

from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from service.engine import Tables
from service.engine.native.endgame import LOSS, table_size
from service.engine.tables import MAX_PIECES, Material, materials
from service.rules import Position
from training.compiled import compiled
from training.samples import SAMPLE, Samples

TABLE_LOGIT = 3.5
THREE_A_SIDE = [material for material in materials(6) if material.men + material.kings == 3]


class WiderTables(Tables):
    """The five-piece tables and those for three pieces a side, which take another 1.2 GB."""

    @classmethod
    def open(cls, data_dir: Path) -> Self:
        tables = cls.build(data_dir, MAX_PIECES)
        tables.add(data_dir, THREE_A_SIDE)
        return tables

    def covers(self, position: Position) -> bool:
        three_a_side = position.red.bit_count() == position.white.bit_count() == 3
        return super().covers(position) or (three_a_side and not position.flying_kings)


def table_logit(sign: int | NDArray[np.int64], distance: int | NDArray[np.int64]) -> NDArray[np.float64]:
    """A slow win is worth less than a quick one, which shows the search the way."""
    return np.multiply(sign, TABLE_LOGIT - distance / 40)


def _share(material: Material) -> int:
    """The search rarely needs an estimate below five pieces, or any help with a lead of two."""
    pieces = sum(material)
    lopsided = abs(pieces - 2 * (material.men + material.kings)) > 1
    return 1 if lopsided else {5: 10, 6: 24}.get(pieces, 2)


def table_samples(tables: Tables, count: int, random: np.random.Generator) -> Samples:
    """About `count` random positions where the mover has no capture."""
    held = [material for pieces in range(3, tables.pieces + 1) for material in materials(pieces)]
    held += THREE_A_SIDE * isinstance(tables, WiderTables)
    per_share = count / sum(map(_share, held))
    parts = []
    for material in held:
        wanted = int(per_share * _share(material))
        places = random.integers(table_size(material), size=3 * wanted, dtype=np.uint32)
        found = np.empty((len(places), 5), np.uint32)
        quiet = compiled("picks").read_quiet(tables.lookup, material, places, found.ravel())
        parts.append(found[: min(wanted, quiet)])
    rows = np.concatenate(parts)
    byte = rows[:, 4].astype(np.int64)
    samples = np.empty(len(rows), SAMPLE)
    samples["inputs"] = rows[:, :4]
    samples["logit"] = table_logit(np.where(byte >= LOSS, -1, byte > 0), byte % LOSS)
    samples["value"] = np.tanh(samples["logit"])
    return samples

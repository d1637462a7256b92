"""One resumable round of training: play, then fit."""

import gc
import logging
from functools import partial
from pathlib import Path

import numpy as np

from service.engine.weights import shipped_weights
from service.parallel import lazy_map
from training import model, samples
from training.fit import fit
from training.model import Weights
from training.parallel import open_tables
from training.schedule import SHIPPED, Round
from training.selfplay import ENDINGS, SelfPlay
from training.solved import table_samples

log = logging.getLogger(__name__)

SHARD = 250_000
HELD_OUT = 50_000
TABLE_SHARD = "tables.shard"


def weights_path(folder: Path, name: str) -> Path:
    return folder / name / "weights.npy"


def trained_weights(folder: Path, name: str) -> bytes:
    return b"".join(map(model.quantise, np.load(weights_path(folder, name))))


def run(round_: Round, folder: Path, data_dir: Path, jobs: int) -> None:
    """Does whatever part of the round is not yet on disk."""
    result = weights_path(folder, round_.name)
    if result.exists():
        return
    result.parent.mkdir(parents=True, exist_ok=True)
    shards = [result.parent / TABLE_SHARD] * bool(round_.from_tables)
    shards += [result.parent / f"{number:03}.shard" for number in range(round_.shards)]
    # Whole games are held out, since a game's positions resemble each other.
    held_out = result.parent / "held-out.samples"
    missing = [path for path in [held_out, *shards] if not path.exists()]
    for path in lazy_map(partial(make_shard, round_, folder, data_dir), missing, jobs):
        log.info("made %s", path)
    earlier = [path for name in round_.reuses for path in sorted((folder / name).glob("*.shard"))]
    training = samples.load(earlier + shards)
    log.info("fitting %s to %d distinct positions", round_.name, len(training))
    networks = _player_networks(round_, folder)
    start = networks[-1 if round_.stage == ENDINGS else 0] if networks else None
    fitted = fit(start, training, samples.load([held_out]), int(round_.seen * 1e6), round_.rate, round_.variant)
    networks = [networks[0], fitted] if round_.stage == ENDINGS else [fitted, *networks[1:]]
    np.save(result.with_suffix(".partial.npy"), networks)
    result.with_suffix(".partial.npy").replace(result)


def make_shard(round_: Round, folder: Path, data_dir: Path, path: Path) -> Path:
    tables, seed = open_tables(data_dir), f"{folder.name} {round_.name} {path.name}"
    weights = b"".join(map(model.quantise, _player_networks(round_, folder))) or None
    if path.name == TABLE_SHARD:
        count = int(round_.shards * SHARD * round_.from_tables)
        made = table_samples(tables, round_.variant, weights, count, np.random.default_rng(list(seed.encode())))
    else:
        play = SelfPlay(tables, weights, round_.variant, round_.nodes, seed, round_.stage)
        gc.disable()  # games make no cycles, and the collector would keep walking over every position so far
        try:
            made = play.shard(SHARD if path.suffix == ".shard" else HELD_OUT)
        finally:
            gc.enable()
    samples.save(path, made)
    return path


def _player_networks(round_: Round, folder: Path) -> list[Weights]:
    if round_.player == SHIPPED:
        return model.dequantise(shipped_weights(round_.variant))
    return list(np.load(weights_path(folder, round_.player))) if round_.player else []

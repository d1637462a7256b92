from math import tanh

import numpy as np
import pytest

from service.engine import Tables
from service.engine.native.evaluation import Evaluator
from service.engine.native.root import SCALE
from training import fit, model, rounds, samples
from training.arena import likelihood_ratio
from training.selfplay import SelfPlay


def test_the_engine_computes_the_network_that_was_trained(data_dir):
    weights = model.initial(np.random.default_rng(1))
    weights[:] = np.rint(weights * model.SCALES) / model.SCALES
    evaluator = Evaluator(model.quantise(weights))
    play = SelfPlay(Tables.open(data_dir), None, False, 50, "seed")
    positions = [position for _ in range(40) for position, _, _ in play.game()]
    by_engine = samples.to_samples((p, tanh(evaluator.score(p) / SCALE["logit"]), 0) for p in positions)
    assert fit.error(weights, by_engine) ** 0.5 < 0.01


def test_a_round_learns_and_carries_on_from_its_shards(data_dir, tmp_path, monkeypatch):
    monkeypatch.setattr(rounds, "SHARD", 15_000)
    monkeypatch.setattr(rounds, "HELD_OUT", 2_000)
    round_ = rounds.Round("tiny", None, 2, 30, (), 1, 0.002, flying_kings=True)
    (tmp_path / "tiny").mkdir()
    kept = rounds._play(round_, tmp_path, data_dir, tmp_path / "tiny" / "000.shard")
    written = kept.stat().st_mtime_ns
    rounds.run(round_, tmp_path, data_dir, jobs=1)
    assert kept.stat().st_mtime_ns == written
    held_out = samples.load([tmp_path / "tiny" / "held-out.samples"])
    trained = np.load(rounds.weights_path(tmp_path, "tiny"))
    assert fit.error(trained, held_out) < 0.8 * fit.error(model.blank(), held_out)


@pytest.mark.parametrize(
    ("pairs", "gains"), [([0.5, 0.75, 0.5, 0.25, 0.75] * 100, True), ([0.25, 0.5, 0.75] * 1000, False)]
)
def test_the_sequential_test_tells_a_gain_from_none(pairs, gains):
    assert likelihood_ratio(pairs, 10) * (1 if gains else -1) > 3

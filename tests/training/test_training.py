from itertools import islice
from math import tanh

import numpy as np
import pytest
from click.testing import CliRunner

from service.engine import Tables
from service.engine.native.evaluation import Evaluator
from service.engine.native.root import SCALE
from service.engine.weights import network_name, shipped_weights
from service.notation.fen import read_fen
from service.rules import Color, GameState, Position
from training import __main__ as command
from training import fit, model, rounds, samples
from training.arena import likelihood_ratio
from training.selfplay import BEFORE_ENDINGS, ENDINGS, WHOLE_GAME, SelfPlay
from training.solved import WiderTables, table_logit, table_samples


def test_the_engine_computes_the_network_that_was_trained(data_dir):
    weights = model.initial(np.random.default_rng(1))
    weights[:] = np.rint(weights * model.SCALES) / model.SCALES
    evaluator = Evaluator(model.quantise(weights))
    play = SelfPlay(Tables.open(data_dir), None, False, 50, "seed", WHOLE_GAME)
    positions = [position for start in islice(play.starts(), 40) for position, _, _ in play.game(start)]
    by_engine = samples.to_samples((p, tanh(evaluator.score(p) / SCALE["logit"]), 0) for p in positions)
    assert fit.error(weights, by_engine) ** 0.5 < 0.01


@pytest.fixture
def tiny(data_dir, monkeypatch):
    """Small shards, and the four-piece tables in place of those that take minutes to build."""
    monkeypatch.setattr(rounds, "SHARD", 15_000)
    monkeypatch.setattr(rounds, "HELD_OUT", 2_000)
    monkeypatch.setattr(rounds, "_tables", Tables.open)
    monkeypatch.setattr(WiderTables, "open", Tables.open)


def test_a_round_learns_and_carries_on_from_its_shards(data_dir, tmp_path, tiny):
    round_ = rounds.Round("tiny", None, 2, 30, (), 1, 0.002, flying_kings=True)
    (tmp_path / "tiny").mkdir()
    kept = rounds._play(round_, tmp_path, data_dir, tmp_path / "tiny" / "000.shard")
    written = kept.stat().st_mtime_ns
    rounds.run(round_, tmp_path, data_dir, jobs=1)
    assert kept.stat().st_mtime_ns == written
    held_out = samples.load([tmp_path / "tiny" / "held-out.samples"])
    (trained,) = np.load(rounds.weights_path(tmp_path, "tiny"))
    assert fit.error(trained, held_out) < 0.8 * fit.error(model.blank(), held_out)


def test_the_whole_schedule_runs_and_ships_networks_that_the_engine_loads(data_dir, tmp_path, tiny, monkeypatch):
    monkeypatch.setattr(rounds, "SHARD", 5_000)
    monkeypatch.setattr(rounds, "HELD_OUT", 100)
    monkeypatch.setattr(command, "ROUNDS", [each._replace(shards=2, nodes=20, seen=0.02) for each in rounds.ROUNDS])
    monkeypatch.setattr(command, "NETWORKS", tmp_path)
    options = ["--folder", tmp_path, "--data-dir", data_dir, "--jobs", 1]
    assert CliRunner().invoke(command.main, list(map(str, options)), catch_exceptions=False).exit_code == 0
    for flying_kings in (False, True):
        written = (tmp_path / network_name(flying_kings)).read_bytes()
        assert len(written) == len(shipped_weights(flying_kings))
        assert Evaluator(written).score(read_fen("B:W29-32:B1-12")) > SCALE["man"]


@pytest.mark.parametrize("stage", [ENDINGS, BEFORE_ENDINGS])
def test_a_stage_labels_its_own_positions_only(data_dir, stage):
    shard = SelfPlay(Tables.open(data_dir), None, False, 20, "seed", stage).shard(500)
    assert {sum(int(mask).bit_count() for mask in inputs) for inputs in shard["inputs"]} <= set(stage)


def test_samples_from_the_tables_say_what_the_tables_say(data_dir):
    tables = Tables.open(data_dir)
    drawn = table_samples(tables, 2000, np.random.default_rng(1))
    assert len(drawn) > 1800
    for (men, kings, rival_men, rival_kings), logit in zip(drawn["inputs"].tolist(), drawn["logit"], strict=True):
        position = Position(men | kings, rival_men | rival_kings, kings | rival_kings, Color.RED)
        entry = tables.probe(position)
        assert not GameState(position).must_capture
        assert logit == pytest.approx(table_logit(entry.outcome.sign, entry.distance))


@pytest.mark.parametrize(
    ("pairs", "gains"), [([0.5, 0.75, 0.5, 0.25, 0.75] * 100, True), ([0.25, 0.5, 0.75] * 1000, False)]
)
def test_the_sequential_test_tells_a_gain_from_none(pairs, gains):
    assert likelihood_ratio(pairs, 10) * (1 if gains else -1) > 3

from itertools import islice
from math import tanh

import numpy as np
import pytest
from click.testing import CliRunner

from service.engine import Tables
from service.engine.native.evaluation import Evaluator
from service.engine.native.root import SCALE
from service.engine.weights import network_name, read_network, shipped_weights
from service.notation.fen import read_fen
from service.rules import ENGLISH, VARIANTS, Color, GameState, Position
from service.rules.variant import FLYING
from training import __main__ as command
from training import fit, model, rounds, samples, schedule
from training.arena import Score
from training.selfplay import BEFORE_ENDINGS, ENDINGS, WHOLE_GAME, SelfPlay
from training.solved import table_logit, table_samples


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_the_engine_computes_the_network_that_was_trained(data_dir, variant):
    weights = model.initial(np.random.default_rng(1))
    weights[:] = np.rint(weights * model.SCALES) / model.SCALES
    evaluator = Evaluator(model.quantise(weights))
    play = SelfPlay(Tables.open(data_dir), None, variant, 50, "seed", WHOLE_GAME)
    positions = [position for start in islice(play.starts(), 40) for position, _, _ in play.game(start)]
    by_engine = samples.to_samples(((p, tanh(evaluator.score(p) / SCALE["logit"]), 0) for p in positions), variant)
    assert fit.error(weights, by_engine, variant) ** 0.5 < 0.01


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_training_can_go_on_from_exactly_the_shipped_weights(variant):
    weights = shipped_weights(variant)
    assert b"".join(map(model.quantise, model.dequantise(weights))) == weights


def test_a_round_learns_and_carries_on_from_its_shards(data_dir, tmp_path, monkeypatch):
    monkeypatch.setattr(rounds, "SHARD", 15_000)
    monkeypatch.setattr(rounds, "HELD_OUT", 2_000)
    round_ = schedule.Round("tiny", None, 2, 30, (), 1, 0.002, variant=FLYING)
    (tmp_path / "tiny").mkdir()
    kept = rounds.make_shard(round_, tmp_path, data_dir, tmp_path / "tiny" / "000.shard")
    written = kept.stat().st_mtime_ns
    rounds.run(round_, tmp_path, data_dir, jobs=1)
    assert kept.stat().st_mtime_ns == written
    held_out = samples.load([tmp_path / "tiny" / "held-out.samples"])
    (trained,) = np.load(rounds.weights_path(tmp_path, "tiny"))
    assert fit.error(trained, held_out, FLYING) < 0.8 * fit.error(model.blank(), held_out, FLYING)


@pytest.mark.parametrize("start", [[], ["--from-nothing"]])
def test_a_whole_schedule_runs_and_ships_only_the_networks_that_win(data_dir, tmp_path, monkeypatch, start):
    monkeypatch.setattr(rounds, "SHARD", 1_500 if start else 2_500)
    monkeypatch.setattr(rounds, "HELD_OUT", 100)
    for name in ("FROM_SHIPPED", "FROM_NOTHING"):
        tiny = [each._replace(shards=3, nodes=20, seen=0.02) for each in getattr(schedule, name)]
        monkeypatch.setattr(command, name, tiny)
    monkeypatch.setattr(command, "NETWORKS", tmp_path)
    monkeypatch.setattr(
        command, "play_match", lambda match, jobs: Score([0.75 if match.variant == FLYING else 0.25], "")
    )
    options = ["--folder", tmp_path / "run", "--data-dir", data_dir, "--jobs", 1, "--table-pieces", 4, *start]
    assert CliRunner().invoke(command.main, list(map(str, options)), catch_exceptions=False).exit_code == 0
    for variant in VARIANTS:
        trained = read_network((tmp_path / "run" / network_name(variant)).read_bytes())
        assert len(trained) == len(shipped_weights(variant))
        assert Evaluator(trained).score(read_fen("B:W29-32:B1-12")) > SCALE["man"]
        assert (tmp_path / network_name(variant)).exists() == (variant == FLYING)


@pytest.mark.parametrize("stage", [ENDINGS, BEFORE_ENDINGS])
def test_a_stage_labels_its_own_positions_only(data_dir, stage):
    shard = SelfPlay(Tables.open(data_dir), None, ENGLISH, 20, "seed", stage).shard(500)
    assert {sum(int(mask).bit_count() for mask in inputs) for inputs in shard["inputs"]} <= set(stage)


def test_samples_from_the_tables_say_what_the_tables_say(data_dir):
    tables = Tables.open(data_dir)
    drawn = table_samples(tables, ENGLISH, shipped_weights(ENGLISH), 2000, np.random.default_rng(1))
    assert len(drawn) > 1800
    for (men, kings, rival_men, rival_kings), logit in zip(drawn["inputs"].tolist(), drawn["logit"], strict=True):
        position = Position(men | kings, rival_men | rival_kings, kings | rival_kings, Color.RED)
        entry = tables.probe(position)
        assert not GameState(position).must_capture
        assert logit == pytest.approx(table_logit(entry.outcome.sign, entry.distance))

from random import Random

import pytest

from benchmarks.play import at_level, best_defence, play_out
from service.engine import Level, Query
from service.notation.fen import read_fen
from service.notation.moves import write_move
from service.rules import Color, GameState, starting_position
from training.openings import random_opening

START = GameState(starting_position())


@pytest.mark.parametrize("level", Level)
def test_a_seed_fixes_a_levels_move_and_seeds_vary_its_opening(engine, level):
    moves = [engine.choose(START, level, seed).best.move for seed in range(6)]
    engine.analyse(START, Query(time_ms=5))
    assert engine.choose(START, level, 0).best.move == moves[0]
    assert len(set(moves)) > 1


@pytest.mark.parametrize("level", Level)
def test_every_level_finishes_off_a_won_game(engine, tables, level):
    players = {Color.RED: at_level(engine, level, 1, []), Color.WHITE: best_defence(tables)}
    assert play_out(GameState(read_fen("B:WK32:BK1,K5")), players).winner is Color.RED


def test_easy_rarely_leaves_a_piece_to_be_taken_for_nothing(engine):
    state = GameState(read_fen("B:W22,27,29,32:B1,3,4,14"))  # 14-17 and 14-18 each lose the man
    moves = [write_move(engine.choose(state, Level.EASY, seed).best.move) for seed in range(100)]
    assert moves.count("14-17") + moves.count("14-18") < 10


def test_easy_errs_more_than_medium_and_medium_more_than_hard(engine):
    dice = Random(6)
    losses = dict.fromkeys([Level.EASY, Level.MEDIUM, Level.HARD], 0)
    for seed in range(60):
        state = random_opening(dice, False)
        lines = engine.analyse(state, Query(nodes=60_000, lines=20)).lines
        scores = {line.move: line.score for line in lines}
        for level in losses:
            losses[level] += lines[0].score - scores[engine.choose(state, level, seed).best.move]
    assert losses[Level.EASY] > losses[Level.MEDIUM] > losses[Level.HARD]

"""Reasons for the real engine's hints, where the tactics are beyond doubt."""

import pytest

from benchmarks.coach import SHOTS
from service.coach import reasons_for
from service.engine import Engine, Tables
from service.engine.analysis import Query
from service.notation.fen import read_fen
from service.rules import GameState


@pytest.fixture(scope="module")
def explain(data_dir):
    engine = Engine(Tables.open(data_dir))

    def reasons(fen):
        state = GameState(read_fen(fen))
        return dict(reasons_for(state, engine.analyse(state, Query(nodes=200_000)), engine.analyse))

    return reasons


@pytest.mark.parametrize(("fen", "move"), SHOTS.items())
def test_a_three_for_one_is_explained_as_a_shot(explain, fen, move):
    assert explain(fen)["shot"].startswith(f"{move} gives up")


def test_the_first_move_is_no_shot(explain):
    assert "shot" not in explain("B:W21-32:B1-12")


def test_the_endgame_tables_prove_wins_and_draws(explain):
    assert "wins" in explain("B:WK32:BK1,K2")
    assert "holds_draw" in explain("B:WK32:BK1")

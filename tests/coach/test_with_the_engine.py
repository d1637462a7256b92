"""Reasons for the real engine's moves, where the tactics are beyond doubt."""

import pytest

from service.coach import Assessment, reasons_for, verdict_on
from service.engine import Engine, Query, Tables
from service.notation.fen import read_fen
from service.notation.moves import read_move, write_move
from service.rules import GameState

# Positions whose best move gives one piece and takes three.
SHOTS = {
    "B:W17,18,22,25,29,31,32:B1,4,5,9,10,13,16": "9-14",
    "W:W20,21,23,24,25,26,27,28,29,30,32:B1,3,4,6,7,8,10,11,13,14,16": "23-19",
    "B:W17,18,22,23,24,25,27,29,31,32:B1,2,3,4,5,6,9,10,11,12": "9-14",
    "B:W17,18,20,26,27,28,29,30,32:B2,4,5,6,7,9,10,11,12": "9-14",
    "W:W21,23,24,25,26,28,29,30,31,32:B2,3,4,6,7,8,11,14,15,16": "23-19",
    "W:W20,21,22,25,26,27,28,29,31:B4,5,6,8,11,12,13,14,15": "22-17",
}


@pytest.fixture(scope="module")
def engine(data_dir):
    return Engine(Tables.open(data_dir))


def main_reason(engine, fen):
    state = GameState(read_fen(fen))
    return reasons_for(Assessment(state, engine.analyse, Query(nodes=150_000, rivals=True)))[0]


@pytest.mark.parametrize(("fen", "move"), SHOTS.items())
def test_a_three_for_one_is_explained_as_a_shot(engine, fen, move):
    reason = main_reason(engine, fen)
    assert (reason.code, write_move(reason.moves[0])) == ("shot", move)
    assert reason.takes - reason.gives >= 2


@pytest.mark.parametrize(
    ("fen", "code"),
    [
        ("W:W22,24,27,32:B7,10,15,20", "sacrifice"),
        ("B:W13,18,23,26:B1,6,9,11", "sacrifice"),
        ("W:W17,18,19,22,23,28:B5,7,10,11,12,20", "only_good_move"),
        ("B:W21-32:B1-12", "book"),
        ("B:WK32:BK1,K2", "wins"),
        ("B:WK32:BK1", "holds_draw"),
    ],
)
def test_the_main_reason_is_the_one_that_a_teacher_would_give(engine, fen, code):
    assert main_reason(engine, fen).code == code


def test_walking_into_three_for_one_is_a_blunder_with_its_punishment(engine):
    state = GameState(read_fen("B:W11,21,22,25,28,29,30,32:B4,5,6,9,10,12,13,20"))
    verdict = verdict_on(Assessment(state, engine.analyse), read_move(state, "9-14"))
    reason = verdict.reasons()[0]
    assert (verdict.judgement, reason.code, reason.gives) == ("blunder", "allows_shot", 3)


@pytest.mark.parametrize(
    "fen",
    [
        "B:WK7,19,21,23,25:B8,12,14,17",
        "W:W18,21,26,29,30,32:B1,4,5,9,10,24",
        "B:W8,11,21,22,25,26,28,30,31:B1,2,6,12,13,15,18,19",
    ],
)
def test_no_move_that_a_hint_names_as_its_equal_is_faulted(engine, fen):
    assessment = Assessment(GameState(read_fen(fen)), engine.analyse)
    named = [move for reason in reasons_for(assessment) if reason.code == "equal_moves" for move in reason.moves]
    assert [move for move in named if verdict_on(assessment, move).judgement.is_fault] == []

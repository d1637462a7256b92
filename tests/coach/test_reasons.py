"""Reasons are tested on constructed lines, so that nothing here depends on the evaluation."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.coach import ReasonCode, reasons_for
from service.coach.exchange import MAX_POSITIONS, Lookahead
from service.engine.analysis import Analysis, Line, Outcome, Source
from service.notation.fen import read_fen
from service.notation.moves import replay, write_move
from service.rules import GameState, starting_position

START = "B:W21-32:B1-12"
SHOT = "B:W17,18,22,25,29,31,32:B1,4,5,9,10,13,16"
TRAP = "B:W17,18,22,23,24,25,27,29,31,32:B1,2,3,4,5,6,9,10,11,12"


def analysis_of(moves, score=0, outcome=None):
    return Analysis((Line(tuple(moves), score, outcome),), Source.SEARCH, 1, 1)


def explain(fen, line, outcome=None, others_score=-100, others_outcome=None, history="", flying_kings=False):
    """The reasons for a line, where the engine scores it 0 and any other move `others_score`."""
    state, _ = replay(GameState(read_fen(fen, flying_kings)), history.split())
    analysis = analysis_of(replay(state, line.split())[1], 0, outcome)
    return dict(
        reasons_for(state, analysis, lambda _, query: analysis_of(query.moves[:1], others_score, others_outcome))
    )


# For each code: a position and line where it applies, with words from its sentence; then a near miss.
CASES = {
    "forced": (("B:W18,32:B1,15", "15x22", "compulsory"), ("B:W18,19,32:B1,15", "15x22")),
    "wins": (("B:W18:B15", "15x22", "no piece left"), ("B:W18,32:B15", "15x22")),
    "shot": ((SHOT, "9-14 18x9 5x30", "one piece to take three"), ("B:W18,22,29,31,32:B1,4,5,9,10,13,16", "9-14")),
    "holds_draw": (("B:WK32:BK1", "1-5", "holds the draw", Outcome.DRAW), ("B:WK32:BK1", "1-5")),
    "double_jump": (("B:W14,23,29:B9", "9x27", "on 14 and 23"), ("B:W14,23,27:B9", "9x18")),
    "wins_piece": (("B:W18,32:B15", "15x22", "the man on 18"), ("B:W18,25,29:B15", "15x22")),
    "crowns": (("B:W12:B27", "27-32", "on 32"), ("B:W12:BK27", "27-32")),
    "saves_piece": (("B:W18,22:B1,15", "15-19", "threatened to take with 18x11"), ("B:W18,22:B1,11,15", "15-19")),
    "only_safe_move": (("B:W22:B15", "15-19", "only move"), ("B:W22:B1,15", "15-19")),
    "trade_ahead": (("B:W22,29:B6,10,15", "15-18 22x15 10x19", "one piece up"), ("B:W22,29,30:B6,10,15", "15-18")),
    "avoids_shot": ((TRAP, "9-13", "avoids a shot"), (START, "11-15")),
    "threatens": (("B:W22,32:B14,15", "14-18", "18x25"), ("B:W22,25,32:B14,15", "14-18")),
    "runaway": (("B:W9:B18", "18-22", "the man on 22"), ("B:W12,30:B18", "18-22")),
    "avoids_trade": (("B:W22,29,30,31:B6,10,15", "15-19", "15-18 would allow"), ("B:W22,29,30:B6,10,15", "15-19")),
    "even_trade": (("B:W22,29,30:B6,10,15", "15-18", "one for one"), ("B:W22,29,30:B1,2,15", "15-18")),
    "centre": ((START, "11-15", "to 15"), (START, "11-16")),
    "pairs": (("B:W32:B7,15", "7-11", "the man on 15"), ("B:W32:B7,12", "7-11")),
    "closes_in": (("B:W28:BK1", "1-6", "man on 28"), ("B:W28:BK6", "6-1")),
    "double_corner": (("B:WK29,K30:BK6", "6-1", "1 and 5"), ("B:WK29,K30:BK6", "6-2")),
    "frees_king": (("B:W12:BK30", "30-26", "on 26"), ("B:W12:BK26", "26-23")),
    "advances": (("B:W12,30:B15", "15-18", "three steps"), ("B:W12,30:B10", "10-15")),
    "restricts": (("B:W22:B9", "9-14", "22-17 would now"), ("B:W22,25,26:B5", "5-9")),
    "develops": (("B:W32:B7", "7-11", "man on 7"), ("B:W32:B11", "11-16")),
    "edge": ((START, "9-13", "on 13"), (START, "9-14")),
    "back_row": (("B:W14:B1,3,20", "20-24", "1 and 3"), ("B:WK14:B1,3,20", "20-24")),
}


def test_every_code_has_a_case():
    assert set(CASES) == set(ReasonCode)


@pytest.mark.parametrize("code", CASES)
def test_a_reason_is_given_where_it_is_true(code):
    fen, line, words, *outcome = CASES[code][0]
    assert words in explain(fen, line, *outcome)[code]


@pytest.mark.parametrize("code", CASES)
def test_a_reason_is_left_out_of_a_near_miss(code):
    assert code not in explain(*CASES[code][1])


def test_a_shot_is_counted_to_its_end_when_the_line_stops_short():
    assert "18x9, 5x14x21x30" in explain(SHOT, "9-14")["shot"]


def test_a_shot_may_give_twice_before_it_takes():
    fen = "B:W11,13,21,22,24,25,31,32:B1,2,4,5,6,14,16"
    assert "two pieces to take three" in explain(fen, "14-18 22x15 6-9 13x6 1x28")["shot"]
    assert "shot" not in explain(fen, "14-18 22x15 16-20")


def test_a_shot_that_the_engine_does_not_fear_is_not_held_up_as_a_trap():
    assert "avoids_shot" not in explain(TRAP, "9-13", others_score=-5)


def test_a_move_that_walks_into_a_shot_does_not_claim_to_avoid_one():
    assert "avoids_shot" not in explain(TRAP, "3-8")


def test_a_move_that_gives_a_piece_away_is_not_praised_for_its_square():
    assert explain("B:W22,29:B1,14", "14-18") == {}


def test_only_a_proven_win_is_called_one():
    assert "by force" in explain("B:WK32:BK1,K2", "1-6", Outcome.WIN)["wins"]
    assert "wins" not in explain("B:WK32:BK1,K2", "1-6")


def test_leaving_the_opponent_no_move_wins():
    assert "no move left" in explain("B:W5:BK6", "6-1")["wins"]


def test_the_only_drawing_move_is_called_so_only_when_the_others_are_proven_to_lose():
    assert "only move" in explain("B:WK32:BK1", "1-5", Outcome.DRAW, others_outcome=Outcome.LOSS)["holds_draw"]
    assert "only move" not in explain("B:WK32:BK1", "1-5", Outcome.DRAW)["holds_draw"]


def test_a_move_that_ends_the_game_by_repetition_says_so_and_nothing_of_the_future():
    reasons = explain("B:WK32:BK1", "28-32", history="1-5 32-28 5-1 28-32 1-5 32-28 5-1")
    assert reasons == {"holds_draw": "28-32 draws the game at once, by a third repetition."}


def test_a_flying_king_stops_a_man_that_would_outrun_a_plain_one():
    assert "runaway" in explain("B:WK2:B15", "15-18")
    assert "runaway" not in explain("B:WK2:B15", "15-18", flying_kings=True)


def test_a_man_is_no_runaway_if_a_multi_jump_can_catch_it():
    assert "runaway" in explain("B:WK6:B15,K26,K31", "15-18")
    assert "runaway" not in explain("B:WK6:B14,15,K26,K31", "15-18")


def test_the_weightiest_reason_comes_first():
    assert list(explain("B:W18,26:B15", "15x31")) == ["forced", "wins", "double_jump", "crowns"]


def test_a_board_full_of_flying_kings_costs_a_bounded_count(monkeypatch):
    sizes, settle = [], Lookahead.settle
    monkeypatch.setattr(Lookahead, "settle", lambda self, at: sizes.append(len(self._settled)) or settle(self, at))
    state = GameState(read_fen("B:WK6,K7,K8,K14,K15,K16,K25,K26,K27:BK1,K4,K5,K21,K28,K29", flying_kings=True))
    reasons = reasons_for(state, analysis_of(state.legal_moves[:1]), lambda _, query: analysis_of(query.moves[:1]))
    assert "double_jump" in dict(reasons)
    assert max(sizes) <= MAX_POSITIONS + 24


def random_game(seed, flying_kings):
    chance, state = random.Random(seed), GameState(starting_position(flying_kings=flying_kings))
    while not state.result:
        yield state, (move := chance.choice(state.legal_moves))
        state = state.play(move)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(0, 10**9), st.booleans())
def test_every_sentence_names_its_move_and_every_line_that_it_quotes_is_legal(seed, flying_kings):
    for state, move in random_game(seed, flying_kings):
        for code, text in reasons_for(state, analysis_of([move]), lambda _, query: analysis_of(query.moves[:1], -100)):
            assert write_move(move) in text
            if code in ("shot", "trade_ahead", "even_trade", "avoids_shot"):
                named = re.findall(r"\d+(?:[-x]\d+)+", text)[code == "avoids_shot" :]
                before, end = state.position, replay(state, named)[0].position
                lost, won = (
                    before.pieces(side).bit_count() - end.pieces(side).bit_count()
                    for side in (before.turn, before.turn.opponent)
                )
                assert lost > 0
                assert {"shot": won > lost, "avoids_shot": won < lost}.get(code, won == lost)

"""Each rule comes from the position's rule set, so a made-up one is played by its own rules."""

from dataclasses import replace

import pytest

from service.engine.native.evaluation import Evaluator
from service.engine.native.root import Searcher
from service.engine.tuning import TUNING
from service.notation.fen import read_fen
from service.notation.moves import replay
from service.notation.pdn.tags import read_result, variant_tags, write_result
from service.notation.squares import Notation
from service.rules import ENGLISH, Color, GameState, Reason, Result, starting_position
from service.rules.variant import MoveLimit
from service.tablebase.native.lookup import Lookup

THERE_AND_BACK = ["1-5", "32-28", "5-1", "28-32"]


def scores(searcher, state, depth):
    ranked = searcher.rank(state, state.legal_moves, Evaluator(None), 0, lines=32, depth=depth)
    return {move.path: score for move, score in ranked}


@pytest.mark.parametrize(
    ("rule", "plies", "reason"),
    [({"move_limit": MoveLimit(6)}, 6, Reason.FORTY_MOVES), ({"repetition_limit": 4}, 12, Reason.REPETITION)],
)
def test_the_game_and_the_search_draw_at_the_limits_of_the_rule_set(rule, plies, reason):
    start = GameState(read_fen("B:WK32:BK1,2,3", replace(ENGLISH, **rule)))
    *earlier, last = (THERE_AND_BACK * 3)[:plies]
    state, _ = replay(start, earlier)
    drawn, (move,) = replay(state, [last])
    assert (state.result, drawn.result) == (None, Result(None, reason))
    assert scores(Searcher(TUNING, Lookup()), state, 1)[move.path] == 0


def test_the_search_plays_on_through_a_third_repetition_where_only_the_fourth_draws():
    state, _ = replay(GameState(read_fen("B:WK32:BK1,2,3", replace(ENGLISH, repetition_limit=4))), THERE_AND_BACK)
    state, _ = replay(state, THERE_AND_BACK[:3])
    assert scores(Searcher(TUNING, Lookup()), state, 1)[28, 32] < 0


def test_a_win_under_one_rule_set_is_not_remembered_under_another():
    searcher, won = Searcher(TUNING, Lookup()), read_fen("B:WK32:BK14,K15")
    assert max(scores(searcher, GameState(won), 30).values()) > 15_000
    hurried = won._replace(variant=replace(ENGLISH, move_limit=MoveLimit(4)))
    assert max(scores(searcher, GameState(hurried), 30).values()) == 0


def test_the_side_that_opens_moves_first_and_wins_by_1_0():
    variant = replace(ENGLISH, game_type=25, first=Color.WHITE, notation="algebraic")
    white_wins = Result(Color.WHITE, Reason.RECORDED)
    assert starting_position(variant=variant).turn is Color.WHITE
    assert (read_result("1-0", variant), write_result(white_wins, variant)) == (white_wins, "1-0")
    assert variant_tags(variant, Notation.ALGEBRAIC) == {"GameType": "25"}

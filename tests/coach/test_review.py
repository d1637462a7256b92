"""The review's bookkeeping, against a searcher that only counts pieces."""

import pytest

from service.coach.judging.scale import SCORE_CAP
from service.coach.review import MAX_REVIEW_PLIES, THOROUGH_PLIES, review
from service.engine import DEFAULT_EFFORT
from service.match import MoveSource
from service.notation.fen import read_fen
from service.notation.moves import read_move, replay, write_move
from service.rules import Color, GameState
from service.rules.errors import InvalidRequest
from tests.coach.scripted import Counter


def reviewed(fen, moves, analyse=None, sources=()):
    start = GameState(read_fen(fen))
    return review(start, replay(start, moves.split())[1], analyse or Counter(), sources)


def shuffle(plies):
    """Two kings stepping to and fro, on past the draw as some recorded games do."""
    start = state = GameState(read_fen("B:WK32:BK1"))
    moves = []
    for ply in range(plies):
        moves.append(read_move(state, ("1-5", "32-28", "5-1", "28-32")[ply % 4]))
        state = GameState(state.play(moves[-1]).position)
    return start, moves


def test_giving_a_piece_away_is_a_blunder_and_taking_it_is_forced():
    gift, capture = reviewed("B:W22,29:B1,14", "14-18 22x15").moves
    assert (gift.ply, gift.color, gift.judgement, gift.loss, gift.score) == (1, Color.RED, "blunder", 100, -100)
    assert write_move(gift.best) != "14-18"
    assert (capture.ply, capture.judgement, capture.loss, capture.best) == (2, "forced", 0, capture.move)


def test_the_last_move_is_judged_without_its_reply():
    assert reviewed("B:W22,29:B1,14", "14-18").moves[0].judgement == "blunder"


def test_a_move_as_good_as_the_engines_is_best():
    (move,) = reviewed("B:W21-32:B1-12", "12-16").moves
    assert (move.judgement, move.best, move.loss) == ("best", move.move, 0)


def test_a_won_game_scores_the_cap():
    last, winning = reviewed("B:W22:B14", "14-18 22x15").moves
    assert (last.score, winning.score) == (-SCORE_CAP, SCORE_CAP)


def test_the_summary_counts_each_sides_own_moves_and_averages_over_choices():
    whole = reviewed("B:W22,29:B1,14", "14-18 22x15 1-5")
    red, white = whole.summary(Color.RED), whole.summary(Color.WHITE)
    assert (red.moves, red.average_loss, red.counts["blunder"], red.counts["best"]) == (2, 50, 1, 1)
    assert (white.moves, white.average_loss, white.counts["forced"]) == (1, 0, 1)


def test_a_fault_has_its_reason_its_punishment_and_the_better_line():
    (gift,) = reviewed("B:W22,29:B1,14", "14-18").moves
    assert [reason.code for reason in gift.reasons] == ["loses_piece", "better_move"]
    assert (write_move(gift.line[0]), gift.best_line[0]) == ("22x15", gift.best)


@pytest.mark.parametrize(("source", "judgement"), [(MoveSource.BALLOT, "good"), (MoveSource.CLOCK, "blunder")])
def test_a_move_that_the_player_did_not_choose_is_not_held_against_them(source, judgement):
    whole = reviewed("B:W22,29:B1,14", "14-18 22x15 1-5", sources=[source, MoveSource.COMPUTER, MoveSource.PLAYER])
    red = whole.summary(Color.RED)
    assert (whole.moves[0].source, whole.moves[0].judgement) == (source, judgement)
    assert (red.moves, red.average_loss, red.counts["blunder"], whole.summary(Color.WHITE).moves) == (1, 0, 0, 1)


def test_a_game_with_no_moves_has_an_empty_review():
    analyse = Counter()
    assert reviewed("B:W21-32:B1-12", "", analyse).summary(Color.RED).moves == 0
    assert not analyse.queries


def test_the_longest_game_is_reviewed_with_few_long_searches_even_past_an_unclaimed_draw():
    analyse = Counter()
    assert len(review(*shuffle(MAX_REVIEW_PLIES), analyse).moves) == MAX_REVIEW_PLIES
    assert analyse.queries.count(DEFAULT_EFFORT) <= THOROUGH_PLIES + 1


def test_a_longer_game_is_refused_before_any_search():
    analyse = Counter()
    with pytest.raises(InvalidRequest, match="at most 400"):
        review(*shuffle(MAX_REVIEW_PLIES + 1), analyse)
    assert not analyse.queries

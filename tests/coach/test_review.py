"""The review's bookkeeping, against a searcher that only counts pieces."""

import pytest

from service.coach.review import MAX_REVIEW_PLIES, NODES_PER_GAME, SCORE_CAP, Judgement, judge, review
from service.engine.analysis import Analysis, Line, Source
from service.notation.fen import read_fen
from service.notation.moves import read_move, replay, write_move
from service.rules import Color, GameState
from service.rules.errors import InvalidRequest


def worth(state, depth):
    if result := state.result:
        return -9000 if result.winner else 0
    if depth <= 0 and not state.must_capture:
        return 100 * (2 * state.position.pieces(state.position.turn).bit_count() - state.position.piece_count)
    return max(-worth(state.play(move), depth - 1) for move in state.legal_moves)


class Counter:
    def __init__(self):
        self.queries = []

    def __call__(self, state, query):
        assert not state.result
        self.queries.append(query)
        lines = [Line((move,), -worth(state.play(move), 1)) for move in query.moves or state.legal_moves]
        return Analysis((max(lines, key=lambda line: line.score),), Source.SEARCH, 2, 1)


def reviewed(fen, moves, analyse=None):
    start = GameState(read_fen(fen))
    return review(start, replay(start, moves.split())[1], analyse or Counter())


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


@pytest.mark.parametrize(
    ("best", "played", "judgement"),
    [
        (10, 5, Judgement.GOOD),
        (10, -2, Judgement.INACCURACY),
        (10, -15, Judgement.MISTAKE),
        (0, -100, Judgement.BLUNDER),
        (SCORE_CAP, 0, Judgement.BLUNDER),
        (0, -SCORE_CAP, Judgement.BLUNDER),
        (SCORE_CAP, 200, Judgement.INACCURACY),
        (140, 75, Judgement.INACCURACY),
        (-50, -150, Judgement.BLUNDER),
        (240, 200, Judgement.GOOD),
        (-200, -SCORE_CAP, Judgement.INACCURACY),
    ],
)
def test_a_loss_weighs_little_once_the_game_is_decided(best, played, judgement):
    assert judge(best, played) is judgement


def test_a_game_with_no_moves_has_an_empty_review():
    analyse = Counter()
    assert reviewed("B:W21-32:B1-12", "", analyse).summary(Color.RED).moves == 0
    assert not analyse.queries


def test_the_longest_game_is_reviewed_within_its_nodes_even_past_an_unclaimed_draw():
    analyse = Counter()
    assert len(review(*shuffle(MAX_REVIEW_PLIES), analyse).moves) == MAX_REVIEW_PLIES
    assert sum(query.nodes for query in analyse.queries) <= 2 * NODES_PER_GAME


def test_a_longer_game_is_refused_before_any_search():
    analyse = Counter()
    with pytest.raises(InvalidRequest, match="at most 400"):
        review(*shuffle(MAX_REVIEW_PLIES + 1), analyse)
    assert not analyse.queries

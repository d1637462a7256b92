from random import Random

import pytest

from service.notation.fen import read_fen
from service.notation.moves import replay
from service.rules import Color, GameState, Reason, Result, after, plain_moves
from service.rules.variant import FLYING

THERE_AND_BACK = "1-5 32-28 5-1 28-32"


def played(fen, moves=""):
    return replay(GameState(read_fen(fen)), moves.split())[0]


def one_king_step_before(position):
    unmoved = position._replace(turn=position.turn.opponent)
    steps = [move for move in plain_moves(unmoved) if unmoved.piece_at(move.path[0]).king]
    return [after(unmoved, move)._replace(turn=unmoved.turn) for move in steps]


def after_quiet_plies(fen, plies):
    """The position, reached by that many legal king moves with no repetition. The walk is found backwards."""
    random, walk = Random(1), [read_fen(fen)]
    for _ in range(100 * plies):
        earlier = [p for p in one_king_step_before(walk[0]) if p not in walk and not GameState(p).must_capture]
        walk = [random.choice(earlier), *walk] if earlier else walk[-1:]
        if len(walk) > plies:
            break
    state = GameState(walk[0])
    for position in walk[1:]:
        state = next(later for later in map(state.play, state.legal_moves) if later.position == position)
    assert (state.quiet_plies, state.result) == (plies, None)
    return state


def test_the_side_with_no_piece_loses():
    assert played("B:W18:B14", "14x23").result == Result(Color.RED, Reason.NO_PIECES)


def test_the_side_with_no_move_loses():
    assert played("B:W21:B13,14", "13-17").result == Result(Color.RED, Reason.NO_MOVES)
    assert played("B:W32:B28").result == Result(Color.WHITE, Reason.NO_MOVES)


def test_being_blocked_off_turn_loses_nothing():
    assert played("B:W32:B24", "24-28").result is None


def test_the_third_occurrence_draws_and_the_start_counts_as_one():
    twice = played("B:WK32:BK1", THERE_AND_BACK)
    assert (twice.repetitions, twice.result) == (2, None)
    thrice = played("B:WK32:BK1", f"{THERE_AND_BACK} {THERE_AND_BACK}")
    assert (thrice.result, thrice.legal_moves) == (Result(None, Reason.REPETITION), ())


def test_the_same_squares_with_the_other_side_to_move_are_another_position():
    start = GameState(read_fen("B:WK21:BK1", variant=FLYING))
    state, _ = replay(start, ["1-6", "21-30", "6-15", "30-21", "15-1"])
    assert state.position == start.position._replace(turn=Color.WHITE)
    assert state.repetitions == 1


@pytest.mark.parametrize("move", ["1-5", "12-16"], ids=["a king's move", "a man's move"])
def test_the_eightieth_ply_without_a_capture_or_crowning_draws(move):
    state, _ = replay(after_quiet_plies("B:WK30,K32:BK1,K3,12", 79), [move])
    assert (state.result, state.legal_moves) == (Result(None, Reason.FORTY_MOVES), ())


@pytest.mark.parametrize(("fen", "move"), [("B:WK17,K32:BK1,K3,25", "25-29"), ("B:WK6,K32:BK1,K3", "1x10")])
def test_a_crowning_or_a_capture_starts_the_count_again(fen, move):
    state, _ = replay(after_quiet_plies(fen, 79), [move])
    assert (state.quiet_plies, state.result, state.history) == (0, None, (state.position,))


def test_a_win_outranks_a_draw_on_the_same_ply():
    state, _ = replay(after_quiet_plies("B:WK29:BK1,K18,K21,K22,K30", 79), ["21-25"])
    assert (state.quiet_plies, state.result) == (80, Result(Color.RED, Reason.NO_MOVES))


def test_repetition_outranks_forty_moves():
    state, _ = replay(after_quiet_plies("B:WK30,K32:BK1,K3", 72), ["1-5", "32-27", "5-1", "27-32"] * 2)
    assert (state.quiet_plies, state.result) == (80, Result(None, Reason.REPETITION))


def test_the_resume_position_and_moves_rebuild_the_whole_state():
    state = played("B:W18,K32:BK1,14", "14x23 32-28 1-5 28-32 5-1 32-28 1-5")
    assert (state.quiet_plies, state.repetitions) == (6, 2)
    assert replay(GameState(state.history[0]), [move.path for move in state.quiet_moves])[0] == state

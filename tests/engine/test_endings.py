from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import pytest

from benchmarks.play import best_defence, play_out, problems, won_endings
from service.engine import PROVEN, Outcome, Query, Source
from service.notation.fen import read_fen
from service.notation.moves import replay, split_moves, write_move
from service.rules import ENGLISH, Color, GameState, after, legal_moves
from service.tablebase import RootProbe
from training.openings import random_ending


def with_quiet_plies(position, plies):
    """The position late in a game, with a past that it cannot return to."""
    past = tuple(position._replace(red=0, kings=number) for number in range(plies))
    return GameState(position, past, (legal_moves(position)[0],) * plies)


@pytest.mark.parametrize("problem", [problem for problem in problems() if problem.state.position.piece_count <= 4])
def test_the_only_move_of_a_small_ending_is_proven(engine, problem):
    analysis = engine.analyse(problem.state, Query(nodes=1000, lines=2))
    assert (write_move(analysis.best.move), analysis.best.outcome) == (problem.only_move, problem.outcome)
    assert analysis.source is Source.TABLE
    assert analysis.lines[1].outcome not in (None, problem.outcome)


def test_a_win_stands_only_if_it_fits_in_the_plies_left(engine, tables):
    position = read_fen("B:WK32:BK1,K5")
    spare = 80 - tables.probe(position).distance
    in_time = engine.analyse(with_quiet_plies(position, spare), Query(nodes=5000)).best
    too_late = engine.analyse(with_quiet_plies(position, spare + 1), Query(nodes=5000)).best
    assert (in_time.outcome, in_time.score > PROVEN) == (Outcome.WIN, True)
    assert (too_late.outcome, too_late.score) == (Outcome.DRAW, 0)


def test_the_losing_side_takes_a_third_repetition(engine):
    start = GameState(read_fen("B:WK32:BK1,K2"))
    state, _ = replay(start, split_moves("1-5 32-28 5-1 28-32 1-5 32-28 5-1"))
    best, other = engine.analyse(state, Query(nodes=100_000, lines=2)).lines
    assert (write_move(best.move), best.outcome) == ("28-32", Outcome.DRAW)
    assert other.outcome is Outcome.LOSS


def test_verdicts_agree_with_a_plain_search_that_knows_the_history(tables):
    dice, spoiled = Random(2), 0
    for _ in range(150):
        position = random_ending(dice, 3, ENGLISH)
        position = position._replace(kings=position.red | position.white)
        if legal_moves(position)[0].captures or tables.probe(position).distance > 11:
            continue
        # Positions a little way ahead, each seen twice already.
        ahead = []
        for _ in range(2):
            state = GameState(position)
            for _ in range(dice.randint(1, 4)):
                if not state.must_capture and state.legal_moves:
                    state = state.play(RootProbe(tables, state, 0).best_move(state.position))
            ahead += [state.position] * (state.position != position and state.position not in ahead) * 2
        late = with_quiet_plies(position, 66)
        state = GameState(position, (*ahead, *late.history[len(ahead) : -1]), late.quiet_moves)
        barred = {seen for seen, times in Counter(ahead).items() if times > 1}

        @cache
        def value(position, move, plies_left, barred=frozenset(barred)):
            reached = after(position, move)
            if move.captures:
                return {Outcome.WIN: -1, Outcome.DRAW: 0, Outcome.LOSS: 1}[tables.probe(reached).outcome]
            if not legal_moves(reached):
                return 1
            if plies_left == 1 or reached in barred:
                return 0
            return -max(value(reached, reply, plies_left - 1) for reply in legal_moves(reached))

        # The made-up past is not in the tables, and need not be: only positions seen twice are looked up.
        ending, without_history = RootProbe(tables, state, 100_000), RootProbe(tables, late, 0)
        for move in state.legal_moves:
            verdict = ending.judge(move)
            assert verdict.proven
            assert verdict.outcome is {1: Outcome.WIN, 0: Outcome.DRAW, -1: Outcome.LOSS}[value(position, move, 14)]
            spoiled += verdict.outcome is not without_history.judge(move).outcome
        if spoiled > 8:
            break
    assert spoiled > 8


def test_a_won_ending_is_converted_against_the_best_defence(engine, tables):
    players = {
        Color.RED: lambda state: engine.analyse(state, Query(nodes=3000)).best.move,
        Color.WHITE: best_defence(tables),
    }
    for state in islice(won_endings(tables, Random(3)), 25):
        assert play_out(state, players).winner is Color.RED


def test_a_spare_piece_is_not_given_away_to_reach_the_tables_sooner(engine):
    state = GameState(read_fen("B:WK28:BK1,K2,K3,K20"))  # 20-24 loses a king, and leaves a table win
    best = engine.analyse(state, Query(nodes=200_000)).best
    assert best.outcome is Outcome.WIN
    assert not state.play(best.move).must_capture
    late = with_quiet_plies(state.position, 60)
    assert late.play(engine.analyse(late, Query(nodes=200_000)).best.move).must_capture

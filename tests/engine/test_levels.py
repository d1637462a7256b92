from itertools import pairwise
from random import Random

import pytest

from benchmarks.levels import at_level
from benchmarks.play import best_defence, play_out
from service.engine import LEVELS, Engine, Level, Query, Source, choose
from service.engine.book import Book, BookEntry, BookMove, write_book
from service.notation.fen import read_fen
from service.notation.moves import write_move
from service.rules import ENGLISH, Color, GameState, starting_position
from training.openings import random_opening

START = GameState(starting_position())
HANGING = GameState(read_fen("B:W22,27,29,32:B1,3,4,14"))  # 14-17 and 14-18 each lose the man


def choices(engine, state, level, seeds):
    return [write_move(choose(engine, state, level, seed).best.move) for seed in range(seeds)]


@pytest.mark.parametrize("level", Level)
def test_a_seed_fixes_a_levels_move(engine, level):
    move = choose(engine, START, level, 0).best.move
    engine.analyse(START, Query(time_ms=5))
    assert choose(engine, START, level, 0).best.move == move


@pytest.mark.parametrize("level", [level for level in Level if LEVELS[level].book_margin is None])
def test_seeds_vary_the_opening_of_a_level_with_no_book(engine, level):
    assert len(set(choices(engine, START, level, 8))) > 1


@pytest.mark.parametrize("level", [Level.HARD, Level.EXPERT])
def test_the_top_levels_vary_among_the_books_equal_moves_and_play_no_other(tables, level):
    scores = {"11-15": 2, "9-14": 0}
    moves = tuple(BookMove(move, scores.get(write_move(move), -20)) for move in START.legal_moves)
    engine = Engine(tables, book=Book(write_book({START.position: BookEntry(moves, 20, 1_000_000)})))
    assert set(choices(engine, START, level, 20)) == set(scores)
    assert choose(engine, START, level, 0).source is Source.BOOK


@pytest.mark.parametrize("level", list(Level)[1:])
def test_every_level_above_beginner_finishes_off_a_won_game(engine, tables, level):
    players = {Color.RED: at_level(engine, level, 1), Color.WHITE: best_defence(tables)}
    assert play_out(GameState(read_fen("B:WK32:BK1,K5")), players).winner is Color.RED


def test_easy_rarely_leaves_a_piece_to_be_taken_for_nothing(engine):
    moves = choices(engine, HANGING, Level.EASY, 200)
    assert moves.count("14-17") + moves.count("14-18") < 10


@pytest.mark.parametrize("state", [HANGING, GameState(read_fen("B:W22:B1,2,3,4,14"))], ids=["level", "far ahead"])
def test_beginner_sometimes_overlooks_a_plain_capture_however_far_ahead(engine, state):
    moves = choices(engine, state, Level.BEGINNER, 400)
    assert 10 < moves.count("14-17") + moves.count("14-18") < 80


def test_beginner_goes_after_the_enemy_once_it_is_ahead(engine):
    moves = choices(engine, GameState(read_fen("B:WK32:BK10,K29")), Level.BEGINNER, 100)
    assert moves.count("10-6") + moves.count("10-7") < moves.count("10-14") + moves.count("10-15")


def test_each_of_the_spaced_levels_errs_less_than_the_one_below(engine):
    dice = Random(6)
    losses = dict.fromkeys([Level.EASY, Level.MEDIUM, Level.HARD], 0)
    for seed in range(40):
        state = random_opening(dice, ENGLISH)
        lines = engine.analyse(state, Query(nodes=40_000, lines=20)).lines
        scores = {line.move: line.score for line in lines}
        for level in losses:
            losses[level] += lines[0].score - scores[choose(engine, state, level, seed).best.move]
    assert all(weaker > stronger for weaker, stronger in pairwise(losses.values()))

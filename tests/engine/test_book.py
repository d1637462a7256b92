from importlib.resources import files
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.engine import Query, Source
from service.engine.book import Book, BookEntry, BookMove, normalised, shipped_book, write_book
from service.notation.moves import replay
from service.notation.openings import BALLOTS, mirrored, position_after
from service.rules import ENGLISH, Color, GameState, after, legal_moves, starting_position
from service.rules.variant import FLYING
from training.book import settled, step
from training.openings import random_opening

START = GameState(starting_position())


@settings(max_examples=60)
@given(st.integers())
def test_a_position_is_read_back_as_it_was_written_for_either_colour(seed):
    dice = Random(seed)
    position = normalised(random_opening(dice, ENGLISH).position)
    moves = []
    for rank, move in enumerate(dice.sample(legal_moves(position), len(legal_moves(position)))):
        reached, replies = after(position, move), []
        while len(replies) < rank % 5 and legal_moves(reached):
            replies.append(dice.choice(legal_moves(reached)))
            reached = after(reached, replies[-1])
        moves.append(BookMove(move, 20 - 9 * rank, tuple(replies)))
    entry = BookEntry(tuple(moves), 21, 2_000_000)
    book = Book(write_book({position: entry}))
    assert book.entry(position) == entry
    assert book.moves(position.mirrored()) == tuple(
        BookMove(mirrored(move), score, tuple(map(mirrored, replies))) for move, score, replies in moves
    )
    assert book.moves(after(position, moves[0].move)) == ()


@pytest.mark.parametrize("first", Color)
def test_the_book_covers_the_start_and_every_ballot(first):
    for opening in [(), *BALLOTS]:
        position = settled(position_after(opening, first))
        assert {each.move for each in shipped_book().moves(position)} == set(legal_moves(position))


def test_the_book_is_small_deeply_searched_and_agrees_with_itself():
    book = shipped_book()
    assert len((files("service.engine") / "openings.book").read_bytes()) < 2_000_000
    for position in Random(1).sample(book.positions(), 150):
        entry = book.entry(position)
        assert entry.nodes >= 2_000_000
        for move, score, _ in entry.moves:
            reached, same_side = step(position, move)
            if later := book.moves(reached):
                assert score == later[0].score * (1 if same_side else -1)


def test_an_answer_from_the_book_costs_no_search_and_its_lines_are_legal(engine):
    for position in Random(2).sample(shipped_book().positions(), 40):
        for state in (GameState(position), GameState(position.mirrored())):
            analysis = engine.analyse(state, Query(time_ms=200, lines=32, book=True))
            assert (analysis.source, analysis.nodes) == (Source.BOOK, 0)
            assert {line.move for line in analysis.lines} == set(state.legal_moves)
            for line in analysis.lines:
                assert replay(state, [move.path for move in line.moves])[1] == list(line.moves)


def test_the_book_keeps_to_the_moves_asked_about(engine):
    some = tuple(move for move in START.legal_moves if move.path[0] == 12)
    assert engine.analyse(START, Query(nodes=1000, moves=some, book=True)).best.move == some[0]


def test_the_book_is_used_only_when_asked_and_never_for_flying_kings(engine):
    assert engine.analyse(START, Query(nodes=1000)).source is Source.SEARCH
    flying = GameState(starting_position(variant=FLYING))
    assert engine.analyse(flying, Query(nodes=1000, book=True)).source is Source.SEARCH

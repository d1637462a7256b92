from collections import Counter
from datetime import date, timedelta
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.coach.facts.puzzle_themes import themes_of
from service.engine.book import normalised
from service.notation.fen import read_fen
from service.notation.moves import replay
from service.puzzles import DIFFICULTIES, Puzzle, PuzzleTheme, shipped_puzzles
from service.puzzles.collection import DAILY_IN_OTHER_RULE_SETS, DAILY_OF_EACH_DIFFICULTY, WEEK
from service.rules import RULE_SETS, GameState, Outcome

PUZZLES = list(shipped_puzzles().by_id.values())


def test_there_are_enough_distinct_puzzles_of_every_kind_in_a_small_file():
    file = (files("service.puzzles") / "english.tsv").read_bytes()
    assert len(file) < 500_000
    assert len({normalised(puzzle.start.position) for puzzle in PUZZLES}) == file.count(b"\n") - 1 >= 2000
    difficulties = Counter(puzzle.difficulty for puzzle in PUZZLES)
    assert all(difficulties[each] >= DAILY_OF_EACH_DIFFICULTY for each in DIFFICULTIES)
    assert {theme for puzzle in PUZZLES for theme in puzzle.themes} == set(PuzzleTheme)


def test_every_puzzle_has_a_legal_solution_its_themes_and_a_refutation_of_each_other_move():
    for puzzle in (each for variant in RULE_SETS.values() for each in shipped_puzzles(variant).by_id.values()):
        state, solution, refutations = puzzle.start, puzzle.moves, []
        assert len(solution) % 2
        for ply, move in enumerate(solution):
            if ply % 2 == 0:
                answers = {tried: puzzle.refutation(ply, tried) for tried in state.legal_moves}
                assert answers.pop(move) is None
                assert all(reply in state.play(tried).legal_moves for tried, reply in answers.items())
                refutations.append(answers)
            state = state.play(move)
        start = puzzle.start.position
        themes = themes_of(start, solution, puzzle.goal)
        assert themes
        assert Puzzle.of(start, puzzle.goal, themes, puzzle.difficulty, solution, refutations) == puzzle


def test_a_year_of_days_repeats_no_puzzle_and_each_week_gets_harder():
    days = [date(2027, 1, 4) + timedelta(days) for days in range(52 * 7)]
    puzzles = [shipped_puzzles().daily(day) for day in days]
    assert len(set(puzzles)) == len(days)
    assert [puzzle.difficulty for puzzle in puzzles] == list(WEEK) * 52


@given(st.dates())
def test_any_day_has_a_puzzle(day):
    assert shipped_puzzles().daily(day).difficulty == WEEK[day.weekday()]


def themes(fen, moves, goal=Outcome.WIN):
    start = GameState(read_fen(fen))
    return " ".join(themes_of(start.position, replay(start, moves.split())[1], goal))


def test_the_coach_names_the_idea_of_a_solution():
    assert themes("W:WK6,12,15:B3,8,K23", "15-10 8-11 10-7 3x10 6x15x8") == "shot ending"
    assert themes("W:WK10,K11,14:B19,24,K27", "11-16 19-23 16-19 23-26 19x28") == "fork ending"
    assert themes("B:W9,15,22,23:B3,8,16,K32", "32-27 23-18 27-23 18-14 23-18 15-10 18x25") == "breeches"
    assert themes("B:W19,23,24,25:B7,11,12,14", "7-10 24-20 11-15 20-16 15x24") == "trap"
    assert themes("W:W10,21,29,32:B2,9,13,28", "29-25 9-14 25-22 13-17 22x13") == "zugzwang"
    assert themes("W:W27:B28", "27-23", Outcome.DRAW) == "ending save"
    assert themes("B:W5:BK6", "6-1") == "block ending"


def test_a_piece_given_is_a_sacrifice_only_if_the_defender_then_has_a_free_move():
    fen = "B:W18,22,23,24,25,27,30:B3,8,9,10,16,20,21"
    assert "sacrifice" in themes(fen, "9-13 24-19 8-11 19x12 11-16 22-17 13x22x29")
    assert "sacrifice" not in themes("B:W9,K11,14,30:B5,22,24,K32", "32-27 9-6 22-26 30x23 27x18x9x2")


@pytest.mark.parametrize("variant", list(RULE_SETS.values())[1:], ids=repr)
def test_each_other_rule_set_has_enough_puzzles_for_every_day(variant):
    difficulties = Counter(puzzle.difficulty for puzzle in shipped_puzzles(variant).by_id.values())
    assert difficulties.total() >= 200
    assert all(difficulties[each] >= DAILY_IN_OTHER_RULE_SETS for each in DIFFICULTIES)

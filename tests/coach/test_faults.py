"""Verdicts on single moves, on scripted lines. The first line of each script is the move played."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.coach.judging.scale import judge, severity
from service.notation.moves import write_move
from service.rules import GameState, starting_position
from tests.coach.scripted import DRAW, LOSS, START, WIN, judged, text_of

THREE_FOR_ONE = "B:W11,21,22,25,28,29,30,32:B4,5,6,9,10,12,13,20"
SHOT = "B:W17,18,22,25,29,31,32:B1,4,5,9,10,13,16"
RUNNER = "B:W12,30,31,32:B1,3,5,9"
HELD = "9-13 32-28 5-9 28-24 1-6 24-20 6-10"
CROWNED = "3-7 12-8 1-6 8-3"
MIDDLE = "B:W21-31:B1-11"

# For each code: words from its sentence, a case where it is the point, and a near miss where it is not.
FAULTS = {
    "loses_piece": (
        "loses a piece: 22x15",
        ("B:W22,29:B1,14", {"14-18": -100, "1-5": 0}),
        ("B:W22,29:B1,6,10,15", {"15-18": -60, "1-5": 0}),
    ),
    "allows_shot": (
        "gives one and takes three, with 22-17, 13x22, 25x18x9x2",
        (THREE_FOR_ONE, {"9-14 22-17": -330, "10-14": -60}),
        (THREE_FOR_ONE, {"4-8": -170, "10-14": -60}),
    ),
    "loses_game": (
        "can now force a win",
        ("B:WK32:BK1", {"1-6": LOSS, "1-5": DRAW}),
        ("B:WK32:BK1", {"1-6": -100, "1-5": DRAW}),
    ),
    "misses_shot": ("to take three: 9-14", (SHOT, {"4-8": 0, "9-14": 200}), (SHOT, {"4-8": 0, "16-20": 100})),
    "misses_piece": (
        "win a piece, with 23-18",
        ("B:WK10,K11,15:BK1,12,K23", {"23-19": 0, "23-18 10-14 18x9": 200}),
        ("B:WK10,K11,15:BK1,12,K23", {"23-19": 0, "23-18": 200}),
    ),
    "misses_win": (
        "1-6 wins by force",
        ("B:WK32:BK1,K2", {"1-5": DRAW, "1-6": WIN}),
        ("B:WK32:BK1,K2", {"1-5": WIN - 4, "1-6": WIN}),
    ),
    "misses_crown": ("27-32", ("B:W12:B1,27", {"1-5": 0, "27-32": 60}), ("B:W12:B1,K27", {"1-5": 0, "27-32": 60})),
    "trade_behind": (
        "each trade helps the side that is ahead",
        ("B:W22,29,30,31:B6,10,15", {"15-18": -140, "15-19": -60}),
        ("B:W22,29,30:B6,10,15", {"15-18": -60, "15-19": 0}),
    ),
    "opens_back_row": (
        "the man on 3",
        ("B:W21-31:B3,9", {"3-7": -40, "9-14": 0}),
        ("B:W21-31:B4,9", {"4-8": -40, "9-14": 0}),
    ),
    "allows_crown": (
        "8-3",
        (RUNNER, {"9-14 32-28 3-7 12-8 1-6 8-3": -50, HELD + " 30-25 10-14": 0}),
        (RUNNER, {"9-14 32-28 3-7 12-8": -50, HELD: 0}),
    ),
    "leaves_centre": ("to 13", (MIDDLE, {"9-13": -40, "11-15": 0}), (MIDDLE, {"9-14": -40, "11-15": 0})),
    "cramped": (
        "short of safe moves",
        ("B:W26,27:B10", {"10-15 27-23": -40, "10-14": 0}),
        ("B:W26,27:B1,10", {"10-15 27-23": -40, "10-14": 0}),
    ),
    "weakens": ("gives up a level game", (MIDDLE, {"9-14": -40, "11-15": 0}), (MIDDLE, {"9-14": -10, "11-15": 0})),
    "better_move": (
        "the move to play is 11-15, which goes to the centre",
        (MIDDLE, {"9-13": -40, "11-15": 0}),
        (MIDDLE, {"9-13": -10, "11-15": 0}),
    ),
    "nearly_best": (
        "11-15 is a little better",
        (MIDDLE, {"9-14": -15, "11-15": 0}),
        (MIDDLE, {"9-14": -3, "11-15": 0}),
    ),
}


@pytest.mark.parametrize("code", FAULTS)
def test_a_fault_is_named_where_it_is_the_point(code):
    words, case, _ = FAULTS[code]
    assert words in text_of(judged(*case)[1][code])


@pytest.mark.parametrize("code", FAULTS)
def test_a_fault_is_left_out_of_a_near_miss(code):
    assert code not in judged(*FAULTS[code][2])[1]


@pytest.mark.parametrize("move", GameState(starting_position()).legal_moves, ids=write_move)
def test_a_standard_opening_move_is_never_a_fault_whatever_the_engine_thinks(move):
    other = "11-15" if write_move(move) != "11-15" else "9-14"
    verdict, reasons = judged(START, {write_move(move): -60, other: 0})
    assert (verdict.judgement, next(iter(reasons))) == ("good", "book")


@pytest.mark.parametrize(
    ("best", "played", "judgement"),
    [
        (0, 0, "best"),
        (10, -10, "good"),
        (10, -20, "inaccuracy"),
        (10, -45, "mistake"),
        (0, -120, "blunder"),
        (WIN, 0, "blunder"),
        (WIN, 300, "good"),
        (-200, -300, "good"),
    ],
)
def test_a_move_that_keeps_its_pieces_is_judged_by_the_chances_that_it_drops(best, played, judgement):
    assert judged(MIDDLE, {"9-14": played, "11-15": best})[0].judgement == judgement


def test_walking_into_three_for_one_is_a_blunder_even_from_a_poor_position():
    assert judged(THREE_FOR_ONE, {"9-14 22-17": -330, "10-14": -107})[0].judgement == "blunder"


def test_giving_away_four_pieces_is_a_blunder_in_a_game_that_is_already_lost():
    history = (
        "11-16 23-18 8-11 24-20 3-8 22-17 9-13 25-22 10-15 29-25 6-9 26-23 7-10 31-26 9-14 18x9 5x14 23-18 14x23 27x18 "
        "16-19 26-23 19x26 30x23 2-7 32-27 10-14 17x3 1-6 18-14"
    )
    verdict, reasons = judged(START, {"12-16": -800, "15-18": -450}, -455, history)
    assert (verdict.judgement, verdict.loss, reasons["loses_piece"].gives) == ("blunder", 400, 4)
    assert judged(START, {"13-17": -460, "15-18": -450}, -455, history)[0].judgement in ("good", "inaccuracy")


@pytest.mark.parametrize(("best", "played"), [(-500, -700), (700, 500)], ids=["lost", "won"])
@pytest.mark.parametrize(("red", "judgement"), [("8,11,14", "good"), ("14", "inaccuracy"), ("11,14", "mistake")])
def test_each_piece_counts_when_the_game_is_already_decided(best, played, red, judgement):
    assert judged(f"B:W22,29:B1,{red}", {"14-18": played, "1-5": best}, best - 5)[0].judgement == judgement


def test_what_the_opponent_could_take_counts_though_the_engine_expects_a_smaller_capture():
    lines = {"12-16 13x6 16x23": LOSS, "11-16": -409}
    assert judged("B:WK10,13,19,24,29,30:B8,9,11,12", lines, -420)[0].judgement == "mistake"


def test_a_sound_sacrifice_is_no_fault():
    assert judged("B:W22,29:B1,14", {"14-18": -5, "1-5": 0})[0].judgement == "good"


def test_a_move_that_gives_a_piece_is_marked_no_worse_than_one_that_scores_less():
    assert judged("B:W22,29:B1,14", {"14-18": -700, "1-5": -500}, -900)[0].judgement == "good"


@given(*[st.integers(-450, 450) | st.sampled_from([WIN, LOSS])] * 3)
def test_a_better_score_never_has_a_worse_mark(one, two, three):
    worse, better, best = sorted((one, two, three))
    assert severity(judge(best, better)) <= severity(judge(best, worse))

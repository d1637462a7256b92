"""Reasons for sound moves, on scripted lines. Every reason given here is also put to the checker."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.reason_checker import complaints
from service.api.documents.hints import reason_document
from service.coach import Assessment, ReasonCode, pieces_owed, verdict_on
from service.coach.facts.exchange import MAX_POSITIONS, Lookahead
from service.notation.fen import read_fen
from service.notation.moves import write_move
from service.notation.squares import Notation
from service.rules import VARIANTS, GameState, starting_position
from service.rules.variant import FLYING, RUSSIAN
from tests.coach.scripted import DRAW, LOSS, START, WIN, Counter, explain, text_of
from tests.coach.test_faults import CROWNED, FAULTS, HELD, RUNNER

SHOT = "B:W17,18,22,25,29,31,32:B1,4,5,9,10,13,16"
LATE = "W:W22,24,27,32:B7,10,15,20"
LATE_RETURN = "27-23 20x27 23-18 7-11 32x23 10-14 18x9"
HOLDS = "W:W17,18,19,22,23,28:B5,7,10,11,12,20"
HOLDS_NOT = "18-14 20-24 22-18 24-27 17-13 10x17"
CRAMPED = "W:W19,21,22,23,24,25,26,27,28,29,30,32:B1,2,3,4,6,8,9,10,11,12,14,16"
TRADE = {"19-15 11x18 22x15 10x19 24x15": 0}
TRAPS = "B:W17,20,21,22,23,28,29,30,31:B1,3,4,5,6,10,12,13,14"
TRAPPED = {f"{move} 22-18 13x22 18x2": -120 for move in ("3-7", "3-8", "4-8")}
TWO_CAPTURES = "W:W19,21,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,10,12,15,22"
BEHIND = "B:W22,29,30,31:B6,10,15"

# For each code: words from its sentence, a case where it is the point, and a near miss where it is not.
CASES = {
    "forced": ("only capture", ("B:W18,32:B1,15", {"15x22": 0}), ("B:W18,19,32:B1,15", {"15x22": 0})),
    "wins": ("sure win", ("B:WK32:BK1,K2", {"1-6": WIN}, 300), ("B:WK32:BK1,K2", {"1-6": 300}, 300)),
    "holds_draw": ("neither side", ("B:WK32:BK1", {"1-5": DRAW}, 0), ("B:WK32:BK1", {"1-5": 0}, 0)),
    "book": ("Old Faithful", (START, {"11-15": 0}), ("B:W21-31:B1-11", {"11-15": 0})),
    "shot": ("a piece to take three", (SHOT, {"9-14": 200}), ("B:W18,22,29,31,32:B1,4,5,9,10,13,16", {"9-14": 0})),
    "sacrifice": (
        "gives up a piece, and wins two in return",
        (LATE, {LATE_RETURN: 220}),
        (LATE, {"27-23 20x27 22-17": -220}, -230),
    ),
    "least_loss": (
        "leaves a piece to be taken (14x5), but no move",
        ("B:W14,18,22,25,30,32:B2,4,7,9,12,13,19,20", {"19-23": 110}, 180),
        ("B:W14,18,22,25,30,32:B2,4,5,7,9,12,13,19,20", {"19-23": 110}),
    ),
    "recapture": (
        "Now the sides are level",
        (START, {"28x19": 0}, -15, "11-15 24-19 15x24"),
        ("W:W22,28:B1,20", {"28x19": 100}, -15, "22-18 20-24"),
    ),
    "double_jump": ("on 14 and 23", ("B:W14,23,29:B1,2,9", {"9x27": 200}), ("B:W14,23,27:B1,2,9", {"9x18": 0})),
    "wins_piece": ("the man on 18", ("B:W18,32:B1,15", {"15x22": 100}), ("B:W18,25,29:B1,2,15", {"15x22": 0})),
    "wins_piece_later": (
        "as Red runs out of safe moves",
        ("W:W11,19:BK3", {"19-15 3-8 11x4": 300}),
        ("W:W11,19:BK3", {"19-15 3-8 11x4": 100}, 100),
    ),
    "trade_ahead": ("a piece up", ("B:W22,29:B6,10,15", {"15-18": 100}), ("B:W22,29,30:B6,10,15", {"15-18": 0})),
    "even_trade": ("one for one", ("B:W22,29,30:B6,10,15", {"15-18": 0}), (BEHIND, {"15-18": -100}, -100)),
    "needed_trade": (
        "should avoid trades, but this one leaves White a king better off",
        ("W:W16,20,21,27,28,29,30:B2,3,5,7,8,10,14,K31", {"16-12": -200}, -220),
        ("W:W16,20,21,27,28,29,30:B2,3,5,7,8,10,K31", {"16-12": 0}),
    ),
    "crowns": ("on 32", ("B:W12:B27", {"27-32": 0}), ("B:W12:BK27", {"27-32": 0})),
    "saves_piece": ("threatening 18x11", ("B:W18,22:B1,15", {"15-19": 0}), ("B:W18,22:B1,11,15", {"15-19": 0})),
    "only_safe_move": ("would allow 22x15", ("B:W22:B15", {"15-19": 0}), ("B:W22:B1,15", {"15-19": 0})),
    "only_good_move": (
        "Playing 18-14 instead would lose a piece: 20-24",
        (HOLDS, {"17-13": 0, HOLDS_NOT: -90}, -200),
        (HOLDS, {"17-13": 0, "18-14": -15}, -200),
    ),
    "best_defence": (
        "best defence",
        (HOLDS, {"17-13": -80, HOLDS_NOT: -190}, -300),
        (HOLDS, {"17-13": -10, HOLDS_NOT: -190}, -300),
    ),
    "avoids_shot": (
        "Playing 3-7 instead would let White take two for one",
        (TRAPS.replace(",12,", ","), {"6-9": 0, "5-9": -15, **TRAPPED}),
        (TRAPS, {"6-9": 0, "3-8 22-18 13x22 18x2": -120}),
    ),
    "avoids_loss": (
        "keeps the pieces safe, while most moves here lose a piece",
        (HOLDS, {"17-13": 0, "28-24": -10, HOLDS_NOT: -90}, -200),
        (HOLDS, {"17-13": 0, "28-24": -10, "18-14": -20}, -200),
    ),
    "smaller_capture": ("taking two pieces with 25x18x11", (TWO_CAPTURES, {"26x17": 0}), (TWO_CAPTURES, {"25x11": 0})),
    "equal_moves": ("11-15 and 9-14", (START, {"11-15": 0, "9-14": -3}), (START, {"11-15": 0, "9-14": -12})),
    "better_than_next": ("15-19 instead", ("B:WK2:BK15", {"15-18": 0, "15-19": -12}), ("B:WK2:BK15", {"15-18": 0}, 0)),
    "runaway": ("the man on 22", ("B:W9:B18", {"18-22": 0}, 0), ("B:W12,30:B18", {"18-22": 0}, 0)),
    "threatens": (
        "18x25",
        ("B:W22,30,31,K21:B1,10,14,15", {"14-18": 0}),
        ("B:W22,25,30,31,K21:B1,10,14,15", {"14-18": 0}),
    ),
    "attacks": (
        "the man on 19",
        (START, {"11-16": 0}, -15, "11-15 23-19 8-11 22-17 9-14 25-22"),
        (START, {"11-16": 0}, -15, "11-15 22-17 8-11 25-22"),
    ),
    "stops_crown": (
        "holds White's men back",
        (RUNNER, {HELD: 0, "1-6": 0, CROWNED: -50}, -60),
        (RUNNER, {HELD: 0, "1-6": 0, "3-7": -50}, -60),
    ),
    "avoids_trade": (
        "15-18 instead would let White trade",
        (BEHIND, {"15-19": -100, "15-18": -115}, -120),
        ("B:W22,29,30:B6,10,15", {"15-19": 0, "15-18": -15}, -20),
    ),
    "closes_in": ("man on 28", ("B:W28:BK1,K2", {"1-6": 100}, 100), ("B:W28:BK1", {"1-6": 0}, 0)),
    "double_corner": ("1 and 5", ("B:WK29,K30:BK6", {"6-1": -100}, -115), ("B:WK29:BK6", {"6-1": 0})),
    "centre": ("to 15", (START, {"11-15": 0}), (START, {"11-16": 0})),
    "pairs": ("the man on 15", ("B:W22:B7,15", {"7-11": 0}), ("B:W32:B7,15", {"7-11": 0})),
    "restricts": ("21-17 would now", ("B:W21:B1,9", {"9-13": 0}), ("B:W22,25,26:B5,13", {"5-9": 0})),
    "long_diagonal": (
        "long diagonal",
        ("B:W12,28:BK31", {"31-22": 0}, 0, "", RUSSIAN),
        ("B:W12,28:BK31", {"31-22": 0}, 0, "", FLYING),
    ),
    "frees_king": ("on 26", ("B:W12:BK30", {"30-26": 0}, 0), ("B:W12:BK26", {"26-23": 0}, 0)),
    "advances": ("three steps", ("B:W12,30:B15", {"15-18": 0}, 0), ("B:W21-32:B1-11,15", {"15-18": 0}, 0)),
    "back_row": (
        "would open 1",
        ("B:W21-31:B1,5,12,9", {"9-13": 0, "1-6": -12}),
        ("B:W21-31:B1,5,12,9", {"9-13": 0, "12-16": -12}),
    ),
    "develops": ("guards very little", ("B:W21-32:B4,12", {"4-8": 0}), ("B:W21-32:B3,12", {"3-8": 0})),
    "waits": (
        "waiting move",
        ("B:W22,K3:BK32,14", {"32-28": 0, "32-27": 0}),
        ("B:W22,K3:BK32,5", {"32-28": 0}, 0),
    ),
    "edge": ("centre is usually better, but here 9-14", (START, {"9-13": 0}), (START, {"9-14": 0})),
    "leaves_back_row": ("2 and 3 are still", ("B:W21-32:B1,2,3,12", {"1-6": 0}), ("B:WK32:B1,2,3,12", {"1-6": 0})),
}


def test_every_code_has_a_case():
    assert {*CASES, *FAULTS} == set(ReasonCode)


@pytest.mark.parametrize("code", CASES)
def test_a_reason_is_given_where_it_is_the_point(code):
    words, case, _ = CASES[code]
    assert words in text_of(explain(*case)[code])


@pytest.mark.parametrize("code", CASES)
def test_a_reason_is_left_out_of_a_near_miss(code):
    assert code not in explain(*CASES[code][2])


@pytest.mark.parametrize(
    ("fen", "line", "gives", "takes"),
    [
        (LATE, LATE_RETURN, 1, 2),
        ("B:W13,18,23,26:B1,6,9,11", "6-10 13x6 10-15 26-22 1x10 23-19 15x24", 1, 2),
        ("B:WK4,K6,12,22:BK2,5,9,10,11", "10-14 6x13 2-6 22-17 14x21", 1, 1),
    ],
)
def test_a_sacrifice_leads_with_what_it_gives_and_what_it_gets(fen, line, gives, takes):
    reason = next(iter(explain(fen, {line: 150}).values()))
    assert (reason.code, reason.gives, reason.takes) == ("sacrifice", gives, takes)
    assert " ".join(map(write_move, reason.moves)) == line


def test_a_move_that_trades_is_not_said_to_keep_the_pieces_safe():
    rivals = {
        "21-17 14x21 19-15 11x18 23x14x5": -20,
        "22-17 9-13 26-22 6-9 19-15 10x19x26 30x23 2-6 17x10 6x15": -70,
        "22-18 10-15 19x10 6x15x22x31": -220,
        "24-20 11-15 20x11 15x24x31": -280,
    }
    assert "19-15 loses nothing in the exchange" in text_of(explain(CRAMPED, TRADE | rivals, -90)["avoids_loss"])


def test_a_piece_is_said_to_be_taken_back_only_after_a_capture():
    reasons = explain(CRAMPED, TRADE | {"21-17 14x21 19-15 11x18 23x14x5": -20}, -90)
    assert "would let Red take a piece: 14x21" in text_of(reasons["better_than_next"])


def test_a_sacrifice_for_no_piece_says_what_it_is_for():
    assert "sure draw" in text_of(explain("B:W22,K29:BK1,14", {"14-18": DRAW})["sacrifice"])
    assert "sure win" in text_of(explain("B:W22,K29:BK1,K2,K3,14", {"14-18": WIN})["sacrifice"])


def test_when_several_moves_are_as_good_that_comes_first_and_then_the_tip():
    assert list(explain("B:W21-31:B1-11", {"11-15": 0, "9-14": -2})) == ["equal_moves", "centre"]


def test_a_loss_that_no_move_avoids_still_names_the_moves_that_are_as_good():
    reasons = explain("B:W12,21,22,23,26,28,31,32:B1,3,5,7,8,9,13,19,20", {"1-6": 8, "8-11": 8}, 0)
    assert list(reasons) == ["least_loss", "equal_moves"]


def test_an_exchange_is_told_to_its_end_across_a_plain_move():
    fen = "B:W10,13,18,20,21,26,29,30,31,32:B1,2,3,4,6,7,11,12,17"
    whole = explain(fen, {"7x23 21x14 3-8 26x19": 0})["double_jump"]
    assert (whole.gives, whole.takes) == (2, 2)
    assert "two for two" in text_of(whole)


def test_a_piece_that_is_offered_as_bait_is_not_called_a_gain():
    assert list(explain("B:W18,30,K21:B1,2,15", {"15x22 21-17 1-5 17x26": 0})) == ["forced", "even_trade"]


def test_a_shot_may_give_twice_before_it_takes():
    fen = "B:W11,13,21,22,24,25,31,32:B1,2,4,5,6,14,16"
    assert "two pieces to take three" in text_of(explain(fen, {"14-18 22x15 6-9 13x6 1x28": 100})["shot"])


def test_a_shot_lights_the_pieces_that_fall_where_they_stand_now():
    assert set(explain(SHOT, {"9-14": 200})["shot"].squares) == {9, 18, 17, 25}


def test_a_piece_that_is_attacked_and_then_hunted_down_is_named():
    lines = {"16-12 8-11 23-18 26-31 19-15 31-27 15x8": 117}
    reason = explain("W:W16,19,23,30:B8,22,24,26", lines)["wins_piece_later"]
    assert text_of(reason).startswith("16-12 attacks the man on 8, and goes on to win it. Play could run 8-11,")


def test_a_piece_that_falls_without_being_attacked_first_is_not_said_to_be_attacked():
    reason = explain("W:W11,19:BK3", {"19-15 3-8 11x4": 300})["wins_piece_later"]
    assert text_of(reason).startswith("19-15 goes on to win a piece, as")


def test_a_tip_that_the_worse_moves_share_is_not_the_reason():
    assert "centre" not in explain("B:W21-31:B10,11", {"10-14": 0, "10-15": -12, "11-15": -12}, -20)


def test_leaving_the_opponent_no_move_wins():
    assert "no move left" in text_of(explain("B:W5:BK6", {"6-1": WIN})["wins"])


def test_the_only_drawing_move_is_called_so_only_when_the_others_are_proven_to_lose():
    assert "only move that holds" in text_of(explain("B:WK32:BK1", {"1-5": DRAW, "1-6": LOSS})["only_good_move"])
    assert "only_good_move" not in explain("B:WK32:BK1", {"1-5": DRAW, "1-6": DRAW})


def test_a_move_that_ends_the_game_by_repetition_says_so_and_nothing_of_the_future():
    (reason,) = explain("B:WK32:BK1", {"28-32": DRAW}, history="1-5 32-28 5-1 28-32 1-5 32-28 5-1").values()
    assert text_of(reason) == "28-32 draws the game at once, by a third repetition."


def test_a_flying_king_stops_a_man_that_would_outrun_a_plain_one():
    assert "runaway" in explain("B:WK2:B15", {"15-18": 0}, 0)
    assert "runaway" not in explain("B:WK2:B15", {"15-18": 0}, 0, variant=FLYING)


def test_a_reason_can_be_written_in_another_notation():
    reason = explain("B:W18,22:B1,15", {"15-19": 0})["saves_piece"]
    assert text_of(reason, Notation.ALGEBRAIC).startswith("e5-f4 saves the man on e5. White was threatening d4xf6")


def test_a_board_full_of_flying_kings_costs_a_bounded_count():
    position = read_fen("B:WK6,K7,K8,K14,K15,K16,K25,K26,K27:BK1,K4,K5,K21,K28,K29", variant=FLYING)
    lookahead = Lookahead()
    assert lookahead.settle(position).moves
    assert len(lookahead._settled) <= MAX_POSITIONS + 24


@pytest.mark.parametrize(
    "change", [{"gives": 2}, {"squares": [19]}, {"moves": ["9-14", "18x9"]}, {"code": "even_trade"}]
)
def test_the_checker_notices_a_wrong_reason(change):
    document = reason_document(explain(SHOT, {"9-14": 200})["shot"])
    assert list(complaints(read_fen(SHOT), "9-14", [document | change]))


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.integers(0, 10**9), st.sampled_from(VARIANTS))
def test_every_move_of_a_random_game_has_reasons_that_the_checker_passes(seed, variant):
    chance, state, earlier = random.Random(seed), GameState(starting_position(variant=variant)), []
    while not state.result:
        move = chance.choice(state.legal_moves)
        verdict = verdict_on(Assessment(state, Counter()), move)
        documents = list(map(reason_document, verdict.reasons(pieces_owed(state, earlier))))
        assert not list(complaints(state.position, write_move(move), documents, not verdict.judgement.is_fault))
        state, earlier = state.play(move), [*earlier, move]

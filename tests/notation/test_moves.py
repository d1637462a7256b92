import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.notation.fen import read_fen
from service.notation.moves import read_move, replay, split_moves, write_move
from service.notation.squares import Notation
from service.rules import ENGLISH, SQUARES, GameState, after
from service.rules.errors import AmbiguousMove, GameOver, IllegalMove, InvalidMove, InvalidRequest, MoveRefusal
from service.rules.variant import FLYING
from tests.rules.strategies import positions, seeded

algebraic, read_square = Notation.ALGEBRAIC.square, Notation.ALGEBRAIC.read_square

START = "B:W21-32:B1-12"
DOUBLE_JUMP = "B:W14,23:B1,9"
TWO_ROUTES = "B:W6,7,14,15:B2"


def state_of(fen, variant=ENGLISH):
    return GameState(read_fen(fen, variant))


@pytest.mark.parametrize(
    "typed",
    [
        *("11-15", "11x15", "11X15", "11:15", "11×15", "11–15", "11—15", "11−15", "11--15", " 11 - 15\n"),
        *(
            "011-015",
            "11-15!",
            "11-15?!",
            "11-15*",
            "1. 11-15.",
            "'11-15'",
            "f6-e5",
            "F6xE5",
            "f6e5",
            "１１－１５",
            [11, 15],
        ),
    ],
)
def test_a_move_is_read_as_people_write_it(typed):
    assert write_move(read_move(state_of(START), typed)) == "11-15"


@pytest.mark.parametrize(
    "typed", ["9x18x27", "9-18-27", "9x27", "9-27", "9x18 18x27", "b6:d4:f2", [9, 18, 27], [9, 27]]
)
def test_a_capture_is_named_by_its_whole_path_or_its_ends(typed):
    assert write_move(read_move(state_of(DOUBLE_JUMP), typed)) == "9x18x27"


def test_ends_shared_by_two_different_captures_are_ambiguous():
    with pytest.raises(AmbiguousMove) as refusal:
        read_move(state_of(TWO_ROUTES), "2x18")
    assert [write_move(move) for move in refusal.value.candidates] == ["2x9x18", "2x11x18"]
    assert read_move(state_of(TWO_ROUTES), "2x11x18").captures == (7, 15)


def test_ends_suffice_when_every_route_leaves_the_same_position():
    assert sorted(read_move(state_of("B:W14,15,22,23:BK10"), "10x10").captures) == [14, 15, 22, 23]


def test_a_whole_path_wins_over_a_longer_capture_with_the_same_ends():
    state = state_of("B:WK7,15,22,23:BK17,27,28", variant=FLYING)
    assert read_move(state, "17x3").captures == (7,)
    assert read_move(state, "17x26x19x10x3").captures == (22, 23, 15, 7)


@pytest.mark.parametrize(
    ("fen", "typed", "code", "cause"),
    [
        (START, "castle", "invalid_move", "'castle' is not a move"),
        (START, "", "invalid_move", "not a move"),
        (START, "11-15 22-18", "invalid_move", "not a move"),
        (START, "f6-f4", "illegal_move", "f6-f4 is not legal: the piece on f6 can play f6-e5 or f6-g5.$"),
        (START, "c3-d4", "illegal_move", "^c3-d4 is not legal.* send notation=algebraic_red"),
        (START, "11", "invalid_move", "not a move"),
        (START, "11-15-", "invalid_move", "not a move"),
        (START, "11-33", "invalid_move", "33 is off the board"),
        (START, "e6-d5", "invalid_move", "e6 is a light square"),
        (START, [11], "invalid_move", "at least two squares"),
        (START, [0, 4], "invalid_move", "0 is off the board"),
        (START, "15-18", "illegal_move", "15 is empty"),
        (START, "22-18", "illegal_move", "is White's"),
        (START, "1-5", "illegal_move", "has no move"),
        (START, "11-18", "illegal_move", "11-15 or 11-16"),
        ("B:W29:BK4", "4-4", "illegal_move", "4-8"),
        ("B:W26,27:B22", "22x31x24", "illegal_move", "can play 22x31"),
        (DOUBLE_JUMP, "1-6", "capture_required", "9x18x27"),
        (DOUBLE_JUMP, "9-13", "capture_required", "9x18x27"),
        (DOUBLE_JUMP, "1-10", "illegal_move", "9x18x27"),
        (DOUBLE_JUMP, "9x18", "incomplete_capture", "9x18x27"),
        (TWO_ROUTES, "2x18", "ambiguous_move", "2x9x18 or 2x11x18"),
        ("W:W21:B14,17", "21-17", "game_over", "no_moves"),
    ],
)
def test_a_refusal_names_its_cause_and_carries_the_legal_moves(fen, typed, code, cause):
    with pytest.raises(MoveRefusal, match=cause) as refusal:
        read_move(state_of(fen), typed)
    assert (refusal.value.code, refusal.value.legal_moves) == (code, state_of(fen).legal_moves)


def test_a_flying_landing_that_dodges_a_further_capture_is_illegal():
    with pytest.raises(IllegalMove, match="4x22x31"):
        read_move(state_of("B:W15,26:BK4", variant=FLYING), "4x25")


def test_algebraic_names_have_white_at_the_bottom():
    assert [algebraic(square) for square in (1, 4, 29, 32)] == ["b8", "h8", "a1", "g1"]
    assert [read_square(algebraic(square)) for square in SQUARES] == list(SQUARES)


@pytest.mark.parametrize(
    "typed",
    [
        "11-15,22-18,15x22",
        "11-15 22-18 15x22",
        " 11-15,  22-18,\n15x22, ",
        "1. 11-15 22-18 2. 15x22",
        "1.11-15 1...22-18 2.15x22",
        "1. 11-15 ... 22-18; 2 . 15x22",
        "11 – 15 22 - 18 15 × 22",
        "11-15, 22-18, 15x22.",
        "1) 11-15* *22-18!? 2) 15x22 *",
        "11-15 {best} (9-13 (see 2) $1) 22-18---1 15x22 1-0",
        "'11-15; 22-18; 15x22'; Red wins.",
    ],
)
def test_a_move_list_takes_commas_spaces_and_move_numbers(typed):
    assert split_moves(typed) == ["11-15", "22-18", "15x22"]


@pytest.mark.parametrize(
    ("typed", "stray"),
    [("11-15 * 22-18", "*"), ("11-15; now 22-18", "now"), ("11-15 (22-18", "("), ("11-15 % 22-18", "% 22-18")],
)
def test_a_move_list_drops_nothing_that_may_be_a_move(typed, stray):
    with pytest.raises(InvalidMove, match=f"Ply 2 .*'{re.escape(stray)}' is not a move"):
        replay(state_of(START), split_moves(typed))


@pytest.mark.parametrize("written", [split_moves("9x18, 18x27 32x23"), ["9x18", "d4-f2", [32, 23]]])
def test_a_list_may_give_a_jump_hop_by_hop(written):
    assert list(map(write_move, replay(state_of("B:W14,23,32:B1,9"), written)[1])) == ["9x18x27", "32x23"]


def test_a_refused_move_in_a_list_is_named_by_its_ply():
    with pytest.raises(IllegalMove, match="Ply 2 "):
        replay(state_of(START), ["11-15", "11-15"])


def test_a_list_cannot_play_on_past_a_draw():
    with pytest.raises(GameOver, match=r"Ply 9 .*repetition"):
        replay(state_of("B:WK32:BK1"), ["1-5", "32-28", "5-1", "28-32"] * 3)


def test_a_list_past_1000_plies_is_refused_before_any_is_played():
    with pytest.raises(InvalidRequest, match="limit is 1,000"):
        replay(state_of(START), ["castle"] * 1001)
    with pytest.raises(MoveRefusal, match="Ply 1 "):
        replay(state_of(START), ["castle"] * 1000)


@seeded
@given(
    positions(),
    st.sampled_from(["-", "x", "X", ":", "×", "–", " - "]),
    st.sampled_from([Notation.NUMERIC, Notation.ALGEBRAIC]),
)
def test_every_legal_move_reads_back_however_it_is_written(position, separator, notation):
    state = GameState(position)
    for move in state.legal_moves:
        typed = separator.join(map(notation.of(position.variant).square, move.path))
        assert read_move(state, write_move(move)) == read_move(state, move.path) == read_move(state, typed) == move
        assert [read_move(state, item) for item in split_moves(f"1. {typed} {typed}!")] == [move, move]


@seeded
@given(positions())
def test_ends_are_ambiguous_exactly_when_they_leave_different_positions(position):
    state = GameState(position)
    for ends in {(move.path[0], move.path[-1]) for move in state.legal_moves}:
        exact = [move for move in state.legal_moves if move.path == ends]
        fitting = exact or [move for move in state.legal_moves if (move.path[0], move.path[-1]) == ends]
        if len({after(position, move) for move in fitting}) == 1:
            assert read_move(state, ends) in fitting
        else:
            with pytest.raises(AmbiguousMove):
                read_move(state, ends)


@seeded
@given(positions(), st.text() | st.text("0123456789-x: a!²٣", max_size=8) | st.lists(st.integers(-1, 34), max_size=4))
def test_anything_typed_is_a_legal_move_or_a_refusal(position, typed):
    state = GameState(position)
    try:
        move = read_move(state, typed)
    except MoveRefusal as refusal:
        assert refusal.legal_moves == state.legal_moves
    else:
        assert move in state.legal_moves

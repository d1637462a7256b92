from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.notation.fen import read_fen, write_board, write_fen
from service.rules import SQUARES, Color, squares_in
from service.rules.errors import InvalidFen
from tests.rules.strategies import positions, seeded

CANONICAL = "B:W18,K21:B1,2,3"


@pytest.mark.parametrize(
    "typed",
    [
        CANONICAL,
        "b:w18,k21:b1,2,3",
        " B : W 18, K 21 : B 1, 2, 3\r\n",
        "B:W18 K21:B1 2 3",
        '"B:W18,K21:B1,2,3"',
        "“B:W18,K21:B1–3”",
        '[FEN "B:W18,K21:B1,2,3"]',
        '[fen "B:W18,K21:B1,2,3. "]',
        "B:W18,K21:B1,2,3.",
        "B:W018,K21:B01,02,03",
        "B:W18,K21:B1-3",
        "B:W18,K21:B1 - 3",
        "B:B1,2,3:W18,K21",
        "B:WK21,18:B3,1,2",
        "R:W18,K21:R1,2,3",
        "B:W18,K21,:B1,2,3,",
        "B:W18,K21:B1,2,3:H0:F1",
        "B:B:W18,K21:B1,2,3",
        "B:Wd4,Ka3:Bb8,d8,f8",
        "b:wd4 ka3:bb8 d8 f8",
        "\ufeffB:W18,\u00a0K21:B1,2,3",
        "Ｂ：Ｗ１８，Ｋ２１：Ｂ１，２，３",
    ],
)
def test_a_fen_is_read_as_people_write_it(typed):
    assert write_fen(read_fen(typed)) == CANONICAL


@pytest.mark.parametrize("typed", ["W:WK1-3:B9", "W:WK1-K3:B9"])
def test_a_range_after_k_is_all_kings(typed):
    assert write_fen(read_fen(typed)) == "W:WK1,K2,K3:B9"


def test_the_side_to_move_may_have_no_piece():
    assert write_fen(read_fen("W:B18:W")) == "W:W:B18"


def test_the_board_lists_squares_1_to_32_with_capitals_for_kings():
    assert write_board(read_fen("B:W18,K21:B12,K15")) == "...........r..R..w..W..........."


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("B:W21,33:B1", "33 is off the board"),
        ("B:W21:B0", "0 is off the board"),
        ("B:W21-99999999999:B1", "99999999999 is off the board"),
        ("B:W14:B14", "14 is given twice"),
        ("B:W21:B1-3,K2", "2 is given twice"),
        ("B:W20-32:B1", "White has 13 pieces"),
        ("B:W32:B1-13", "Red has 13 pieces"),
        ("B:W21:B30,1", "Red has a man on square 30"),
        ("B:W4:B9", "White has a man on square 4"),
        ("B:W:B", "Neither Red nor White"),
        ("B:W:B18", "White has just moved"),
        ("", "side to move"),
        ("W21-32:B1-12", "side to move"),
        ("B:W21", "no list for Red"),
        ("B:W21:B1:R2", "Red twice"),
        ("B:21:B1", "'21' does not start with a side"),
        ("B:W32-21:B1", "backwards"),
        ("B:W21:B1,Q2", "'Q2' in Red's list"),
        ("W:B:W18:B1", "the turn twice, as W:B"),
        ("B:Wc3:Bc3", "c3 is given twice"),
        ("B:Wd8:Bc3", "man on square d8, .* write Kd8"),
        ("B:Wa2:Bc3", "a2 is a light square"),
        ("B:W21:B1-K3", "'1-K3' in Red's list"),
    ],
)
def test_a_bad_fen_is_refused_with_its_cause(typed, cause):
    with pytest.raises(InvalidFen, match=cause):
        read_fen(typed)


def test_a_fen_may_have_500_characters_and_no_more():
    assert write_fen(read_fen(CANONICAL.ljust(500))) == CANONICAL
    with pytest.raises(InvalidFen, match="limit is 500"):
        read_fen(CANONICAL.ljust(501))


@seeded
@given(positions())
def test_a_written_fen_reads_back_as_the_same_position(position):
    assert read_fen(write_fen(position), position.variant) == position


@seeded
@given(positions())
def test_the_board_shows_each_piece_on_its_square(position):
    pieces = [position.piece_at(square) for square in SQUARES]
    assert [letter.lower() for letter in write_board(position)] == [p.color[0] if p else "." for p in pieces]
    assert [letter.isupper() for letter in write_board(position)] == [bool(p and p.king) for p in pieces]


@seeded
@given(positions(), st.randoms(use_true_random=True))
def test_any_mix_of_loose_habits_gives_the_same_position(position, random):
    letters = {Color.RED: random.choice("BR"), Color.WHITE: "W"}
    sides = []
    for color in random.sample(list(Color), 2):
        items = [
            "K" * position.piece_at(square).king + random.choice(("", "0")) + str(square)
            for square in squares_in(position.pieces(color))
        ]
        sides.append(letters[color] + random.choice((",", ", ", " ")).join(random.sample(items, len(items))))
    fen = random.choice((":", " : ")).join([letters[position.turn], *sides]) + random.choice(("", "."))
    typed = random.choice(("{}", '"{}"', " '{}'\n", '[FEN "{}"]')).format(fen)
    assert read_fen(random.choice((typed, typed.lower())), position.variant) == position


@seeded
@given(st.text() | st.from_regex(r"[BW]:W[-K0-9, ²٣]{0,12}:B[-K0-9, ]{0,12}", fullmatch=True))
def test_any_text_is_a_position_or_an_invalid_fen(text):
    with suppress(InvalidFen):
        position = read_fen(text)
        assert not position.red & position.white
        assert position.pieces(position.turn.opponent)


def test_a_fen_that_leaves_the_turn_unknown_is_refused_by_naming_that():
    with pytest.raises(InvalidFen, match=r"turn is \?.*write B or W"):
        read_fen("?:W18:B1")

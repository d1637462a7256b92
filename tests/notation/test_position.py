"""Every way to write a position gives the same one, and a refusal speaks as the user wrote."""

import pytest
from hypothesis import given

from service.notation.board import read_board
from service.notation.fen import write_board
from service.notation.moves import read_move
from service.notation.position import WrittenPosition
from service.notation.squares import NOTATIONS, Notation
from service.rules import Color, GameState, starting_position
from service.rules.errors import InvalidFen, Refusal
from tests.notation.ways import ways_to_write
from tests.rules.strategies import positions, seeded

START = ".r.r.r.r/r.r.r.r./.r.r.r.r/......../......../w.w.w.w./.w.w.w.w/w.w.w.w."


@seeded
@given(positions())
def test_each_way_to_write_a_board_gives_the_same_position(position):
    for way in ways_to_write(write_board(position), position.turn, position.variant.mirrored):
        written = {**way, "notation": Notation(way.get("notation", "numeric"))}
        assert WrittenPosition(**written, variant=position.variant).read().state.position == position


@seeded
@given(positions())
def test_each_move_that_is_written_reads_back_in_its_notation(position):
    state = GameState(position)
    for notation in (each.of(position.variant) for each in NOTATIONS):
        assert [read_move(state, text, notation) for text in notation.moves(state.legal_moves)] == [*state.legal_moves]


def test_a1_is_on_whites_side_unless_red_is_rank_1():
    assert [notation.square(29) for notation in NOTATIONS] == ["29", "a1", "h8"]
    assert [notation.read_square("a1") for notation in NOTATIONS] == [29, 29, 4]


@pytest.mark.parametrize("typed", [START, START.replace("/", "\r\n"), " ".join(START.replace("r", "b")), f'"{START}"'])
def test_a_board_is_read_as_people_write_it(typed):
    assert read_board(typed, Color.RED) == starting_position()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (START[:-1], "63 squares: give the 32 dark ones, or all 64"),
        (START.replace(".", "0"), "holds '0'"),
        ("/".join(row[::-1] for row in START.split("/")), "a8, a light square: it may be mirrored"),
        (START[::-1], "White has a man on square b8, .* write W for a king, or reverse the board"),
        ("w" + "." * 30 + "R", "White has a man on square 1,"),
        ("r" * 13 + "." * 18 + "w", "Red has 13 pieces"),
        ("." * 64, "Neither Red nor White"),
        (START.ljust(501), "limit is 500"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(typed, cause):
    with pytest.raises(InvalidFen, match=cause):
        read_board(typed, Color.RED)


@pytest.mark.parametrize(
    ("written", "move", "advice"),
    [
        ({"moves": "c3-d4"}, None, "algebraic_red"),
        ({"moves": "c3-d4 d6-c5 a1-b2"}, None, "algebraic_red"),
        ({"moves": "f6-e5", "notation": Notation.ALGEBRAIC_RED}, None, "algebraic"),
        ({"fen": "B:Wf6:Ba1"}, None, "algebraic_red"),
        ({"fen": "B:Wh6:Bc3"}, "c3-d4", "algebraic_red"),
        ({"moves": "f6-e5 f6-e5"}, None, None),
        ({"moves": "f6-e5"}, "f6-e5", None),
        ({"moves": "22-18"}, None, None),
        ({"fen": "B:Wh6:Bc3"}, "f6-g7", None),
    ],
)
def test_a_refusal_names_the_other_notation_only_if_it_would_help(written, move, advice):
    with pytest.raises(Refusal) as refusal:
        WrittenPosition(**written).read(move)
    assert str(refusal.value).partition("send notation=")[2] == (f"{advice}." if advice else "")

import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.diagram import Scene, Theme, draw_svg, draw_text
from service.diagram.svg import CELL
from service.diagram.themes import GOLD
from service.notation.fen import read_fen
from service.notation.moves import replay
from service.rules import Color, GameState, Reason, Result

START = GameState(read_fen("B:W21-32:B1-12"))
TWO_ROUTES = GameState(read_fen("B:W6,14,15,22,K32:B1,K4"))


def svg(scene, theme=Theme.WOOD):
    return ElementTree.fromstring(draw_svg(scene, theme).encode())


def marked(picture, name):
    return [element for element in picture.iter() if name in element.get("class", "").split()]


def cell(element):
    x, y = map(float, re.match(r"translate\((\S+) (\S+)\)", element.get("transform")).groups())
    return int(y // CELL), int(x // CELL)


def test_the_svg_puts_each_piece_on_its_square_from_either_side():
    state = GameState(read_fen("B:WK29:B1"))
    for orientation, red, white in ((Color.WHITE, (0, 1), (7, 0)), (Color.RED, (7, 6), (0, 7))):
        (pieces,) = marked(svg(Scene(state, orientation)), "pieces")
        assert {use.get("href"): cell(use) for use in pieces} == {"#wood-red-man": red, "#wood-white-king": white}


@pytest.mark.parametrize("theme", Theme)
def test_the_svg_numbers_every_square_and_needs_nothing_outside_itself(theme):
    picture = svg(Scene(TWO_ROUTES), theme)
    assert [text.text for text in marked(picture, "numbers")[0]] == [str(square) for square in range(1, 33)]
    ids = {f"#{element.get('id')}" for element in picture.iter()}
    assert {use.get("href") for use in picture.findall(".//{*}use")} <= ids


def test_the_svg_says_in_words_what_it_shows():
    picture = svg(Scene(TWO_ROUTES))
    assert picture.find("{*}desc").text == (
        "Red: men on 1; kings on 4. White: men on 6, 14, 15, 22; kings on 32. Red to move, and must capture."
    )
    assert {"Red", "White", "must capture"} <= {text.text for text in picture.findall("{*}text")}


def test_a_pieces_reachable_squares_are_marked_and_its_multi_jumps_dotted():
    picture = svg(Scene(TWO_ROUTES, square=1))
    assert {cell(mark) for mark in marked(picture, "reachable")} == {(4, 5), (6, 3)}
    assert len(marked(picture, "dotted")) == 2
    assert not marked(svg(Scene(START, square=11)), "dotted")


def test_the_hint_is_a_gold_arrow():
    (arrow,) = marked(svg(Scene(START, hint=START.legal_moves[0])), "hint")
    assert arrow.get("fill") == GOLD


def test_the_last_move_shows_where_its_victims_stood():
    state, moves = replay(TWO_ROUTES, ["1x19"])
    assert {cell(mark) for mark in marked(svg(Scene(state, earlier=tuple(moves))), "captured")} == {(1, 2), (3, 4)}


def test_a_resigned_game_shows_its_result_and_no_moves():
    scene = Scene(START, square=11, declared_result=Result(Color.WHITE, Reason.RESIGNED))
    assert not marked(svg(scene), "reachable")
    assert "White wins: Red resigned." in draw_text(scene)


@pytest.mark.parametrize("reason", Reason)
def test_every_result_is_told_with_its_reason(reason):
    won, drawn = (draw_text(Scene(START, declared_result=Result(winner, reason))) for winner in (Color.RED, None))
    assert "Red wins" in won and ("Drawn" in drawn) == (reason is not Reason.ABANDONED)
    assert "Red wins: " in won or "Drawn: " in drawn


def test_the_text_board_reads_without_colour():
    state, moves = replay(GameState(read_fen("W:W22,K29:B1,K11")), ["22-18"])
    scene = Scene(state, earlier=tuple(moves), square=1, hint=state.legal_moves[-1], names={Color.RED: "Ann"})
    assert draw_text(scene).splitlines() == [
        "Red (r man, R king): Ann",
        "+------------------------+   +------------------------+",
        "|   [r]    .     .     . |   |    1     2     3     4 |",
        "| *     *     .     .    |   | 5     6     7     8    |",
        "|    .     .    <R>    . |   |    9    10    11    12 |",
        "| .     .     .    <.>   |   |13    14    15    16    |",
        "|    .    (w)    .     . |   |   17    18    19    20 |",
        "| .    (.)    .     .    |   |21    22    23    24    |",
        "|    .     .     .     . |   |   25    26    27    28 |",
        "| W     .     .     .    |   |29    30    31    32    |",
        "+------------------------+   +------------------------+",
        "White (w man, W king)",
        "",
        "Red to move.",
        "Last move: 22-18.",
        "Moves from 1: 1-5, 1-6.",
        "Hint: 11-16.",
    ]


def test_markup_in_a_name_stays_text():
    name = "<b>Zoë</b> & ]]>"
    assert name in [text.text for text in svg(Scene(START, names={Color.RED: name})).findall("{*}text")]


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.text(st.characters() | st.sampled_from("<>&\"'{}\x1b\x9b\n\r\u202e\uffff\ud800"), min_size=1, max_size=100))
def test_no_name_changes_the_shape_of_a_picture_or_commands_a_terminal(name):
    scene, plain = Scene(START, names={Color.RED: name}), Scene(START, names={Color.RED: "Ann"})
    assert [element.tag for element in svg(scene).iter()] == [element.tag for element in svg(plain).iter()]
    text = draw_text(scene)
    assert text.splitlines()[1:] == draw_text(plain).splitlines()[1:]
    assert not set(text) & set("\x1b\x9b\r\u202e\ud800")

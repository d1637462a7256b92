"""What sets Russian, Brazilian, Pool and Italian draughts apart."""

import pytest

from service.notation.fen import read_fen
from service.notation.moves import read_move, write_move
from service.rules import GameState, legal_moves, perft, starting_position
from service.rules.errors import IllegalMove
from service.rules.variant import BRAZILIAN, ITALIAN, POOL, RUSSIAN


def moves_in(fen, variant):
    return [write_move(move) for move in legal_moves(read_fen(fen, variant))]


@pytest.mark.parametrize(
    ("variant", "leaves"), [(RUSSIAN, 190_146), (POOL, 190_146), (BRAZILIAN, 187_302), (ITALIAN, 177_532)], ids=repr
)
def test_seven_plies_from_the_start_number_the_published_count(variant, leaves):
    assert perft(starting_position(variant=variant), 7) == leaves


@pytest.mark.parametrize("variant", [RUSSIAN, BRAZILIAN, POOL], ids=repr)
def test_a_man_captures_backwards(variant):
    assert moves_in("B:W10,32:B14", variant) == ["14x7"]


def test_a_russian_man_is_crowned_in_passing_and_a_brazilian_one_is_not():
    fen = "W:W11:B6,7"
    assert [move.crowns for move in legal_moves(read_fen(fen, RUSSIAN))] == [True, True]
    assert moves_in(fen, RUSSIAN) == ["11x2x9", "11x2x13"]
    for variant in (BRAZILIAN, POOL):
        assert [(move.path, move.crowns) for move in legal_moves(read_fen(fen, variant))] == [((11, 2, 9), False)]


@pytest.mark.parametrize(
    ("variant", "fen", "move", "rule", "allowed"),
    [
        (BRAZILIAN, "B:W14,22,16:B10,12", "12x19", "most pieces", "10x17x26"),
        (ITALIAN, "B:WK13,32:B1,9", "9x18", "a man", ""),
        (ITALIAN, "B:W13,15:B9,K12", "9x18", "by a king", "12x19"),
        (ITALIAN, "B:W13,K15:BK9,K12", "9x18", "most kings", "12x19"),
    ],
)
def test_a_barred_capture_is_refused_by_its_rule(variant, fen, move, rule, allowed):
    state = GameState(read_fen(fen, variant))
    with pytest.raises(IllegalMove, match=f"{rule}.*{allowed}"):
        read_move(state, move)


@pytest.mark.parametrize(
    ("variant", "fen", "plies"),
    [
        (RUSSIAN, "W:WK29:BK1,K2", 10),
        (RUSSIAN, "W:WK29:BK1,K2,K3", 30),
        (BRAZILIAN, "W:WK29,30:BK1,2", 60),
        (BRAZILIAN, "W:WK29,30,31:BK1,2,3", 120),
        (RUSSIAN, "W:WK29:B1,2", 30),
        (POOL, "W:WK29:BK1,K2,K3", 26),
        (POOL, "W:WK29:BK1,K2", 60),
        (ITALIAN, "W:WK29:BK1,K2", 80),
    ],
)
def test_the_move_limit_follows_the_pieces(variant, fen, plies):
    assert GameState(read_fen(fen, variant)).plies_left == plies

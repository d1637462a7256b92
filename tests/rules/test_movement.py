import pytest

from service.notation.fen import read_fen, write_fen
from service.notation.moves import write_move
from service.rules import (
    ENGLISH,
    SQUARES,
    Move,
    after,
    coordinates,
    legal_moves,
    square_at,
    starting_position,
)
from service.rules.variant import FLYING


def moves_in(fen, variant=ENGLISH):
    return [write_move(move) for move in legal_moves(read_fen(fen, variant))]


def only_move(fen, variant=ENGLISH):
    position = read_fen(fen, variant)
    (move,) = legal_moves(position)
    return move, write_fen(after(position, move))


def test_red_starts_on_1_to_12_and_moves_first():
    assert starting_position() == read_fen("B:W21-32:B1-12")
    assert moves_in("B:W21-32:B1-12") == ["9-13", "9-14", "10-14", "10-15", "11-15", "11-16", "12-16"]


def test_square_1_is_b8_and_square_29_is_the_dark_corner():
    assert (coordinates(1), coordinates(29)) == ((0, 1), (7, 0))
    assert [square_at(*coordinates(square)) for square in SQUARES] == list(SQUARES)
    assert square_at(0, 0) is square_at(-1, 0) is square_at(7, 8) is None


@pytest.mark.parametrize("variant", [ENGLISH, FLYING], ids=repr)
def test_english_men_move_and_capture_one_square_and_forward_only(variant):
    assert moves_in("B:W10,23:B14", variant) == ["14-17", "14-18"]
    assert moves_in("W:W19:B10,23", variant) == ["19-15", "19-16"]


def test_a_king_goes_one_square_in_any_direction():
    assert moves_in("B:W32:BK14") == ["14-9", "14-10", "14-17", "14-18"]


def test_a_man_may_capture_a_king():
    assert only_move("B:WK18,32:B14") == (Move((14, 23), (18,), False), "W:W32:B23")


def test_capture_is_compulsory():
    assert moves_in("B:W15:B1,11") == ["11x18"]


def test_the_smaller_capture_may_be_chosen():
    assert moves_in("B:W14,23,16:B9,12") == ["9x18x27", "12x19x26"]
    assert moves_in("B:W14,23,8:B9,3") == ["3x12", "9x18x27"]


def test_crowning_ends_the_move_even_in_mid_capture():
    assert only_move("B:W26,27:B22") == (Move((22, 31), (26,), True), "W:W27:BK31")


def test_a_king_captures_on_through_the_far_row():
    assert only_move("B:W26,27:BK22") == (Move((22, 31, 24), (26, 27), False), "W:W:BK24")


def test_a_king_can_capture_in_a_ring_either_way_round():
    position = read_fen("B:W14,15,22,23:BK10")
    assert moves_in("B:W14,15,22,23:BK10") == ["10x17x26x19x10", "10x19x26x17x10"]
    assert {write_fen(after(position, move)) for move in legal_moves(position)} == {"W:W:BK10"}


def test_a_flying_king_slides_any_distance_until_blocked():
    assert moves_in("B:W32:BK1", FLYING) == ["1-5", "1-6", "1-10", "1-15", "1-19", "1-24", "1-28"]
    assert moves_in("B:W11,15:BK4", FLYING) == ["4-8"]


def test_a_flying_king_lands_on_any_empty_square_behind_its_victim():
    assert moves_in("B:W18,32:BK4", FLYING) == ["4x22", "4x25", "4x29"]


def test_a_flying_king_must_land_where_it_can_capture_again():
    assert only_move("B:W15,26:BK4", FLYING) == (Move((4, 22, 31), (15, 26), False), "W:W:BK31")


def test_a_captured_piece_blocks_until_the_move_ends():
    assert moves_in("B:W11,22:BK15", FLYING) == ["15x4", "15x8", "15x25", "15x29"]


def test_a_wide_flying_position_has_all_its_92_moves():
    moves = moves_in("B:WK6,K7,K8,K14,K15,K16,K25,K26,K27:BK1,K4,K5,K21,K28,K29", FLYING)
    assert len(moves) == len(set(moves)) == 92

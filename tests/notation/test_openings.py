import pytest

from service.notation.moves import replay
from service.notation.openings import BALLOTS, OPENINGS, mirrored, opening_name, opening_of, position_after
from service.rules import ENGLISH, Color, GameState, starting_position
from service.rules.variant import FLYING


def name_after(moves, first=Color.RED, variant=ENGLISH):
    start = starting_position(first, variant)
    return opening_of(start, replay(GameState(start), moves.split())[1])


def test_the_deck_has_156_ballots_that_reach_different_positions():
    assert {len(ballot) for ballot in BALLOTS} == {3}
    assert len({position_after(ballot) for ballot in BALLOTS}) == len(BALLOTS) == 156


def test_white_can_open_every_ballot_mirrored():
    for ballot in BALLOTS:
        state = GameState(starting_position(Color.WHITE))
        for move in map(mirrored, ballot):
            assert move in state.legal_moves
            state = state.play(move)


@pytest.mark.parametrize("first", Color)
def test_no_opening_hides_the_name_of_another(first):
    assert [opening_name(position_after(moves, first)) for _, moves in OPENINGS] == [name for name, _ in OPENINGS]


@pytest.mark.parametrize(
    ("moves", "name"),
    [
        ("", None),
        ("11-15", "Old Faithful"),
        ("11-15 23-19", "Old Faithful"),
        ("11-15 23-19 8-11 22-17 4-8", "Old Fourteenth"),
        ("11-15 22-17 8-11 23-19 4-8", "Old Fourteenth"),
        ("11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24 8-11", "Old Fourteenth"),
        ("11-15 23-19 8-11 22-17 9-13 17-14 10x17 19x10 7x14", "Black Doctor"),
    ],
)
def test_a_game_keeps_the_last_name_it_reached_in_any_move_order(moves, name):
    assert name_after(moves) == name


def test_names_hold_when_white_moves_first_and_with_flying_kings():
    assert name_after("22-18 11-15", Color.WHITE, variant=FLYING) == "Single Corner"

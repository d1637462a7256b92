from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.notation.fen import read_fen
from service.rules import VARIANTS, Color, GameState, Position, after, legal_moves
from service.rules.variant import FLYING
from tests import reference
from tests.rules.lockstep import assert_agree, checked_game, random_start, twin_of
from tests.rules.strategies import positions, seeded


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_random_games_agree_with_the_reference_through_every_kind_of_ending(variant):
    random, endings = Random(2), Counter()
    kinds = {"no_pieces", "no_moves", "repetition", "forty_moves" if variant.is_english else "move_limit"}
    while endings.total() < (250 if len(endings) == len(kinds) else 3000):
        *_, last = checked_game(random_start(random, variant), random)
        endings[last.result.reason] += 1
    assert set(endings) == kinds


@seeded
@given(positions())
def test_every_move_of_any_position_agrees_with_the_reference(position):
    state = GameState(position)
    assert_agree(state, twin_of(position))
    for move in state.legal_moves:
        twin = twin_of(position)
        twin.play(reference.Play(*move))
        assert_agree(state.play(move), twin)


def test_the_92_moves_of_a_wide_flying_position_agree_with_the_reference():
    position = read_fen("B:WK6,K7,K8,K14,K15,K16,K25,K26,K27:BK1,K4,K5,K21,K28,K29", variant=FLYING)
    assert len(twin_of(position).moves()) == 92
    assert_agree(GameState(position), twin_of(position))


@seeded
@given(positions())
def test_both_colours_play_by_the_same_rules(position):
    white, red, kings = (int(f"{mask:032b}"[::-1], 2) for mask in position[:3])
    turned = Position(red, white, kings, position.turn.opponent, position.variant)
    paths = {tuple(33 - square for square in move.path) for move in legal_moves(turned)}
    assert paths == {move.path for move in legal_moves(position)}


@seeded
@given(positions(), st.sampled_from(Color))
def test_a_move_removes_the_pieces_it_jumps_and_no_others(position, color):
    for move in legal_moves(position):
        lost = position.pieces(color).bit_count() - after(position, move).pieces(color).bit_count()
        assert lost == (0 if color is position.turn else len(move.captures))

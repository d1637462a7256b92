"""Hypothesis strategies for positions."""

from hypothesis import settings
from hypothesis import strategies as st

from service.rules import CROWNING_ROW, SQUARES, VARIANTS, Color, Piece, set_up

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


@st.composite
def positions(draw):
    colors = [color for color in Color for _ in range(draw(st.integers(1, 12)))]
    pieces = [
        (square, Piece(color, square in CROWNING_ROW[color] or draw(st.booleans())))
        for square, color in zip(draw(st.permutations(SQUARES)), colors, strict=False)
    ]
    return set_up(pieces, draw(st.sampled_from(Color)), draw(st.sampled_from(VARIANTS)))

import pytest

from service.notation.fen import read_fen
from service.rules import ENGLISH, after, legal_moves, perft
from service.rules.variant import FLYING

KINGS = "B:WK5,K10,K11,K18,K19,K26,K27:BK1,K3,K12,K21,K30,K32"
ENDING = "W:WK17,K20,K30,K31:B1,2,K13,K23"
LATTICE = "B:W6,7,14,15,22,23,K32:BK1,K3,12,K29"
FROM_THE_START = [7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564, 85242128]

known_counts = pytest.mark.parametrize(
    ("fen", "variant", "leaves"),
    [
        ("B:W21-32:B1-12", ENGLISH, FROM_THE_START),
        (KINGS, ENGLISH, [4, 4, 36, 176, 1564, 7942, 68088, 336656]),
        (KINGS, FLYING, [30, 266, 2301, 16358, 200741]),
        (ENDING, ENGLISH, [9, 38, 221, 1322, 7693, 47186, 310629, 1994242]),
        (ENDING, FLYING, [3, 5, 30, 217, 2204]),
        (LATTICE, ENGLISH, [4, 12, 80, 292, 1516, 5878, 37986, 158828]),
        (LATTICE, FLYING, [11, 77, 800, 5999, 61187]),
    ],
)


@known_counts
def test_move_sequences_number_the_known_counts(fen, variant, leaves):
    position = read_fen(fen, variant)
    assert [perft(position, depth) for depth in range(len(leaves) + 1)] == [1, *leaves]


@known_counts
def test_the_moves_that_users_are_given_number_the_same(fen, variant, leaves):
    layer = [read_fen(fen, variant)]
    for count in leaves[:4]:
        layer = [after(position, move) for position in layer for move in legal_moves(position)]
        assert len(layer) == count

import pytest

from service.notation.fen import read_fen
from service.rules import after, legal_moves, perft

KINGS = "B:WK5,K10,K11,K18,K19,K26,K27:BK1,K3,K12,K21,K30,K32"
ENDING = "W:WK17,K20,K30,K31:B1,2,K13,K23"
LATTICE = "B:W6,7,14,15,22,23,K32:BK1,K3,12,K29"
FROM_THE_START = [7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564, 85242128]

known_counts = pytest.mark.parametrize(
    ("fen", "flying_kings", "leaves"),
    [
        ("B:W21-32:B1-12", False, FROM_THE_START),
        (KINGS, False, [4, 4, 36, 176, 1564, 7942, 68088, 336656]),
        (KINGS, True, [30, 266, 2301, 16358, 200741]),
        (ENDING, False, [9, 38, 221, 1322, 7693, 47186, 310629, 1994242]),
        (ENDING, True, [3, 5, 30, 217, 2204]),
        (LATTICE, False, [4, 12, 80, 292, 1516, 5878, 37986, 158828]),
        (LATTICE, True, [11, 77, 800, 5999, 61187]),
    ],
)


@known_counts
def test_move_sequences_number_the_known_counts(fen, flying_kings, leaves):
    position = read_fen(fen, flying_kings)
    assert [perft(position, depth) for depth in range(len(leaves) + 1)] == [1, *leaves]


@known_counts
def test_the_moves_that_users_are_given_number_the_same(fen, flying_kings, leaves):
    layer = [read_fen(fen, flying_kings)]
    for count in leaves[:4]:
        layer = [after(position, move) for position in layer for move in legal_moves(position)]
        assert len(layer) == count

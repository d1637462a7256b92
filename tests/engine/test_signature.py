"""A change that is meant to leave the search alone must leave these counts alone. One that is not records new ones."""

import pytest

from service.engine.native.evaluation import Evaluator
from service.engine.native.root import Searcher
from service.engine.tuning import TUNING
from service.engine.weights import shipped_weights
from service.notation.fen import read_fen
from service.rules import ENGLISH, GameState
from service.rules.variant import FLYING

FENS = [
    "B:W21-32:B1-12",
    "W:W17,18,21,22,23,26,27,28,30,31:B2,3,5,6,7,9,10,11,12,16",
    "B:W13,19,21,24,26,28,K2:B5,10,12,14,15,K30,3",
    "W:W16,19,23,30:B8,22,24,26",
    "B:WK14,K23,28:BK3,K6,12",
]


@pytest.mark.parametrize(
    ("variant", "network", "signature"), [(ENGLISH, True, 202_428), (FLYING, True, 383_152), (ENGLISH, False, 180_870)]
)
def test_the_search_visits_the_same_nodes(tables, variant, network, signature):
    searcher = Searcher(TUNING, tables.lookup)
    evaluator = Evaluator(shipped_weights(variant) if network else None)
    nodes = 0
    for fen in FENS:
        state = GameState(read_fen(fen, variant))
        searcher.clear(100_000)
        searcher.rank(state, state.legal_moves, evaluator, 4 if variant == ENGLISH else 0, lines=2, depth=12)
        nodes += searcher.nodes
    assert nodes == signature

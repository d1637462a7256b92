from random import Random

import pytest

from service.engine import PROVEN, Engine, Outcome, Query, Source, container, vector_paths
from service.engine.native.evaluation import Evaluator
from service.engine.native.root import SCALE, Searcher
from service.engine.tuning import TUNING
from service.engine.weights import read_network, shipped_weights, write_network
from service.notation.fen import read_fen
from service.notation.moves import replay, split_moves, write_move
from service.rules import ENGLISH, VARIANTS, GameState, starting_position
from service.rules.variant import FLYING
from training.openings import random_ending, random_opening

START = GameState(starting_position())


def varied_states(count, variant):
    dice = Random(4)
    states = [random_opening(dice, variant) for _ in range(count // 2)]
    states += [GameState(random_ending(dice, dice.randint(2, 24), variant)) for _ in range(count // 2)]
    return [state for state in states if not state.result]


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_every_line_is_legal_and_starts_differently(engine, variant):
    for state in varied_states(120, variant):
        analysis = engine.analyse(state, Query(nodes=4000, lines=3))
        assert len({line.move for line in analysis.lines}) == min(3, len(state.legal_moves))
        assert [line.score for line in analysis.lines] == sorted((line.score for line in analysis.lines), reverse=True)
        assert analysis.nodes <= 4000
        for line in analysis.lines:
            assert replay(state, [move.path for move in line.moves])[1] == list(line.moves)
            assert (abs(line.score) > PROVEN) == (line.outcome in (Outcome.WIN, Outcome.LOSS))


def test_a_search_by_nodes_gives_one_answer_whatever_came_before(engine, tables):
    for state in varied_states(10, ENGLISH):
        first = Engine(tables).analyse(state, Query(nodes=30_000, lines=2))
        engine.analyse(state, Query(time_ms=5))
        engine.analyse(GameState(state.position._replace(variant=FLYING)), Query(nodes=5000))
        assert engine.analyse(state, Query(nodes=30_000, lines=2)) == first


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_every_vector_path_gives_the_portable_scores(variant):
    weights = shipped_weights(variant)
    positions = [state.position for state in varied_states(600, variant)]
    fresh = [Evaluator(weights, "portable").score(position) for position in positions]
    for path in vector_paths():
        evaluator = Evaluator(weights, path)
        assert [evaluator.score(position) for position in positions] == fresh


@pytest.mark.parametrize("weights", [None, shipped_weights(ENGLISH)], ids=["by hand", "network"])
def test_both_colours_are_judged_alike(weights):
    evaluator = Evaluator(weights)
    for position in (state.position for variant in VARIANTS for state in varied_states(100, variant)):
        assert evaluator.score(position.mirrored()) == evaluator.score(position)


def test_a_second_network_judges_the_endings_and_only_those():
    weights = shipped_weights(ENGLISH)
    size = len(shipped_weights(FLYING))
    first, second = weights[:size], shipped_weights(FLYING)
    both, alone = Evaluator(first + second), {False: Evaluator(first), True: Evaluator(second)}
    for position in (state.position for state in varied_states(300, ENGLISH)):
        assert both.score(position) == alone[position.piece_count <= 8].score(position)


def test_weights_of_the_wrong_size_are_refused():
    with pytest.raises(ValueError, match="The weights take"):
        Evaluator(shipped_weights(ENGLISH)[:-1])


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "not a NNUE file"),
        (shipped_weights(FLYING), "not a NNUE file"),
        (write_network(shipped_weights(FLYING))[:-1], "damaged"),
        (container.pack(b"NNUE", 2, (1, 320, 512, 16, 32, 4), b""), "version 2"),
        (container.pack(b"NNUE", 1, (1, 320, 256, 16, 32, 4), b""), "shape"),
    ],
    ids=["empty", "no header", "cut short", "newer", "narrower"],
)
def test_a_network_file_that_the_engine_cannot_use_is_refused_by_name(file, cause):
    with pytest.raises(ValueError, match=cause):
        read_network(file)


def test_what_the_rules_of_thumb_found_is_not_recalled_by_the_network(tables):
    searcher = Searcher(TUNING, tables.lookup)
    ((move, _),) = searcher.rank(START, START.legal_moves, Evaluator(None), 0, depth=9)
    assert searcher.expected_move(START.play(move))
    searcher.rank(START, START.legal_moves, Evaluator(shipped_weights(ENGLISH)), 0, nodes=1)
    assert searcher.expected_move(START.play(move)) is None


def test_what_the_search_proves_without_tables_is_true(tables):
    searcher, evaluator, dice, proofs = (
        Searcher(TUNING, tables.lookup),
        Evaluator(shipped_weights(ENGLISH)),
        Random(5),
        0,
    )
    for _ in range(500):
        state = GameState(random_ending(dice, dice.choice([3, 4]), ENGLISH))
        if not state.result:
            ((_, score),) = searcher.rank(state, state.legal_moves, evaluator, 0, nodes=dice.choice([30, 300, 8000]))
            if abs(score) > SCALE["max_estimate"]:
                assert tables.probe(state.position).outcome is (Outcome.WIN if score > 0 else Outcome.LOSS)
                proofs += 1
    assert proofs > 40


def test_the_start_is_level_and_unproven(engine):
    analysis = engine.analyse(START, Query(nodes=100_000))
    assert (analysis.source, analysis.best.outcome) == (Source.SEARCH, None)
    assert abs(analysis.best.score) < 25
    assert len(analysis.best.moves) > 5


def test_a_man_is_worth_about_a_hundred(engine):
    assert 70 < engine.analyse(GameState(read_fen("B:W21-26,28-32:B1-12")), Query(nodes=20_000)).best.score < 170


def test_a_shot_is_found(engine):
    state = GameState(read_fen("B:W17,18,22,25,29,31,32:B1,4,5,9,10,13,16"))
    assert write_move(engine.analyse(state, Query(nodes=50_000)).best.move) == "9-14"


def test_a_sacrifice_that_is_paid_back_only_much_later_is_found(engine):
    best = engine.analyse(GameState(read_fen("W:W16,19,23,30:B8,22,24,26")), Query(nodes=500_000)).best
    assert (write_move(best.move), best.score > 15) == ("16-12", True)


def test_a_single_legal_move_is_forced_and_costs_little(engine):
    state, _ = replay(START, split_moves("11-15 22-18"))
    analysis = engine.analyse(state, Query(nodes=20_000_000))
    assert (write_move(analysis.best.move), analysis.source) == ("15x22", Source.FORCED)
    assert analysis.nodes < 100_000


def test_a_search_can_be_kept_to_some_moves(engine):
    some = tuple(move for move in START.legal_moves if move.path[0] == 9)
    assert {line.move for line in engine.analyse(START, Query(nodes=2000, lines=5, moves=some)).lines} == set(some)


def test_the_smallest_budgets_still_give_a_move(engine):
    wide = GameState(read_fen("B:WK6,K7,K8,K14,K15,K16,K25,K26,K27:BK1,K4,K5,K21,K28,K29", FLYING))
    for state in (START, wide):
        for query in (Query(nodes=1, lines=5), Query(time_ms=0.001)):
            assert engine.analyse(state, query).best.move in state.legal_moves


def test_the_side_behind_repeats_and_the_side_ahead_does_not(engine):
    start = GameState(read_fen("B:WK32,28:BK1,K2,K3,K4,12"))
    state, _ = replay(start, split_moves("1-5 32-27 5-1 27-32 1-5 32-27 5-1"))
    best = engine.analyse(state, Query(nodes=20_000)).best
    assert (write_move(best.move), best.score) == ("27-32", 0)
    state, _ = replay(start, split_moves("1-5 32-27 5-9 27-32 9-5 32-27 5-9 27-32"))
    assert write_move(engine.analyse(state, Query(nodes=20_000)).best.move) != "9-5"

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.notation.fen import read_fen, write_fen
from service.notation.moves import replay
from service.notation.pdn import GameRecord, read_pdn, write_pdn
from service.rules import (
    CROWNING_ROW,
    ENGLISH,
    SQUARES,
    VARIANTS,
    Color,
    GameState,
    Piece,
    Reason,
    Result,
    set_up,
    starting_position,
)
from service.rules.variant import FLYING

TRAPS = ['"]', "\\", '[FEN "', "{", "}", "1-0", "%", "é", "高", "Ж", "🙂", "–", "\u00a0", "\u2028", " "]
NAMES = st.one_of(
    st.text(st.characters(exclude_categories=["Cc", "Cs"]), max_size=100), st.lists(st.sampled_from(TRAPS)).map("".join)
)


def random_game(rng, variant, tags):
    """A game from the start or a set-up, cut off, resigned or played out; and its last state."""
    start = starting_position(turn := rng.choice(list(Color)), variant)
    if rng.random() < 0.5:
        squares = enumerate(rng.sample(SQUARES, rng.randint(2, 16)))
        colors = {square: list(Color)[index % 2] for index, square in squares}
        pieces = [(at, Piece(side, at in CROWNING_ROW[side] or rng.random() < 0.3)) for at, side in colors.items()]
        start = set_up(pieces, turn, variant)
    state, moves = GameState(start), []
    for _ in range(rng.choice([0, 1, 30, 400])):
        if state.legal_moves:
            moves.append(rng.choice(state.legal_moves))
            state = state.play(moves[-1])
    result = state.result or rng.choice([None, *(Result(winner, Reason.RECORDED) for winner in (*Color, None))])
    return GameRecord(tags, start, tuple(moves), result), state


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.integers(), st.sampled_from(VARIANTS), NAMES, NAMES)
def test_export_then_import_returns_the_same_games(seed, variant, black, white):
    rng = random.Random(seed)
    played = [random_game(rng, variant, {"Black": black, "White": white}) for _ in range(2)]
    text = write_pdn(game for game, _ in played)
    records = list(read_pdn(text.encode()))
    for record, (game, state) in zip(records, played, strict=True):
        assert (record.game[1:], record.state, record.warnings) == (game[1:], state, [])
        assert (record.tags["Black"], record.tags["White"]) == (black, white)
    assert write_pdn(record.game for record in records) == text


def test_an_export_is_pdn_3_with_a_fen_when_white_opens():
    start = starting_position(Color.WHITE, variant=FLYING)
    _, moves = replay(GameState(start), ["22-18", "11-15", "18x11"])
    game = GameRecord({"Annotator": "A\nB", "Black": 'Al "K"'}, start, tuple(moves), Result(Color.RED, Reason.RESIGNED))
    assert write_pdn([game]) == (
        '[Black "Al \\"K\\""]\n[Result "1-0"]\n[GameType "21"]\n[FlyingKings "1"]\n[SetUp "1"]\n'
        f'[FEN "{write_fen(start)}"]\n[Annotator "A B"]\n\n1. 22-18 11-15 2. 18x11 1-0\n'
    )


def test_a_record_with_the_most_tags_allowed_survives_an_export():
    game = GameRecord({f"T{number}": '"' * 1000 for number in range(64)}, read_fen("W:W18:B1"), (), None)
    (record,) = read_pdn(write_pdn([game]).encode())
    assert record.fault is None
    assert game.tags.items() <= record.tags.items()


@pytest.mark.parametrize("seed", range(60))
def test_pydraughts_reads_an_export_to_the_same_final_position(seed):
    draughts = pytest.importorskip("draughts", reason="pydraughts is not installed")
    from draughts.PDN import PDNReader

    game, state = random_game(random.Random(seed), ENGLISH, {"Black": "Zoë", "White": "O'Neill [2]"})
    text = write_pdn([game])
    (read,) = PDNReader(text).games
    board = draughts.Board("english", read.tags.get("FEN", "startpos"))
    if read.tags.get("FEN", "").startswith("B"):
        # pydraughts 0.6.7 doubles the first move after such a FEN, even in files that it wrote itself.
        (read,) = PDNReader(re.sub(r"\[FEN .*\n", "", text)).games
    for written in read.moves:
        path = list(map(int, re.split("[-x]", written)))
        board.push(next(move for move in board.legal_moves() if move.steps_move == path))
    assert read_fen(board.fen) == state.position

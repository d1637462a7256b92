import pytest
from click.testing import CliRunner

from benchmarks.puzzles import upset
from service.engine import Tables
from service.notation.fen import read_fen
from service.notation.moves import replay, write_move
from service.puzzles import Collection, Puzzle
from service.rules import GameState, Outcome
from training.puzzles import __main__ as miner
from training.puzzles.difficulty import difficulty_of
from training.puzzles.proof import Prover

SHOT = GameState(read_fen("W:WK6,12,15:B3,8,K23"))


@pytest.fixture(scope="module")
def prover(data_dir):
    return Prover(Tables.open(data_dir))


def test_a_solution_ends_with_the_capture_that_makes_its_point(prover):
    solution = prover.sketch(SHOT, Outcome.WIN)
    assert list(map(write_move, solution)) == ["15-10", "8-11", "10-7", "3x10", "6x15x8"]
    first, *_ = prover.prove(SHOT, Outcome.WIN, solution)
    assert set(first) == set(SHOT.legal_moves) - {solution[0]}


def test_a_position_with_two_ways_to_win_is_no_puzzle(prover, data_dir):
    state = GameState(read_fen("B:W14,22:BK1,K2,K3,K32"))
    assert prover.sketch(state, Outcome.WIN) is None
    solution = replay(state, ["1-6"])[1]
    assert prover.prove(state, Outcome.WIN, solution) is None
    assert upset(data_dir, False, 20_000, Puzzle.of(state.position, Outcome.WIN, [], 1, solution, [{}]))


def test_a_shot_that_must_be_prepared_is_harder_than_the_shot_itself(prover):
    solution = prover.sketch(SHOT, Outcome.WIN)
    prepared = SHOT.play(solution[0]).play(solution[1])
    assert 1 == difficulty_of(prover.engine, prepared, solution[2:]) < difficulty_of(prover.engine, SHOT, solution)


def test_mining_appends_sound_puzzles_and_keeps_the_earlier_ones(tmp_path, data_dir, monkeypatch):
    monkeypatch.setattr(miner, "SHARES", {1: 1, 2: 0, 3: 0, 4: 0, 5: 0})
    monkeypatch.setattr(miner, "RARE", 0)
    monkeypatch.setattr(miner, "GAMES_IN_A_BATCH", 2)
    file, texts = tmp_path / "puzzles.tsv", []
    for size in (2, 4):
        arguments = f"--puzzles {size} --file {file} --jobs 1 --data-dir {data_dir}".split()
        assert CliRunner().invoke(miner.main, arguments, catch_exceptions=False).exit_code == 0
        texts.append(file.read_text())
    assert texts[1].startswith(texts[0])
    assert [upset(data_dir, False, 100_000, puzzle) for puzzle in Collection.read(texts[1]).by_id.values()] == [
        None
    ] * 4

import csv
import json
import sys

import pytest
from click.testing import CliRunner

from benchmarks import problems
from benchmarks.duel.record import Game, append_game
from service.engine.book import Book, normalised
from service.engine.tuning import TUNING
from service.engine.weights import shipped_weights
from service.notation.fen import read_fen
from service.notation.moves import read_move, replay
from service.rules import ENGLISH, GameState, starting_position
from training import book, mine, tune
from training.arena import likelihood_ratio, play_match
from training.games import Pairing, Version


def run(command, *arguments):
    result = CliRunner().invoke(command.main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize(
    ("pairs", "gains"), [([0.5, 0.75, 0.5, 0.25, 0.75] * 100, True), ([0.25, 0.5, 0.75] * 1000, False)]
)
def test_the_sequential_test_tells_a_gain_from_none(pairs, gains):
    assert likelihood_ratio(pairs, 10) * (1 if gains else -1) > 3


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_match_gives_one_result_on_any_number_of_cores(data_dir):
    match = Pairing(
        Version(shipped_weights(ENGLISH), nodes=200), Version(None, nodes=200), ENGLISH, data_dir, "seed", 30
    )
    score = play_match(match, jobs=2)
    assert score == play_match(match, jobs=1)
    assert (len(score.pairs), score.mean > 0.6) == (30, True)


def test_the_tuner_finds_the_best_value_of_a_margin_that_decides_games():
    margins = {name: TUNING[name] for name in tune.NUDGES}
    for step in range(600):
        up, down = (abs(tune.nudged(margins, step, sign)["lmr_base"] - 120) for sign in (1, -1))
        margins = tune.updated(margins, step, 600, [0.5 + (down - up) / 200])
    assert margins["lmr_base"] == pytest.approx(120, abs=10)


def test_the_tuner_carries_on_from_its_last_step(data_dir, tmp_path):
    options = ["--state", tmp_path / "state.json", "--nodes", 30, "--jobs", 1, "--data-dir", data_dir]
    (tmp_path / "state.json").write_text(json.dumps([4, dict.fromkeys(tune.NUDGES, 900)]))
    run(tune, "--steps", 5, *options)
    steps, margins = json.loads((tmp_path / "state.json").read_text())
    assert (steps, margins["lmr_base"]) == (5, pytest.approx(900, abs=30))


def test_a_book_grows_on_from_its_file_and_takes_in_a_lost_game(data_dir, tmp_path):
    file, record = tmp_path / "small.book", tmp_path / "duel.jsonl"
    options = ["--file", file, "--nodes", 1000, "--jobs", 1, "--data-dir", data_dir]
    run(book, "--positions", 150, *options)
    first = set(Book(file.read_bytes()).positions())
    lost = ["12-16", "21-17", "16-20", "17-13", "8-12", "25-21", "4-8", "29-25"]
    append_game(record, Game(0, "red", [], 0, "no_pieces", lost))
    run(book, "--positions", 190, "--repair", record, *options)
    grown = Book(file.read_bytes())
    assert (len(first), len(grown)) == (150, 190)
    assert first < set(grown.positions())
    assert normalised(replay(GameState(starting_position()), lost[:6])[0].position) in set(grown.positions()) - first


def test_mining_carries_on_and_writes_distinct_problems_with_legal_keys(data_dir, tmp_path, monkeypatch):
    for name, value in {"GLANCE_NODES": 10, "LOOK_NODES": 10, "SIFT_NODES": 500, "PROOF_NODES": 4000}.items():
        monkeypatch.setattr(mine, name, value)
    monkeypatch.setattr(mine, "GAMES_IN_A_BATCH", 10)
    file = tmp_path / "mined.tsv"
    run(mine, file, "--problems", 2, "--jobs", 1, "--data-dir", data_dir)
    before = file.read_text()
    run(mine, file, "--problems", 4, "--jobs", 1, "--data-dir", data_dir)
    rows = list(csv.DictReader(file.read_text().splitlines(), delimiter="\t"))
    assert file.read_text().startswith(before)
    assert len({row["fen"] for row in rows}) == 4
    for row in rows:
        state = GameState(read_fen(row["fen"]))
        assert read_move(state, row["key"]) in state.legal_moves


def test_the_problem_runner_tells_a_lost_result_from_another_solution(data_dir, tmp_path):
    rows = ["B:WK32:BK1,K5\twin\t1-6", "B:WK32:BK1,K5\twin\t5-9", "B:WK10:BK1,K5\twin\t5-9"]
    (tmp_path / "problems.tsv").write_text("\n".join(["fen\tresult\tkey", *rows]))
    (tmp_path / "engine.py").write_text(
        "import sys\nfor line in sys.stdin: print('ready' if line.startswith('new') else '1-6', flush=True)"
    )
    engine = f"{sys.executable} {tmp_path / 'engine.py'}"
    output = run(problems, tmp_path / "problems.tsv", "--engine", engine, "--data-dir", data_dir)
    assert "Of 3: 1 keys, 1 as good, 1 lost" in output

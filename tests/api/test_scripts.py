"""What scripts use: matches of a fixed length, waiting for the end, and `checkers analyse`."""

import json

from click.testing import CliRunner

from service.commands import main
from tests.api.test_review import INTO_A_SHOT
from tests.support import ADA, ok


def analyse(data_dir, file, *options):
    return CliRunner().invoke(main, ["analyse", str(file), *options], env={"CHECKERS_DATA_DIR": str(data_dir)})


def test_a_match_of_fixed_length_is_played_to_its_last_game(client):
    match = ok(client.post("/v1/matches", json={"first_to": 0, "max_games": 3}, token=ADA), 201)
    for number in (1, 2, 3):
        assert ok(client.get(f"/v1/matches/{match['id']}?until=finished&wait=0"))["status"] == "active"
        ok(client.post(f"/v1/games/{match['id']}-{number}/resign", json={"color": "red"}, token=ADA))
    assert ok(client.get(f"/v1/matches/{match['id']}?until=finished"))["score"]["white"] == 3


def test_one_poll_waits_for_the_end_of_a_match(client):
    easy = {"computer": "easy"}
    match = ok(client.post("/v1/matches", json={"red": easy, "white": easy, "first_to": 0, "max_games": 1}), 201)
    assert ok(client.get(f"/v1/matches/{match['id']}?until=finished&wait=55"))["status"] == "finished"


def test_a_file_of_positions_gives_the_services_own_hints_and_names_its_bad_lines(client, data_dir, tmp_path):
    fens = ["B:W17,18,22,25,29,31,32:B1,4,5,9,10,13,16", "B:W21-32:B1-12"]
    (file := tmp_path / "positions").write_text(f"{fens[0]}\r\n\r\nB:W40:B1\r\n{fens[1]}", "utf-8-sig")
    result = analyse(data_dir, file, "--jobs", "2")
    assert list(map(json.loads, result.stdout.splitlines())) == [
        ok(client.get(f"/v1/position/hint?fen={fen}")) for fen in fens
    ]
    assert result.exit_code == 1 and "Line 3 is skipped" in result.stderr


def test_a_file_of_games_gives_reviewed_pdn(data_dir, tmp_path):
    (file := tmp_path / "games.txt").write_text(f"1. {' '.join(INTO_A_SHOT)} *")
    result = analyse(data_dir, file, "--jobs", "1")
    assert result.exit_code == 0 and "22-18??" in result.stdout

import pytest

from service.notation.moves import write_move
from service.puzzles import PuzzleTheme, shipped_puzzles
from tests.support import ok, refusal

PUZZLES = list(shipped_puzzles().by_id.values())
LONG = next(puzzle for puzzle in PUZZLES if len(puzzle.solution) >= 5 and not puzzle.start.must_capture)


def tried(client, puzzle, moves, move, **more):
    return client.post(f"/v1/puzzles/{puzzle.id}/moves", json={"moves": moves, "move": move, **more})


def listed(client, query):
    ids, cursor = [], ""
    while cursor is not None:
        page = ok(client.get(f"/v1/puzzles?{query}{cursor and '&cursor='}{cursor}"))
        ids += [item["id"] for item in page["items"]]
        cursor = page["next_cursor"]
    return ids


def test_the_pages_hold_each_wanted_puzzle_once_and_a_seed_only_shuffles_them(client):
    wanted = [puzzle.id for puzzle in PUZZLES if puzzle.difficulty == 3 and PuzzleTheme.SHOT in puzzle.themes]
    query = "theme=Shot&difficulty=3&limit=40"
    assert listed(client, query) == wanted
    first, again, other = (listed(client, f"{query}&seed={seed}") for seed in (0, 0, 1))
    assert first == again
    assert first != other != wanted
    assert sorted(first) == sorted(wanted)


@pytest.mark.parametrize("query", ["theme=mate", "difficulty=6", "cursor=zz", "limit=101", "seed=-1", "level=easy"])
def test_a_bad_filter_is_refused_by_name(client, query):
    assert list(refusal(client.get(f"/v1/puzzles?{query}"), 422, "invalid_request")["errors"]) == [query.split("=")[0]]


def test_todays_puzzle_changes_at_midnight_utc_and_is_never_cached(client, clock):
    today = client.get("/v1/puzzles/daily")
    assert today.headers["Cache-Control"] == "no-store"
    assert ok(client.get(f"/v1/puzzles/daily?date={today.json['date']}")) == today.json
    clock.advance(86_400 - clock() / 1000 % 86_400 - 1)
    assert ok(client.get("/v1/puzzles/daily")) == today.json
    clock.advance(2)
    assert ok(client.get("/v1/puzzles/daily"))["id"] != today.json["id"]
    assert "2027-01-31" in refusal(client.get("/v1/puzzles/daily?date=2027-02-30"), 422, "invalid_request")["detail"]


def test_a_puzzle_is_read_by_its_id_in_any_letter_case_and_notation(client):
    puzzle = ok(client.get(f"/v1/puzzles/{LONG.id.upper()}"))
    assert puzzle["position"] == ok(client.get("/v1/position", query_string={"fen": puzzle["fen"]}))
    first, reply, second, *_ = ok(client.get(f"/v1/puzzles/{LONG.id}?notation=algebraic"))["solution"]
    assert first[0].isalpha()
    answer = ok(tried(client, LONG, [first, reply], second, notation="algebraic"))
    assert answer["reasons"][0]["text"].startswith(second)
    refusal(client.get("/v1/puzzles/nothing"), 404, "not_found")


@pytest.mark.parametrize("puzzle", PUZZLES[::97], ids=lambda puzzle: puzzle.id)
def test_the_solution_solves_a_puzzle_and_every_other_first_move_is_refuted(client, puzzle):
    played = []
    for move in puzzle.solution[::2]:
        answer = ok(tried(client, puzzle, played, move))
        played += answer["line"]
        assert answer["status"] == ("solved" if len(played) == len(puzzle.solution) else "continue")
        assert answer["reasons"]
        assert all(reason["moves"] == [move] for reason in answer["reasons"])
    assert (tuple(played), answer["reply"]) == (puzzle.solution, None)
    for move in set(map(write_move, puzzle.start.legal_moves)) - {puzzle.solution[0]}:
        answer = ok(tried(client, puzzle, [], move))
        line = [move, answer["reply"]["notation"]]
        assert (answer["status"], answer["line"][:2], answer["reasons"][0]["moves"]) == ("wrong", line, line)
        assert answer["reasons"][0]["code"] == {"win": "misses_win", "draw": "loses_game"}[puzzle.goal]
        reached = ok(client.get("/v1/position", query_string={"fen": puzzle.fen, "moves": ",".join(line)}))
        assert answer["position"] == reached


def test_play_that_is_not_the_solution_so_far_is_refused_with_its_cause(client):
    key, reply, *_ = LONG.solution
    wrong = next(move for move in map(write_move, LONG.start.legal_moves) if move != key)
    refuted = ok(tried(client, LONG, [], wrong))["line"][:2]
    for moves, cause in [(refuted, "leaves the solution"), ([key], "`reply`"), (LONG.solution, "is solved")]:
        assert cause in refusal(tried(client, LONG, moves, key), 422, "invalid_request")["detail"]
    assert refusal(tried(client, LONG, [], "1-32"), 422, "illegal_move")["legal_moves"]
    assert ok(tried(client, LONG, f"{key} {reply}", LONG.solution[2]))["status"] == "continue"


def test_puzzles_need_no_database(client, services, monkeypatch):
    monkeypatch.delattr(services, "store")
    assert ok(client.get("/v1/puzzles/daily", token="a" * 32))["solution"]
    assert ok(tried(client, LONG, [], LONG.solution[0]))["status"] == "continue"


def test_no_refutation_holds_a_move_of_the_solution(client):
    for puzzle in PUZZLES[:40]:
        for move in set(map(write_move, puzzle.start.legal_moves)) - {puzzle.solution[0]}:
            answer = ok(tried(client, puzzle, [], move))
            named = [*answer["line"][2:], *(each for reason in answer["reasons"] for each in reason["moves"][1:])]
            assert answer["status"] != "wrong" or set(named).isdisjoint(puzzle.solution[::2]), (puzzle.id, move)

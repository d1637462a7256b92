"""Reviews by the real engine, of clear tactics only."""

import random

import pytest

from service.app import create_app
from service.notation.moves import write_move
from service.play.advice import searches
from service.play.runtime.pool import Priority
from service.rules import GameState, starting_position
from tests.support import ADA, Client, ok, refusal

# White's fourth move lets Red give one and take three.
INTO_A_SHOT = ["9-14", "23-19", "5-9", "26-23", "11-16", "31-26", "7-11", "22-18", "10-15", "19x10", "6x15x22x31"]


def game_with(client, moves, **settings):
    game = f"/v1/games/{ok(client.post('/v1/games', json=settings, token=ADA), 201)['id']}"
    for move in moves:
        ok(client.post(f"{game}/moves", json={"move": move}, token=ADA))
    return game


def by_position(client, moves):
    return client.get("/v1/position/review", query_string={"moves": ",".join(moves)})


def long_game(plies):
    """Random legal play that avoids captures while it can, so that it lasts."""
    for seed in range(1000):
        chance, state, moves = random.Random(seed), GameState(starting_position()), []
        while not state.result and len(moves) < plies:
            calm = [move for move in state.legal_moves if not state.play(move).must_capture]
            move = chance.choice(calm if calm and state.quiet_plies < 65 else state.legal_moves)
            state = state.play(move)
            moves.append(write_move(move))
        if len(moves) == plies:
            return moves
    raise AssertionError("no game was long enough")


def test_the_move_that_allows_a_shot_is_a_blunder(client):
    document = ok(by_position(client, INTO_A_SHOT))
    blunder, shot, reply, _ = document["moves"][-4:]
    assert (blunder["color"], blunder["judgement"]) == ("white", "blunder")
    assert blunder["best"] != blunder["notation"]
    assert (shot["judgement"], shot["loss"], reply["judgement"]) == ("best", 0, "forced")
    whites = [move["judgement"] for move in document["moves"][1::2]]
    assert (document["summary"]["white"]["moves"], document["summary"]["white"]["blunder"]) == (
        5,
        whites.count("blunder"),
    )


def test_throwing_away_a_proven_draw_is_a_blunder_and_losing_a_piece_sooner_in_a_proven_loss_is_not(client):
    def judgement(fen):
        return ok(client.get(f"/v1/position/review?fen={fen}&moves=14-18"))["moves"][0]["judgement"]

    assert judgement("B:WK22:BK14") == "blunder"
    assert judgement("B:WK22,K31,K32:BK14") in ("best", "good", "inaccuracy")


def test_a_game_and_its_move_list_get_the_same_review_which_can_be_cached(client):
    response = by_position(client, INTO_A_SHOT)
    assert ok(client.get(f"{game_with(client, INTO_A_SHOT)}/review")) == response.json
    assert [move["notation"] for move in response.json["moves"]] == INTO_A_SHOT
    assert response.cache_control.public


def test_no_moves_give_an_empty_review(client):
    assert ok(client.get("/v1/position/review"))["moves"] == []


def test_with_hints_off_the_review_waits_for_the_end_of_the_game(client):
    game = game_with(client, ["11-15"], hints=False)
    refusal(client.get(f"{game}/review"), 403, "hints_disabled")
    ok(client.post(f"{game}/resign", json={"color": "white"}, token=ADA))
    assert len(ok(client.get(f"{game}/review"))["moves"]) == 1


def test_a_review_is_many_short_jobs_at_the_lowest_priority(client, services, monkeypatch):
    priorities, run = [], services.pool.run
    monkeypatch.setattr(services.pool, "run", lambda *given, **more: priorities.append(given[1]) or run(*given, **more))
    ok(by_position(client, INTO_A_SHOT))
    assert set(priorities) == {Priority.BACKGROUND} and len(priorities) > 3


def test_a_review_that_runs_out_of_time_goes_on_from_there_when_asked_again(client, make_services, monkeypatch):
    whole = ok(by_position(Client(create_app(make_services())), INTO_A_SHOT))
    monkeypatch.setattr(searches, "MOST_SEARCH_SECONDS", 0)
    refusal(by_position(client, INTO_A_SHOT), 503, "busy")
    assert next(each for _ in range(100) if (each := by_position(client, INTO_A_SHOT)).status_code == 200).json == whole


def test_the_losers_turning_point_has_reasons_and_a_better_line_even_without_reasons(client):
    review = ok(client.get(f"/v1/position/review?moves={','.join(INTO_A_SHOT)}&reasons=false"))
    assert [move["ply"] for move in review["moves"] if move["reasons"]] == [review["turning_point"]] == [8]
    assert review["moves"][7]["best_line"][0] != "22-18"
    assert ok(by_position(client, INTO_A_SHOT[:4]))["turning_point"] is None


@pytest.mark.parametrize(
    "fen", ["W:WK1,5,K10,11,15,16,18,22,23:B2,4,12,13,17,K19,26,K27", "W:W16,19,23,30:B8,22,24,26", "W:W5,21,24:BK8,K9"]
)
def test_the_hint_is_never_faulted_by_a_verdict_or_a_review(client, fen):
    move = ok(client.get(f"/v1/position/hint?fen={fen}"))["move"]["notation"]
    assert ok(client.get(f"/v1/position/hint?fen={fen}&move={move}"))["judgement"] == "best"
    assert ok(client.get(f"/v1/position/review?fen={fen}&moves={move}"))["moves"][0]["judgement"] == "best"


def test_a_review_of_more_than_400_plies_is_refused(client):
    assert "at most 400" in refusal(by_position(client, long_game(401)), 422, "invalid_request")["detail"]


def test_an_illegal_move_is_refused_by_its_ply(client):
    assert "Ply 2" in refusal(by_position(client, ["11-15", "15-19"]), 422, "illegal_move")["detail"]

"""Total times with an increment."""

import pytest

from tests.support import ADA, BEN, ok, paired, refusal

pytestmark = pytest.mark.storage


@pytest.fixture
def play(client, clock):
    """Opens a game of 60+2, and plays each move after so many seconds."""

    def moves(*timed, **settings):
        game = paired(client, **{"clock_seconds": 60, "increment_seconds": 2} | settings)["game"]
        for seconds, move in timed:
            clock.advance(seconds)
            token = ADA if game["turn"] == "red" else BEN
            game = ok(client.post(f"/v1/games/{game['id']}/moves", json={"move": move}, token=token))
        return game

    return moves


OPENED = (20, "11-15"), (20, "24-20")


def times(game):
    return game["clock"]["red_ms"], game["clock"]["white_ms"]


def test_the_clock_starts_once_both_have_moved_and_each_move_adds_the_increment(client, clock, play):
    waiting = play(OPENED[0])["clock"]
    assert (waiting["started"], waiting["remaining_ms"], waiting["white_ms"]) == (False, 30_000, 60_000)
    game = play(*OPENED, (10, "8-11"), (1, "28-24"))
    clock.advance(5)
    assert times(ok(client.get(f"/v1/games/{game['id']}"))) == (47_000, 61_000)
    assert '[TimeControl "60+2"]' in client.get(f"/v1/games/{game['id']}/pdn").text


def test_running_out_loses_the_game_and_missing_the_next_games_first_move_the_match(client, clock, play):
    game = play(*OPENED, first_to=3)
    clock.advance(60)
    assert ok(client.get(f"/v1/games/{game['id']}"))["result"] == {"winner": "white", "reason": "timeout"}
    ok(client.post(f"/v1/games/{game['match_id']}-2/moves", json={"move": "22-18"}, token=BEN))
    clock.advance(30)
    match = ok(client.get(f"/v1/matches/{game['match_id']}"))
    assert (match["status"], match["winner"], match["score"]["white"]) == ("finished", "white", 2)


def test_who_lets_thirty_seconds_pass_before_a_first_move_calls_the_match_off(client, clock, play):
    game = play(OPENED[0])
    clock.advance(30)
    cancellation = ok(client.get(f"/v1/matches/{game['match_id']}"))["cancellation"]
    assert (cancellation["reason"], cancellation["by"]) == ("no_show", "white")


def test_an_undo_restores_both_clocks(client, clock, play):
    path = f"/v1/games/{play(*OPENED, (10, '8-11'), (5, '28-24'), (7, '9-13'), (9, '23-19'))['id']}/undo"
    ok(client.post(path, token=ADA))
    clock.advance(3)
    assert times(ok(client.post(path, json={"action": "accept"}, token=BEN))) == (52_000, 57_000)


def test_a_move_is_timed_from_its_arrival(client, services, clock, play, monkeypatch):
    game, update = play(*OPENED), services.matches.update
    monkeypatch.setattr(services.matches, "update", lambda *given: clock.advance(70) or update(*given))
    assert times(ok(client.post(f"/v1/games/{game['id']}/moves", json={"move": "8-11"}, token=ADA))) == (62_000, 60_000)


@pytest.mark.parametrize(("outage", "failed"), [(0.8, False), (0.8, True), (20, True)])
def test_an_outage_gives_back_what_it_took_and_no_more(client, services, clock, play, outage, failed):
    game = play(*OPENED)
    clock.advance(59.5)
    services.deadlines.heartbeat()
    services.store.database.failures += failed
    clock.advance(outage)
    assert times(ok(client.post(f"/v1/games/{game['id']}/moves", json={"move": "8-11"}, token=ADA)))[0] == 2_500


def test_the_computer_has_a_clock_too_and_never_loses_on_time(client, services, clock):
    game = ok(client.post("/v1/games", json={"white": {"computer": "expert"}, "clock_seconds": 15}, token=ADA), 201)
    path = f"/v1/games/{game['id']}"
    game = ok(client.post(f"{path}/moves", json={"move": "11-15"}, token=ADA))
    assert game["clock"]["started"] and times(game) == (15_000, 15_000)
    services.computer.close()
    ok(client.post(f"{path}/moves", json={"move": game["legal_moves"][0]["notation"]}, token=ADA))
    clock.advance(60)
    assert ok(client.get(path))["result"] is None


@pytest.mark.parametrize(
    "body", [{"increment_seconds": 3}, {"move_seconds": 20, "clock_seconds": 60}, {"clock_seconds": 14}]
)
def test_clocks_that_do_not_go_together_are_refused_by_name(client, body):
    assert list(refusal(client.post("/v1/rooms", json=body), 422, "invalid_request")["errors"]) == list(body)[:1]

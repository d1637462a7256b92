"""Limits by address. Each is set low here; test_settings.py checks the defaults."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.app import create_app
from service.play.runtime import answers
from service.play.runtime.engines import Engines
from service.quotas import Quota, client_of, in_flight
from tests.support import ADA, BEN, Client, ok, refusal

ELSEWHERE = {"environ_base": {"REMOTE_ADDR": "192.0.2.7"}}
COMPUTERS = {"red": {"computer": "easy"}, "white": {"computer": "easy"}}
THREE_GAMES = "1. 11-15 *\n" * 3


@pytest.fixture
def limited(make_services):
    return lambda **settings: Client(create_app(make_services(**{"rate_limit": True} | settings)))


def over(response, limit):
    assert limit in refusal(response, 429, "rate_limited")["detail"]
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    return int(response.headers["Retry-After"])


def use_up(ask):
    return next(response for _ in range(1000) if (response := ask()).status_code >= 400)


def test_requests_are_counted_by_address_until_retry_after(limited, monkeypatch):
    client = limited(requests_per_minute=3)
    assert [client.get(path).status_code for path in ("/v1/board", "/nowhere", "/v1/position")] == [200, 404, 200]
    wait = over(client.get("/v1/position", token=BEN), "3 requests a minute")
    assert 50 < wait <= 60
    for spared in (client.get("/healthz"), client.get("/readyz"), client.options("/v1/games")):
        assert spared.status_code == 200
    ok(client.get("/v1/position", **ELSEWHERE))
    later = time.time() + wait
    monkeypatch.setattr(time, "time", lambda: later)
    ok(client.get("/v1/position"))


def test_one_setting_lifts_every_limit(limited):
    client = limited(rate_limit="off", requests_per_minute=1, matches_per_minute=1)
    assert [client.post("/v1/games").status_code for _ in range(3)] == [201] * 3


@pytest.mark.parametrize(("hops", "statuses"), [(0, [200, 429, 429]), (1, [200, 200, 429])])
def test_a_forwarded_address_is_believed_only_from_a_declared_proxy(limited, hops, statuses):
    client = limited(requests_per_minute=1, proxy_hops=hops)
    chains = ("192.0.2.1", "192.0.2.2", "203.0.113.9, 192.0.2.2")
    assert [client.get("/v1/board", headers={"X-Forwarded-For": chain}).status_code for chain in chains] == statuses


def test_a_port_or_the_low_half_of_an_ipv6_address_makes_no_new_client():
    assert (
        client_of("192.0.2.1") == client_of("192.0.2.1:4000") == client_of("::ffff:192.0.2.1") != client_of("192.0.2.2")
    )
    assert client_of("2001:db8::1") == client_of("[2001:db8::f:2]:4000") != client_of("2001:db8:0:1::1")
    assert client_of("") == client_of("[nonsense")


def test_every_kind_of_new_match_counts_but_a_repeat_or_a_refusal_does_not(limited):
    client = limited(matches_per_minute=4)
    assert client.post("/v1/games", json={"fen": "nonsense"}).status_code == 422
    game = ok(client.post("/v1/games", token=ADA, key="first"), 201)
    for path in ("/v1/matches", "/v1/rooms", "/v1/seeks"):
        ok(client.post(path, token=ADA), 201)
    ok(client.post(f"/v1/games/{game['id']}/resign", json={"color": "red"}, token=ADA))
    for path in ("/v1/games", "/v1/matches", "/v1/rooms", f"/v1/matches/{game['match_id']}/rematch"):
        over(client.post(path, token=ADA), "4 new matches a minute")
    assert ok(client.post("/v1/games", token=ADA, key="first"), 201)["id"] == game["id"]
    assert len(ok(client.get("/v1/matches", token=ADA))["items"]) == 4


@pytest.mark.parametrize(
    "path", ["hint?time_ms=600", "board.svg?hint=true&variant=pool", "review?moves=11-15&variant=pool"]
)
def test_search_time_is_charged_and_running_out_stops_no_game(limited, path, monkeypatch):
    monkeypatch.setattr(answers, "KEPT_SECONDS", 0)
    client = limited(search_seconds_per_minute=1)
    over(use_up(lambda: client.get(f"/v1/position/{path}")), "1 s of search a minute")
    over(client.post("/v1/games/import", data=THREE_GAMES), "1 s of search a minute")
    assert client.get("/v1/position/board.svg").status_code == 200
    assert ok(client.get("/v1/position/hint"))["source"] == "book", "it costs no search"
    game = client.post("/v1/games", json={"white": {"computer": "easy"}}, token=ADA).location
    assert len(ok(client.post(f"{game}/moves", json={"move": "11-15"}, token=ADA))["moves"]) == 2
    ok(client.get("/v1/position/hint?nodes=10", **ELSEWHERE))


def test_the_computers_thinking_is_limited_too_before_a_move_commits(limited):
    client = limited(search_seconds_per_minute=1)
    game = client.post("/v1/games", json={"white": {"computer": "easy"}}, token=ADA).location
    off_book = {"red": {"computer": "expert"}, "flying_kings": True}
    over(use_up(lambda: client.post("/v1/games", json=off_book)), "computer's thinking")
    over(client.post(f"{game}/moves", json={"move": "11-15"}, token=ADA), "computer's thinking")
    assert ok(client.get(game))["moves"] == []


def test_reading_a_file_is_charged_even_if_it_is_refused(limited):
    client = limited(search_seconds_per_minute=1)
    assert any(client.post("/v1/games/import", data="junk " * 50_000).status_code == 429 for _ in range(200))


def test_only_wrong_room_codes_count_and_then_even_the_right_one_is_refused(limited):
    client = limited(wrong_codes_per_minute=2)
    room = "/v1/rooms/" + ok(client.post("/v1/rooms"), 201)["room_code"]
    assert [client.get(room).status_code for _ in range(3)] == [200] * 3
    assert (client.get("/v1/rooms/222222").status_code, client.post("/v1/rooms/222223/join").status_code) == (404, 404)
    over(client.get(room), "2 wrong room codes")
    over(client.post(f"{room}/join"), "2 wrong room codes")
    ok(client.post(f"{room}/join", **ELSEWHERE))


def test_streams_and_long_polls_count_for_as_long_as_they_are_open(limited, monkeypatch):
    client, now = limited(waits_at_once=2), time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    match = ok(client.post("/v1/matches", token=ADA), 201)
    path, game = f"/v1/matches/{match['id']}", f"/v1/games/{match['game']['id']}"
    streams = [client.get(f"{path}/events") for _ in range(2)]
    assert all(b"id: 1\n" in next(stream.response) for stream in streams)
    for move in ("11-15", "23-19", "8-11", "22-17"):
        now += 59
        ok(client.post(f"{game}/moves", json={"move": move}, token=ADA))
        for stream in streams:
            next(stream.response)
        for waiting in (f"{path}/events", f"{path}?after=9&wait=0", f"{game}?after=9&wait=0"):
            over(client.get(waiting), "2 streams")
    streams.pop().close()
    assert [client.get(f"{path}?after=9&wait=0").status_code for _ in range(3)] == [200] * 3
    streams.pop().close()


@pytest.mark.storage
def test_matches_between_computers_are_limited_across_nodes_while_they_run(limited):
    first, second = nodes = [limited(computer_matches_at_once=2) for _ in range(2)]
    for node in nodes:
        node.application.extensions["checkers"].computer.close()
    matches = [node.post("/v1/matches", json=COMPUTERS, token=ADA).location for node in nodes]
    over(first.post("/v1/games", json=COMPUTERS), "2 matches between two computers")
    ok(first.post("/v1/games", json=COMPUTERS, **ELSEWHERE), 201)
    assert second.delete(f"{matches[0]}?erase=true", token=ADA).status_code == 204
    playing = limited(computer_matches_at_once=2)
    short = ok(playing.post("/v1/games", json=COMPUTERS | {"fen": "B:W29:B1,2,3,K18,K19"}), 201)
    while short["status"] == "active":
        short = ok(playing.get(f"/v1/games/{short['id']}?after={short['version']}"))
    ok(first.post("/v1/games", json=COMPUTERS), 201)


def test_imported_games_count_once_and_a_file_that_does_not_fit_stores_nothing(limited):
    client = limited(imported_games_per_day=4)

    def send(text, query="", key=None):
        return client.post(f"/v1/games/import{query}", data=text, token=ADA, key=key)

    assert ok(send(THREE_GAMES, key="a"))["games"] == ok(send(THREE_GAMES, key="a"))["games"]
    assert over(send(THREE_GAMES, key="b"), "4 imported games a day") > 80_000
    ok(send(THREE_GAMES, "?dry_run=true"))
    assert ok(send("1. 11-15 *\n1. 11-19 *", key="b"))["accepted"] == 1
    assert len(ok(client.get("/v1/games", token=ADA))["items"]) == 4


def test_a_classroom_joins_thirty_rooms_at_once(limited, monkeypatch):
    client, together = limited(), threading.Barrier(30)
    store = client.application.extensions["checkers"].store
    rooms, find = [ok(client.post("/v1/rooms"), 201)["room_code"] for _ in range(30)], store.room
    monkeypatch.setattr(store, "room", lambda code: together.wait(30) + 1 and find(code))
    with ThreadPoolExecutor(30) as threads:
        assert set(threads.map(lambda code: client.post(f"/v1/rooms/{code}/join").status_code, rooms)) == {200}
        guesses = list(threads.map(lambda _: client.get("/v1/rooms/222222").status_code, rooms))
    assert (guesses.count(404), guesses.count(429)) == (20, 10)


def test_a_classroom_gets_thirty_hints_at_once_and_pays_for_each_question_once(limited, monkeypatch):
    client, searches, work = limited(), [], Engines.run
    monkeypatch.setattr(Engines, "run", lambda *given: searches.append(1) or work(*given))
    with ThreadPoolExecutor(30) as threads:
        hints = list(
            threads.map(lambda n: ok(client.get(f"/v1/position/hint?time_ms={20 + n % 20}&reasons=false")), range(30))
        )
    assert len(searches) == 20 and hints[:10] == hints[20:]
    for _ in range(2):
        ok(client.get("/v1/position/hint?level=easy&reasons=false"))
    assert len(searches) == 22, "a level without a seed plays by chance each time"


def test_games_left_to_the_clock_are_charged_to_their_creator_even_after_a_restart(limited, make_services, clock):
    client, left = limited(), {"white": {"computer": "easy"}, "move_seconds": 1, "forfeit_after": None}
    own, others = (client.post("/v1/games", json=left, token=ADA, **where).location for where in ({}, ELSEWHERE))
    restarted = make_services(rate_limit=True)
    restarted.limits.of(client_of("127.0.0.1")).spend(Quota.UNATTENDED, 60_000)
    clock.advance(1)
    restarted.sweeper.sweep()
    restarted.computer.close()  # which waits for the replies under way
    assert [len(ok(client.get(path))["moves"]) for path in (own, others)] == [1, 2]
    live = Client(create_app(node := make_services(rate_limit=True)))
    node.limits.of(client_of("127.0.0.1")).spend(Quota.UNATTENDED, 60_000)
    assert len(ok(live.post("/v1/games", json={"red": {"computer": "easy"}}), 201)["moves"]) == 1


def test_requests_under_way_and_answers_left_unread_are_limited(limited, monkeypatch):
    monkeypatch.setattr(in_flight, "MOST_REQUESTS", 1)
    monkeypatch.setattr(in_flight, "MOST_UNREAD_MEGABYTES", 0.1)
    client = limited(waits_at_once=1)
    for paths, limit in ((["/v1/board"] * 2, "2 requests at once"), (["/openapi.json"], "0.1 MB of answers")):
        unread = [client.application.test_client().get(path) for path in paths]
        over(client.get("/v1/levels"), limit)
        ok(client.get("/v1/levels", **ELSEWHERE))
        for answer in unread:
            answer.close()
        ok(client.get("/v1/levels"))

"""Bad input is refused by name, and input as people send it is read."""

import json

import pytest

from service.app import create_app
from tests.support import ADA, Client, ok, refusal


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_is_json_whatever_its_type_says(client, encoding):
    body = '{"red": {"name": "Zoë"}, "first": "BLACK"}'.encode(encoding)
    game = ok(client.post("/v1/games", data=body, content_type="application/x-www-form-urlencoded"), 201)
    assert (game["players"]["red"]["name"], game["turn"]) == ("Zoë", "red")


def test_a_body_that_is_not_one_json_object_is_malformed(client):
    bodies = ["{", "[]", "null", "a=1", "[" * 60_000, b"\xff\xfe\xfd", '{"seed": NaN}', '{"seed": 1, "seed": 2}']
    for body in [*bodies, f'{{"seed": {"9" * 5000}}}']:
        refusal(client.post("/v1/games", data=body), 400, "malformed_body")


def test_a_body_may_be_64_kb_and_no_more(client):
    ok(client.post("/v1/games", data="{}".ljust(65536)), 201)
    assert "64 KB" in refusal(client.post("/v1/games", data="{}".ljust(65537)), 413, "too_large")["detail"]


def test_a_bad_field_is_named_with_its_limit_and_nothing_is_stored(client):
    for path, body, field, words in [
        ("games", {"colour": "red"}, "colour", "Not known"),
        ("games", {"\ud800": 1}, "\ud800", "Not known"),
        ("games", {"red": "Ada"}, "red", "object"),
        ("games", {"red": {"name": "x" * 101}}, "red.name", "100"),
        ("games", {"red": {"name": "a\0b"}}, "red.name", "control"),
        ("games", {"red": {"name": "\ud800"}}, "red.name", "surrogate"),
        ("games", {"white": {"computer": "genius"}}, "white.computer", "expert"),
        ("games", {"seed": 2**53}, "seed", "9,007,199,254,740,991"),
        ("games", {"seed": 9.7}, "seed", "whole"),
        ("games", {"seed": True}, "seed", "whole"),
        ("games", {"hints": 1}, "hints", "true or false"),
        ("games", {"move_seconds": 1_209_601}, "move_seconds", "1,209,600"),
        ("games", {"forfeit_after": 101}, "forfeit_after", "100"),
        ("games", {"fen": "B:W21:B1", "first": "red"}, "first", "FEN"),
        ("games", {"fen": "B:W21:B1", "ballot": True}, "ballot", "fen"),
        ("matches", {"fen": "B:W21:B1"}, "fen", "single game"),
        ("matches", {"first_to": 26}, "first_to", "25"),
        ("matches", {"max_games": 251}, "max_games", "250"),
        ("rooms", {"max_games": 2}, "max_games", "first_to"),
        ("seeks", {"color": "red"}, "color", "POST /v1/rooms"),
        ("position/moves", {}, "move", "required"),
        ("position/moves", {"move": [11, "15"]}, "move", "path"),
        ("position/moves", {"move": "11-15", "moves": ["11-15"] * 1001}, "moves", "1,000"),
    ]:
        problem = refusal(client.post(f"/v1/{path}", data=json.dumps(body), token=ADA), 422, "invalid_request")
        assert words in problem["errors"][field][0], body
    assert ok(client.get("/v1/matches", token=ADA))["items"] == []


def test_a_bad_parameter_is_named(client):
    for url, field in [
        ("position?fne=x", "fne"),
        ("position?moves=&moves=", "moves"),
        ("position?flying_kings=perhaps", "flying_kings"),
        ("position/hint?time_ms=5001", "time_ms"),
        ("position/hint?nodes=20000001", "nodes"),
        ("position/hint?nodes=1&time_ms=1", "nodes"),
        ("position/hint?lines=33", "lines"),
        ("position/legal-moves?square=33", "square"),
        ("board?x=1", "x"),
        ("games?limit=101", "limit"),
        ("games?cursor=é", "cursor"),
        ("games/a-1?after=1&wait=56", "wait"),
        ("games/a-1?after=1&wait=nan", "wait"),
        ("games/a-1?wait=5", "after"),
    ]:
        assert field in refusal(client.get(f"/v1/{url}", token=ADA), 422, "invalid_request")["errors"]
    assert "500" in refusal(client.get("/v1/position?fen=" + "B" * 501), 422, "invalid_fen")["detail"]
    assert "255" in refusal(client.post("/v1/games", token=ADA, key="k" * 256), 422, "invalid_request")["detail"]


@pytest.mark.storage
def test_anything_that_is_not_there_is_not_found(client):
    for path in ["nothing", "games/%00", "games/ab-1", "matches/%00", "matches/ab/events", "rooms/%00", "rooms/AAAAAA"]:
        refusal(client.get(f"/v1/{path}"), 404, "not_found")


def test_a_wrong_method_is_told_the_right_ones(client):
    answer = client.put("/v1/games")
    refusal(answer, 405, "method_not_allowed")
    assert {"GET", "POST"} <= set(answer.allow)


def test_any_origin_may_call_by_default_and_read_errors(client):
    assert client.get("/nothing").headers["Access-Control-Allow-Origin"] == "*"
    headers = client.options("/v1/games/a-1/moves", headers={"Origin": "https://example.org"}).headers
    assert {"Authorization", "Idempotency-Key", "If-Match"} <= set(headers["Access-Control-Allow-Headers"].split(", "))
    assert headers["Access-Control-Expose-Headers"] == "ETag, Location, Retry-After, X-Request-ID"


def test_the_allowed_origins_are_a_setting(make_services):
    client = Client(create_app(make_services(cors_origins="https://A.example/, https://b.example")))
    for origin, allowed in [("https://a.example", "https://a.example"), ("https://c.example", None)]:
        answer = client.get("/healthz", headers={"Origin": origin})
        assert (answer.access_control_allow_origin, answer.headers["Vary"]) == (allowed, "Origin")


@pytest.mark.parametrize("tag", ['""', 'W/""', '"", W/"x"', '"', ",", "W/"])
def test_an_entity_tag_that_is_no_version_matches_nothing(client, tag):
    path = client.post("/v1/games", token=ADA).location
    ok(client.get(path, headers={"If-None-Match": tag}))
    answer = client.post(f"{path}/moves", json={"move": "11-15"}, headers={"If-Match": tag}, token=ADA)
    refusal(answer, 412, "stale_version")


def test_a_full_database_refuses_the_write_and_takes_it_once_there_is_room(client, services):
    def allow_pages(count):
        with services.store.database.write() as connection:
            connection.exec_driver_sql(f"PRAGMA max_page_count={count}")

    allow_pages(1)  # SQLite makes that the present size
    answers = [client.post("/v1/games", token=ADA) for _ in range(30)]
    refusal(answers[-1], 503, "database_unavailable")
    allow_pages(10_000)
    stored = {answer.json["id"] for answer in [*answers, client.post("/v1/games", token=ADA)] if answer.location}
    assert {game["id"] for game in ok(client.get("/v1/games?limit=100", token=ADA))["items"]} == stored
    assert len(stored) > 1

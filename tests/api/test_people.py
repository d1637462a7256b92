"""Two people: meeting, offers, the clock and live updates."""

import json

import pytest

from service.play.matches import watching
from tests.support import ADA, BEN, EVE, ok, refusal

pytestmark = pytest.mark.storage


def meet(client, **settings):
    """Ada is Red and Ben is White. Gives the paths of the match and its first game."""
    room = ok(client.post("/v1/rooms", json={"color": "red"} | settings, token=ADA), 201)
    match = ok(client.post(f"/v1/rooms/{room['room_code']}/join", token=BEN))
    return f"/v1/matches/{match['id']}", f"/v1/games/{match['game']['id']}"


def act(client, path, token, **body):
    return client.post(path, json=body, token=token)


def test_a_room_seats_one_guest_and_then_is_known_only_to_its_players(client):
    room = ok(act(client, "/v1/rooms", ADA, name="Ada", color="white"), 201)
    code = room["room_code"]
    path = f"/v1/rooms/{code[:3].lower()} - {code[3:]}"
    assert (room["status"], room["game"], room["players"]["red"], room["first_to"]) == ("waiting", None, None, None)
    assert ok(client.get(f"/v1/matches/{room['id']}"))["room_code"] is None
    assert [seat["name"] for seat in ok(client.get(path))["players"].values() if seat] == ["Ada"]
    refusal(act(client, f"{path}/join", ADA), 409, "not_allowed_now")
    joined = ok(act(client, f"{path}/join", BEN, name="Ben"))
    assert (joined["you"], joined["token"], joined["game"]["clock"]["remaining_ms"]) == (["red"], BEN, 45_000)
    assert ok(act(client, f"{path}/join", BEN)) == joined
    refusal(act(client, f"{path}/join", EVE), 404, "not_found")
    refusal(client.get(path), 404, "not_found")
    refusal(client.get(f"/v1/games/{joined['game']['id']}/hint"), 403, "hints_disabled")
    for query in ("", "?erase=true"):
        refusal(client.delete(f"/v1/matches/{room['id']}{query}", token=ADA), 409, "not_allowed_now")


def test_a_room_expires_after_a_day_and_is_purged_a_day_later(client, clock, services):
    room = ok(act(client, "/v1/rooms", ADA), 201)
    clock.advance(24 * 3600)
    refusal(act(client, f"/v1/rooms/{room['room_code']}/join", BEN), 404, "not_found")
    services.sweeper.sweep()
    assert ok(client.get(f"/v1/matches/{room['id']}"))["status"] == "cancelled"
    clock.advance(24 * 3600)
    services.sweeper.sweep()
    refusal(client.get(f"/v1/matches/{room['id']}"), 404, "not_found")


def test_seekers_are_paired_on_equal_terms_and_never_with_themselves(client):
    waiting = ok(act(client, "/v1/seeks", ADA), 201)
    assert ok(act(client, "/v1/seeks", ADA), 201) == waiting
    for terms in ({"flying_kings": True}, {"first_to": 1}, {"move_seconds": None}, {"hints": True}):
        assert ok(act(client, "/v1/seeks", EVE, **terms), 201)["status"] == "waiting"
    paired = ok(act(client, "/v1/seeks", BEN), 201)
    assert (paired["id"], paired["status"], paired["expires_at"]) == (waiting["id"], "active", None)


@pytest.mark.parametrize(("silence", "status"), [(59, "active"), (60, "waiting")])
@pytest.mark.parametrize(("settings", "query"), [({}, ""), ({"open_seconds": 60}, "?after=1&wait=0")])
def test_a_seek_waits_for_a_minute_after_it_was_last_read_or_watched(client, clock, silence, status, settings, query):
    seek = ok(act(client, "/v1/seeks", ADA, **settings), 201)
    clock.advance(50)
    assert ok(client.get(f"/v1/matches/{seek['id']}{query}"))["version"] == 1
    clock.advance(silence)
    assert ok(act(client, "/v1/seeks", BEN), 201)["status"] == status


def test_cancelling_a_seek_can_be_repeated(client):
    path = act(client, "/v1/seeks", ADA).location
    assert [client.delete(path, token=token).status_code for token in (BEN, ADA, ADA)] == [403, 204, 204]
    assert ok(act(client, "/v1/seeks", BEN), 201)["status"] == "waiting"


def test_a_draw_is_offered_once_a_move_and_does_not_make_a_move_stale(client):
    _, game = meet(client)
    seen, draw = ok(client.get(game))["version"], f"{game}/draw"
    assert refusal(act(client, f"{game}/moves", BEN, move="22-18"), 409, "not_your_turn")["game"]["you"] == ["white"]
    assert ok(act(client, draw, BEN))["offers"]["draw"] == "white"
    refusal(act(client, draw, BEN, action="accept"), 409, "not_allowed_now")
    assert ok(act(client, draw, ADA, action="decline"))["offers"]["draw"] is None
    refusal(act(client, draw, BEN), 409, "not_allowed_now")
    ok(act(client, draw, ADA))
    assert ok(act(client, f"{game}/moves", ADA, move="11-15", version=seen))["offers"]["draw"] is None
    ok(act(client, draw, BEN))
    assert ok(act(client, draw, ADA, action="ACCEPT"))["result"]["reason"] == "agreed"


def test_an_undo_needs_consent_and_goes_back_to_the_askers_turn(client):
    _, game = meet(client)
    ok(act(client, f"{game}/moves", ADA, move="11-15"))
    ok(act(client, f"{game}/moves", BEN, move="23-19"))
    assert len(ok(act(client, f"{game}/undo", ADA))["moves"]) == 2
    assert ok(act(client, f"{game}/undo", BEN, action="accept"))["moves"] == []


def test_a_rematch_has_the_same_players_and_the_other_side_moves_first(client):
    match, _ = meet(client, first_to=3, flying_kings=True)
    refusal(act(client, f"{match}/rematch", ADA), 409, "not_allowed_now")
    old = ok(act(client, f"{match}/resign", ADA))
    assert (old["winner"], old["reason"]) == ("white", "resigned")
    assert ok(act(client, f"{match}/rematch", ADA))["rematch"]["offered_by"] == "red"
    agreed = ok(act(client, f"{match}/rematch", BEN, action="accept"))["rematch"]
    assert ok(act(client, f"{match}/rematch", ADA))["rematch"] == agreed
    new = ok(client.get(f"/v1/matches/{agreed['match_id']}", token=BEN))
    assert (new["you"], new["settings"]) == (["white"], old["settings"] | {"first": "white"})


@pytest.mark.parametrize(("seconds", "status", "source"), [(44.999, 200, "player"), (45, 409, "clock")])
def test_a_move_at_its_deadline_gives_one_move_for_that_ply(client, clock, seconds, status, source):
    _, game = meet(client)
    clock.advance(seconds)
    assert act(client, f"{game}/moves", ADA, move="11-15").status_code == status
    assert [played["source"] for played in ok(client.get(f"{game}/moves"))["items"]] == [source]


def test_however_late_a_clock_is_found_it_costs_one_move(client, clock, services):
    match, _ = meet(client)
    clock.advance(86_400)
    for _ in range(3):
        services.sweeper.sweep()
    game = services.store.load(match.rpartition("/")[2]).game
    assert (len(game.moves), game.clock.deadline) == (1, clock() + 45_000)


def test_timeouts_in_a_row_forfeit_the_match_and_a_move_resets_the_count(client, clock):
    match, game = meet(client, forfeit_after=2, first_to=3)
    for token in (None, BEN, ADA, BEN, None, BEN, None):
        state = ok(client.get(game))
        assert state["status"] == "active"
        if token:
            ok(act(client, f"{game}/moves", token, move=state["legal_moves"][0]["path"]))
        else:
            clock.advance(45)
    ended = ok(client.get(match))
    assert (ended["winner"], ended["reason"], ended["game"]["result"]["reason"]) == ("white", "abandoned", "abandoned")
    assert ended["timeouts"] == {"red": 2, "white": 0}


def test_a_later_game_allows_ten_seconds_more_for_its_first_move(client):
    match, game = meet(client, first_to=2)
    ok(act(client, f"{game}/resign", BEN))
    assert ok(client.get(match))["game"]["clock"]["remaining_ms"] == 55_000


def test_a_stream_gives_a_snapshot_now_and_then_only_the_latest(client, services):
    match, game = meet(client)
    events = client.get(f"{match}/events").iter_encoded()
    assert json.loads(next(events).partition(b"data: ")[2]) == ok(client.get(match))
    ok(act(client, f"{game}/moves", ADA, move="11-15"))
    ok(act(client, f"{game}/moves", BEN, move="23-19"))
    assert next(events).startswith(b"id: 4\n")
    services.wind_down()
    assert list(events) == []


def test_a_resumed_stream_sends_heartbeats_until_there_is_news(client, monkeypatch):
    monkeypatch.setattr(watching, "HEARTBEAT_SECONDS", 0)
    match, game = meet(client)
    events = client.get(f"{match}/events", headers={"Last-Event-ID": "2"}).iter_encoded()
    assert [next(events), next(events)] == [b"retry: 1000\n: waiting\n\n", b": waiting\n\n"]
    ok(act(client, f"{game}/moves", ADA, move="11-15"))
    assert next(events).startswith(b"id: 3\n")


def test_a_stream_ends_when_its_hour_is_up(client, monkeypatch):
    monkeypatch.setattr("service.play.matches.watching.STREAM_SECONDS", 0.5)
    assert client.get(client.post("/v1/matches").location + "/events").text.count("id: 1\n") == 1


def test_two_hundred_clock_moves_in_a_row_abandon_the_match(client, clock, services):
    path = client.post("/v1/matches", json={"first_to": 25, "move_seconds": 1, "forfeit_after": None}).location
    for moves in range(1, 201):
        clock.advance(11)
        services.sweeper.sweep()
        if moves == 199:
            assert ok(client.get(path))["status"] == "active"
    match = ok(client.get(path))
    assert (match["status"], match["reason"], match["winner"]) == ("finished", "abandoned", None)

"""After any sequence of play, token changes and erasures, each record equals a recount of the player's games."""

import secrets

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support import ok, recount

# Red wins by 15x22, and loses by 14-18, so that moves end games often.
SET_UPS = ({"fen": "B:W18:B15"}, {"fen": "B:W23:B14"}, {"first_to": 2}, {"move_seconds": 5, "forfeit_after": 1})
ACTIONS = (
    *("pair", "pair", "computer", "computer", "alone", "import"),
    *("move", "move", "resign", "resign", "resign", "concede", "draw", "reopen", "abort", "rematch", "wait"),
    *("erase match", "change token", "erase player", "check"),
)
steps = st.lists(st.tuples(st.sampled_from(ACTIONS), st.integers(0, 2), st.integers(0, 11)), min_size=25, max_size=40)


def take(client, clock, tokens, action, player, choice):
    token, set_up = tokens[player], SET_UPS[choice % len(SET_UPS)]
    clock.advance(choice % 2)  # so that some games end in the same millisecond
    if action == "pair":
        room = ok(client.post("/v1/rooms", json=set_up, token=token), 201)
        ok(client.post(f"/v1/rooms/{room['room_code']}/join", token=tokens[player - 1]))
    elif action in ("computer", "alone"):
        seat = {"white": {"computer": ("easy", "medium")[choice % 3 % 2]}} if action == "computer" else {}
        ok(client.post("/v1/matches" if "first_to" in set_up else "/v1/games", json=set_up | seat, token=token), 201)
    elif action == "import":
        ok(client.post("/v1/games/import", data="1. 11-15 1-0", token=token))
    elif action == "wait":
        clock.advance(5)
    elif action == "change token":
        tokens[player] = ok(client.post("/v1/me/token", json={"token": secrets.token_hex(16)}, token=token))["token"]
    elif action == "erase player":
        assert client.delete("/v1/me", token=token).status_code == 204
    elif action == "check":
        check(client, token)
    else:
        status = "finished" if action in ("reopen", "rematch", "erase match") else "active"
        if matches := ok(client.get(f"/v1/matches?status={status}", token=token))["items"]:
            act(client, token, action, matches[choice % len(matches)], choice)


def act(client, token, action, match, choice):
    """Many of these are refused, which must leave the records right too."""
    game, path = match["game"], f"/v1/matches/{match['id']}"
    if action == "erase match":
        client.delete(f"{path}?erase=true", token=token)
    elif action in ("concede", "abort", "rematch"):
        client.post(f"{path}/{action.replace('concede', 'resign')}", token=token)
    elif action == "move":
        move = game["legal_moves"][choice % len(game["legal_moves"])]
        client.post(f"/v1/games/{game['id']}/moves", json={"move": move["path"]}, token=token)
    elif action == "reopen":
        client.post(f"/v1/games/{game['id']}/undo", json={"reopen": True}, token=token)
    else:
        client.post(f"/v1/games/{game['id']}/{action}", token=token)


def check(client, token):
    assert ok(client.get("/v1/me", token=token)).items() >= recount(client, token).items()


@pytest.mark.storage
@settings(max_examples=15, suppress_health_check=list(HealthCheck))
@given(steps)
def test_each_record_equals_a_recount(client, services, clock, steps):
    tokens = [secrets.token_hex(16) for _ in range(3)]  # new players, since the examples share a database
    for step in steps:
        take(client, clock, tokens, *step)
    services.sweeper.sweep()
    for token in tokens:
        check(client, token)

"""After any interleaving of play, imports, token changes, lost answers and erasures, exactly one token leads to each
player, an erased player has left no name or hash, and each record equals a recount.

A step is one thing that a player does. Trouble strikes at one of its transactions: the node dies before it or after
it, and the request is repeated; or another request of the same player runs just before it.
"""

import secrets
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from benchmarks.accounts import Player, audit
from harness.receiver import SECRET
from service.play import players
from service.play.archives import importing
from service.store import DatabaseUnavailable
from tests.support import ok

# Red wins by 15x22, and loses by 14-18, so that moves end games often.
SET_UPS = ({"fen": "B:W18:B15"}, {"fen": "B:W23:B14"}, {"first_to": 2}, {"move_seconds": 5, "forfeit_after": 1})
ACCOUNT_ACTIONS = ("choose token", "ask token", "erase player")
ACTIONS = (
    *("pair", "pair", "pair", "computer", "computer", "alone", "import", "import"),
    *("move", "move", "resign", "resign", "resign", "concede", "draw", "reopen", "abort", "rematch", "wait"),
    *("erase match", "check", *ACCOUNT_ACTIONS),
)
TROUBLES = (*[None] * 6, "die before", "die after", "die after", "die after", "alone", *ACCOUNT_ACTIONS)
step = st.tuples(*map(st.sampled_from, (ACTIONS, range(3), range(12), TROUBLES, (0, 0, 1, 2))))


class World:
    def __init__(self, client, services, clock):
        self.client, self.services, self.clock = client, services, clock
        self.everyone = []
        self.present = [self.sign_up() for _ in range(3)]

    def send(self, token, method, path, **options):
        key = secrets.token_hex(8)
        while (answer := self.client.open(path, method=method, token=token, key=key, **options)).status_code == 503:
            pass
        return answer

    def sign_up(self):
        player = Player([secrets.token_hex(16)], f"n{secrets.token_hex(8)}")
        player.id = self.get(player.tokens[0], "/v1/me")["player_id"]
        self.take(player, "alone", 0)
        self.everyone.append(player)
        return player

    def get(self, token, path):
        return ok(self.send(token, "GET", path))

    def step(self, action, index, choice, trouble, transaction):
        self.clock.advance(choice % 2)  # so that some games end in the same millisecond
        player, database, thread = self.present[index], self.services.store.database, threading.current_thread()
        write, troubles = database.write, [trouble, *[None] * transaction]

        @contextmanager
        def troubled():
            now = troubles.pop() if troubles and threading.current_thread() is thread else None
            if now == "die before":
                raise DatabaseUnavailable
            if now in ACTIONS:
                with ThreadPoolExecutor(1) as other:
                    other.submit(self.take, player, now, choice).result()
            with write() as connection:
                yield connection
            if now == "die after":
                raise DatabaseUnavailable

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(database, "write", troubled)
            self.take(player, action, choice, self.present[index - 1])
        self.services.store.records.save_counts()
        if player.is_erased:
            self.present[index] = self.sign_up()

    def take(self, player, action, choice, other=None):
        """Many requests are refused, which must leave everything right too."""
        token, set_up = player.tokens[-1], SET_UPS[choice % len(SET_UPS)]
        if action == "pair":
            room = self.send(token, "POST", "/v1/rooms", json=set_up | {"name": player.name}).json
            self.send(other.tokens[-1], "POST", f"/v1/rooms/{room.get('room_code')}/join", json={"name": other.name})
        elif action in ("computer", "alone"):
            seat = {"white": {"computer": ("easy", "medium")[choice % 3 % 2]}} if action == "computer" else {}
            path = "/v1/matches" if "first_to" in set_up else "/v1/games"
            self.send(token, "POST", path, json=set_up | seat | {"red": {"name": player.name}})
        elif action == "import":
            self.send(token, "POST", "/v1/games/import", data=f'[Black "{player.name}"] 1. 11-15 1-0\n' * 3)
        elif action.endswith("token"):
            body = {"token": secrets.token_hex(16)} if action == "choose token" else {}
            new = self.send(token, "POST", "/v1/me/token", json=body).json.get("token")
            player.tokens += [new] if new and new not in player.tokens else []
        elif action == "erase player":
            player.is_erased |= self.send(token, "DELETE", "/v1/me").status_code == 204
        elif action == "wait":
            self.clock.advance(5)
        elif action == "check":
            self.get(token, "/v1/me")
        else:
            status = "finished" if action in ("reopen", "rematch", "erase match") else "active"
            if matches := self.get(token, f"/v1/matches?status={status}")["items"]:
                self.act(token, action, matches[choice % len(matches)], choice)

    def act(self, token, action, match, choice):
        game, path = match["game"], f"/v1/matches/{match['id']}"
        if action == "erase match":
            self.send(token, "DELETE", f"{path}?erase=true")
        elif action in ("concede", "abort", "rematch"):
            self.send(token, "POST", f"{path}/{action.replace('concede', 'resign')}")
        elif action == "move":
            move = game["legal_moves"][choice % len(game["legal_moves"])]
            self.send(token, "POST", f"/v1/games/{game['id']}/moves", json={"move": move["notation"]})
        elif action == "reopen":
            self.send(token, "POST", f"/v1/games/{game['id']}/undo", json={"reopen": True})
        else:
            self.send(token, "POST", f"/v1/games/{game['id']}/{action}")


@pytest.fixture
def services(make_services, monkeypatch):
    """Its webhooks stay queued, since nothing starts the dispatcher. Imports and erasures take several transactions."""
    monkeypatch.setattr(importing, "BATCH_GAMES", 2)
    monkeypatch.setattr(players, "_ERASURE_BATCH", 2)
    return make_services(webhook_url="http://127.0.0.1:1/", webhook_secret=SECRET)


@pytest.mark.storage
@settings(max_examples=15, suppress_health_check=list(HealthCheck))
@given(st.lists(step, min_size=25, max_size=40))
def test_no_interleaving_loses_an_account_or_a_result_or_leaves_a_trace(client, services, clock, steps):
    world = World(client, services, clock)  # new players, since the examples share a database
    for each in steps:
        world.step(*each)
    services.sweeper.sweep()
    assert not +audit(world.everyone, services.store.database, world.get)

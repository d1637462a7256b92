"""Fills a database with every kind of match. A release that stores something new adds it here."""

import random
import time

from tests.support import ADA, BEN, EVE, ok

NAME = "Zoë 'the 王' \"O\\Neil\" 🙂"
PDN = """
[Event "Club night"] [Black "Ada"] [White "Bjørn"] [Result "0-1"] 1. 11-15 23-19 2. 8-11 22-17 0-1
[Event "Unfinished"] [FlyingKings "1"] [FEN "W:WK29,21:B1,18"] 1. 29x11 *
[Event "Annotated"] {Før 🙂} 1. 11-15! $14 {Two
lines} (1. 9-13? {weak} (1. 10-14)) 23-19 {The last} *
"""
SHUFFLE = ["1-5", "32-28", "5-1", "28-32"]
KINGS = "B:WK32:BK1"


class Writer:
    def __init__(self, client, services):
        self.client, self.services = client, services
        self.next_steps = []  # requests whose answers depend on what is stored but never shown
        self.last_steps = []  # those of them that let time pass

    def post(self, path, token=ADA, key=None, **body):
        response = self.client.post(f"/v1/{path}", json=body, token=token, key=key)
        return ok(response, 201 if "/" not in path else 200)

    def get(self, path):
        return ok(self.client.get(f"/v1/{path}"))

    def later(self, request, token=ADA, **step):
        self.next_steps.append({"request": request, "token": token, **step})

    def game(self, *moves, **settings):
        game = self.post("games", **settings)
        for move in moves:
            game = self.post(f"games/{game['id']}/moves", move=move)
        return game

    def paired(self, **settings):
        """Ada is Red and Ben is White."""
        room = self.post("rooms", **{"name": NAME, "color": "red", "move_seconds": None, **settings})
        return self.post(f"rooms/{room['room_code']}/join", BEN, name="Ben")

    def time_out(self, match_id, times):
        for _ in range(times):
            self.services.now.advance(1)
            self.get(f"matches/{match_id}")


def write_every_kind(client, services):
    writer = Writer(client, services)
    for write in (_finished_games, _finished_matches, _rule_sets, _rated, _players, _running, _waiting, _computers):
        write(writer)
        services.now.advance(0.25)
    return writer.next_steps + writer.last_steps


def _finished_games(w):
    w.game("15x22", fen="B:W18:B15")  # no_pieces
    w.game("13-17", fen="B:W21:B13,14")  # no_moves
    w.game(*SHUFFLE * 2, fen=KINGS)  # repetition
    game, chance = w.game(fen="B:WK26,K27,K29,K32:BK1,K4,K6,K7"), random.Random(1)
    while game["status"] == "active":  # forty_moves: the kings wander, and never meet
        apart = [move["path"] for move in game["legal_moves"] if not 12 < move["path"][1] < 21]
        game = w.post(f"games/{game['id']}/moves", move=chance.choice(apart))
    w.post(f"games/{w.game('11-15')['id']}/resign", color="white")
    w.post(f"games/{w.game('11-15')['id']}/draw")
    w.time_out(w.game(move_seconds=1, forfeit_after=2)["match_id"], 3)
    upload = {"data": PDN, "token": ADA, "key": "import"}
    assert ok(w.client.post("/v1/games/import", **upload))["accepted"] == 3
    w.later("POST /v1/games/import", **upload)


def _finished_matches(w):
    won = w.paired(first_to=2, ballot=True, seed=2**53 - 1)
    for number, token in enumerate((BEN, ADA, BEN), 1):
        w.post(f"games/{won['id']}-{number}/resign", token)
    w.post(f"matches/{won['id']}/rematch")
    w.post(f"matches/{won['id']}/rematch", BEN, action="accept")
    conceded = w.paired(first_to=3, flying_kings=True)
    w.post(f"matches/{conceded['id']}/resign", BEN)
    w.post(f"matches/{conceded['id']}/rematch")
    w.later(f"POST /v1/matches/{conceded['id']}/rematch", BEN, json={"action": "decline"})
    drawn = w.post("matches", first_to=2, max_games=1)
    w.post(f"games/{drawn['game']['id']}/draw")
    w.time_out(w.post("matches", first_to=25, move_seconds=1, forfeit_after=None)["id"], 300)  # nobody is there


def _rule_sets(w):
    w.game("c3-d4", variant="brazilian")
    w.game("11-15", variant="pool")
    w.game("21-17", variant="italian")
    game, chance = w.game(fen="W:WK29,K30:BK1,K2", variant="russian"), random.Random(1)
    while game["status"] == "active":  # move_limit: the kings keep out of each other's way
        quiet = (move["notation"] for move in chance.sample(game["legal_moves"], len(game["legal_moves"])))
        after = ((move, w.post("position/moves", fen=game["fen"], variant="russian", move=move)) for move in quiet)
        move = next(move for move, position in after if not position["must_capture"])
        game = w.post(f"games/{game['id']}/moves", move=move)


def _rated(w):
    """A rated game that is lost on time, one that is running, a rated seek, and a name on the leaderboard."""
    for seconds, variant in ((30, "english"), (3600, "pool")):
        terms = {"rated": True, "variant": variant, "clock_seconds": seconds, "increment_seconds": 2}
        w.post("seeks", ADA, **terms)
        match = w.post("seeks", BEN, **terms)
        tokens = (BEN, ADA) if match["game"]["turn"] in match["you"] else (ADA, BEN)
        for token, move in zip(tokens, ("11-15", "23-19"), strict=True):
            w.post(f"games/{match['game']['id']}/moves", token, move=move)
        w.time_out(match["id"], 31)
    w.later(f"POST /v1/matches/{match['id']}/resign")
    w.later("GET /v1/me/ratings")
    ok(w.client.post("/v1/me", json={"name": NAME, "listed": True}, token=ADA))
    w.post("seeks", BEN, rated=True, first_to=9, open_seconds=86_400, avoid=["0" * 32])


def _running(w):
    forfeiting = w.game(move_seconds=3600, forfeit_after=2)
    for _ in range(2):
        w.services.now.advance(3600)
        w.get(f"games/{forfeiting['id']}")
    nearly_drawn = w.game(*(SHUFFLE * 2)[:-1], fen=KINGS)
    w.later(f"POST /v1/games/{nearly_drawn['id']}/moves", json={"move": SHUFFLE[-1]})
    w.game("4x22x31", fen="B:W15,26,12:BK4", flying_kings=True)
    w.game("26-31", fen="B:W12:B26")  # a crowning
    w.game(ballot=True, first="white")
    for kind, answer in (("draw", "accept"), ("undo", "accept"), ("draw", "decline")):
        path = f"games/{w.paired()['game']['id']}"
        w.post(f"{path}/moves", key=path, move="11-15")
        w.post(f"{path}/{kind}")
        w.later(f"POST /v1/{path}/moves", key=path, json={"move": "11-15"})
        w.later(f"POST /v1/{path}/{kind}", BEN, json={"action": answer})
    w.later(f"POST /v1/{path}/draw")  # Ada has had her one offer
    w.later(f"POST /v1/{path}/moves", BEN, json={"move": "22-18", "version": 3})  # offers do not make a view stale
    series = w.paired(first_to=3, move_seconds=600)
    second = w.post(f"games/{series['game']['id']}/resign")["next_game_id"]
    w.last_steps += [{"request": f"GET /v1/games/{each}", "seconds": 3600} for each in (forfeiting["id"], second)]


def _waiting(w):
    w.post("seeks", ADA, name="Ada")
    w.post("seeks", BEN, name="Ben")
    w.post("seeks", BEN, first_to=5)
    w.later("POST /v1/seeks", EVE, json={"first_to": 5})
    room = w.post("rooms", name="Ada", color="white", fen=KINGS, hints=True)
    w.later(f"GET /v1/rooms/{room['room_code']}", EVE)
    w.later(f"POST /v1/rooms/{room['room_code']}/join", EVE, json={"name": "Eve"})
    assert w.client.delete(f"/v1/matches/{w.post('rooms')['id']}", token=ADA).status_code == 204


def _players(w):
    """Changed tokens, an erased player, records, and the settings, endings and seeks that came with them."""
    first, second, leaver, seeker = (name * 8 for name in ("first", "second", "leaver", "seeker"))
    w.game("8-11", moves="11-15 23-19", takebacks=False)
    w.post(f"games/{w.paired()['game']['id']}/moves", move="11-15", offer_draw=True)
    w.post(f"matches/{w.paired()['id']}/abort")
    for token in (first, leaver):
        room = w.post("rooms", token, name="Cleo", color="red", move_seconds=None)
        match = w.post(f"rooms/{room['room_code']}/join", BEN)
        w.post(f"matches/{match['id']}/resign", BEN)
    ok(w.client.post("/v1/me/token", json={"token": second}, token=first))
    assert w.client.delete("/v1/me", token=leaver).status_code == 204
    for token in (ADA, BEN, first, second):
        w.later("GET /v1/me", token)
    w.later("GET /v1/games?player=zoe&turn=mine&limit=100")

    w.post("seeks", BEN, first_to=6, open_seconds=86_400)
    returns, stays_away = (w.post("seeks", seeker, first_to=first_to)["id"] for first_to in (7, 8))
    for seek in (returns, stays_away):
        w.get(f"matches/{seek}?after=1&wait=0")
    w.services.now.advance(11)
    for first_to in (7, 8):
        w.post("seeks", BEN, first_to=first_to)
    w.get(f"matches/{returns}?after=1&wait=0")
    w.later(f"GET /v1/matches/{returns}", seeker)
    w.later(f"GET /v1/matches/{stays_away}?after=1&wait=0", seeker)


def _computers(w):
    easy = {"computer": "easy"}
    between = w.post("matches", red=easy, white=easy, first_to=1, seed=1)
    while w.get(f"matches/{between['id']}")["status"] == "active":
        time.sleep(0.05)
    w.game("11-15", white={"computer": "medium", "name": "Deep Red"})
    w.services.computer.close()  # as if the node died before its reply
    w.game("11-15", white=easy)

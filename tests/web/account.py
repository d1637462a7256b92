"""A token and what it can do by HTTP: to set a scene, to play the other side, and to see what is stored."""

import secrets

# White's last move walks into a shot: Red gives one piece with 10-15, and takes three.
BLUNDER = ["9-14", "23-19", "5-9", "26-23", "11-16", "31-26", "7-11", "22-18"]


class Account:
    def __init__(self, node):
        self.node = node
        self.token = secrets.token_hex(24)

    def get(self, path):
        return self._call("GET", path)

    def post(self, path, **body):
        return self._call("POST", path, body)

    def match(self, match):
        return self.get(f"matches/{match['id']}")

    def act(self, match, route, **body):
        """Does something in the match's present game."""
        return self.post(f"games/{self.match(match)['game']['id']}/{route}", **body)

    def move(self, match, move):
        return self.act(match, "moves", move=move)

    def host(self, guest, **settings):
        """A match without a clock, in which this account is Ann and Red, and `guest` is Bo and White."""
        room = self.post("rooms", **{"name": "Ann", "color": "red", "move_seconds": None} | settings)
        return guest.post(f"rooms/{room['room_code']}/join", name="Bo")

    def practise(self, level="easy", **settings):
        """A single game's match, with this account as Red against the computer."""
        return self.match({"id": self.post("games", white={"computer": level}, **settings)["match_id"]})

    def _call(self, method, path, body=None):
        reply = self.node.call(method, f"/v1/{path}", body, self.token)
        assert reply.status < 300, reply.body
        return reply.body


def play_out(match, red, white, moves):
    for ply, move in enumerate(moves):
        (white if ply % 2 else red).move(match, move)


LESSON = """[Black "Ann <b>"] [White "Bo"] [Result "1-0"]
{The <img src=x> Single Corner, & more.} 1. 11-15! 22-18 {An exchange.}
({Or} 1... 23-19 2. 8-11 (2. 9-14?! $14 {Quieter.} 27-23) 22-17) (1... 1-5 {cannot be played})
2. 15x22 25x18 1-0"""
# The kings are back where they began for the third time after eight plies, and play goes on.
PAST_A_DRAW = '[FEN "B:WK32:BK1"] 1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32 1-6 32-27 *'

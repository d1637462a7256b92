"""Plays a match as a program written against 1.0.0 did, through the `checkers_client` generated from any release."""

import secrets
import sys

from checkers_client import AuthenticatedClient
from checkers_client.api.games import get_game_hint, play_move
from checkers_client.api.matches import create_match, get_match
from checkers_client.models import MatchRequest, MoveRequest

with AuthenticatedClient(sys.argv[1], token=secrets.token_urlsafe(32), raise_on_unexpected_status=True) as client:
    settings = MatchRequest.from_dict({"white": {"computer": "easy"}, "first_to": 1, "forfeit_after": None, "seed": 1})
    match = create_match.sync(client=client, body=settings)
    while match.status == "active":
        game = match.game
        if game.turn in game.you:
            hint = get_game_hint.sync(game.id, client=client, nodes=5000)
            move = MoveRequest(move=hint.move.path, version=game.version)
            assert play_move.sync(game.id, client=client, body=move).version > game.version
        match = get_match.sync(match.id, client=client, after=match.version, wait=30)
print(match.status, match.reason)

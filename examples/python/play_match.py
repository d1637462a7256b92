"""Plays a first-to-2 match against the computer through a generated client, taking every move from a hint.

docs/mobile.md shows how to generate `checkers_client`. Then: python play_match.py [URL]
"""

import secrets
import sys

from checkers_client import AuthenticatedClient
from checkers_client.api.games import get_game_hint, play_move
from checkers_client.api.matches import create_match, get_match
from checkers_client.models import Level, MatchRequest, MoveRequest, Problem, SeatRequest


def ok(answer):
    if isinstance(answer, Problem):
        sys.exit(f"{answer.code}: {answer.detail}")
    return answer


url = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
with AuthenticatedClient(url, token=secrets.token_urlsafe(32), raise_on_unexpected_status=True) as client:
    settings = MatchRequest(red=SeatRequest(name="Python"), white=SeatRequest(computer=Level.EASY), first_to=2)
    match = ok(create_match.sync(client=client, body=settings, idempotency_key="create"))

    while match.status == "active":
        game = match.game
        if game.turn in game.you:
            hint = ok(get_game_hint.sync(game.id, client=client, nodes=20_000))
            move = MoveRequest(move=hint.move.path, version=game.version)
            ok(play_move.sync(game.id, client=client, body=move, idempotency_key=f"move-{game.version}"))
        # This answers at once, unless the computer is still thinking.
        match = ok(get_match.sync(match.id, client=client, after=match.version, wait=30))

print(f"Match {match.id}: red {match.score.red}, white {match.score.white}, drawn {match.score.draws}")

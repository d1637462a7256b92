"""Plays a first-to-2 match against the computer through a generated client, taking every move from a hint.
Then it changes the token, reads the record and exports the games. With --erase it erases the player at the end.

docs/mobile.md shows how to generate `checkers_client`. Then: python play_match.py [URL [--erase]]
"""

import secrets
import sys

from checkers_client import AuthenticatedClient
from checkers_client.api.games import get_game_hint, list_games, play_move
from checkers_client.api.matches import create_match, get_match
from checkers_client.api.me import change_token, delete_me, export_my_games, get_me
from checkers_client.models import GameResult, LevelName, MatchRequest, MoveRequest, Problem, SeatRequest, TokenRequest


def ok(answer):
    if isinstance(answer, Problem):
        sys.exit(f"{answer.code}: {answer.detail}")
    return answer


url = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
with AuthenticatedClient(url, token=secrets.token_urlsafe(32), raise_on_unexpected_status=True) as client:
    settings = MatchRequest(red=SeatRequest(name="Python"), white=SeatRequest(computer=LevelName.EASY), first_to=2)
    match = ok(create_match.sync(client=client, body=settings, idempotency_key="create"))

    while match.status == "active":
        game = match.game
        if game.turn in game.you:
            hint = ok(get_game_hint.sync(game.id, client=client, nodes=20_000))
            move = MoveRequest(move=hint.move.notation, version=game.version)
            ok(play_move.sync(game.id, client=client, body=move, idempotency_key=f"move-{game.version}"))
        # This answers at once, unless the computer is still thinking.
        match = ok(get_match.sync(match.id, client=client, after=match.version, wait=30))

    token = ok(change_token.sync(client=client, body=TokenRequest(token=secrets.token_urlsafe(32)))).token

print(f"Match {match.id}: red {match.score.red}, white {match.score.white}, drawn {match.score.draws}")

with AuthenticatedClient(url, token=token, raise_on_unexpected_status=True) as client:
    record = ok(get_me.sync(client=client)).games
    won = ok(list_games.sync(client=client, result=GameResult.RED)).items
    exported = ok(export_my_games.sync(client=client)).count("[Result ")
    print(f"Record: {record.wins} wins, {record.losses} losses. Listed {len(won)} wins, and exported {exported} games.")
    if "--erase" in sys.argv:
        ok(delete_me.sync(client=client))

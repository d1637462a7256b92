"""The state machine of all play. Pure: each command takes a match and the time, and gives the next match."""

from service.match.game import Game, MoveSource, Offers, Ply, game_id, new_game, split_game_id
from service.match.model import Ending, Match, MatchSettings, Seat, Status

__all__ = [
    "Ending",
    "Game",
    "Match",
    "MatchSettings",
    "MoveSource",
    "Offers",
    "Ply",
    "Seat",
    "Status",
    "game_id",
    "new_game",
    "split_game_id",
]

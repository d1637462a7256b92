"""The state machine of all play. Pure: each command takes a match and the time, and gives the next match."""

from service.match.events import Change, Event, EventType, events_of
from service.match.game import Game, MoveSource, Offers, PlayedMove, game_id, new_game, split_game_id
from service.match.model import Ending, Match, MatchSettings, Seat, Status, player_id

__all__ = [
    "Change",
    "Ending",
    "Event",
    "EventType",
    "Game",
    "Match",
    "MatchSettings",
    "MoveSource",
    "Offers",
    "PlayedMove",
    "Seat",
    "Status",
    "events_of",
    "game_id",
    "new_game",
    "player_id",
    "split_game_id",
]

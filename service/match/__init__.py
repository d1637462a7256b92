"""The state machine of all play. Pure: each command takes a match and the time, and gives the next match."""

from service.match.events import Change, Event, EventType, events_of
from service.match.game import NO_CONTEST, Game, MoveSource, Offer, OfferEnding, Offers, game_id
from service.match.model import Cancellation, CancelReason, Ending, Match, MatchSettings, Seat, Seek, Status, player_id

__all__ = [
    "NO_CONTEST",
    "CancelReason",
    "Cancellation",
    "Change",
    "Ending",
    "Event",
    "EventType",
    "Game",
    "Match",
    "MatchSettings",
    "MoveSource",
    "Offer",
    "OfferEnding",
    "Offers",
    "Seat",
    "Seek",
    "Status",
    "events_of",
    "game_id",
    "player_id",
]

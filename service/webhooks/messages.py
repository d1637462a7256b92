"""The body that tells of an event."""

from collections.abc import Sequence

import orjson

from service.match import Event, EventType, game_id, player_id
from service.match.model import ERASED
from service.store import Message
from service.times import timestamp

# In the order in which the events of one change are delivered.
WEBHOOK_EVENTS = {
    EventType.MATCH_STARTED: "Both seats are taken, and the first game has opened. `players` has both.",
    EventType.TIMED_OUT: "A person's time has run out. The clock has moved for them, or ended the match.",
    EventType.GAME_FINISHED: "A game has ended. `players` has both.",
    EventType.MATCH_FINISHED: "A match has ended, or has been called off. `players` has both.",
    EventType.YOUR_TURN: "A person is to move. `players` has that person.",
    EventType.OFFER: "A draw, an undo or a rematch is on offer. `players` has the person who may answer.",
    EventType.TIME_LOW: "A fifth is left of a turn of 10 minutes or more. `players` has the person to move.",
}
_PLACE = {event_type: place for place, event_type in enumerate(WEBHOOK_EVENTS)}
_PLACES_IN_A_VERSION = 16  # more than there are types, since stored sequences must still be in order when one is added


def messages_of(events: Sequence[Event], now: int) -> list[Message]:
    return [_message(event, now) for event in events if event.type in WEBHOOK_EVENTS]


def _message(event: Event, now: int) -> Message:
    match = event.change.match
    assert event.game
    owners = dict.fromkeys(seat.owner for color in event.colors if (seat := match.seat(color)))
    data = {
        "match_id": match.id,
        "game_id": game_id(match.id, event.game.number),
        "version": match.version,
        "players": [player_id(owner) for owner in owners if owner != ERASED],
    }
    body = orjson.dumps({"type": event.type, "timestamp": timestamp(now), "data": data}).decode()
    return Message(match.id, match.version * _PLACES_IN_A_VERSION + _PLACE[event.type], body, now, now)

"""A change to a match, and the events that follow from it."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from service.match.game import Game
from service.match.model import Match, Status
from service.rules import Color


class Change(NamedTuple):
    """`old` is None for a match that is being created, and `new` is None for one that is being erased."""

    old: Match | None
    new: Match | None

    @property
    def match(self) -> Match:
        """The match as the change leaves it or, if it is erased, as it last was."""
        match = self.new or self.old
        assert match
        return match


class EventType(StrEnum):
    CHANGED = auto()  # a stored match has a new version, or has been erased
    REPLY_OWED = auto()  # it is the computer's turn

    RESULT_WITHDRAWN = auto()  # a finished game is no longer a player's: it was reopened or erased, or they were
    # These are also sent as webhooks, so their values must never change.
    MATCH_STARTED = "match.started"
    YOUR_TURN = "game.your_turn"
    OFFER = "game.offer"
    TIME_LOW = "game.time_low"
    TIMED_OUT = "game.timed_out"
    GAME_FINISHED = "game.finished"
    MATCH_FINISHED = "match.finished"


class Event(NamedTuple):
    type: EventType
    change: Change
    game: Game | None = None
    colors: tuple[Color, ...] = tuple(Color)  # whom it concerns


def events_of(change: Change) -> Iterator[Event]:
    old, new = change
    if old and (new is None or new.version > old.version):
        yield Event(EventType.CHANGED, change)
    if new and new.computer_to_move:
        yield Event(EventType.REPLY_OWED, change)
    if old and old.results:
        yield from _withdrawals(change, old)
    if new and new.game and (old or new.game.tags is None):  # an import is no news to anyone
        yield from _news(change, new, new.game)


def _withdrawals(change: Change, old: Match) -> Iterator[Event]:
    new = change.new
    if new is None or len(new.results) < len(old.results):
        yield Event(EventType.RESULT_WITHDRAWN, change)
    elif freed := tuple(color for color in Color if _owner(new, color) != _owner(old, color)):
        yield Event(EventType.RESULT_WITHDRAWN, change, colors=freed)


def _owner(match: Match, color: Color) -> str | None:
    return seat.owner if (seat := match.seat(color)) else None


def _news(change: Change, new: Match, game: Game) -> Iterator[Event]:
    old = change.old
    before = old and old.game
    if before is None:
        yield Event(EventType.MATCH_STARTED, change, game)
    if len(new.results) > (len(old.results) if old else 0):
        yield Event(EventType.GAME_FINISHED, change, game if game.result else new.previous)
    if game.result and not (before and before.result):
        yield Event(EventType.MATCH_FINISHED, change, game)
    has_moved_on = before is None or before.moved_version != game.moved_version
    if new.status is Status.ACTIVE and has_moved_on and not new.computer_to_move:
        yield Event(EventType.YOUR_TURN, change, game, (game.turn,))
    if old and before:
        if late := tuple(color for color in Color if new.timeouts(color) > old.timeouts(color)):
            yield Event(EventType.TIMED_OUT, change, before, late)
        if before.clock and before.clock.warn_at and game.clock and not game.clock.warn_at:
            yield Event(EventType.TIME_LOW, change, game, (game.turn,))
        offers = (game.offers.draw, game.offers.undo, new.rematch_offer)
        earlier = (before.offers.draw, before.offers.undo, old.rematch_offer)
        for offer, was in zip(offers, earlier, strict=True):
            if offer.by and offer.by is not was.by:
                yield Event(EventType.OFFER, change, game, (offer.by.opponent,))

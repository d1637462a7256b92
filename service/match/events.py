"""A change to a match, and the events that follow from it."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from service.match.model import Match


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


class Event(NamedTuple):
    type: EventType
    change: Change


def events_of(change: Change) -> Iterator[Event]:
    old, new = change
    if old and (new is None or new.version > old.version):
        yield Event(EventType.CHANGED, change)
    if new and new.computer_to_move:
        yield Event(EventType.REPLY_OWED, change)

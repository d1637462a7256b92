"""What is sent to the routes of stored games, matches, rooms and seeks."""

import re
from base64 import urlsafe_b64decode
from contextlib import suppress
from typing import Any, ClassVar

from marshmallow import ValidationError, fields, validate, validates_schema

from service.api.schemas.base import MAX_INTEGER, Choice, Flag, Input, MoveInput, Name, Whole, about
from service.engine import Level
from service.match import Status
from service.match.offers import Action
from service.notation.fen import MAX_FEN_LENGTH
from service.play.lobby import RANDOM
from service.rules import Color
from service.store import Cursor

MAX_WAIT_SECONDS = 55
DEFAULT_WAIT_SECONDS = 30

_CURSOR = re.compile(r"([0-9]{1,16})\.([0-9]{1,4})\.([0-9a-f]{1,64})")


def _first_to(default: int | None) -> Whole:
    return Whole(1, 25, "Wins that take the match; null for a single game.", load_default=default, allow_none=True)


def _move_seconds(default: int | None) -> Whole:
    description = "Time for each move, after which a random one is played; null for no clock."
    return Whole(1, 604_800, description, load_default=default, allow_none=True)


def _hints(default: bool) -> Flag:
    return Flag("When false, a game's hint and review are refused while it runs.", load_default=default)


def _fen() -> fields.String:
    description = "A position to start a single game from. Not with `first` or `ballot`."
    return fields.String(load_default=None, metadata=about(description, maxLength=MAX_FEN_LENGTH))


def _max_games() -> Whole:
    return Whole(1, 250, "After this many games the leader wins; by default 10 x `first_to`.", load_default=None)


class SeatRequest(Input):
    name = Name()
    computer = Choice(Level, "The computer's level, or null for a seat that the caller holds.", load_default=None)


class _Rules(Input):
    flying_kings = Flag("Kings slide and capture from any distance.", load_default=False)
    move_seconds = _move_seconds(None)
    hints = _hints(True)


class _Settings(_Rules):
    first = Choice([*Color, RANDOM], "Who moves first in the first game; by default Red.", load_default=None)
    ballot = Flag("Open from a random three-move ballot, played once by each side in a match.", load_default=False)
    seed = Whole(0, MAX_INTEGER, "Makes every random choice and computer move repeatable.", load_default=None)
    forfeit_after = Whole(
        1, 100, "One player's timeouts in a row that lose the match; null for never.", load_default=5, allow_none=True
    )


class _Seats(_Settings):
    red = fields.Nested(SeatRequest, load_default=None)
    white = fields.Nested(SeatRequest, load_default=None)


class GameRequest(_Seats):
    example = {"red": {"name": "Ada"}, "white": {"computer": "medium"}}
    fen = _fen()


class MatchRequest(_Seats):
    example = {"red": {"name": "Ada"}, "white": {"computer": "medium"}, "first_to": 3}
    first_to = _first_to(3)
    max_games = _max_games()


class JoinRequest(Input):
    example: ClassVar[Any] = {"name": "Grace"}
    name = Name()


class SeekRequest(_Rules, JoinRequest):
    example: ClassVar[Any] = {"name": "Ada", "first_to": 3}
    first_to = _first_to(None)
    move_seconds = _move_seconds(45)
    hints = _hints(False)


class RoomRequest(SeekRequest, _Settings):
    example = {"name": "Ada", "color": "red", "first_to": 3}
    color = Choice([*Color, RANDOM], "The host's colour.", load_default=RANDOM)
    max_games = _max_games()
    fen = _fen()


class _Change(Input):
    version = Whole(0, MAX_INTEGER, "The version last seen. The change is refused if that is stale.", load_default=None)


class MoveRequest(_Change):
    example = {"move": "11-15", "version": 1}
    move = MoveInput(required=True)


class ResignRequest(_Change):
    example = {"color": "red"}
    color = Choice(Color, "Who resigns. Needed only when the token holds both seats.", load_default=None)


class OfferRequest(_Change):
    example = {"action": "offer"}
    action = Choice(Action, "Make the offer, or answer the other player's.", load_default="offer")


class WaitQuery(Input):
    after = Whole(0, MAX_INTEGER, "Long poll: answer as soon as the version passes this.", text=True)
    wait = fields.Float(
        validate=validate.Range(0, MAX_WAIT_SECONDS, error=f"Must be from 0 to {MAX_WAIT_SECONDS} seconds."),
        metadata=about(f"With `after`: seconds until the answer comes unchanged; {DEFAULT_WAIT_SECONDS} by default."),
    )

    @validates_schema
    def _wait_for_something(self, query: dict[str, Any], **_: Any) -> None:
        if "wait" in query and "after" not in query:
            raise ValidationError("Needed with `wait`: give the version that you have seen.", "after")


class CursorField(fields.String):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Cursor:  # type: ignore[override]
        with suppress(ValueError):
            if parts := _CURSOR.fullmatch(urlsafe_b64decode(value + "==").decode()):
                return int(parts[1]), int(parts[2]), parts[3]
        raise ValidationError("Not a cursor: send `next_cursor` as it came, or leave it out for the first page.")


class _PageQuery(Input):
    limit = Whole(1, 100, "How many to list.", text=True, load_default=20)
    cursor = CursorField(metadata=about("The `next_cursor` of the page before."))


class GameListQuery(_PageQuery):
    status = Choice(["active", "finished"], "List only these.")


class MatchListQuery(_PageQuery):
    status = Choice(Status, "List only these.")


class DeleteQuery(Input):
    erase = Flag("Erase the match and its games for good, instead of cancelling it.", text=True, load_default=False)

"""The queries of long polls and of lists."""

import re
from base64 import urlsafe_b64decode
from contextlib import suppress
from typing import Any, NamedTuple

from marshmallow import ValidationError, fields, validate, validates_schema

from service.api.schemas.base import MAX_INTEGER, Choice, Input, Name, Whole, about
from service.api.schemas.notation import InNotationSchema, NotationSchema, RuleSet
from service.match import Status
from service.notation.openings import OPENINGS
from service.notation.squares import Notation
from service.notation.typed import folded
from service.play.matches.listing import PageRequest
from service.rules import Color
from service.store import Cursor, GameFilter
from service.store.lists import DRAW

MAX_WAIT_SECONDS = 55
DEFAULT_WAIT_SECONDS = 30

_OPENING_NAMES = {folded(opening.name): opening.name for opening in OPENINGS}
_CURSOR = re.compile(r"(-?[0-9]{1,16})\.([0-9]{1,9})\.([0-9a-f]{1,64})")


class WaitQuery(NamedTuple):
    after: int | None = None
    wait: float = DEFAULT_WAIT_SECONDS
    notation: Notation = Notation.USUAL
    until: str | None = None


class WaitQuerySchema(NotationSchema):
    request_type = WaitQuery
    after = Whole(0, MAX_INTEGER, "Long poll: answer as soon as the version passes this.", text=True)
    wait = fields.Float(
        validate=validate.Range(0, MAX_WAIT_SECONDS, error=f"Must be from 0 to {MAX_WAIT_SECONDS} seconds."),
        metadata=about(
            f"With `after`: seconds until the answer comes unchanged; {DEFAULT_WAIT_SECONDS} by default.",
            format="double",
        ),
    )

    @validates_schema
    def _wait_for_something(self, query: dict[str, Any], **_: Any) -> None:
        if "wait" in query and "after" not in query and "until" not in query:
            raise ValidationError("Needed with `wait`: give the version that you have seen.", "after")


class MatchWaitQuerySchema(WaitQuerySchema):
    until = Choice(["finished"], "Long poll: answer only once the match is finished or cancelled, or `wait` is over.")


class CursorField(fields.String):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Cursor:  # type: ignore[override]
        with suppress(ValueError):
            if parts := _CURSOR.fullmatch(urlsafe_b64decode(value + "==").decode()):
                return int(parts[1]), int(parts[2]), parts[3]
        raise ValidationError("Not a cursor: send `next_cursor` as it came, or leave it out for the first page.")


class GameFilterSchema(Input):
    status = Choice(["active", "finished"], "Only these games.")
    turn = Choice(["mine"], "Only games in which the caller is to move.")
    result = Choice([*Color, DRAW], "Only games that this colour won, or that ended with no winner.")
    variant = RuleSet("Only games of this rule set.")
    opening = Name("Only games with this `opening`, in any letter case.")
    player = Name("Only games in which a player's name holds this text, whatever its letter case and accents.")

    def to_request(self, data: dict[str, Any]) -> Any:
        opening = data["opening"] and _OPENING_NAMES.get(folded(data["opening"]), data["opening"])
        player, variant = folded(data["player"] or ""), data["variant"].name if "variant" in data else None
        return GameFilter(data.get("status"), "turn" in data, data.get("result"), opening, player, variant)


class _PageQuery(InNotationSchema):
    limit = Whole(1, 100, "How many to list.", text=True, load_default=20)
    cursor = CursorField(metadata=about("The `next_cursor` of the page before."))


class GameListQuerySchema(GameFilterSchema, _PageQuery):
    def to_request(self, data: dict[str, Any]) -> PageRequest:
        return PageRequest(data["limit"], data.get("cursor"), super().to_request(data))


class MatchListQuerySchema(_PageQuery):
    status = Choice([status.value for status in Status], "List only these.")

    def to_request(self, data: dict[str, Any]) -> PageRequest:
        return PageRequest(data["limit"], data.get("cursor"), GameFilter(data.get("status")))

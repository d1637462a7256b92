"""What a player sends to act in a match."""

from typing import Any, NamedTuple

from flask import request
from marshmallow import ValidationError, validates

from service.api.schemas.base import MAX_INTEGER, Choice, Flag, Input, MoveInput, Whole
from service.api.schemas.notation import NotationSchema
from service.match.offers import Action
from service.notation.moves import WrittenMove
from service.notation.squares import Notation
from service.rules import Color


class MoveRequest(NamedTuple):
    move: WrittenMove
    version: int | None
    offer_draw: bool
    notation: Notation


class ResignRequest(NamedTuple):
    color: Color | None
    version: int | None


class OfferRequest(NamedTuple):
    action: Action
    version: int | None
    reopen: bool


class AbortRequest(NamedTuple):
    version: int | None


class DeleteQuery(NamedTuple):
    erase: bool


class _Change(Input):
    version = Whole(0, MAX_INTEGER, "The version last seen. The change is refused if that is stale.", load_default=None)


class MoveRequestSchema(_Change, NotationSchema):
    request_type = MoveRequest
    example = {"move": "11-15", "version": 1}
    move = MoveInput(required=True)
    offer_draw = Flag("Offer a draw with the move. It stands for the opponent's turn.", load_default=False)


class ResignRequestSchema(_Change):
    request_type = ResignRequest
    example = {"color": "red"}
    color = Choice(Color, "Who resigns. Needed only when the token holds both seats.", load_default=None)


class OfferRequestSchema(_Change):
    request_type = OfferRequest
    example = {"action": "offer"}
    action = Choice(Action, "Make the offer, withdraw it, or answer the other player's.", load_default=Action.OFFER)
    reopen = Flag(
        "For undo only. In a single game where the caller holds every human seat, take back the move that ended it.",
        load_default=False,
    )

    @validates("reopen")
    def _only_for_undo(self, reopen: bool, **_: Any) -> None:
        if reopen and not request.path.rstrip("/").endswith("/undo"):
            raise ValidationError("Only an undo can reopen a game: leave it out.")


class AbortRequestSchema(_Change):
    request_type = AbortRequest
    example = {"version": 2}


class DeleteQuerySchema(Input):
    request_type = DeleteQuery
    erase = Flag("Erase the match and its games for good, instead of cancelling it.", text=True, load_default=False)

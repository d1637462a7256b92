"""The caller's own record and token, and the webhooks that name players."""

import re
from typing import Any, NamedTuple

from marshmallow import ValidationError, fields

from service.api.context import TOKEN_PATTERN
from service.api.schemas import examples
from service.api.schemas.base import Flag, Input, Name, Output, about, flag, many, number, one, text, time, word
from service.api.schemas.ratings import PlayerRating
from service.webhooks import WEBHOOK_EVENTS

_PLAYER_ID = "5b1e7c0d9a3f4e62b8d07a1c6f2e9d34"


class TokenRequest(NamedTuple):
    token: str | None


def _check_token(token: str) -> None:
    if not re.fullmatch(TOKEN_PATTERN, token):
        raise ValidationError("Must be 32-128 URL-safe characters.")


class TokenRequestSchema(Input):
    request_type = TokenRequest
    example = examples.TOKEN
    token = fields.String(
        load_default=None,
        validate=_check_token,
        metadata=about(
            "The new token, from a secure random source. Left out, the service makes one.", pattern=f"^{TOKEN_PATTERN}$"
        ),
    )


class ProfileRequestSchema(Input):
    example = {"name": "Ada", "listed": True}
    name = Name("Used where a request gives no name, and shown on the leaderboard. An empty one takes it away.")
    listed = Flag("Whether the player may be on the leaderboard.", load_default=None, allow_none=True)

    def to_request(self, data: dict[str, Any]) -> dict[str, object]:
        """The columns to change. What is left out, or null, stays as it is."""
        name = {} if data["name"] is None else {"name": data["name"].strip() or None}
        return name | ({} if data["listed"] is None else {"is_listed": data["listed"]})


class NewToken(Output):
    example = examples.TOKEN
    token = text("The player now goes by this token. It cannot be recovered.")


class Tally(Output):
    wins = number("How many were won.")
    draws = number("How many ended with no winner.")
    losses = number("How many were lost.")


class Streak(Output):
    current = number("Games won since the last draw or loss.")
    best = number("The most games won in a row.")


class Me(Output):
    """Imported games, aborted ones, and those in which the player holds both seats or neither are not counted."""

    example = {
        "player_id": _PLAYER_ID,
        "name": "Ada",
        "listed": True,
        "ratings": [{"variant": "english", "rating": 1642, "deviation": 184, "provisional": True, "games": 4}],
        "games": {"wins": 5, "draws": 1, "losses": 2},
        "matches": {"wins": 3, "draws": 0, "losses": 1},
        "by_level": {"medium": {"wins": 2, "draws": 0, "losses": 1}},
        "against_people": {"wins": 3, "draws": 1, "losses": 1},
        "streak": {"current": 2, "best": 3},
    }
    player_id = text("A public id that webhooks use. It stays when the token changes, and is no credential.")
    name = text("Used where a request gives none.", nullable=True)
    listed = flag("Whether the player may be on the leaderboard.")
    ratings = many(PlayerRating, "One for each rule set in which the player has a rated game.")
    games = one(Tally, "All finished games.")
    matches = one(Tally, "All finished matches. A single game is a match of one game.")
    by_level = fields.Dict(
        values=fields.Nested(Tally), required=True, metadata=about("Games against the computer, by each level played.")
    )
    against_people = one(Tally, "Games against other people.")
    streak = one(Streak)


class WebhookData(Output):
    match_id = text("Read the match for its present state.")
    game_id = text("The game concerned. For an event of the whole match, its current or last game.")
    version = number("The match's version after the change.", format="int64")
    players = many(fields.String(), "The `player_id` of each player concerned.")


class WebhookEvent(Output):
    example = {
        "type": "game.your_turn",
        "timestamp": "2026-01-01T12:00:03.000Z",
        "data": {
            "match_id": examples.MATCH["id"],
            "game_id": examples.GAME["id"],
            "version": 2,
            "players": [_PLAYER_ID],
        },
    }
    type = word(WEBHOOK_EVENTS, "What happened.")
    timestamp = time("When it happened.")
    data = one(WebhookData)

"""Ratings: a player's own, their changes, and the leaderboard."""

from typing import NamedTuple

from service.api.schemas import examples
from service.api.schemas.base import Input, Output, Whole, about, flag, many, number, text, time, word
from service.api.schemas.notation import RuleSet
from service.api.schemas.reading import CursorField
from service.rules import ENGLISH, RULE_SETS, Variant
from service.store import Cursor

_NEXT_CURSOR = "Send it as `cursor` for the next page; null on the last."
_EXAMPLE = {"rating": 1642, "deviation": 84, "games": 21}


class RatingsQuery(NamedTuple):
    limit: int
    variant: Variant = ENGLISH
    cursor: Cursor | None = None


class RatingsQuerySchema(Input):
    request_type = RatingsQuery
    variant = RuleSet()
    limit = Whole(1, 100, "How many to list.", text=True, load_default=20)
    cursor = CursorField(metadata=about("The `next_cursor` of the page before."))


class _Rated(Output):
    rating = number("By Glicko-2, from 1500.")
    deviation = number("How unsure the rating is.")
    games = number("Rated games so far in this rule set.")


class PlayerRating(_Rated):
    variant = word(RULE_SETS, "The rule set.")
    provisional = flag("Whether the deviation is 110 or more.")


class RatingChange(_Rated):
    game_id = text("The game, which may since have been erased.")
    rated_at = time("When it ended.")
    rating_change = number("What it did to the rating. `rating` is the one after it.")
    opponent_rating = number("Before the game.")


class RatingChangePage(Output):
    _game = {"game_id": examples.GAME["id"], "rated_at": examples.GAME["created_at"]}
    example = {"items": [_EXAMPLE | _game | {"rating_change": 12, "opponent_rating": 1500}], "next_cursor": None}
    items = many(RatingChange, "Newest first.")
    next_cursor = text(_NEXT_CURSOR, nullable=True)


class Leader(_Rated):
    rank = number("From 1.")
    player_id = text("The player's public id.")
    name = text("As the player gave it. Escape it before it goes into HTML.", nullable=True)


class Leaderboard(Output):
    _ada = {"rank": 1, "player_id": examples.GAME["players"]["red"]["player_id"], "name": "Ada"}
    example = {"items": [_EXAMPLE | _ada], "next_cursor": None}
    items = many(Leader, "Highest rating first.")
    next_cursor = text(_NEXT_CURSOR, nullable=True)

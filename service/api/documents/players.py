"""A player's record and ratings."""

from typing import Any

from service.api.documents import Document
from service.engine import Level
from service.match import player_id
from service.match.records import PERSON, Tally
from service.store import Identity, Store
from service.times import timestamp


def me_document(identity: Identity, store: Store) -> Document:
    record = store.records.of(identity.owner)
    tallies = record.by_opponent
    return {
        "player_id": player_id(identity.owner),
        "name": identity.name,
        "listed": identity.is_listed,
        "ratings": [
            {"variant": rule_set, **_rounded(rating), "provisional": rating.is_provisional, "games": games}
            for rule_set, games, rating in store.ratings.of(identity.owner)
        ],
        "games": record.games._asdict(),
        "matches": record.matches._asdict(),
        "by_level": {level.value: tallies[level]._asdict() for level in Level if level in tallies},
        "against_people": tallies.get(PERSON, Tally())._asdict(),
        "streak": {"current": record.streak, "best": record.best_streak},
    }


def rating_change_document(entry: Any) -> Document:
    return {
        "game_id": entry.game_id,
        "rated_at": timestamp(entry.created_at),
        **_rounded(entry),
        "rating_change": entry.change,
        "opponent_rating": round(entry.opponent_rating),
        "games": entry.games,
    }


def leader_document(rank: int, row: Any) -> Document:
    return {"rank": rank, "player_id": row.id, "name": row.name, **_rounded(row), "games": row.games}


def _rounded(rating: Any) -> Document:
    """The deviation is rounded down, so that it reads as 110 or more exactly when the rating is provisional."""
    return {"rating": round(rating.rating), "deviation": int(rating.deviation)}

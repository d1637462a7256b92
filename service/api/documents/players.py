"""A player's record."""

from service.api.documents import Document
from service.engine import Level
from service.match import player_id
from service.match.records import PERSON, Record, Tally


def me_document(owner: str, record: Record) -> Document:
    tallies = record.by_opponent
    return {
        "player_id": player_id(owner),
        "games": record.games._asdict(),
        "matches": record.matches._asdict(),
        "by_level": {level.value: tallies[level]._asdict() for level in Level if level in tallies},
        "against_people": tallies.get(PERSON, Tally())._asdict(),
        "streak": {"current": record.streak, "best": record.best_streak},
    }

"""Taking games out as PDN."""

from datetime import UTC, datetime

from service.match import Game, Match
from service.match.errors import NotAllowedNow
from service.notation.pdn import GameRecord, write_pdn
from service.play.reading import read_game
from service.play.services import Services
from service.play.timeslices import sliced
from service.rules import Color

_UNKNOWN = "?"


def export_game(services: Services, game_id: str) -> str:
    return write_pdn([_record(*read_game(services, game_id))])


def export_match(services: Services, match_id: str) -> str:
    match = services.matches.current(match_id)
    if match.game is None:
        raise NotAllowedNow(f"The match is {match.status}, so it has no game to export.")
    return write_pdn(_record(match, game) for game in sliced(services.store.games(match)))


def _record(match: Match, game: Game) -> GameRecord:
    tags = _roster(match, game) if game.tags is None else game.tags
    return GameRecord(tags, game.start, tuple(ply.move for ply in game.plies()), game.result, game.annotations)


def _roster(match: Match, game: Game) -> dict[str, str]:
    """No id goes into the file: whoever has one can read the whole match."""
    first_to = match.settings.first_to
    return {
        "Event": f"Match, first to {first_to}" if first_to else "Single game",
        "Site": _UNKNOWN,
        "Date": f"{datetime.fromtimestamp(game.created_at // 1000, UTC):%Y.%m.%d}",
        "Round": str(game.number),
        "Black": _name(match, Color.RED),
        "White": _name(match, Color.WHITE),
    }


def _name(match: Match, color: Color) -> str:
    seat = match.seat(color)
    assert seat
    return seat.label or _UNKNOWN

"""Taking games out as PDN."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from service.match import NO_CONTEST, Game, Match, Status
from service.match.errors import NotAllowedNow
from service.notation.pdn import GameRecord, write_pdn
from service.notation.squares import Notation
from service.play.advice.review import review_game
from service.play.archives.annotating import annotated
from service.play.caller import Caller
from service.play.matches.listing import PageRequest, list_games
from service.play.matches.reading import GameView, read_game, read_game_for_advice, replayed
from service.play.runtime.services import Services
from service.quotas import Quota
from service.rules import Color
from service.store import Cursor, GameFilter

_UNKNOWN = "?"
_PAGE_GAMES = 50


class ExportRequest(NamedTuple):
    strict: bool = False
    notation: Notation = Notation.USUAL
    review: bool = False


def export_game(services: Services, caller: Caller, game_id: str, request: ExportRequest, language: str) -> str:
    match, game = (read_game_for_advice if request.review else read_game)(services, game_id)
    record = record_of(match, game)
    if request.review:
        record = annotated(record, review_game(services, caller, game), request.notation, language)
    return write_pdn([record], request.strict, request.notation)


def export_match(services: Services, match_id: str, request: ExportRequest) -> str:
    match = services.matches.current(match_id)
    if match.game is None:
        raise NotAllowedNow(f"The match is {match.status}, so it has no game to export.")
    records = (record_of(match, game) for game in services.store.games(match))
    return write_pdn(records, request.strict, request.notation)


def export_player(services: Services, caller: Caller, wanted: GameFilter, request: ExportRequest) -> Iterator[str]:
    """The file in parts. The first page is listed at once, so that a refusal comes before the answer has begun."""
    caller.quotas.require(Quota.SEARCH)
    page = PageRequest(_PAGE_GAMES, None, wanted, whole=True)

    def parts(views: Iterator[GameView], cursor: Cursor | None) -> Iterator[str]:
        yield _part(caller, views, request)
        while cursor:
            views, cursor = list_games(services, caller, page._replace(cursor=cursor))
            yield _part(caller, views, request)

    return parts(*list_games(services, caller, page))


def _part(caller: Caller, views: Iterator[GameView], request: ExportRequest) -> str:
    """Replaying games takes as long as a search, so it is charged as one."""
    with caller.timing(Quota.SEARCH):
        return "".join(write_pdn([record_of(*view)], request.strict, request.notation) + "\n" for view in views)


def record_of(match: Match, game: Game) -> GameRecord:
    tags = _roster(match, game) if game.tags is None else game.tags
    result = None if match.status is Status.CANCELLED or game.result == NO_CONTEST else game.result
    return GameRecord(tags, game.start, tuple(ply.move for ply in replayed(game)), result, game.annotations)


def _roster(match: Match, game: Game) -> dict[str, str]:
    """No id goes into the file: whoever has one can read the whole match."""
    first_to, games = match.settings.first_to, match.settings.max_games
    series = f"Match, first to {first_to}" if first_to else f"Match of {games} games"
    total, increment = match.settings.clock_seconds, match.settings.increment_seconds
    return {
        "Event": "Single game" if first_to is None else series,
        "Site": _UNKNOWN,
        "Date": f"{datetime.fromtimestamp(game.created_at // 1000, UTC):%Y.%m.%d}",
        "Round": str(game.number),
        "Black": _name(match, Color.RED),
        "White": _name(match, Color.WHITE),
    } | ({"TimeControl": f"{total}+{increment}" if increment else str(total)} if total else {})


def _name(match: Match, color: Color) -> str:
    seat = match.seat(color)
    assert seat
    return seat.label or _UNKNOWN

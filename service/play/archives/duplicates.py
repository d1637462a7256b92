"""Finding the games of a PDN file that the importer already has."""

from collections.abc import Hashable, Iterable, Iterator

from service.match import game_id
from service.notation.fen import write_fen
from service.notation.moves import write_move
from service.notation.pdn import GameRecord, player_name
from service.notation.typed import folded
from service.play.archives.exporting import record_of
from service.play.matches.listing import load_games
from service.play.runtime.services import Services
from service.rules import Color
from service.store import Cursor, GameFilter

_PAGE = 100


def identity(game: GameRecord) -> Hashable:
    """The moves alone are not enough: many pairs of players have played the same short draw."""
    occasion = (game.tags.get(name, "").strip("?. ") for name in ("Event", "Site", "Date", "Round"))
    names = (player_name(game.tags, color, game.start.turn) or "" for color in Color)
    ending = game.result and (game.result.winner,)
    return game.start, game.moves, ending, *map(folded, (*occasion, *names))


def stored_ids(services: Services, owner: str, games: Iterable[GameRecord]) -> Iterator[dict[Hashable, str]]:
    """By identity, the owner's stored games that have the moves of any of these: a page at a time, the oldest last."""
    lines = {(write_fen(game.start), " ".join(map(write_move, game.moves))) for game in games}
    for page in _pages(services, owner):
        keys = [key for key, fen, moves in services.store.lists.moves(page) if (fen, moves) in lines]
        views = load_games(services, sorted(keys, reverse=True))
        yield {identity(record_of(match, game)): game_id(match.id, game.number) for match, game in views}


def _pages(services: Services, owner: str) -> Iterator[list[Cursor]]:
    cursor = None
    while page := services.store.lists.games(owner, GameFilter(), cursor, _PAGE):
        yield page
        cursor = page[-1]

"""Reviews: a long series of searches, each of which waits its turn behind live play."""

from collections.abc import Sequence

from service.coach.review import Review, review
from service.match import Game, MoveSource
from service.play.advice.searches import Searches
from service.play.caller import Caller
from service.play.matches.reading import replayed
from service.play.runtime.pool import Priority
from service.play.runtime.services import Services
from service.rules import GameState, Move, Result


def review_moves(
    services: Services,
    caller: Caller,
    start: GameState,
    moves: Sequence[Move],
    reasons: bool = True,
    sources: Sequence[MoveSource] = (),
    result: Result | None = None,
) -> Review:
    return review(start, moves, Searches(services.pool, caller, Priority.BACKGROUND), sources, result, reasons)


def review_game(services: Services, caller: Caller, game: Game, reasons: bool = True) -> Review:
    plies = list(replayed(game))
    moves, sources = [ply.move for ply in plies], [ply.source for ply in plies]
    return review_moves(services, caller, GameState(game.start), moves, reasons, sources, game.result)
